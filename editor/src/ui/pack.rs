//! The dialogs for saving a level into a mod, and for choosing a pack to view.

use egui::{Label, RichText, Ui};
use miau_language::{Text, text, tr};

use super::modal::{DialogState, answers, list, title};
use super::widgets::{self, by_default, entry, note, row};
use crate::editor::Editor;
use crate::editor::browser::name_of;
use crate::editor::forms::{OldFile, PackChoice, PackForm, PackStatus};
use crate::editor::packs::Home;
use crate::host::{Next, Request, Storage};

#[derive(Clone, Copy)]
enum Action {
    Save(OldFile),
    Close,
    ViewPack,
}

impl PackForm {
    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> DialogState {
        title(ui, &tr!("editor-into-mod"));
        let name = |&index: &usize| self.packs.get(index).map_or(tr!("editor-into-mod-new"), |pack| pack.name.clone());
        let is_switched =
            row(ui, text!("editor-field-mod"), |ui| widgets::choice(ui, &mut self.chosen, 0..=self.packs.len(), name));
        let named = (self.pack().is_none()).then(|| {
            by_default(row(ui, text!("editor-its-name"), |ui| {
                ui.add(widgets::line(ui, &mut self.new_name, "My levels"))
            }))
        });
        let filed =
            by_default(row(ui, text!("editor-into-mod-file"), |ui| ui.add(widgets::line(ui, &mut self.stem, "level"))));
        let fields = || named.iter().chain([&filed]);
        if is_switched || fields().any(|field| field.changed()) {
            self.status = PackStatus::Idle;
        }
        let is_entered = fields().any(widgets::is_entered);
        if self.question(editor, ui, is_entered, storage) {
            return DialogState::Open;
        }
        match self.actions(editor, ui, is_entered) {
            Some(Action::Save(old_file)) => editor.save_into_pack(self, old_file, storage),
            Some(Action::Close) => return DialogState::Closed,
            Some(Action::ViewPack) => {
                editor.go(Next::Pack(self.packs[self.chosen].clone().into()), storage);
                return DialogState::Closed;
            }
            None => {}
        }
        DialogState::Open
    }

    /// Asks whether to replace a file, in place of the usual buttons. False if there is nothing to ask.
    fn question(&mut self, editor: &mut Editor, ui: &mut Ui, is_entered: bool, storage: &mut dyn Storage) -> bool {
        let PackStatus::ConfirmReplace(entry, old_file) = &self.status else { return false };
        let (text, old_file) = (tr!("editor-into-mod-exists", file = entry), *old_file);
        ui.add(Label::new(RichText::new(text).color(ui.visuals().warn_fg_color)).wrap());
        match answers(ui, &[text!("editor-into-mod-exists.yes"), text!("editor-cancel")], false)
            .or(is_entered.then_some(0))
        {
            Some(0) => self.status = editor.write_into_pack(self, old_file, storage).into(),
            Some(_) => self.status = PackStatus::Idle,
            None => {}
        }
        true
    }

    fn actions(&self, editor: &Editor, ui: &mut Ui, is_entered: bool) -> Option<Action> {
        let (moves, copy) =
            (Action::Save(OldFile::Remove), (text!("editor-into-mod-copy"), Action::Save(OldFile::Keep)));
        let file = editor.path.as_deref().map(name_of).unwrap_or_default();
        let (advice, mut actions) = match editor.home(self) {
            Home::Here => {
                (tr!("editor-into-mod-save.note"), vec![(text!("editor-into-mod-save"), Action::Save(OldFile::Keep))])
            }
            Home::OtherName => {
                (tr!("editor-into-mod-rename.note", file), vec![(text!("editor-into-mod-rename"), moves), copy])
            }
            Home::Loose => (tr!("editor-into-mod-move.note", file), vec![(text!("editor-into-mod-move"), moves), copy]),
            Home::OtherMod => (tr!("editor-into-mod-copy.note", file), vec![copy]),
        };
        match &self.status {
            PackStatus::Done(news) => drop(ui.add(Label::new(RichText::new(news).color(widgets::GOOD)).wrap())),
            PackStatus::Failed(reason) => widgets::error(ui, reason),
            _ => note(ui, advice),
        }
        actions.push((text!("editor-close"), Action::Close));
        actions.extend(self.pack().map(|_| (text!("editor-into-mod-view"), Action::ViewPack)));
        let labels: Vec<Text> = actions.iter().map(|(label, _)| *label).collect();
        answers(ui, &labels, false).or(is_entered.then_some(0)).map(|place| actions[place].1)
    }
}

impl PackChoice {
    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> DialogState {
        title(ui, &tr!("editor-packs"));
        note(ui, tr!("editor-packs.note"));
        let mut chosen = None;
        if !self.packs.is_empty() {
            list(ui, |ui| {
                chosen = self.packs.iter().filter(|pack| entry(ui, false, &pack.name).clicked()).last().cloned()
            });
        }
        let field = by_default(row(ui, text!("editor-packs-new"), |ui| {
            ui.add(widgets::line(ui, &mut self.new_name, &tr!("editor-its-name")))
        }));
        self.error.take_if(|_| field.changed());
        self.error.iter().for_each(|error| widgets::error(ui, error));
        let labels = [text!("editor-packs-make"), text!("editor-cancel")]
            .into_iter()
            .chain(editor.is_in_browser.then_some(text!("editor-packs-upload")));
        match answers(ui, &Vec::from_iter(labels), false).or(widgets::is_entered(&field).then_some(0)) {
            Some(0) if self.new_name.trim().is_empty() => self.error = Some(tr!("editor-packs-needs-name")),
            Some(0) => {
                chosen = storage.create_pack(self.new_name.trim()).map_err(|error| self.error = Some(error)).ok()
            }
            Some(1) => return DialogState::Closed,
            Some(_) => editor.request = Some(Request::Upload(&["zip"])),
            None => {}
        }
        let Some(pack) = chosen else { return DialogState::Open };
        editor.go(Next::Pack(pack.into()), storage);
        DialogState::Closed
    }
}
