//! What a mod defines. `miau-content` reads that from a manifest.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_language::{Translation, text, tr};
use semver::{Version, VersionReq};

use super::invented::{ConditionDef, CounterDef, PropertyDef, VerbDef, read_definitions};
use super::look::read_nouns;
use super::{Files, LevelSource, NounDef, PackDef, Palette, SettingDef, Sound};
use crate::data::{Field, Severity};
use crate::limits;
use crate::words::fold;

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
    pub verbs: BTreeMap<String, VerbDef>,
    pub conditions: BTreeMap<String, ConditionDef>,
    pub counters: BTreeMap<String, CounterDef>,
    pub settings: BTreeMap<String, SettingDef>,
    pub palette: Palette,
    /// By the folded key, such as `ghost:move`.
    pub sounds: BTreeMap<String, Sound>,
    pub music: Option<Sound>,
    /// In the order of play, with its maps among them.
    pub levels: Vec<LevelSource>,
    pub pack: PackDef,
    /// One for each of its `languages`.
    pub translations: Vec<Translation>,
    pub written: Arc<Written>,
}

/// All that a mod was read from, so that it can be passed on without its Lua.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Written {
    /// The table that its Lua returned, without the tests.
    pub manifest: serde_json::Value,
    pub files: BTreeMap<String, Arc<[u8]>>,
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
            verbs: BTreeMap::new(),
            conditions: BTreeMap::new(),
            counters: BTreeMap::new(),
            settings: BTreeMap::new(),
            palette: Palette::default(),
            sounds: BTreeMap::new(),
            music: None,
            levels: Vec::new(),
            pack: PackDef::default(),
            translations: Vec::new(),
            written: Arc::default(),
        }
    }

    /// Reads a manifest's `vocabulary`.
    pub fn read_vocabulary(&mut self, field: &Field, files: &dyn Files) -> Option<()> {
        let mut table = field.table()?;
        let kinds = ["nouns", "properties", "verbs", "conditions"].map(|key| table.entries(key));
        self.counters = read_definitions(table.entries("counters"), text!("defined-twice-counter"), CounterDef::read);
        table.finish(Severity::Warning);
        if kinds.iter().map(Vec::len).sum::<usize>() > limits::MOD_WORDS {
            return field.check(Err(tr!("mod-too-many-words", count = limits::MOD_WORDS)));
        }
        let mut taken = BTreeMap::new();
        let clashes = [text!("name-also-noun"), text!("name-also-property"), text!("name-also-verb")];
        for (kind, entries) in kinds.iter().enumerate() {
            for (key, entry) in entries {
                let first = *taken.entry(fold(key)).or_insert(kind);
                if first != kind {
                    entry.error(clashes[first]);
                }
            }
        }
        let [nouns, properties, verbs, conditions] = kinds;
        self.nouns = read_nouns(nouns, files);
        self.properties = read_definitions(properties, text!("defined-twice-property"), PropertyDef::read);
        self.verbs = read_definitions(verbs, text!("defined-twice-verb"), VerbDef::read);
        self.conditions = read_definitions(conditions, text!("defined-twice-condition"), ConditionDef::read);
        Some(())
    }

    /// The names of all its words.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.nouns.keys().chain(self.properties.keys()).chain(self.verbs.keys()).chain(self.conditions.keys())
    }

    /// The first is where a player begins.
    pub fn maps(&self) -> impl Iterator<Item = &LevelSource> {
        self.levels.iter().filter(|level| level.is_map())
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &LevelSource> {
        self.levels.iter().filter(|level| !level.is_map())
    }

    pub fn level(&self, id: &str) -> Option<&LevelSource> {
        self.levels.iter().find(|level| level.id == id)
    }
}

/// Reads a `requires` table; `keep` picks the parsed or the written form.
pub fn read_requires<T>(entries: Vec<(&str, Field)>, keep: fn(VersionReq, String) -> T) -> BTreeMap<String, T> {
    let read = |(id, field): &(&str, Field)| {
        let text = field.text()?;
        let requirement = VersionReq::parse(&text).ok().or_else(|| field.expected(text!("wanted-version-range")))?;
        Some((fold(id), keep(requirement, text)))
    };
    entries.iter().filter_map(read).collect()
}
