//! The keyboard, event by event.
//!
//! macroquad's key state merges presses within a frame, and egui-macroquad drops some keys, types the letter of a
//! shortcut and pastes as typing. So the events are read here, and take the place of egui-macroquad's.

use std::collections::VecDeque;

use egui::{Context, Event, Key, Modifiers};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, window};

/// X11 and macOS send a key's character before the key, and the others after it.
const CHARACTER_COMES_FIRST: bool = cfg!(all(desktop, unix));

enum Raw {
    Down(KeyCode, KeyMods),
    Up(KeyCode, KeyMods),
    Character(char, KeyMods),
    FocusLost,
}

pub(super) struct Keys {
    subscriber: usize,
    raw: Vec<Raw>,
    /// The keys that are down, each with what it was taken for.
    held: Vec<(KeyCode, Key)>,
    waiting: VecDeque<Event>,
    /// Frames that are left to a new screen before it gets keys.
    settling: u8,
}

impl EventHandler for Keys {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _: bool) {
        self.raw.push(Raw::Down(code, mods));
    }

    fn key_up_event(&mut self, code: KeyCode, mods: KeyMods) {
        self.raw.push(Raw::Up(code, mods));
    }

    fn char_event(&mut self, character: char, mods: KeyMods, _: bool) {
        self.raw.push(Raw::Character(character, mods));
    }

    fn window_minimized_event(&mut self) {
        self.raw.push(Raw::FocusLost);
    }
}

impl Keys {
    pub fn subscribe() -> Keys {
        Keys {
            subscriber: register_input_subscriber(),
            raw: Vec::new(),
            held: Vec::new(),
            waiting: VecDeque::new(),
            settling: 0,
        }
    }

    /// Puts this frame's key and text events into egui's input.
    ///
    /// Enter, Escape and F5 may change the screen, so what follows one of them waits a moment, and reaches
    /// the screen that it was meant for.
    pub fn deliver(&mut self, ctx: &Context) {
        repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps every character for callers that this program does not have.
        macroquad::input::clear_input_queue();
        let raw = std::mem::take(&mut self.raw);
        (0..raw.len()).for_each(|index| self.translate(&raw, index));
        let ends_frame =
            |event: &Event| matches!(event, Event::Key { key: Key::Enter | Key::Escape | Key::F5, pressed: true, .. });
        let last = self.waiting.iter().position(ends_frame).filter(|_| self.settling == 0);
        let due = if self.settling > 0 { 0 } else { last.map_or(self.waiting.len(), |last| last + 1) };
        // egui learns what has the focus, and what is covered, from the frame before.
        self.settling = if last.is_some() { 2 } else { self.settling.saturating_sub(1) };
        ctx.input_mut(|input| {
            input
                .events
                .retain(|event| !matches!(event, Event::Key { .. } | Event::Text(_) | Event::Copy | Event::Cut));
            input.events.extend(self.waiting.drain(..due));
        });
        if due > 0 || self.settling > 0 || !self.waiting.is_empty() {
            ctx.request_repaint();
        }
    }

    pub fn paste(&mut self) {
        // Reading the clipboard can swallow a key's release.
        self.held.clear();
        self.waiting.extend(window::clipboard_get().map(|text| Event::Paste(text.replace("\r\n", "\n"))));
    }

    fn translate(&mut self, raw: &[Raw], index: usize) {
        let event =
            |key, pressed, repeat, modifiers| Event::Key { key, physical_key: None, pressed, repeat, modifiers };
        match raw[index] {
            Raw::Down(code, mods) => {
                let modifiers = modifiers_of(mods);
                let beside = raw.get(if CHARACTER_COMES_FIRST { index.wrapping_sub(1) } else { index + 1 });
                let typed = if let Some(Raw::Character(character, _)) = beside { Some(*character) } else { None };
                let by_layout = typed.and_then(key_for_character);
                // A shortcut goes by the letter on the key, and so does a digit, which on AZERTY shares its key with a
                // sign. WASD and the like go by what the system calls the key.
                let goes_by_layout = modifiers.command || typed.is_some_and(|typed| typed.is_ascii_digit());
                let Some(key) = by_layout.filter(|_| goes_by_layout).or(key_for_code(code)).or(by_layout) else {
                    return;
                };
                let repeat = self.held.contains(&(code, key));
                self.held.extend((!repeat).then_some((code, key)));
                let made = match key {
                    Key::C if modifiers.command && !modifiers.alt => Some(Event::Copy),
                    Key::X if modifiers.command && !modifiers.alt => Some(Event::Cut),
                    Key::V if modifiers.command && !modifiers.alt => return self.paste(),
                    _ => Some(event(key, true, repeat, modifiers)),
                };
                self.waiting.extend(made);
            }
            Raw::Up(code, mods) => {
                let released = self.held.extract_if(.., |held| held.0 == code);
                self.waiting.extend(released.map(|(_, key)| event(key, false, false, modifiers_of(mods))));
            }
            // Ctrl with Alt is how Windows reports AltGr, which does type.
            Raw::Character(character, mods) if modifiers_of(mods).command && !mods.alt || !is_printable(character) => {}
            Raw::Character(character, _) => self.waiting.push_back(Event::Text(character.into())),
            Raw::FocusLost => {
                self.waiting.extend(self.held.drain(..).map(|(_, key)| event(key, false, false, Modifiers::NONE)))
            }
        }
    }
}

fn modifiers_of(mods: KeyMods) -> Modifiers {
    let mac_cmd = mods.logo && cfg!(any(target_os = "macos", not(desktop)));
    Modifiers {
        alt: mods.alt,
        ctrl: mods.ctrl,
        shift: mods.shift,
        mac_cmd,
        command: mac_cmd || (mods.ctrl && !cfg!(target_os = "macos")),
    }
}

/// macOS sends function keys as characters of the private use area.
fn is_printable(character: char) -> bool {
    !character.is_control() && !('\u{E000}'..='\u{F8FF}').contains(&character)
}

fn key_for_character(character: char) -> Option<Key> {
    // With Ctrl, Windows sends a letter's control code.
    let is_control_code =
        cfg!(windows) && ('\u{1}'..='\u{1A}').contains(&character) && !"\u{8}\t\n\r".contains(character);
    let character = if is_control_code { char::from(b'a' + character as u8 - 1) } else { character };
    Key::from_name(&character.to_string()).filter(|_| character.is_ascii_graphic())
}

fn key_for_code(code: KeyCode) -> Option<Key> {
    match code {
        KeyCode::Apostrophe => Some(Key::Quote),
        KeyCode::Equal => Some(Key::Equals),
        KeyCode::LeftBracket => Some(Key::OpenBracket),
        KeyCode::RightBracket => Some(Key::CloseBracket),
        KeyCode::GraveAccent => Some(Key::Backtick),
        KeyCode::KpAdd => Some(Key::Plus),
        KeyCode::KpSubtract => Some(Key::Minus),
        // The rest have egui's names, but for the `Key` and `Kp` before a digit or Enter.
        _ => Key::from_name(format!("{code:?}").trim_start_matches("Key").trim_start_matches("Kp")),
    }
}
