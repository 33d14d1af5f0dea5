//! When the next frame is due. A still screen gets one a second, and an event ends the wait at once.

use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use egui::Context;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};

use super::system::{self, System};

/// The shortest frame, for drivers that do not wait for the display.
const BUSY_FRAME: Duration = Duration::from_millis(8);
const STILL_FRAME: Duration = Duration::from_secs(1);
/// Where waiting events cannot be seen, a wait is input lag, and so it is kept short.
const BLIND_STILL_FRAME: Duration = Duration::from_millis(25);
const GLANCE: Duration = Duration::from_millis(3);

pub(super) struct Pace {
    /// The earliest time for which anything, on any thread, has asked for a frame.
    wanted: Arc<Mutex<Option<Instant>>>,
    frame_began: Instant,
    system: Rc<dyn System>,
    arrivals: Arrivals,
    woke_for_events: bool,
}

impl Pace {
    pub fn new(ctx: &Context) -> Pace {
        let wanted = Arc::new(Mutex::new(Some(Instant::now())));
        let shared = wanted.clone();
        ctx.set_request_repaint_callback(move |request| {
            let time = Instant::now() + request.delay.min(STILL_FRAME);
            let mut wanted = shared.lock().unwrap_or_else(PoisonError::into_inner);
            *wanted = Some(wanted.map_or(time, |earlier| earlier.min(time)));
        });
        Pace {
            wanted,
            frame_began: Instant::now(),
            system: system::current(),
            arrivals: Arrivals { subscriber: register_input_subscriber(), any: false, size: window::screen_size() },
            woke_for_events: false,
        }
    }

    /// Waits until a frame is wanted, an event is waiting, or `is_stirred` says so.
    pub fn rest(&mut self, mut is_stirred: impl FnMut() -> bool) {
        let has_input = self.arrivals.take();
        // A frame that was drawn only so that miniquad would fetch the waiting events does not count.
        if !std::mem::take(&mut self.woke_for_events) {
            std::thread::sleep(BUSY_FRAME.saturating_sub(self.frame_began.elapsed()));
        }
        let latest =
            self.frame_began + if self.system.has_events().is_some() { STILL_FRAME } else { BLIND_STILL_FRAME };
        let wanted = || self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        while !has_input && Instant::now() < wanted().map_or(latest, |time| time.min(latest)) && !is_stirred() {
            if self.system.has_events() == Some(true) {
                self.woke_for_events = true;
                break;
            }
            std::thread::sleep(GLANCE);
        }
        *wanted() = None;
        self.frame_began = Instant::now();
    }
}

/// Notices input that miniquad has fetched, and that no frame has seen yet.
struct Arrivals {
    subscriber: usize,
    any: bool,
    size: (f32, f32),
}

impl Arrivals {
    fn take(&mut self) -> bool {
        repeat_all_miniquad_input(self, self.subscriber);
        let was_resized = std::mem::replace(&mut self.size, window::screen_size()) != self.size;
        std::mem::take(&mut self.any) || was_resized || macroquad::input::is_quit_requested()
    }
}

impl EventHandler for Arrivals {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, _: KeyCode, _: KeyMods, _: bool) {
        self.any = true;
    }

    fn key_up_event(&mut self, _: KeyCode, _: KeyMods) {
        self.any = true;
    }

    fn mouse_motion_event(&mut self, _: f32, _: f32) {
        self.any = true;
    }

    fn mouse_wheel_event(&mut self, _: f32, _: f32) {
        self.any = true;
    }

    fn mouse_button_down_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.any = true;
    }

    fn mouse_button_up_event(&mut self, _: MouseButton, _: f32, _: f32) {
        self.any = true;
    }

    fn window_minimized_event(&mut self) {
        self.any = true;
    }
}
