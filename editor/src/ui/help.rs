//! Every key, on one sheet.

use egui::{Label, RichText, ScrollArea, Ui};
use miau_language::{Text, text, tr};

use super::modal::{answers, title};
use super::widgets::{self, section};
use crate::editor::commands::MENUS;

const KEYS: &[(Text, Text)] = &[
    (text!("editor-help-cursor"), text!("editor-help-cursor.keys")),
    (text!("editor-help-use"), text!("editor-help-use.keys")),
    (text!("editor-help-erase-with-tool"), text!("editor-help-erase-with-tool.keys")),
    (text!("editor-help-select"), text!("editor-help-select.keys")),
    (text!("editor-help-grow"), text!("editor-help-grow.keys")),
    (text!("editor-help-shrink"), text!("editor-help-shrink.keys")),
    (text!("editor-help-pan"), text!("editor-help-pan.keys")),
    (text!("editor-help-hotbar-take"), text!("editor-help-hotbar-take.keys")),
    (text!("editor-help-hotbar-put"), text!("editor-help-hotbar-put.keys")),
    (text!("editor-help-panels"), text!("editor-help-panels.keys")),
    (text!("editor-help-back"), text!("editor-help-back.keys")),
];

const POINTER: &[(Text, Text)] = &[
    (text!("editor-help-erase"), text!("editor-help-erase.keys")),
    (text!("editor-help-pick"), text!("editor-help-pick.keys")),
    (text!("editor-help-pan"), text!("editor-help-pan.pointer")),
    (text!("editor-help-zoom"), text!("editor-help-zoom.keys")),
    (text!("editor-help-resize"), text!("editor-help-resize.keys")),
];

fn line(ui: &mut Ui, action: Text, keys: &str) {
    widgets::from_right(ui, |ui| {
        ui.label(RichText::new(keys).size(11.5).color(widgets::accent(ui)));
        widgets::rest(ui, |ui| ui.add(Label::new(RichText::new(action).size(11.5)).truncate()));
    });
}

pub fn show(ui: &mut Ui) -> Option<usize> {
    title(ui, &tr!("editor-help"));
    let [file, edit, tools, view] = MENUS.map(|(name, groups)| {
        (name, groups.iter().copied().flatten().map(|binding| (binding.name, binding.keys())).collect::<Vec<_>>())
    });
    let fixed =
        |name, lines: &[(Text, Text)]| (name, lines.iter().map(|&(action, keys)| (action, keys.into())).collect());
    let sheet = [
        [fixed(text!("editor-help-board"), KEYS), edit],
        [tools, fixed(text!("editor-help-pointer"), POINTER)],
        [file, view],
    ];
    let height = ui.ctx().screen_rect().height() - 140.0;
    ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        let spacing = ui.spacing_mut();
        (spacing.item_spacing, spacing.interact_size.y) = (egui::vec2(18.0, 1.0), 15.0);
        ui.columns(sheet.len(), |columns| {
            for (ui, sections) in columns.iter_mut().zip(&sheet) {
                ui.spacing_mut().item_spacing.x = 4.0;
                for (name, lines) in sections {
                    section(ui, &name.to_string());
                    lines.iter().for_each(|(action, keys)| line(ui, *action, keys));
                }
            }
        });
    });
    answers(ui, &[text!("editor-close")], true)
}
