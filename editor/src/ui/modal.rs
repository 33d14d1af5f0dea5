//! The parts that every dialog is made of.

use egui::{Label, ScrollArea, Ui};
use miau_language::Text;

use super::widgets::{self, by_default};

/// Whether a dialog goes on to the next frame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DialogState {
    Open,
    Closed,
}

pub fn title(ui: &mut Ui, text: &str) {
    ui.add(Label::new(egui::RichText::new(text).heading().color(ui.visuals().strong_text_color())).wrap());
    ui.add_space(4.0);
}

/// The row of buttons at the foot of a dialog, the main one first. Returns the place of the one that was pressed.
pub fn answers(ui: &mut Ui, labels: &[Text], takes_focus: bool) -> Option<usize> {
    ui.add_space(8.0);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().button_padding = egui::vec2(12.0, 6.0);
        let button = |&(place, label): &(usize, &Text)| match place {
            0 if takes_focus => by_default(widgets::primary(ui, &label.to_string())).clicked(),
            0 => widgets::primary(ui, &label.to_string()).clicked(),
            _ => ui.button(label.to_string()).clicked(),
        };
        labels.iter().enumerate().filter(button).last().map(|(place, _)| place)
    })
    .inner
}

pub fn question(ui: &mut Ui, heading: &str, text: &str, labels: &[Text]) -> Option<usize> {
    title(ui, heading);
    ui.add(Label::new(text).wrap());
    answers(ui, labels, true)
}

/// A list that scrolls, of a height that fits the window.
pub fn list<T>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> T) -> T {
    let height = (ui.ctx().screen_rect().height() - 330.0).clamp(80.0, 420.0);
    widgets::card(ui, |ui| {
        let area = ScrollArea::vertical().id_salt(ui.next_auto_id()).auto_shrink(false);
        let scrolled = area.max_height(height).min_scrolled_height(height).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            let result = contents(ui);
            widgets::follow_focus(ui);
            result
        });
        scrolled.inner
    })
}
