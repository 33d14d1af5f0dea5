//! Taking the level to the newest format.

use miau_engine::{Format, Name};
use miau_language::tr;

use super::dialog::Dialog;
use super::state::Editor;
use crate::model::Upgrade;

impl Editor {
    /// Asks whether to upgrade. `wanted` is a word of the newer format, to take in hand after that.
    pub(crate) fn offer_upgrade(&mut self, wanted: Option<Name>) {
        let Upgrade { pinned, solution, .. } = Upgrade::of(self.draft(), &self.catalog, self.owner.as_deref());
        self.dialog = Some(Dialog::Upgrade { pinned, solution, wanted });
    }

    /// It is one step of the history.
    pub(crate) fn upgrade(&mut self, wanted: Option<Name>) {
        let upgraded = Upgrade::of(self.draft(), &self.catalog, self.owner.as_deref()).draft;
        self.bench.document.edit(|draft| *draft = upgraded);
        wanted.into_iter().for_each(|name| self.bench.choose_brush(name));
        self.notify(tr!("editor-upgraded", format = Format::NEWEST.number()));
    }
}
