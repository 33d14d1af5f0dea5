//! What a mod defines. `miau-content` reads that from a manifest.

use std::collections::BTreeMap;

use semver::{Version, VersionReq};

use super::{LevelSource, NounDef, Palette};
use crate::data::Field;
use crate::reaction::Reaction;
use crate::words::fold;

/// A property that a mod invents.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PropertyDef {
    pub help: String,
    pub implies: Vec<String>,
    pub reactions: Vec<Reaction>,
}

/// All that one manifest declares.
#[derive(Clone, Debug, PartialEq)]
pub struct Mod {
    pub id: String,
    pub name: String,
    pub version: Version,
    pub author: Option<String>,
    pub description: Option<String>,
    /// The manifest's file, for messages.
    pub file: String,
    pub requires: BTreeMap<String, VersionReq>,
    pub nouns: BTreeMap<String, NounDef>,
    pub properties: BTreeMap<String, PropertyDef>,
    pub palette: Palette,
    pub levels: Vec<LevelSource>,
}

impl Mod {
    /// A mod that defines nothing yet.
    pub fn empty(id: &str) -> Mod {
        Mod {
            id: id.into(),
            name: id.into(),
            version: Version::new(0, 0, 0),
            author: None,
            description: None,
            file: id.into(),
            requires: BTreeMap::new(),
            nouns: BTreeMap::new(),
            properties: BTreeMap::new(),
            palette: Palette::default(),
            levels: Vec::new(),
        }
    }

    pub fn level(&self, id: &str) -> Option<&LevelSource> {
        self.levels.iter().find(|level| level.id == id)
    }
}

/// Reads a `requires` table; `keep` picks the parsed or the written form.
pub fn read_requires<T>(entries: Vec<(&str, Field)>, keep: fn(VersionReq, String) -> T) -> BTreeMap<String, T> {
    let read = |(id, field): &(&str, Field)| {
        let text = field.text()?;
        let requirement =
            VersionReq::parse(&text).ok().or_else(|| field.expected("a version range such as \"^1.0\""))?;
        Some((fold(id), keep(requirement, text)))
    };
    entries.iter().filter_map(read).collect()
}
