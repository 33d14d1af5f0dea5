//! An X11 key event's position, label and text.

use std::ffi::{CString, c_uint};
use std::ptr::{self, NonNull};

use egui::Key;
use macroquad::miniquad::KeyMods;
use x11_dl::xlib::{self, KeySym, XKeyEvent};
use xkbcommon_dl::{self as xkb, xkb_compose_feed_result, xkb_compose_state, xkb_compose_status};

use super::connection::Connection;
use crate::window::keys::{Keystroke, is_of_another_script, is_printable, key_for_character};

/// The rows of a US keyboard, each with the key code of its first key.
const ROWS: [(c_uint, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];
/// The key in the position of K, which is a letter on all common layouts.
const A_LETTER_KEY: c_uint = 45;
/// The bits of an event's state that say which of the user's layouts is in use.
const LAYOUT_MASK: c_uint = 0x6000;

pub(super) fn modifiers_of(state: c_uint) -> KeyMods {
    let has = |mask| state & mask != 0;
    KeyMods {
        shift: has(xlib::ShiftMask),
        ctrl: has(xlib::ControlMask),
        alt: has(xlib::Mod1Mask),
        logo: has(xlib::Mod4Mask),
    }
}

fn position_of(code: c_uint) -> Option<Key> {
    ROWS.iter().find_map(|(first, row)| key_for_character(row.chars().nth(code.checked_sub(*first)? as usize)?))
}

fn character_of(symbol: KeySym) -> Option<char> {
    // SAFETY: any number may be looked up.
    char::from_u32(unsafe { (xkb::xkbcommon_option()?.xkb_keysym_to_utf32)(symbol as u32) }).filter(|&it| it != '\0')
}

pub(super) struct Keyboard {
    /// The dead keys and Compose sequences of the user's locale, and how far one has come. Kept until the program ends.
    compose: Option<NonNull<xkb_compose_state>>,
}

impl Keyboard {
    pub fn new() -> Keyboard {
        let chosen = ["LC_ALL", "LC_CTYPE", "LANG"].map(|variable| std::env::var(variable).unwrap_or_default());
        // Only a UTF-8 locale's table can be read.
        let own = chosen.into_iter().find(|it| !it.is_empty()).filter(|it| it.ends_with("UTF-8") && it.contains('_'));
        Keyboard { compose: own.as_deref().into_iter().chain(["en_US.UTF-8"]).find_map(compose_state) }
    }

    pub fn complete(&self, stroke: &mut Keystroke, event: XKeyEvent, connection: &Connection) {
        let symbol_of = |keycode, state| {
            let (mut event, mut symbol) = (XKeyEvent { keycode, state, ..event }, 0);
            // SAFETY: the event's display is open, and no text is asked for.
            unsafe { (connection.xlib.XLookupString)(&mut event, ptr::null_mut(), 0, &mut symbol, ptr::null_mut()) };
            symbol
        };
        let symbol = symbol_of(event.keycode, event.state);
        (stroke.id, stroke.modifiers, stroke.label) = (event.keycode, modifiers_of(event.state), character_of(symbol));
        if let Some(position) = position_of(event.keycode).filter(|_| stroke.label.is_some_and(is_printable)) {
            stroke.position = Some(position);
            // Such a layout may have a sign where a letter is wanted, as Hebrew has at W.
            let letter = character_of(symbol_of(A_LETTER_KEY, event.state & LAYOUT_MASK));
            let is_letter_key = position.name().len() == 1;
            stroke.label.take_if(|_| is_letter_key && letter.is_some_and(is_of_another_script));
        }
        if event.type_ == xlib::KeyPress {
            stroke.text = self.compose(symbol).unwrap_or_else(|| character_of(symbol).into_iter().collect());
        }
    }

    /// What the key types as part of a sequence, which is nothing before its last key. `None` if it is part of none.
    fn compose(&self, symbol: KeySym) -> Option<String> {
        let (library, state) = (xkb::xkbcommon_compose_option()?, self.compose?.as_ptr());
        // SAFETY: the state is never freed, and the library is told the buffer's size.
        unsafe {
            if (library.xkb_compose_state_feed)(state, symbol as u32)
                == xkb_compose_feed_result::XKB_COMPOSE_FEED_IGNORED
            {
                return None;
            }
            match (library.xkb_compose_state_get_status)(state) {
                xkb_compose_status::XKB_COMPOSE_COMPOSING => Some(String::new()),
                xkb_compose_status::XKB_COMPOSE_COMPOSED => {
                    let mut text = [0_u8; 256];
                    let length = (library.xkb_compose_state_get_utf8)(state, text.as_mut_ptr().cast(), text.len());
                    Some(String::from_utf8_lossy(text.get(..length as usize)?).into_owned())
                }
                xkb_compose_status::XKB_COMPOSE_NOTHING | xkb_compose_status::XKB_COMPOSE_CANCELLED => None,
            }
        }
    }
}

fn compose_state(locale: &str) -> Option<NonNull<xkb_compose_state>> {
    let (base, library, locale) =
        (xkb::xkbcommon_option()?, xkb::xkbcommon_compose_option()?, CString::new(locale).ok()?);
    // SAFETY: each pointer is checked before it is passed on.
    unsafe {
        let context = NonNull::new((base.xkb_context_new)(xkb::xkb_context_flags::XKB_CONTEXT_NO_FLAGS))?;
        let flags = xkb::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
        let table =
            NonNull::new((library.xkb_compose_table_new_from_locale)(context.as_ptr(), locale.as_ptr(), flags))?;
        NonNull::new((library.xkb_compose_state_new)(
            table.as_ptr(),
            xkb::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS,
        ))
    }
}
