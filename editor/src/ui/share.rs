//! The dialog for handing a level or a pack to others.

use egui::{Button, Label, RichText, Ui, vec2};

use super::modal::{DialogState, title};
use super::widgets::{self, GOOD, note};
use crate::analysis::POLL;
use crate::editor::Editor;
use crate::editor::forms::ShareForm;
use crate::host::{Parcel, Shared, Storage};

/// So that the buttons stay in the window.
const MOST_WARNINGS: usize = 4;

impl ShareForm {
    pub fn show(&mut self, editor: &mut Editor, ui: &mut Ui, storage: &mut dyn Storage) -> DialogState {
        let (name, source) = match &self.what {
            Shared::Level(level, _) => (&level.name, ("Level file", "A .toml that others can play and edit in MIAU.")),
            Shared::Pack(pack, _) => {
                (&pack.name, ("Mod zip", "Others drop it on MIAU to install it, and can edit it."))
            }
        };
        title(ui, &format!("Share “{name}”"));
        if let Some(outcome) = self.making.as_ref().and_then(|task| task.poll()) {
            (self.making, self.outcome) = (None, Some(outcome));
        }
        let is_ready = self.proofs(editor, ui) && self.making.is_none();
        ui.add_space(4.0);
        let offers = [
            (("One file", "A page that a friend opens with a double click. It needs no internet."), Parcel::Page),
            (("Site zip", "For a host of games, with index.html at its top."), Parcel::Site),
            (source, Parcel::Source),
        ];
        for ((label, meaning), parcel) in offers {
            if offer(ui, is_ready, label, |ui| note(ui, meaning)) {
                self.making = Some(storage.share(&self.what, parcel, &editor.catalog, &*editor.runner));
                self.outcome = None;
            }
        }
        if offer(ui, is_ready, "Copy a link", |ui| {
            drop(ui.add(widgets::line(ui, &mut self.site, "The address of a MIAU site to open it on")))
        }) {
            self.outcome = Some(storage.link(&self.what, &self.site, &editor.catalog).map(|link| {
                let line = format!("Copied a link of {} characters. It holds all but the sounds.", link.len());
                ui.ctx().copy_text(link);
                line
            }));
        }
        ui.add_space(4.0);
        self.news(ui);
        ui.add_space(4.0);
        if ui.button(if self.making.is_some() { "Cancel" } else { "Close" }).clicked() {
            DialogState::Closed
        } else {
            DialogState::Open
        }
    }

    /// Says what is not proved. False while that is still being found out.
    fn proofs(&self, editor: &mut Editor, ui: &mut Ui) -> bool {
        let Some(doubts) = editor.doubts() else {
            ui.ctx().request_repaint_after(POLL);
            widgets::from_right(ui, |ui| {
                let pack = editor.pack.as_mut().filter(|_| editor.shows_pack);
                let progress = pack.as_ref().and_then(|pack| pack.audit.progress());
                pack.filter(|_| ui.button("Skip the check").clicked()).into_iter().for_each(|pack| pack.audit.cancel());
                let count = progress.map_or(String::new(), |(done, all)| format!(" {done} of {all}"));
                widgets::rest(ui, |ui| ui.label(format!("Checking that it can be won…{count}")));
            });
            return false;
        };
        let lines = Vec::from_iter(doubts.iter().chain(&self.warnings));
        for line in lines.iter().take(MOST_WARNINGS) {
            ui.add(Label::new(RichText::new(format!("⚠ {line}.")).color(ui.visuals().warn_fg_color)).wrap());
        }
        match lines.len() {
            0 if editor.shows_board() => drop(ui.colored_label(GOOD, "✔ It is proved.")),
            0 => drop(ui.colored_label(GOOD, "✔ Every level is proved.")),
            all if all > MOST_WARNINGS => {
                note(ui, format!("and {} more. You can share it all the same.", all - MOST_WARNINGS))
            }
            _ => note(ui, "You can share it all the same."),
        }
        true
    }

    fn news(&self, ui: &mut Ui) {
        match (self.making.as_ref().map(|task| task.progress()), &self.outcome) {
            (Some(0), _) => note(ui, "Making the file…"),
            (Some(parts), _) => note(
                ui,
                format!("Building the web player, which takes some minutes the first time: {parts} parts are done."),
            ),
            (None, Some(Ok(line))) => drop(ui.add(Label::new(RichText::new(line).color(GOOD)).wrap())),
            (None, Some(Err(reason))) => widgets::error(ui, reason),
            (None, None) => note(ui, "No file is ever replaced: each gets a name of its own."),
        }
        if self.making.is_some() {
            ui.ctx().request_repaint_after(POLL);
        }
    }
}

/// A button with something beside it. True if it was clicked.
fn offer(ui: &mut Ui, is_enabled: bool, label: &str, beside: impl FnOnce(&mut Ui)) -> bool {
    let row = |ui: &mut Ui| {
        let is_clicked = ui.add_enabled(is_enabled, Button::new(label).min_size(vec2(104.0, 30.0))).clicked();
        beside(ui);
        is_clicked
    };
    ui.horizontal(row).inner
}
