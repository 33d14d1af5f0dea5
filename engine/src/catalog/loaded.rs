//! The mods that loaded, and those that did not.

use std::collections::BTreeSet;
use std::sync::Arc;

use miau_language::Translation;

use super::{Mod, Palette};
use crate::data::{Path, Problem};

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

impl Rejection {
    /// The fault is in its own reactions or patterns, and not in how it stands to other mods.
    pub fn is_for_its_words(&self) -> bool {
        self.problems.iter().any(|problem| problem.path.0.starts_with(&Path::of("vocabulary").0))
    }
}

impl Catalog {
    pub fn mods(&self) -> &[Arc<Mod>] {
        &self.mods
    }

    /// The languages of all mods, in load order.
    pub fn translations(&self) -> impl Iterator<Item = &Translation> {
        self.mods.iter().flat_map(|each| &each.translations)
    }

    pub fn get(&self, id: &str) -> Option<&Arc<Mod>> {
        self.mods.iter().find(|candidate| candidate.id == id)
    }

    /// The mods with these ids and all that they require, without the core. The last to load is first.
    pub fn required<'a: 'i, 'i>(&'a self, ids: impl IntoIterator<Item = &'i str>) -> Vec<&'a Mod> {
        let mut wanted = BTreeSet::from_iter(ids);
        let is_wanted = |each: &&'a Mod| {
            let is_wanted = each.id != CORE && wanted.contains(each.id.as_str());
            wanted.extend(each.requires.keys().filter(|_| is_wanted).map(String::as_str));
            is_wanted
        };
        self.mods.iter().rev().map(|each| &**each).filter(is_wanted).collect()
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
