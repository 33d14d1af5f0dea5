//! Choosing a file.

use std::path::{Path, PathBuf};

use egui::{Label, RichText, Ui};
use miau_language::{text, tr};

use super::modal::{DialogState, answers, list, title};
use super::widgets::{self, by_default, entry, section};
use crate::editor::Editor;
use crate::editor::browser::{Browser, Purpose, name_of};
use crate::editor::dialog::Dialog;
use crate::host::{Request, Storage};

impl Browser {
    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> DialogState {
        let (heading, verb, _) = self.purpose.words();
        title(ui, &heading.to_string());
        let hint = tr!("editor-file-name-hint");
        let output = widgets::line(ui, &mut self.name, &hint).show(ui);
        self.is_suggested &= !output.response.changed() && !output.response.clicked();
        if self.is_suggested {
            widgets::select_all(&output, &self.name);
        }
        let field = by_default(widgets::hinted(ui, output.response, &hint));
        let clicked = self.lists(ui);
        let upload = (editor.is_in_browser && self.purpose.reads()).then_some(text!("editor-browse-upload"));
        let answer = answers(ui, &Vec::from_iter([verb, text!("editor-cancel")].into_iter().chain(upload)), false);
        if answer == Some(2) {
            editor.request = Some(Request::Upload(self.purpose.words().2));
        }
        let is_typed = (answer == Some(0) || widgets::is_entered(&field)) && !self.name.trim().is_empty();
        match (clicked, is_typed.then(|| self.folder.join(storage.typed_path(&self.name)))) {
            (Some((folder, true)), _) => self.enter(folder, storage),
            (Some((file, _)), _) if self.purpose.reads() => return self.choose(file, editor, storage),
            (Some((file, _)), _) => self.name = name_of(&file),
            (None, Some(folder)) if storage.is_folder(&folder) => {
                self.name.clear();
                self.enter(folder, storage);
            }
            (None, Some(file)) if self.fits(&file) || (self.purpose.reads() && storage.stamp(&file).is_some()) => {
                return self.choose(file, editor, storage);
            }
            (None, Some(file)) => {
                return self.choose(file.with_added_extension(self.purpose.words().2[0]), editor, storage);
            }
            (None, None) => {}
        }
        if answer != Some(1) {
            return DialogState::Open;
        }
        if let Purpose::Picture(picker) = &mut self.purpose {
            editor.dialog = Some(Dialog::Noun(std::mem::take(picker)));
        }
        DialogState::Closed
    }

    /// Returns what was clicked, and whether that is a folder.
    fn lists(&self, ui: &mut Ui) -> Option<(PathBuf, bool)> {
        let mut clicked = None;
        let mut offer = |ui: &mut Ui, text: String, path: &Path, is_folder: bool| {
            if entry(ui, path == self.folder, text).on_hover_text(path.display().to_string()).clicked() {
                clicked = Some((path.into(), is_folder));
            }
        };
        ui.add(
            Label::new(
                RichText::new(tr!("editor-browse-folder", folder = self.folder.display()))
                    .size(12.0)
                    .color(widgets::faint(ui)),
            )
            .truncate(),
        );
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                ui.set_width(170.0);
                list(ui, |ui| {
                    self.places.iter().for_each(|(name, folder)| offer(ui, name.clone(), folder, true));
                    self.recent.first().into_iter().for_each(|_| section(ui, &tr!("editor-browse-recent")));
                    self.recent.iter().for_each(|file| offer(ui, name_of(file), file, false));
                });
            });
            ui.vertical(|ui| {
                list(ui, |ui| {
                    self.folder
                        .parent()
                        .into_iter()
                        .for_each(|parent| offer(ui, tr!("editor-browse-up"), parent, true));
                    for (path, is_folder) in &self.entries {
                        offer(ui, format!("{}{}", if *is_folder { "▸ " } else { "" }, name_of(path)), path, *is_folder);
                    }
                });
            });
        });
        clicked
    }

    fn choose(&mut self, path: PathBuf, editor: &mut Editor, storage: &mut dyn Storage) -> DialogState {
        editor.take_chosen(&mut self.purpose, path, storage);
        DialogState::Closed
    }
}
