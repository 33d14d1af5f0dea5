//! Handing a level or a pack to others.

use miau_content::map;
use miau_engine::Level;
use miau_engine::solver::Answer;
use miau_language::{text, tr};

use super::dialog::Dialog;
use super::forms::ShareForm;
use super::open_pack::read_pack;
use super::panels::Tab;
use super::state::Editor;
use crate::analysis::{Depth, Verdict};
use crate::host::{Shared, Storage};

impl Editor {
    pub(super) fn share_level(&mut self, storage: &dyn Storage) {
        self.follow_draft();
        let Some(level) = self.analysis.playable() else {
            self.panels.reveal(Tab::Check);
            return self.notify(tr!("editor-level-does-not-load"));
        };
        // What a level says of itself is no part of what was compiled.
        let mut draft = self.draft().clone();
        draft.fill_requires(&self.catalog, self.owner.as_deref());
        let described = Level::compile(draft.to_file(), &self.stem(), self.owner.as_deref(), &self.catalog);
        let what = Shared::Level(described.map_or(level, Into::into), self.owner.clone());
        self.dialog = Some(Dialog::Share(ShareForm::new(what, Vec::new(), storage.site()).into()));
    }

    pub(super) fn share_pack(&mut self, storage: &mut dyn Storage) {
        let Some(pack) = &mut self.pack else { return };
        if pack.draft().puzzles().next().is_none() {
            return self.notify(tr!("editor-share-empty-pack"));
        }
        let form = pack.save(storage).and_then(|()| read_pack(&pack.home, storage)).map(|read| {
            pack.take_up(&read);
            pack.audit.check_all(Depth::Quick);
            let of_maps = map::warnings(&read, &self.catalog).into_iter().map(|warning| warning.message).collect();
            ShareForm::new(Shared::Pack(read.into(), pack.home.folder.clone()), of_maps, storage.site())
        });
        if let Some(form) = self.report(text!("editor-share-failed"), form) {
            self.dialog = Some(Dialog::Share(form.into()));
        }
    }

    /// A line for each level that is not proved. `None` while that is still being found out.
    pub(crate) fn doubts(&self) -> Option<Vec<String>> {
        if let Some(pack) = self.viewed_pack() {
            let doubt = |level: &crate::model::Listed| {
                let unchecked = || Some(tr!("editor-doubt-unchecked"));
                let doubt = pack.audit.finding(&level.entry).map_or_else(unchecked, |finding| finding.doubt())?;
                Some(tr!("editor-doubt-about-named", title = level.title, doubt))
            };
            return pack.audit.progress().is_none().then(|| pack.draft().listed().filter_map(doubt).collect());
        }
        let doubt = match self.verdict() {
            Verdict::Searching => return None,
            Verdict::Answered { answer: Answer::Solved { .. }, .. } => return Some(Vec::new()),
            Verdict::Answered { answer: Answer::GaveUp(_), .. } => tr!("editor-share-unproved"),
            Verdict::Map => tr!("editor-share-lone-map"),
            _ => tr!("editor-share-unsolvable"),
        };
        Some(vec![doubt])
    }
}
