//! One job on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

/// Where a job leaves its results.
pub struct Post<T> {
    result: Mutex<Option<T>>,
    unwanted: AtomicBool,
}

impl<T> Post<T> {
    pub fn send(&self, result: T) {
        *self.result.lock().unwrap_or_else(PoisonError::into_inner) = Some(result);
    }

    pub fn is_unwanted(&self) -> bool {
        self.unwanted.load(Ordering::Relaxed)
    }
}

/// Dropping it tells the job to stop, and nothing that the job sends after that is seen.
pub struct Worker<T>(Arc<Post<T>>);

impl<T: Send + 'static> Worker<T> {
    pub fn start(job: impl FnOnce(&Post<T>) + Send + 'static) -> Worker<T> {
        let post = Arc::new(Post { result: Mutex::new(None), unwanted: AtomicBool::new(false) });
        let theirs = post.clone();
        std::thread::spawn(move || job(&theirs));
        Worker(post)
    }

    /// The newest result since the last call.
    pub fn latest(&self) -> Option<T> {
        self.0.result.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}

impl<T> Drop for Worker<T> {
    fn drop(&mut self) {
        self.0.unwanted.store(true, Ordering::Relaxed);
    }
}
