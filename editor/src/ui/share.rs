//! The dialog for handing a level or a pack to others.

use egui::{Button, Label, RichText, Ui, vec2};
use miau_language::{Text, text, tr};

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
            Shared::Level(level, _) => {
                (&level.name, (text!("editor-share-level-file"), text!("editor-share-level-file.note")))
            }
            Shared::Pack(pack, _) => (&pack.name, (text!("editor-share-mod-zip"), text!("editor-share-mod-zip.note"))),
        };
        title(ui, &tr!("editor-share-title", name));
        if let Some(outcome) = self.making.as_ref().and_then(|task| task.poll()) {
            (self.making, self.outcome) = (None, Some(outcome));
        }
        let is_ready = self.proofs(editor, ui) && self.making.is_none();
        ui.add_space(4.0);
        let offers = [
            ((text!("editor-share-page"), text!("editor-share-page.note")), Parcel::Page),
            ((text!("editor-share-site"), text!("editor-share-site.note")), Parcel::Site),
            (source, Parcel::Source),
        ];
        let labels = offers.map(|((label, _), _)| label).into_iter().chain([text!("editor-share-link")]);
        let widths = labels.map(|label| widgets::button_width(ui, &label.to_string()) - ui.spacing().item_spacing.x);
        let width = widths.fold(104.0, f32::max);
        for ((label, meaning), parcel) in offers {
            if offer(ui, is_ready, label, width, |ui| note(ui, meaning)) {
                self.making = Some(storage.share(&self.what, parcel, &editor.catalog, &*editor.runner));
                self.outcome = None;
            }
        }
        if offer(ui, is_ready, text!("editor-share-link"), width, |ui| {
            widgets::lone_line(ui, egui::Id::new("site"), &mut self.site, &tr!("editor-share-link.hint"));
        }) {
            self.outcome = Some(storage.link(&self.what, &self.site, &editor.catalog).map(|link| {
                let line = tr!("editor-share-link.copied", count = link.len());
                ui.ctx().copy_text(link);
                line
            }));
        }
        ui.add_space(4.0);
        self.news(ui);
        ui.add_space(4.0);
        if ui.button(if self.making.is_some() { tr!("editor-cancel") } else { tr!("editor-close") }).clicked() {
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
                pack.filter(|_| ui.button(tr!("editor-share-checking.skip")).clicked())
                    .into_iter()
                    .for_each(|pack| pack.audit.cancel());
                let text = match progress {
                    Some((done, all)) => tr!("editor-share-checking.progress", done, all),
                    None => tr!("editor-share-checking"),
                };
                widgets::rest(ui, |ui| ui.add(Label::new(text).truncate()));
            });
            return false;
        };
        let lines = Vec::from_iter(doubts.iter().chain(&self.warnings));
        for line in lines.iter().take(MOST_WARNINGS) {
            ui.add(
                Label::new(
                    RichText::new(tr!("editor-share-warning", warning = line)).color(ui.visuals().warn_fg_color),
                )
                .wrap(),
            );
        }
        match lines.len() {
            0 if editor.shows_board() => drop(ui.colored_label(GOOD, tr!("editor-share-level-proved"))),
            0 => drop(ui.colored_label(GOOD, tr!("editor-share-pack-proved"))),
            all if all > MOST_WARNINGS => note(ui, tr!("editor-share-more-warnings", count = all - MOST_WARNINGS)),
            _ => note(ui, tr!("editor-share-anyway")),
        }
        true
    }

    fn news(&self, ui: &mut Ui) {
        match (self.making.as_ref().map(|task| task.progress()), &self.outcome) {
            (Some(0), _) => note(ui, tr!("editor-share-making")),
            (Some(parts), _) => note(ui, tr!("editor-share-building", count = parts)),
            (None, Some(Ok(line))) => drop(ui.add(Label::new(RichText::new(line).color(GOOD)).wrap())),
            (None, Some(Err(reason))) => widgets::error(ui, reason),
            (None, None) => note(ui, tr!("editor-share-note")),
        }
        if self.making.is_some() {
            ui.ctx().request_repaint_after(POLL);
        }
    }
}

/// A button with something beside it. True if it was clicked.
fn offer(ui: &mut Ui, is_enabled: bool, label: Text, width: f32, beside: impl FnOnce(&mut Ui)) -> bool {
    let row = |ui: &mut Ui| {
        let is_clicked =
            ui.add_enabled(is_enabled, Button::new(label.to_string()).min_size(vec2(width, 30.0))).clicked();
        beside(ui);
        is_clicked
    };
    ui.horizontal(row).inner
}
