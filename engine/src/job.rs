//! Long work, done a little at a time. Hints, checks, generation and the editor's proof are all [`Job`]s.
//!
//! A job owns no thread and no clock. A command runs one to its end; a screen hands it to a [`Runner`] and polls the
//! [`Task`].

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Asked often, from any thread; true tells a job to wind up with what it has.
pub type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// For a job that only its own budget ends.
pub const NEVER: Stop<'static> = &|| false;

pub trait Job {
    type Output;

    /// Does a few milliseconds of the work. Once it has given its result, it must not be stepped again.
    fn step(&mut self, stop: Stop) -> Option<Self::Output>;

    /// How far it has got, as a count that only grows. For a search it is the states seen.
    fn progress(&self) -> u64 {
        0
    }

    /// Does all the work that is left.
    fn run(&mut self, stop: Stop) -> Self::Output {
        loop {
            if let Some(output) = self.step(stop) {
                return output;
            }
        }
    }
}

/// A job of one step, for work that cannot be cut up.
pub fn once<T>(work: impl FnOnce() -> T) -> impl Job<Output = T> {
    struct Once<F>(Option<F>);

    impl<T, F: FnOnce() -> T> Job for Once<F> {
        type Output = T;

        fn step(&mut self, _: Stop) -> Option<T> {
            self.0.take().map(|work| work())
        }
    }
    Once(Some(work))
}

/// A job of any kind that gives a `T`.
pub type Boxed<T> = Box<dyn Job<Output = T> + Send>;

impl<J: Job + ?Sized> Job for Box<J> {
    type Output = J::Output;

    fn step(&mut self, stop: Stop) -> Option<J::Output> {
        (**self).step(stop)
    }

    fn progress(&self) -> u64 {
        (**self).progress()
    }
}

/// A job with nothing left to do.
pub fn done<T: Send + 'static>(output: T) -> Boxed<T> {
    Box::new(once(|| output))
}

/// Does `first`, and then the job that `next` makes from its result.
pub fn then<A, B: 'static>(
    first: impl Job<Output = A> + Send + 'static,
    next: impl FnOnce(A) -> Boxed<B> + Send + 'static,
) -> Boxed<B> {
    enum Chain<J, F, B> {
        First(J, Option<F>),
        Second { earlier_progress: u64, job: Boxed<B> },
    }

    impl<J: Job, F: FnOnce(J::Output) -> Boxed<B>, B> Job for Chain<J, F, B> {
        type Output = B;

        fn step(&mut self, stop: Stop) -> Option<B> {
            match self {
                Chain::First(first, next) => {
                    let output = first.step(stop)?;
                    *self = Chain::Second { earlier_progress: first.progress(), job: next.take()?(output) };
                    None
                }
                Chain::Second { job, .. } => job.step(stop),
            }
        }

        fn progress(&self) -> u64 {
            match self {
                Chain::First(first, _) => first.progress(),
                Chain::Second { earlier_progress, job } => earlier_progress + job.progress(),
            }
        }
    }

    Box::new(Chain::First(first, Some(next)))
}

/// A job whose result goes to its [`Task`].
pub type Work = Boxed<()>;

/// Where jobs run while a screen goes on drawing.
pub trait Runner: Send + Sync {
    /// Sees to it that `work` is stepped until it ends.
    fn spawn(&self, work: Work);
}

/// Runs each job on a thread of its own.
pub struct Threads {
    on_end: Arc<dyn Fn() + Send + Sync>,
}

impl Threads {
    /// `on_end` is called as each job ends, so that a sleeping screen can be woken.
    pub fn new(on_end: impl Fn() + Send + Sync + 'static) -> Threads {
        Threads { on_end: Arc::new(on_end) }
    }
}

impl Runner for Threads {
    fn spawn(&self, mut work: Work) {
        let on_end = self.on_end.clone();
        std::thread::spawn(move || {
            work.run(NEVER);
            on_end();
        });
    }
}

/// Keeps jobs until its owner has time for them, as a browser has between frames.
#[derive(Default)]
pub struct Queue(Mutex<std::collections::VecDeque<Work>>);

impl Queue {
    /// Steps the jobs in turn for as long as `has_time` says. True if any is left.
    pub fn work_while(&self, mut has_time: impl FnMut() -> bool) -> bool {
        while has_time() {
            let Some(mut work) = locked(&self.0).pop_front() else { break };
            if work.step(NEVER).is_none() {
                locked(&self.0).push_back(work);
            }
        }
        !locked(&self.0).is_empty()
    }
}

impl Runner for Queue {
    fn spawn(&self, work: Work) {
        locked(&self.0).push_back(work);
    }
}

/// A job that is under way. Dropping it cancels the job.
pub struct Task<T>(Arc<Shared<T>>);

struct Shared<T> {
    output: Mutex<Option<T>>,
    progress: AtomicU64,
    cancelled: AtomicBool,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(runner: &dyn Runner, job: impl Job<Output = T> + Send + 'static) -> Task<T> {
        let shared = Arc::new(Shared { output: None.into(), progress: 0.into(), cancelled: false.into() });
        runner.spawn(Box::new(Reporting { job, shared: shared.clone() }));
        Task(shared)
    }

    /// Gives the result once, when it is there.
    pub fn poll(&self) -> Option<T> {
        locked(&self.0.output).take()
    }

    /// The job's latest [`Job::progress`].
    pub fn progress(&self) -> u64 {
        self.0.progress.load(Relaxed)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.0.cancelled.store(true, Relaxed);
    }
}

struct Reporting<J: Job> {
    job: J,
    shared: Arc<Shared<J::Output>>,
}

impl<J: Job> Job for Reporting<J> {
    type Output = ();

    fn step(&mut self, stop: Stop) -> Option<()> {
        let cancelled = &self.shared.cancelled;
        if cancelled.load(Relaxed) {
            return Some(());
        }
        let output = self.job.step(&|| cancelled.load(Relaxed) || stop());
        self.shared.progress.store(self.job.progress(), Relaxed);
        *locked(&self.shared.output) = Some(output?);
        Some(())
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    struct CountTo(u64, u64);

    impl Job for CountTo {
        type Output = u64;

        fn step(&mut self, _: Stop) -> Option<u64> {
            self.1 += 1;
            (self.1 == self.0).then_some(self.1)
        }

        fn progress(&self) -> u64 {
            self.1
        }
    }

    #[test]
    fn a_queue_shares_its_time_and_forgets_a_dropped_task() {
        let queue = Queue::default();
        let (short, endless) = (Task::start(&queue, CountTo(2, 0)), Task::start(&queue, CountTo(0, 0)));
        let mut steps = 0..5;
        assert!(queue.work_while(|| steps.next().is_some()));
        assert_eq!((short.poll(), short.poll(), endless.poll(), endless.progress()), (Some(2), None, None, 3));
        drop(endless);
        assert!(!queue.work_while(|| true));
    }

    #[test]
    fn a_thread_says_when_the_result_is_there() {
        let (ended, wait) = std::sync::mpsc::channel();
        let task = Task::start(&Threads::new(move || ended.send(()).unwrap()), once(|| 7));
        wait.recv().unwrap();
        assert_eq!(task.poll(), Some(7));
    }
}
