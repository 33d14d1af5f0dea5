//! The dialog that saves a test run as one of a mod's tests.

use egui::{Label, RichText, ScrollArea, Ui};
use miau_content::mod_tests::Recording;
use miau_engine::spell_moves;
use miau_language::{text, tr};

use super::modal::{DialogState, answers, question, title};
use super::widgets::{self, by_default, note, row};
use crate::editor::Editor;
use crate::editor::test_form::TestForm;
use crate::host::Storage;

impl TestForm {
    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> DialogState {
        if self.packs.is_empty() {
            return question(ui, &tr!("editor-test-no-mod"), &tr!("editor-test-no-mod.text"), &[text!("editor-ok")])
                .map_or(DialogState::Open, |_| DialogState::Closed);
        }
        title(ui, &tr!("editor-test"));
        let named = by_default(row(ui, text!("editor-field-name"), |ui| {
            ui.add(widgets::line(ui, &mut self.name, &self.usual_name))
        }));
        let name = |&index: &usize| &self.packs[index].name;
        if row(ui, text!("editor-field-mod"), |ui| widgets::choice(ui, &mut self.chosen, 0..self.packs.len(), name)) {
            self.record(&editor.catalog);
        }
        if let Some((recording, entry)) = self.recording.as_ref().zip(self.entry(storage)) {
            preview(ui, recording, &spell_moves(&self.moves));
            note(ui, tr!("editor-test.note", file = entry));
        }
        self.error.iter().for_each(|error| widgets::error(ui, error));
        match answers(ui, &[text!("editor-test.yes"), text!("editor-cancel")], false)
            .or(widgets::is_entered(&named).then_some(0))
        {
            Some(0) if self.recording.is_some() => self.error = editor.save_test(self, storage).err(),
            Some(1) => return DialogState::Closed,
            _ => return DialogState::Open,
        }
        if self.error.is_some() { DialogState::Open } else { DialogState::Closed }
    }
}

fn preview(ui: &mut Ui, recording: &Recording, moves: &str) {
    let outcome = &recording.outcome;
    let text = match moves.len() {
        0 => tr!("editor-test-expects-at-start", outcome),
        count @ 1..=24 => tr!("editor-test-expects-after", count, moves, outcome),
        count => tr!("editor-test-expects-after-many", count, outcome),
    };
    ui.add_space(4.0);
    ui.add(Label::new(text).wrap());
    let height = (ui.ctx().screen_rect().height() - 330.0).clamp(60.0, 260.0);
    widgets::card(ui, |ui| {
        ScrollArea::both().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(ui, |ui| {
            ui.add(Label::new(RichText::new(recording.board.trim_end()).monospace()).extend());
        });
    });
}
