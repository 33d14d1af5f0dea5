//! Keys and pointer, event by event, as egui's input.
//!
//! egui-macroquad knows no layouts, drops some keys, types the letter of a shortcut, and gives the pointer the
//! modifiers of the last key event. So the events are read here too, and take the place of egui-macroquad's.

use std::collections::VecDeque;
use std::rc::Rc;

use egui::{Context, Event, InputState, Key, Modifiers, MouseWheelUnit, OutputCommand, PointerButton, Pos2, RawInput};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::clipboard::Clipboard;
use super::keys::{Keystroke, held_after, is_printable, modifiers_of};
use super::system::{self, System};

pub(super) struct Input {
    subscriber: usize,
    system: Rc<dyn System>,
    pixels_per_point: f32,
    modifiers: KeyMods,
    /// The keys that are down, by their ids, each with what it counts as.
    held: Vec<(u32, Key)>,
    /// A press whose character may still come, and whether it is the system's repeat.
    press: Option<(Keystroke, bool)>,
    /// A character whose press is still to come.
    early_character: Option<char>,
    waiting: VecDeque<Event>,
    /// Frames that are left to a new screen before it gets keys.
    settling: u8,
    /// The window has the keyboard's focus.
    pub has_keys: bool,
}

impl Input {
    pub fn subscribe() -> Input {
        Input {
            subscriber: register_input_subscriber(),
            system: system::current(),
            pixels_per_point: 1.0,
            modifiers: KeyMods::default(),
            held: Vec::new(),
            press: None,
            early_character: None,
            waiting: VecDeque::new(),
            settling: 0,
            has_keys: true,
        }
    }

    /// Runs one frame of egui with the events that have arrived. What it copies goes to the clipboard.
    pub fn frame(&mut self, ctx: &Context, clipboard: &mut Clipboard, mut show: impl FnMut(&Context)) {
        self.pixels_per_point = ctx.pixels_per_point();
        repeat_all_miniquad_input(self, self.subscriber);
        self.finish_press();
        // macroquad keeps every character for callers that this program does not have.
        macroquad::input::clear_input_queue();
        let mut unread = Some((ctx.input(InputState::clone), self.take_due(clipboard)));
        let modifiers = modifiers_of(self.modifiers);
        egui_macroquad::ui(|ctx| {
            if let Some((before, events)) = unread.take() {
                replace_events(ctx, before, events);
            }
            ctx.input_mut(|input| input.modifiers = modifiers);
            if self.settling > 0 || !self.waiting.is_empty() {
                ctx.request_repaint();
            }
            show(ctx);
            for command in ctx.output_mut(|output| std::mem::take(&mut output.commands)) {
                match command {
                    OutputCommand::CopyText(text) => clipboard.set(&text),
                    other => ctx.send_cmd(other),
                }
            }
        });
    }

    /// Has the clipboard's text arrive as a paste.
    pub fn paste(&mut self) {
        self.waiting.push_back(Event::Paste(String::new()));
    }

    /// The events for this frame. Enter, Escape and F5 may change the screen, and a copy changes the clipboard, so the
    /// keys that follow one of them wait a moment, and find what they were meant for.
    fn take_due(&mut self, clipboard: &mut Clipboard) -> Vec<Event> {
        let (mut due, mut keys_wait) = (Vec::new(), self.settling > 0);
        self.settling = self.settling.saturating_sub(1);
        for event in std::mem::take(&mut self.waiting) {
            match event {
                Event::PointerMoved(_) | Event::PointerButton { .. } | Event::MouseWheel { .. } => due.push(event),
                _ if keys_wait => self.waiting.push_back(event),
                Event::Paste(_) => due.extend(clipboard.get().map(Event::Paste)),
                Event::Copy
                | Event::Cut
                | Event::Key { key: Key::Enter | Key::Escape | Key::F5, pressed: true, .. } => {
                    // egui learns what has the focus, and what is covered, from the frame before.
                    (keys_wait, self.settling) = (true, 2);
                    due.push(event);
                }
                _ => due.push(event),
            }
        }
        due
    }

