//! The mods that loaded, and those that did not.

use std::sync::Arc;

use super::{Mod, Palette};
use crate::data::Problem;

/// The id of the mod that holds the base vocabulary.
pub const CORE: &str = "core";

/// Mods whose dependencies are all met, in load order.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub(crate) mods: Vec<Arc<Mod>>,
}

/// A mod that was left out of the catalog.
#[derive(Clone, Debug)]
pub struct Rejection {
    pub rejected: Arc<Mod>,
    pub problems: Vec<Problem>,
}

impl Catalog {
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
