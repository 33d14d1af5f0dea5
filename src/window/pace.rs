//! When the next frame is due. A still screen gets two a second, and an event ends the wait at once.

use std::ffi::{c_int, c_void};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use egui::Context;

/// The shortest frame, for drivers that do not wait for the display.
const BUSY_FRAME: Duration = Duration::from_millis(8);
const STILL_FRAME: Duration = Duration::from_millis(500);
/// Where waiting events cannot be seen, a wait is input lag, and so it is kept short.
const BLIND_STILL_FRAME: Duration = Duration::from_millis(25);
const GLANCE: Duration = Duration::from_millis(3);

pub(super) struct Pace {
    /// The earliest time for which anything, on any thread, has asked for a frame.
    wanted: Arc<Mutex<Option<Instant>>>,
    frame_began: Instant,
    events: Option<X11Events>,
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
        Pace { wanted, frame_began: Instant::now(), events: X11Events::find() }
    }

    /// Waits until a frame is wanted, an event is waiting, or `is_stirred` says so.
    pub fn rest(&mut self, mut is_stirred: impl FnMut() -> bool) {
        std::thread::sleep(BUSY_FRAME.saturating_sub(self.frame_began.elapsed()));
        let latest = self.frame_began + if self.events.is_some() { STILL_FRAME } else { BLIND_STILL_FRAME };
        let wanted = || self.wanted.lock().unwrap_or_else(PoisonError::into_inner);
        while Instant::now() < wanted().map_or(latest, |time| time.min(latest))
            && !self.events.as_ref().is_some_and(X11Events::are_waiting)
            && !is_stirred()
        {
            std::thread::sleep(GLANCE);
        }
        *wanted() = None;
        self.frame_began = Instant::now();
    }
}

/// A look at the window's X11 event queue. miniquad can block on that queue, but then no other thread can wake it.
struct X11Events {
    display: *mut c_void,
    pending: unsafe extern "C" fn(*mut c_void) -> c_int,
    _xlib: libloading::Library,
}

impl X11Events {
    fn find() -> Option<X11Events> {
        if !cfg!(target_os = "linux") {
            return None;
        }
        // SAFETY: miniquad has loaded both libraries already, and the signatures are those of GLX and Xlib. The
        // display is the window's own, and is used on the window's thread while the window is open.
        unsafe {
            let (gl, xlib) =
                (libloading::Library::new("libGL.so.1").ok()?, libloading::Library::new("libX11.so.6").ok()?);
            let display = gl.get::<unsafe extern "C" fn() -> *mut c_void>("glXGetCurrentDisplay").ok()?();
            let pending = *xlib.get("XPending").ok()?;
            (!display.is_null()).then_some(X11Events { display, pending, _xlib: xlib })
        }
    }

    fn are_waiting(&self) -> bool {
        // SAFETY: see `find`.
        unsafe { (self.pending)(self.display) > 0 }
    }
}
