//! The receiving side of XDND, the protocol by which X11 programs drag files onto each other.
//!
//! The source tells where the pointer is, and is told that a drop is welcome. On the drop it is asked for a list of
//! addresses, or failing that for plain text. Once that has come, it is told that the drop is finished.

use std::ffi::{CStr, c_int, c_long};
use std::path::PathBuf;
use std::ptr;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

use x11_dl::xlib::{self, Atom, Display, Window, XClientMessageEvent, XErrorEvent, XEvent, XSelectionEvent};

use super::connection::Connection;

/// The most that is read of a list of addresses, in units of four bytes.
const LONGEST_LIST: c_long = 1 << 18;

pub(super) struct DropTarget {
    position: Atom,
    status: Atom,
    drop: Atom,
    finished: Atom,
    selection: Atom,
    copy: Atom,
    addresses: Atom,
    text: Atom,
    /// The window from which the last drop came.
    source: AtomicU32,
}

impl DropTarget {
    pub fn new(Connection { xlib, display }: &Connection) -> DropTarget {
        // SAFETY: the display is open.
        let atom = |name: &CStr| unsafe { (xlib.XInternAtom)(*display, name.as_ptr(), xlib::False) };
        DropTarget {
            position: atom(c"XdndPosition"),
            status: atom(c"XdndStatus"),
            drop: atom(c"XdndDrop"),
            finished: atom(c"XdndFinished"),
            selection: atom(c"XdndSelection"),
            copy: atom(c"XdndActionCopy"),
            addresses: atom(c"text/uri-list"),
            text: atom(c"UTF8_STRING"),
            source: AtomicU32::new(0),
        }
    }

    pub fn wants(&self, event: &XEvent) -> bool {
        match event.get_type() {
            xlib::ClientMessage => [self.position, self.drop].contains(&XClientMessageEvent::from(event).message_type),
            xlib::SelectionNotify => XSelectionEvent::from(event).selection == self.selection,
            _ => false,
        }
    }

    /// Takes the next step for an event that it [wants](Self::wants). Returns what was dropped, at the last step.
    pub fn answer(&self, event: &XEvent, connection: &Connection) -> Vec<PathBuf> {
        let ask_for = |format, window, time| {
            let Connection { xlib, display } = connection;
            // SAFETY: the display is open, and the window is its own.
            unsafe { (xlib.XConvertSelection)(*display, self.selection, format, self.selection, window, time) };
        };
        if event.get_type() == xlib::ClientMessage {
            let XClientMessageEvent { window, message_type, data, .. } = event.into();
            let source = data.get_long(0) as Window;
            if message_type == self.position {
                send(connection, source, self.status, [window as c_long, 1, 0, 0, self.copy as c_long]);
            } else {
                self.source.store(source as u32, Relaxed);
                ask_for(self.addresses, window, data.get_long(2) as xlib::Time);
            }
            return Vec::new();
        }
        let XSelectionEvent { requestor: window, target, property, time, .. } = event.into();
        let was_refused = property == 0;
        if was_refused && target == self.addresses {
            ask_for(self.text, window, time);
            return Vec::new();
        }
        let list = if was_refused { String::new() } else { take_property(connection, window, self.selection) };
        let outcome = [window as c_long, (!was_refused).into(), self.copy as c_long, 0, 0];
        send(connection, self.source.load(Relaxed).into(), self.finished, outcome);
        let entries = list.split(['\r', '\n', '\0']).filter(|line| !line.is_empty() && !line.starts_with('#'));
        entries.map(crate::files::typed_path).filter(|path| path.is_absolute()).collect()
    }
}

fn send(Connection { xlib, display }: &Connection, window: Window, message_type: Atom, data: [c_long; 5]) {
    extern "C" fn ignore(_: *mut Display, _: *mut XErrorEvent) -> c_int {
        0
    }
    let mut event = XEvent::from(XClientMessageEvent {
        type_: xlib::ClientMessage,
        serial: 0,
        send_event: xlib::True,
        display: *display,
        window,
        message_type,
        format: 32,
        data: data.into(),
    });
    // SAFETY: the display is open.
    unsafe {
        // The source may have closed meanwhile, and Xlib's answer to an error is to end the program.
        let usual = (xlib.XSetErrorHandler)(Some(ignore));
        (xlib.XSendEvent)(*display, window, xlib::False, xlib::NoEventMask, &mut event);
        (xlib.XSync)(*display, xlib::False);
        (xlib.XSetErrorHandler)(usual);
    }
}

fn take_property(Connection { xlib, display }: &Connection, window: Window, property: Atom) -> String {
    let (mut kind, mut bits, mut length, mut left, mut data) = (0, 0, 0, 0, ptr::null_mut());
    // SAFETY: the display is open. With items of eight bits, Xlib's buffer holds `length` bytes, and is ours to free.
    unsafe {
        (xlib.XGetWindowProperty)(
            *display,
            window,
            property,
            0,
            LONGEST_LIST,
            xlib::True,
            xlib::AnyPropertyType as Atom,
            &mut kind,
            &mut bits,
            &mut length,
            &mut left,
            &mut data,
        );
        if data.is_null() {
            return String::new();
        }
        let bytes = std::slice::from_raw_parts(data, if bits == 8 { length as usize } else { 0 });
        let text = String::from_utf8_lossy(bytes).into_owned();
        (xlib.XFree)(data.cast());
        text
    }
}
