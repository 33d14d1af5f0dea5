//! Work that must not stall a frame.

use egui::Context;
use miau_engine::solver::Stop;

#[cfg(not(desktop))]
pub use in_frames::Task;
#[cfg(desktop)]
pub use on_a_thread::Task;

#[cfg(desktop)]
mod on_a_thread {
    use std::sync::atomic::AtomicBool;
    use std::sync::atomic::Ordering::Relaxed;
    use std::sync::{Arc, mpsc};

    use super::{Context, Stop};

    /// Calls a function again and again, off the frame thread, until it has a result. Dropping the task cancels it.
    pub struct Task<T> {
        result: mpsc::Receiver<T>,
        cancelled: Arc<AtomicBool>,
    }

    impl<T: Send + 'static> Task<T> {
        pub fn start(ctx: &Context, mut step: impl FnMut(Stop) -> Option<T> + Send + 'static) -> Task<T> {
            let ((sender, result), cancelled) = (mpsc::channel(), Arc::new(AtomicBool::new(false)));
            let (ctx, flag) = (ctx.clone(), cancelled.clone());
            std::thread::spawn(move || {
                let stop = || flag.load(Relaxed);
                let mut steps = std::iter::from_fn(|| (!stop()).then(|| step(&stop)));
                if steps.find_map(|outcome| outcome).is_some_and(|outcome| sender.send(outcome).is_ok()) {
                    ctx.request_repaint();
                }
            });
            Task { result, cancelled }
        }

        /// Gives the result once.
        pub fn poll(&mut self) -> Option<T> {
            self.result.try_recv().ok()
        }
    }

    impl<T> Drop for Task<T> {
        fn drop(&mut self) {
            self.cancelled.store(true, Relaxed);
        }
    }
}

#[cfg(not(desktop))]
mod in_frames {
    use macroquad::miniquad::date;

    use super::{Context, Stop};

    /// The part of each frame that a task may take.
    const SECONDS_A_FRAME: f64 = 0.006;

    type Step<T> = Box<dyn FnMut(Stop) -> Option<T>>;

    /// A browser's player has one thread, so there a task does a little each time that it is polled.
    pub struct Task<T> {
        step: Option<Step<T>>,
        ctx: Context,
    }

    impl<T> Task<T> {
        pub fn start(ctx: &Context, step: impl FnMut(Stop) -> Option<T> + Send + 'static) -> Task<T> {
            ctx.request_repaint();
            Task { step: Some(Box::new(step)), ctx: ctx.clone() }
        }

        pub fn poll(&mut self) -> Option<T> {
            let (step, deadline) = (self.step.as_mut()?, date::now() + SECONDS_A_FRAME);
            self.ctx.request_repaint();
            let result = std::iter::from_fn(|| (date::now() < deadline).then(|| step(miau_engine::solver::NEVER)))
                .find_map(|outcome| outcome);
            self.step.take_if(|_| result.is_some());
            result
        }
    }
}
