//! A Keke set that has been read: one of its levels is opened, or all of them become a mod.

use egui::Ui;
use miau_content::keke::Imported;
use miau_language::{text, tr};

use super::modal::{DialogState, answers, list, title};
use super::widgets::{self, entry, note, row};
use crate::editor::Editor;
use crate::editor::forms::ImportForm;
use crate::host::{Next, Storage};

impl ImportForm {
    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> DialogState {
        title(ui, &tr!("editor-import"));
        let chosen = list(ui, |ui| {
            let name = |Imported { id, file, .. }: &Imported| {
                let (size, author) = (format!("{} × {}", file.size.width, file.size.height), file.author.as_ref());
                let parts = [
                    Some(id.clone()),
                    file.name.clone(),
                    Some(size),
                    author.map(|author| tr!("editor-import.author", author)),
                ];
                parts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
            };
            self.levels.iter().filter(|level| entry(ui, false, name(level)).clicked()).last()
        });
        if let Some(level) = chosen {
            editor.go(Next::Adopt(level.file.clone().into()), storage);
            return DialogState::Closed;
        }
        let (read, left_out) = (self.levels.len(), self.left_out);
        let lost = self.levels.iter().filter(|level| level.lost_solution).count();
        note(ui, tr!("editor-import-counts", read, left_out, lost));
        let named = row(ui, text!("editor-field-mod"), |ui| {
            ui.add(widgets::line(ui, &mut self.mod_name, &tr!("editor-its-name")))
        });
        self.error.take_if(|_| named.changed());
        self.error.iter().for_each(|error| widgets::error(ui, error));
        match answers(ui, &[text!("editor-import.yes"), text!("editor-cancel")], false)
            .or(widgets::is_entered(&named).then_some(0))
        {
            Some(0) => self.error = editor.save_set(self, storage).err(),
            Some(_) => return DialogState::Closed,
            None => return DialogState::Open,
        }
        if self.error.is_some() { DialogState::Open } else { DialogState::Closed }
    }
}
