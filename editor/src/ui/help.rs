//! Every key, on one sheet.

use egui::{Label, RichText, ScrollArea, Ui};

use super::modal::{answers, title};
use super::widgets::{self, section};
use crate::editor::commands::MENUS;

const KEYS: &[(&str, &str)] = &[
    ("Move the cursor", "Arrows"),
    ("Use the tool; end a shape", "Space, Enter"),
    ("Erase with the tool", "Shift+Space"),
    ("Select", "Shift+Arrows"),
    ("Add a row or column", "Ctrl+Arrows"),
    ("Remove one", "Ctrl+Shift+Arrows"),
    ("Pan", "Alt+Arrows"),
    ("Take from the hotbar", "1 to 0"),
    ("Put into the hotbar", "Ctrl+1 to 0"),
    ("Go through the panels", "Tab"),
    ("Back, cancel", "Esc"),
];

const POINTER: &[(&str, &str)] = &[
    ("Erase", "Right button"),
    ("Eyedropper", "Alt+click"),
    ("Pan", "Middle button"),
    ("Zoom", "Wheel"),
    ("Resize", "Drag a grip"),
];

fn line(ui: &mut Ui, action: &str, keys: &str) {
    widgets::from_right(ui, |ui| {
        ui.label(RichText::new(keys).size(11.5).color(widgets::accent(ui)));
        widgets::rest(ui, |ui| ui.add(Label::new(RichText::new(action.trim_end_matches('…')).size(11.5)).truncate()));
    });
}

pub fn show(ui: &mut Ui) -> Option<usize> {
    title(ui, "Keys");
    let [file, edit, tools, view] = MENUS.map(|(name, groups)| {
        (name, groups.iter().copied().flatten().map(|binding| (binding.label, binding.keys())).collect::<Vec<_>>())
    });
    let fixed = |name, lines: &[(&'static str, &str)]| {
        (name, lines.iter().map(|&(action, keys)| (action, keys.into())).collect())
    };
    let sheet = [[fixed("On the board", KEYS), edit], [tools, fixed("Pointer", POINTER)], [file, view]];
    let height = ui.ctx().screen_rect().height() - 140.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.interact_size.y) = (egui::vec2(18.0, 1.0), 15.0);
        ui.columns(sheet.len(), |columns| {
            for (ui, sections) in columns.iter_mut().zip(&sheet) {
                ui.spacing_mut().item_spacing.x = 4.0;
                for (name, lines) in sections {
                    section(ui, name);
                    lines.iter().for_each(|(action, keys)| line(ui, action, keys));
                }
            }
        });
    });
    answers(ui, &["Close"], true)
}
