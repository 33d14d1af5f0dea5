//! The threads of a search, each with a worker of its own.

use std::sync::Mutex;

/// Until a search has this many states, starting threads costs more than it saves.
const WORTH_THREADS: u64 = 5000;

pub(super) struct Team<W> {
    pool: Option<rayon::ThreadPool>,
    /// By thread. Each is made on its own thread, and only ever locked by it.
    workers: Vec<Mutex<Option<Box<W>>>>,
}

impl<W: Send> Team<W> {
    /// It begins with the caller's thread alone.
    pub fn new(threads: usize) -> Team<W> {
        Team { pool: None, workers: (0..threads.max(1)).map(|_| Mutex::default()).collect() }
    }

    /// Starts the threads once a search has grown to need them. Where there are none, the caller's does the work.
    pub fn grow_with(&mut self, states: u64) {
        if self.pool.is_none() && self.workers.len() > 1 && states >= WORTH_THREADS {
            self.pool = rayon::ThreadPoolBuilder::new().num_threads(self.workers.len()).build().ok();
        }
    }

    pub fn threads(&self) -> usize {
        if self.pool.is_some() { self.workers.len() } else { 1 }
    }

    /// Entering the pool once for a whole batch spares its threads from sleeping between the steps.
    pub fn enter<T: Send>(&self, work: impl FnOnce() -> T + Send) -> T {
        match &self.pool {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Does `work` for each item, side by side, and gives the results in order. It is for use inside [`Team::enter`].
    pub fn map<I: Send, T: Send>(
        &self,
        items: Vec<I>,
        hire: impl Fn() -> W + Sync,
        work: impl Fn(&mut W, I) -> T + Sync,
    ) -> Vec<T> {
        use rayon::prelude::*;
        let on = |thread: usize, item: I| {
            let mut own = self.workers[thread].lock().expect("no worker has panicked");
            work(own.get_or_insert_with(|| hire().into()), item)
        };
        match &self.pool {
            Some(pool) => {
                let on_own = |item| on(pool.current_thread_index().unwrap_or(0), item);
                items.into_par_iter().with_max_len(1).map(on_own).collect()
            }
            None => items.into_iter().map(|item| on(0, item)).collect(),
        }
    }

    /// Does both, side by side. It is for use inside [`Team::enter`].
    pub fn join<A: Send, B: Send>(&self, one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B + Send) -> (A, B) {
        if self.pool.is_some() { rayon::join(one, other) } else { (one(), other()) }
    }
}
