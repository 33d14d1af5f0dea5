//! Asking the generator for a level to start from.

use egui::{DragValue, Ui};
use miau_engine::generate::{Recipe, Style};
use miau_language::{text, tr};

use super::modal::{DialogState, answers, title};
use super::widgets::{choice, note, row};
use crate::editor::Editor;

pub fn show(recipe: &mut Recipe, editor: &mut Editor, ui: &mut Ui) -> DialogState {
    title(ui, &tr!("editor-generate"));
    let name = |style: &Style| {
        if *style == Style::Words { text!("editor-generate-kind.words") } else { text!("editor-generate-kind.hidden") }
    };
    row(ui, text!("editor-generate-kind"), |ui| choice(ui, &mut recipe.style, [Style::Words, Style::Hidden], name));
    row(ui, text!("editor-generate-world"), |ui| choice(ui, &mut recipe.world, 1..=Recipe::WORLDS, |&world| world));
    note(ui, recipe.theme());
    row(ui, text!("editor-generate-difficulty"), |ui| {
        choice(ui, &mut recipe.difficulty, 1..=Recipe::DIFFICULTIES, |&difficulty| difficulty)
    });
    row(ui, text!("editor-generate-seed"), |ui| ui.add(DragValue::new(&mut recipe.seed)));
    note(ui, tr!("editor-generate.note"));
    let answer = answers(ui, &[text!("editor-generate.yes"), text!("editor-cancel")], true);
    if answer == Some(0) {
        editor.generate(*recipe);
    }
    if answer.is_some() { DialogState::Closed } else { DialogState::Open }
}
