//! A level as it was found, before any catalog is asked about it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use miau_language::authored;
use serde_json::Value;

use super::{Animation, AssetKind, Files, NoFiles};
use crate::data::{Locator, Path, Problem, parse_toml};
use crate::reaction::Reaction;

/// A level's unchecked data with the pictures and the music that it names. Loading it needs no further file.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSource {
    /// Its `id` key, or the default for one.
    pub id: String,
    /// The mod that it belongs to.
    pub owner: Option<String>,
    /// Its file, for messages.
    pub file: String,
    /// Its file's name in its mod's manifest.
    pub path_in_mod: Option<String>,
    /// The TOML that it came from; `None` for a table in a manifest.
    pub text: Option<Arc<str>>,
    /// Finds the lines of that table.
    pub locator: Locator,
    /// Where that table stands in the manifest.
    pub(crate) place: Path,
    pub(crate) data: Arc<Value>,
    pub(crate) assets: BTreeMap<String, Result<Arc<[u8]>, String>>,
}

impl LevelSource {
    /// Parses a level file. The id defaults to the stem of `file`, and what it names is read from `files`.
    pub fn from_toml(file: &str, text: &str, files: &dyn Files) -> Result<LevelSource, Problem> {
        let data = parse_toml(text).map_err(|problem| problem.in_file(file))?;
        let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        Ok(LevelSource { text: Some(text.into()), ..LevelSource::from_table(file, Path::default(), stem, data, files) })
    }

    /// A level that is a table at `place` in the manifest `file`.
    pub fn from_table(file: &str, place: Path, default_id: &str, data: Value, files: &dyn Files) -> LevelSource {
        let nouns = data["nouns"].as_object().into_iter().flat_map(|nouns| nouns.values());
        let mut paths = BTreeSet::from_iter(data["music"].as_str().filter(|path| AssetKind::Music.fits(path)));
        for noun in nouns {
            Animation::PICTURE_KEYS
                .iter()
                .chain(&["image", "expressions"])
                .for_each(|key| add_pictures(&noun[key], &mut paths));
        }
        let assets = paths.into_iter().map(|path| (path.into(), files.read(path))).collect();
        let id = text_of(&data["id"]).unwrap_or_else(|| default_id.into());
        LevelSource {
            id,
            owner: None,
            file: file.into(),
            path_in_mod: None,
            text: None,
            locator: Locator::default(),
            place,
            data: data.into(),
            assets,
        }
    }

    /// The name that commands and saves know it by: `MOD:LEVEL`, or its id alone.
    pub fn full_id(&self) -> String {
        self.owner.as_ref().map_or_else(|| self.id.clone(), |owner| format!("{owner}:{}", self.id))
    }

    /// How its mod's lists name it: by its file, or if it has none, by its id.
    pub fn entry(&self) -> &str {
        self.path_in_mod.as_ref().unwrap_or(&self.id)
    }

    pub fn is_map(&self) -> bool {
        self.data["is_map"] == true
    }

    /// The ids that a map's entrances lead to, even if it does not load.
    pub fn entrances(&self) -> BTreeSet<String> {
        let objects = self.data["objects"].as_array().filter(|_| self.is_map());
        objects.into_iter().flatten().filter_map(|object| text_of(&object["opens"])).collect()
    }

    /// See [`crate::LevelFile::cleared_at`].
    pub fn cleared_at(&self) -> Option<usize> {
        text_of(&self.data["cleared_at"])?.trim().parse().ok()
    }

    /// Its name as it is written, even if it does not load.
    pub fn title(&self) -> String {
        text_of(&self.data["name"]).unwrap_or_else(|| self.id.clone())
    }

    /// What players call it, in the current language.
    pub fn shown_title(&self) -> String {
        authored(&self.title())
    }

    pub fn author(&self) -> Option<String> {
        text_of(&self.data["author"])
    }

    /// The length of its stored solution, even if it does not load.
    pub fn par(&self) -> Option<usize> {
        Some(crate::parse_moves(self.data["solution"].as_str()?).ok()?.len()).filter(|&par| par > 0)
    }

    /// See [`crate::LevelFile::notebook`].
    pub fn notebook(&self) -> Option<&str> {
        self.data["notebook"].as_str()
    }

    /// The ids of its hidden rules, even if it does not load.
    pub fn hidden_rule_ids(&self) -> impl Iterator<Item = String> {
        let rules = self.data["hidden"].as_array().into_iter().flatten().enumerate();
        rules.map(|(index, rule)| text_of(&rule["id"]).unwrap_or_else(|| Reaction::default_id(index)))
    }

    /// How many hidden rules it has, even if it does not load.
    pub fn hidden_rules(&self) -> usize {
        self.data["hidden"].as_array().map_or(0, Vec::len)
    }

    /// The folded names of its own nouns, even if it does not load.
    pub fn own_nouns(&self) -> impl Iterator<Item = String> {
        self.data["nouns"].as_object().into_iter().flat_map(|nouns| nouns.keys()).map(|key| crate::words::fold(key))
    }
}

impl Files for LevelSource {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        self.assets.get(path).cloned().unwrap_or_else(|| NoFiles.read(path))
    }
}

/// Gathers the names of picture files, however deep in `value`.
fn add_pictures<'a>(value: &'a Value, paths: &mut BTreeSet<&'a str>) {
    match value {
        Value::String(path) if AssetKind::Picture.fits(path) => _ = paths.insert(path),
        Value::Array(items) => items.iter().for_each(|item| add_pictures(item, paths)),
        Value::Object(entries) => entries.values().for_each(|entry| add_pictures(entry, paths)),
        _ => {}
    }
}

fn text_of(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_number().map(ToString::to_string))
}
