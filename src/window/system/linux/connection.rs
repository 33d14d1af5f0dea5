//! The connection to the X server that miniquad has opened.

use x11_dl::xlib::{Display, Xlib};

/// The window's own connection to the X server. It is open for as long as the window is.
pub(super) struct Connection {
    pub xlib: Xlib,
    pub display: *mut Display,
}

impl Connection {
    pub fn find() -> Option<Connection> {
        // SAFETY: miniquad has loaded this library already, and the signature is that of GLX.
        let display = unsafe {
            let gl = libloading::Library::new("libGL.so.1").ok()?;
            gl.get::<unsafe extern "C" fn() -> *mut Display>("glXGetCurrentDisplay").ok()?()
        };
        Some(Connection { xlib: Xlib::open().ok()?, display }).filter(|_| !display.is_null())
    }
}
