//! The X11 events behind miniquad's.
//!
//! miniquad does not pass on a key's position, a dead key or a button's modifiers, and it refuses dropped addresses.
//! Xlib lets a program see each event as it comes off the wire. The hook here keeps a copy of each key and button
//! event, to be matched one for one with what miniquad makes of it, and keeps drag and drop from miniquad altogether.

use std::collections::VecDeque;
use std::ffi::c_int;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use egui::Vec2;
use macroquad::miniquad::KeyMods;
use x11_dl::xlib::{self, Display, XEvent, Xlib, xEvent};

use super::connection::Connection;
use super::drag_and_drop::DropTarget;
use super::keyboard::{self, Keyboard};
use crate::window::keys::Keystroke;
use crate::window::system::interface::{System, dropped_on_miniquad};

type Decoder = unsafe extern "C" fn(*mut Display, *mut XEvent, *mut xEvent) -> c_int;

/// Xlib's own decoder, which is the same for all core events.
static DECODE: OnceLock<Decoder> = OnceLock::new();
static DROP_TARGET: OnceLock<DropTarget> = OnceLock::new();
static SEEN: Mutex<Seen> = Mutex::new(Seen { keys: VecDeque::new(), buttons: VecDeque::new(), drags: Vec::new() });

/// The events that the hook has seen, and that no frame has taken yet.
struct Seen {
    keys: VecDeque<xlib::XKeyEvent>,
    buttons: VecDeque<KeyMods>,
    drags: Vec<XEvent>,
}

// SAFETY: the only pointer in these events is to the display, which is used on the window's thread alone.
unsafe impl Send for Seen {}

/// Call no Xlib function while this is held: any of them may run the hook.
fn seen() -> MutexGuard<'static, Seen> {
    SEEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Returns whether the event goes on to miniquad.
unsafe extern "C" fn hook(display: *mut Display, event: *mut XEvent, wire: *mut xEvent) -> c_int {
    // SAFETY: Xlib passes valid pointers, and an event's type says which of the union's fields holds.
    unsafe {
        if DECODE.get().is_none_or(|decode| decode(display, event, wire) == xlib::False) {
            return xlib::False;
        }
        let event = &mut *event;
        match event.get_type() {
            xlib::KeyPress | xlib::KeyRelease => {
                seen().keys.push_back(event.key);
                // On Ctrl+V egui-macroquad would read miniquad's clipboard, which throws events away while it waits.
                event.key.state &= !xlib::ControlMask;
            }
            // miniquad knows three buttons, and the wheel's four directions.
            xlib::ButtonPress if event.button.button <= 7 => {
                seen().buttons.push_back(keyboard::modifiers_of(event.button.state));
            }
            _ if DROP_TARGET.get().is_some_and(|target| target.wants(event)) => {
                seen().drags.push(*event);
                return xlib::False;
            }
            _ => {}
        }
    }
    xlib::True
}

pub(super) fn has_server() -> bool {
    // SAFETY: the connection is closed again at once. Xlib wants `XInitThreads`, which miniquad calls, to come first.
    Xlib::open().is_ok_and(|xlib| unsafe {
        (xlib.XInitThreads)();
        let display = (xlib.XOpenDisplay)(std::ptr::null());
        !display.is_null() && (xlib.XCloseDisplay)(display) == 0
    })
}

fn install_hook(connection: &Connection) {
    let Connection { xlib, display } = connection;
    DROP_TARGET.get_or_init(|| DropTarget::new(connection));
    // SAFETY: the display is open, and nothing reads from it between the last check and the hook's installation.
    unsafe {
        // Events that were decoded before the hook would have no copy.
        let (mask, mut event) =
            (xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::ButtonPressMask, XEvent { type_: 0 });
        while (xlib.XCheckMaskEvent)(*display, mask, &mut event) == xlib::True {}
        for kind in [xlib::KeyPress, xlib::KeyRelease, xlib::ButtonPress, xlib::ClientMessage, xlib::SelectionNotify] {
            if let Some(decode) = (xlib.XESetWireToEvent)(*display, kind, Some(hook)) {
                DECODE.get_or_init(|| decode);
            }
        }
    }
}

pub(super) struct X11 {
    /// `None` if the window draws through EGL, which does not tell its connection. Then miniquad's events must do.
    connection: Option<Connection>,
    keyboard: Keyboard,
}

impl X11 {
    pub fn attach() -> X11 {
        X11 { connection: Connection::find().inspect(install_hook), keyboard: Keyboard::new() }
    }
}

impl System for X11 {
    fn points_per_wheel_unit(&self) -> Vec2 {
        Vec2::splat(40.0)
    }

    fn sends_character_first(&self) -> bool {
        true
    }

    fn complete(&self, stroke: &mut Keystroke) {
        let event = seen().keys.pop_front();
        if let Some((connection, event)) = self.connection.as_ref().zip(event) {
            self.keyboard.complete(stroke, event, connection);
        }
    }

    fn take_button_modifiers(&self) -> Option<KeyMods> {
        seen().buttons.pop_front()
    }

    fn take_dropped(&self) -> Vec<PathBuf> {
        let Some((connection, target)) = self.connection.as_ref().zip(DROP_TARGET.get()) else {
            return dropped_on_miniquad();
        };
        let events = std::mem::take(&mut seen().drags);
        events.iter().flat_map(|event| target.answer(event, connection)).collect()
    }

    /// miniquad could block on the connection itself, but then no other thread could wake it.
    fn has_events(&self) -> Option<bool> {
        let Connection { xlib, display } = self.connection.as_ref()?;
        // SAFETY: the display is open.
        Some(unsafe { (xlib.XPending)(*display) } > 0 || !seen().drags.is_empty())
    }
}
