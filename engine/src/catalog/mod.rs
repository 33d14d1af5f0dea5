//! The checked, immutable set of mods that levels take their words from.

mod definition;
mod look;
mod palette;
mod source;
mod vocabulary;

use std::sync::Arc;

use crate::data::{Path, Problem, did_you_mean, quoted};
use crate::limits;

pub use definition::{Mod, PropertyDef, read_requires};
pub use look::{Files, Image, NoFiles, NounDef, Terrain, emoji_forms, is_emoji, read_nouns};
pub use palette::{Color, Palette, THEME_KEYS};
pub use source::LevelSource;
pub use vocabulary::{Entry, Meaning, Vocabulary};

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

    /// Warns of each palette key that names nothing, and looks like a slip. Another may be for a mod that is off.
    pub fn palette_slips(&self, of: &Mod) -> Vec<Problem> {
        let vocabulary = Vocabulary::of_mod(self, &of.id);
        let names_nothing = |key: &&String| {
            !THEME_KEYS.contains(&key.as_str())
                && vocabulary.get(key).is_none()
                && !of.levels.iter().any(|level| level.has_own_noun(key))
        };
        let slip = |key: &String| {
            let own = of.nouns.keys().chain(of.properties.keys()).map(String::as_str);
            let guess = Some(did_you_mean(key, own.chain(THEME_KEYS))).filter(|guess| !guess.is_empty())?;
            let warning = Problem::warning(format!("nothing is called {}{guess}", quoted(key)));
            Some(warning.in_file(&of.file).at(Path::of("palette").key(key)))
        };
        of.palette.0.keys().filter(names_nothing).take(limits::PROBLEMS).filter_map(slip).collect()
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
