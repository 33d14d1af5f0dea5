//! The dialog for saving into a mod, arranging its levels, and packing it for others.

use egui::{Label, RichText, Ui};

use super::modal::{DialogState, answers, list, title};
use super::widgets::{self, by_default, note, row, sign};
use crate::analysis::POLL;
use crate::editor::Editor;
use crate::editor::browser::name_of;
use crate::editor::forms::{OldFile, PackForm, PackStatus};
use crate::editor::packs::Home;
use crate::host::Storage;

/// Of what a check finds, so that the buttons stay in the window.
const MOST_WARNINGS: usize = 3;

#[derive(Clone, Copy)]
enum Action {
    Save(OldFile),
    Close,
    Zip,
}

impl PackForm {
    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> DialogState {
        title(ui, "Save into a mod");
        self.follow_check(storage);
        let name = |&index: &usize| self.packs.get(index).map_or("A new mod", |pack| &pack.name);
        let is_switched = row(ui, "Mod", |ui| widgets::choice(ui, &mut self.chosen, 0..=self.packs.len(), name));
        let named = (self.pack().is_none())
            .then(|| by_default(row(ui, "Its name", |ui| ui.add(widgets::line(ui, &mut self.new_name, "My levels")))));
        let filed = by_default(row(ui, "Level file", |ui| ui.add(widgets::line(ui, &mut self.stem, "level"))));
        let fields = || named.iter().chain([&filed]);
        if is_switched || fields().any(|field| field.changed()) {
            self.status = PackStatus::Idle;
        }
        self.levels(editor, ui, storage);
        let is_entered = fields().any(widgets::is_entered);
        if self.question(editor, ui, is_entered, storage) {
            return DialogState::Open;
        }
        match self.actions(editor, ui, is_entered) {
            Some(Action::Save(old_file)) => editor.save_into_pack(self, old_file, storage),
            Some(Action::Close) => return DialogState::Closed,
            Some(Action::Zip) => {
                self.status = PackStatus::Checking(storage.check_pack(&self.packs[self.chosen], &*editor.runner));
            }
            None => {}
        }
        DialogState::Open
    }

    fn levels(&mut self, editor: &Editor, ui: &mut Ui, storage: &mut dyn Storage) {
        let (mut swapped, mut removed) = (None, None);
        list(ui, |ui| {
            let Some(pack) = self.pack().filter(|pack| !pack.levels.is_empty()) else {
                return note(ui, "Its levels are listed here, in the order in which they are played.");
            };
            let open = editor.entry_in(pack);
            for (index, level) in pack.levels.iter().enumerate() {
                widgets::from_right(ui, |ui| {
                    if sign(ui, true, "✕", &format!("Remove {level}")) {
                        removed = Some(level.clone());
                    }
                    if sign(ui, index + 1 < pack.levels.len(), "▼", &format!("Play {level} later")) {
                        swapped = Some(index);
                    }
                    if sign(ui, index > 0, "▲", &format!("Play {level} earlier")) {
                        swapped = Some(index - 1);
                    }
                    let color = if open == Some(level) { widgets::accent(ui) } else { ui.visuals().text_color() };
                    let text = RichText::new(format!("{}.  {level}", index + 1)).color(color);
                    widgets::rest(ui, |ui| ui.add(Label::new(text).truncate()));
                });
            }
        });
        swapped.into_iter().for_each(|first| self.swap(first, storage));
        removed.into_iter().for_each(|entry| self.status = PackStatus::ConfirmRemove(entry));
    }

    /// Shows what the last button is waiting for, in place of the usual buttons. False if it waits for nothing.
    fn question(&mut self, editor: &mut Editor, ui: &mut Ui, is_entered: bool, storage: &mut dyn Storage) -> bool {
        let (text, verb) = match &self.status {
            PackStatus::Idle | PackStatus::Done(_) | PackStatus::Failed(_) => return false,
            PackStatus::ConfirmReplace(entry, _) => {
                (format!("This mod has a {entry} already. If you replace it, it is kept as a .bak file."), "Replace it")
            }
            PackStatus::ConfirmRemove(entry) => {
                (format!("Take {entry} out of this mod? It is kept as a .bak file."), "Remove it")
            }
            PackStatus::Checking(_) => {
                ui.ctx().request_repaint_after(POLL);
                ("Checking that every level can be won…".into(), "Pack it unchecked")
            }
            PackStatus::ConfirmZip(warnings) => {
                let mut lines: Vec<_> = warnings.iter().take(MOST_WARNINGS).map(|line| format!("⚠ {line}")).collect();
                lines.extend(
                    (warnings.len() > lines.len()).then(|| format!("and {} more", warnings.len() - MOST_WARNINGS)),
                );
                (lines.join("\n"), "Pack it all the same")
            }
        };
        ui.add(Label::new(RichText::new(text).color(ui.visuals().warn_fg_color)).wrap());
        let Some(answer) = answers(ui, &[verb, "Cancel"], false).or(is_entered.then_some(0)) else { return true };
        match std::mem::take(&mut self.status) {
            _ if answer != 0 => {}
            PackStatus::ConfirmReplace(_, old_file) => {
                self.status = editor.write_into_pack(self, old_file, storage).into()
            }
            PackStatus::ConfirmRemove(entry) => {
                self.status = editor.remove_from_pack(&mut self.packs[self.chosen], &entry, storage).into();
            }
            _ => self.zip(storage),
        }
        true
    }

    fn actions(&self, editor: &Editor, ui: &mut Ui, is_entered: bool) -> Option<Action> {
        let (moves, copy) = (Action::Save(OldFile::Remove), ("Save a copy", Action::Save(OldFile::Keep)));
        let file = editor.path.as_deref().map(name_of).unwrap_or_default();
        let (advice, mut actions) = match editor.home(self) {
            Home::Here => (
                "Once it is packed as a zip, others can drop it on the game to install it.".into(),
                vec![("Save the level", Action::Save(OldFile::Keep))],
            ),
            Home::OtherName => (
                format!("Renaming takes the place of {file}. A copy becomes one more level."),
                vec![("Rename the level", moves), copy],
            ),
            Home::Loose => (
                format!("Moving leaves only {file}.bak behind. A copy leaves {file} as a separate level."),
                vec![("Move the level in", moves), copy],
            ),
            Home::OtherMod => (format!("{file} belongs to another mod, which keeps it."), vec![copy]),
        };
        match &self.status {
            PackStatus::Done(news) => drop(ui.add(Label::new(RichText::new(news).color(widgets::GOOD)).wrap())),
            PackStatus::Failed(reason) => widgets::error(ui, reason),
            _ => note(ui, advice),
        }
        actions.push(("Close", Action::Close));
        actions.extend(self.pack().map(|_| ("Pack as a zip", Action::Zip)));
        let labels: Vec<&str> = actions.iter().map(|(label, _)| *label).collect();
        answers(ui, &labels, false).or(is_entered.then_some(0)).map(|place| actions[place].1)
    }
}
