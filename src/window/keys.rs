//! Which key a press counts as, on any keyboard layout.
//!
//! A key counts as the letter or sign that the layout gives it, so Z undoes wherever the layout has put Z. Where the
//! layout has no Latin letters, as in Russian or Greek, a key counts as the one in its position on a US keyboard.

use egui::{Key, Modifiers};
use macroquad::miniquad::{KeyCode, KeyMods};

/// What a system tells of a key that was pressed or released.
#[derive(Clone, Debug, Default)]
pub(super) struct Keystroke {
    /// The same number for a key's press and its release.
    pub id: u32,
    /// The key in its position on a US keyboard.
    pub position: Option<Key>,
    /// The character that the layout gives it.
    pub label: Option<char>,
    /// What it types. This is not its label after a dead key.
    pub text: String,
    pub modifiers: KeyMods,
}

impl Keystroke {
    pub fn new(code: KeyCode, modifiers: KeyMods) -> Keystroke {
        Keystroke { id: code as u32, position: key_for_code(code), modifiers, ..Default::default() }
    }

    pub fn key(&self) -> Option<Key> {
        let position_has = |test: fn(&char) -> bool| self.position.and_then(character_of).is_some_and(|it| test(&it));
        let label = self.label.map(|label| match label {
            // With Ctrl held, a letter comes as its control code.
            '\u{1}'..='\u{1A}' if position_has(char::is_ascii_graphic) => char::from(b'a' + label as u8 - 1),
            _ => label,
        });
        let Some(label) = label.filter(|&label| is_printable(label)) else { return self.position };
        match key_for_character(label) {
            named if label.is_ascii_alphanumeric() => named,
            _ if is_of_another_script(label) => self.position,
            // French and Czech keyboards have signs in the row of digits, and the digits under Shift.
            _ if position_has(char::is_ascii_digit) => self.position,
            named => named.or(self.position.filter(|_| !position_has(char::is_ascii_alphabetic))),
        }
    }
}

/// Whether this is a letter, and not a Latin one with or without an accent.
pub(super) fn is_of_another_script(character: char) -> bool {
    character.is_alphabetic() && character > '\u{24F}'
}

/// macOS sends function keys as characters of the private use area.
pub(super) fn is_printable(character: char) -> bool {
    !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&character)
}

pub(super) fn key_for_character(character: char) -> Option<Key> {
    Key::from_name(character.encode_utf8(&mut [0; 4])).filter(|_| character.is_ascii())
}

/// What a key types on a US keyboard.
fn character_of(key: Key) -> Option<char> {
    key.symbol_or_name().parse().ok()
}

fn key_for_code(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::Apostrophe => Some(Key::Quote),
        KeyCode::LeftBracket => Some(Key::OpenBracket),
        KeyCode::RightBracket => Some(Key::CloseBracket),
        KeyCode::GraveAccent => Some(Key::Backtick),
        KeyCode::KpAdd => Some(Key::Plus),
        KeyCode::KpSubtract => Some(Key::Minus),
        // The rest have egui's names, but for the `Key` and `Kp` before a digit or Enter.
        _ => Key::from_name(format!("{code:?}").trim_start_matches("Key").trim_start_matches("Kp")),
    }
}

/// The modifiers that are held once a key is down or up. X11 and Wayland tell those that were held before.
pub(super) fn held_after(code: KeyCode, is_down: bool, mut held: KeyMods) -> KeyMods {
    match code {
        KeyCode::LeftShift | KeyCode::RightShift => held.shift = is_down,
        KeyCode::LeftControl | KeyCode::RightControl => held.ctrl = is_down,
        KeyCode::LeftAlt | KeyCode::RightAlt => held.alt = is_down,
        KeyCode::LeftSuper | KeyCode::RightSuper => held.logo = is_down,
        _ => {}
    }
    held
}

pub(super) fn modifiers_of(held: KeyMods) -> Modifiers {
    let is_mac = cfg!(target_os = "macos");
    Modifiers {
        alt: held.alt,
        ctrl: held.ctrl,
        shift: held.shift,
        mac_cmd: is_mac && held.logo,
        command: if is_mac { held.logo } else { held.ctrl },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_as_its_letter_or_else_as_its_position() {
        let cases = [
            ("German Z", KeyCode::Y, Some('z'), Some(Key::Z)),
            ("German Z with Ctrl, on Windows", KeyCode::Y, Some('\u{1A}'), Some(Key::Z)),
            ("German @", KeyCode::Q, Some('@'), None),
            ("German minus", KeyCode::Slash, Some('-'), Some(Key::Minus)),
            ("French Z", KeyCode::W, Some('Z'), Some(Key::Z)),
            ("French M", KeyCode::Semicolon, Some('m'), Some(Key::M)),
            ("French M with Ctrl, on Windows", KeyCode::Semicolon, Some('\r'), Some(Key::M)),
            ("French comma", KeyCode::M, Some(','), Some(Key::Comma)),
            ("French 2", KeyCode::Key2, Some('é'), Some(Key::Num2)),
            ("French 6", KeyCode::Key6, Some('-'), Some(Key::Num6)),
            ("BÉPO à, which is not its Z", KeyCode::Z, Some('à'), None),
            ("Russian Z", KeyCode::Z, Some('я'), Some(Key::Z)),
            ("Greek R", KeyCode::R, Some('ρ'), Some(Key::R)),
            ("a key that types nothing", KeyCode::S, None, Some(Key::S)),
            ("Enter", KeyCode::Enter, Some('\r'), Some(Key::Enter)),
            ("Backspace", KeyCode::Backspace, Some('\u{8}'), Some(Key::Backspace)),
            ("an arrow, on macOS", KeyCode::Up, Some('\u{F700}'), Some(Key::ArrowUp)),
        ];
        for (name, code, label, expected) in cases {
            assert_eq!(Keystroke { label, ..Keystroke::new(code, KeyMods::default()) }.key(), expected, "{name}");
        }
    }
}
