//! Copying and pasting.
//!
//! The clipboard gets text. The whole [`Clip`], with its labels and pictures, is kept in egui's memory, which outlives
//! an editor, and is used when the same text comes back.

use egui::{Context, Id};
use miau_language::tr;

use super::state::Editor;
use crate::model::Clip;

fn last_copy() -> Id {
    Id::new("the editor's last copy")
}

impl Editor {
    pub(super) fn copy(&self, ctx: &Context) {
        let clip = self.bench.copy();
        ctx.copy_text(clip.to_text());
        ctx.data_mut(|data| data.insert_temp(last_copy(), clip));
    }

    pub(super) fn paste(&mut self, text: &str, ctx: &Context) {
        let (keys, owner) = (&self.draft().keys, self.owner.as_deref());
        let copied = ctx.data(|data| data.get_temp::<Clip>(last_copy())).filter(|clip| clip.to_text() == text);
        match copied.map_or_else(|| Clip::parse(text, keys, &self.catalog, owner), Ok) {
            Ok(mut clip) => {
                clip.fit_to(keys, &self.catalog, owner);
                self.bench.paste(clip);
            }
            Err(reason) => self.notify(tr!("editor-paste-failed", reason)),
        }
    }
}