    fn finish_press(&mut self) {
        let Some((stroke, is_repeat)) = self.press.take() else { return };
        let modifiers = modifiers_of(stroke.modifiers);
        // Ctrl with Alt is how Windows reports AltGr, which types.
        let is_shortcut = modifiers.command && !modifiers.alt;
        if !is_repeat {
            // macOS reports no release of a key that was pressed with Cmd.
            self.release(|id| id == stroke.id);
        }
        match stroke.key() {
            Some(Key::C) if is_shortcut => self.waiting.push_back(Event::Copy),
            Some(Key::X) if is_shortcut => self.waiting.push_back(Event::Cut),
            Some(Key::V) if is_shortcut => self.paste(),
            Some(key) => {
                self.held.extend((!self.held.contains(&(stroke.id, key))).then_some((stroke.id, key)));
                self.waiting.push_back(key_event(key, true, modifiers));
            }
            None => {}
        }
        if !is_shortcut {
            self.type_text(stroke.text);
        }
    }

    fn type_text(&mut self, mut text: String) {
        text.retain(is_printable);
        self.waiting.extend((!text.is_empty()).then_some(Event::Text(text)));
    }

    fn release(&mut self, is_released: impl Fn(u32) -> bool) {
        let modifiers = modifiers_of(self.modifiers);
        let released = self.held.extract_if(.., |(id, _)| is_released(*id));
        self.waiting.extend(released.map(|(_, key)| key_event(key, false, modifiers)));
    }

    /// The modifiers of a button's press or a turn of the wheel.
    fn pointer_modifiers(&mut self) -> Modifiers {
        self.modifiers = self.system.take_button_modifiers().unwrap_or(self.modifiers);
        modifiers_of(self.modifiers)
    }

    fn point(&mut self, event: Event) {
        self.finish_press();
        self.waiting.push_back(event);
    }

    fn place(&self, x: f32, y: f32) -> Pos2 {
        egui::pos2(x, y) / self.pixels_per_point
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, is_repeat: bool) {
        self.finish_press();
        let label = self.early_character.take();
        let mut stroke = Keystroke { label, text: label.into_iter().collect(), ..Keystroke::new(code, modifiers) };
        self.system.complete(&mut stroke);
        self.modifiers = held_after(code, true, stroke.modifiers);
        self.press = Some((stroke, is_repeat));
    }

    fn key_up_event(&mut self, code: KeyCode, modifiers: KeyMods) {
        self.finish_press();
        let mut stroke = Keystroke::new(code, modifiers);
        self.system.complete(&mut stroke);
        self.modifiers = held_after(code, false, stroke.modifiers);
        self.release(|id| id == stroke.id);
    }

    fn char_event(&mut self, character: char, _: KeyMods, _: bool) {
        match &mut self.press {
            _ if self.system.sends_character_first() => self.early_character = Some(character),
            Some((stroke, _)) => {
                stroke.label.get_or_insert(character);
                stroke.text.push(character);
            }
            None => self.type_text(character.into()),
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Event::PointerMoved(self.place(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let (pos, button, modifiers) = (self.place(x, y), button_of(button), self.pointer_modifiers());
        self.point(Event::PointerButton { pos, button, pressed: true, modifiers });
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        let (pos, button, modifiers) = (self.place(x, y), button_of(button), modifiers_of(self.modifiers));
        self.point(Event::PointerButton { pos, button, pressed: false, modifiers });
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        let (delta, modifiers) = (egui::vec2(x, y) * self.system.points_per_wheel_unit(), self.pointer_modifiers());
        self.point(Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers });
    }

    /// miniquad's name for losing the keyboard's focus. Releases now go to another window.
    fn window_minimized_event(&mut self) {
        self.finish_press();
        self.modifiers = KeyMods::default();
        self.release(|_| true);
        self.has_keys = false;
    }

    fn window_restored_event(&mut self) {
        self.has_keys = true;
    }
}

/// Has egui begin this pass's input again, from its state `before` the pass and with other events.
fn replace_events(ctx: &Context, before: InputState, events: Vec<Event>) {
    let (options, follows_at_once) = (ctx.options(Clone::clone), ctx.requested_repaint_last_pass());
    if !events.is_empty() {
        ctx.request_repaint();
    }
    ctx.input_mut(|input| {
        let raw = RawInput { events, ..std::mem::take(&mut input.raw) };
        *input = before.begin_pass(raw, follows_at_once, input.pixels_per_point, &options);
    });
}

/// egui marks a press as a repeat if the key is down already.
fn key_event(key: Key, pressed: bool, modifiers: Modifiers) -> Event {
    Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }
}

fn button_of(button: MouseButton) -> PointerButton {
    match button {
        MouseButton::Left | MouseButton::Unknown => PointerButton::Primary,
        MouseButton::Right => PointerButton::Secondary,
        MouseButton::Middle => PointerButton::Middle,
    }
}
