//! A line of text to type, which on a phone is asked for in the system's own way.

use egui::{Key, TextEdit, TextStyle, Ui, vec2};

use super::accessibility::named;
use super::{Env, widgets};

pub(super) struct Field<'a> {
    /// What it is for. A screen reader and a phone's question have this.
    pub name: &'a str,
    pub placeholder: &'a str,
    pub width: f32,
    /// In characters.
    pub longest: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Typing {
    NotOver,
    /// The focus has gone elsewhere, or a phone's question is answered.
    Left,
    Entered,
}

impl Field<'_> {
    pub fn show(self, ui: &mut Ui, env: &Env, text: &mut String) -> Typing {
        let spare = ui.spacing().interact_size.y - ui.text_style_height(&TextStyle::Body);
        let margin = vec2(8.0, (spare / 2.0).ceil().max(6.0));
        let field = TextEdit::singleline(text).char_limit(self.longest).hint_text(self.placeholder).margin(margin);
        let field = named(widgets::reveal(ui.add(field.desired_width(self.width))), self.name);
        let ask = env.device.ask_for_text.filter(|_| env.device.uses_touch && field.clicked());
        if let Some(answer) = ask.and_then(|ask| ask(self.name, text)) {
            *text = answer.chars().take(self.longest).collect();
            ui.ctx().request_repaint();
            return Typing::Left;
        }
        match field.lost_focus() {
            true if ui.input(|input| input.key_pressed(Key::Enter)) => Typing::Entered,
            true => Typing::Left,
            false => Typing::NotOver,
        }
    }
}
