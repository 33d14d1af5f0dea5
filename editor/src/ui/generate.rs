//! Asking the generator for a level to start from.

use egui::{DragValue, Ui};
use miau_engine::generate::{Recipe, Style, generate};

use super::dialogs::{Fate, answers, title};
use super::widgets::{choice, note, row};
use crate::Editor;
use crate::editor::files::Next;

const WORLDS: [&str; Recipe::WORLDS as usize] =
    ["touch rules", "rules that change", "words and hidden rules", "chains", "all of it"];

/// A recipe whose seed differs from one time to the next.
pub fn recipe_at(time: f64) -> Recipe {
    Recipe { seed: (time * 1000.0) as u32 % 100_000, style: Style::Words, world: 1, difficulty: 2, rules: None }
}

pub fn show(recipe: &mut Recipe, editor: &mut Editor, ui: &mut Ui) -> Fate {
    title(ui, "Generate a starting point");
    let name = |style: &Style| if *style == Style::Words { "a word puzzle" } else { "hidden rules" };
    row(ui, "Kind", |ui| choice(ui, &mut recipe.style, [Style::Words, Style::Hidden], name));
    let world = |&world: &u8| format!("{world}: {}", WORLDS[usize::from(world) - 1]);
    if recipe.style == Style::Hidden {
        row(ui, "World", |ui| choice(ui, &mut recipe.world, 1..=Recipe::WORLDS, world));
    }
    row(ui, "Difficulty", |ui| choice(ui, &mut recipe.difficulty, 1..=Recipe::DIFFICULTIES, |&difficulty| difficulty));
    row(ui, "Seed", |ui| ui.add(DragValue::new(&mut recipe.seed)));
    note(ui, "The same choices always give the same level. It is proved solvable.");
    let answer = answers(ui, &["Generate", "Cancel"], true);
    if answer == Some(0) {
        let recipe = *recipe;
        editor.in_background(move || {
            let file = miau_engine::LevelFile { id: None, ..generate(recipe) };
            Box::new(move |editor, storage| editor.go(Next::Adopt(file.into()), storage))
        });
    }
    if answer.is_some() { Fate::Closes } else { Fate::Stays }
}
