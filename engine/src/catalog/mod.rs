//! The checked, immutable set of mods that levels take their words from.

mod look;
mod manifest;
mod order;
mod palette;
mod vocabulary;

use std::sync::Arc;

pub(crate) use look::read_nouns;
pub use look::{Files, Image, NoFiles, NounDef, Terrain, emoji_forms, is_emoji};
pub(crate) use manifest::read_requires;
pub use manifest::{Mod, PropertyDef, check_mod_id};
pub use order::Rejection;
pub use palette::{Color, Palette, THEME_KEYS};
pub use vocabulary::{Entry, Meaning, Vocabulary};

/// The id of the mod that holds the base vocabulary.
pub const CORE: &str = "core";

/// Mods whose dependencies are all met, in load order.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    mods: Vec<Arc<Mod>>,
}

impl Catalog {
    /// Orders `mods` by dependency, then id. Those that cannot load are left out and returned, each with its reason.
    pub fn build(mods: Vec<Arc<Mod>>) -> (Catalog, Vec<Rejection>) {
        let (mods, rejections) = order::arrange(mods);
        (Catalog { mods }, rejections)
    }

    pub fn mods(&self) -> &[Arc<Mod>] {
        &self.mods
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Mod>> {
        self.mods.iter().find(|candidate| candidate.id == id)
    }

    /// The colours outside any mod's own levels: the core's, then those of mods that have no levels of their own.
    pub fn palette(&self) -> Palette {
        let mut palette = Palette::default();
        for each in &self.mods {
            palette.overlay(&each.palette, each.id == CORE || each.levels.is_empty());
        }
        palette
    }
}
