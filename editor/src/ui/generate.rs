//! Asking the generator for a level to start from.

use egui::{DragValue, Ui};
use miau_engine::generate::{Recipe, Style};

use super::modal::{DialogState, answers, title};
use super::widgets::{choice, note, row};
use crate::editor::Editor;

pub fn show(recipe: &mut Recipe, editor: &mut Editor, ui: &mut Ui) -> DialogState {
    title(ui, "Generate a starting point");
    let name = |style: &Style| if *style == Style::Words { "a word puzzle" } else { "hidden rules" };
    row(ui, "Kind", |ui| choice(ui, &mut recipe.style, [Style::Words, Style::Hidden], name));
    row(ui, "World", |ui| choice(ui, &mut recipe.world, 1..=Recipe::WORLDS, |&world| world));
    note(ui, recipe.theme());
    row(ui, "Difficulty", |ui| choice(ui, &mut recipe.difficulty, 1..=Recipe::DIFFICULTIES, |&difficulty| difficulty));
    row(ui, "Seed", |ui| ui.add(DragValue::new(&mut recipe.seed)));
    note(ui, "The same choices always give the same level. It is proved solvable.");
    let answer = answers(ui, &["Generate", "Cancel"], true);
    if answer == Some(0) {
        editor.generate(*recipe);
    }
    if answer.is_some() { DialogState::Closed } else { DialogState::Open }
}
