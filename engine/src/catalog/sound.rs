//! The sounds and the music of mods and levels.

use std::collections::BTreeMap;

use miau_language::{text, tr};
use serde::Serialize;

use super::{Asset, AssetKind, Catalog, Files, Mod};
use crate::data::Field;
use crate::limits;
use crate::words::fold;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sound {
    /// Written `false`. It takes the place of what would have been heard.
    Silence,
    File(Asset),
}

impl Sound {
    pub fn read(field: &Field, kind: AssetKind, files: &dyn Files) -> Option<Sound> {
        match field.value.as_str() {
            Some(path) => field.check(Asset::load(kind, path, files)).map(Sound::File),
            None if field.value.as_bool() == Some(false) => Some(Sound::Silence),
            None => field.expected(text!("wanted-sound")),
        }
    }

    pub fn file(&self) -> Option<&Asset> {
        if let Sound::File(file) = self { Some(file) } else { None }
    }
}

impl Serialize for Sound {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Sound::Silence => serializer.serialize_bool(false),
            Sound::File(file) => file.serialize(serializer),
        }
    }
}

/// Reads a `sounds` table. The keys are folded.
pub fn read_sounds(field: &Field, files: &dyn Files) -> BTreeMap<String, Sound> {
    let entries = field.entries();
    if entries.len() > limits::MOD_SOUNDS {
        field.error(tr!("mod-too-many-sounds", count = limits::MOD_SOUNDS));
        return BTreeMap::new();
    }
    entries.iter().filter_map(|(key, entry)| Some((fold(key), Sound::read(entry, AssetKind::Sound, files)?))).collect()
}

/// The mods that are heard in one place. The first that has a sound for something wins.
pub struct Soundtrack<'a>(Vec<&'a Mod>);

impl<'a> Soundtrack<'a> {
    /// As with colours: the mod `owner`, then those that are required, then all that have no levels of their own.
    pub fn new<'r>(
        catalog: &'a Catalog,
        owner: Option<&'r str>,
        requires: impl IntoIterator<Item = &'r String>,
    ) -> Soundtrack<'a>
    where
        'a: 'r,
    {
        let required = catalog.required(requires.into_iter().map(String::as_str).chain(owner));
        let everywhere = catalog.mods.iter().rev().map(|each| &**each).filter(|each| each.levels.is_empty());
        let owner = owner.and_then(|id| catalog.get(id)).map(|owner| &**owner);
        let has_any = |each: &&Mod| each.music.is_some() || !each.sounds.is_empty();
        Soundtrack(owner.into_iter().chain(required).chain(everywhere).filter(has_any).collect())
    }

    pub fn has_sounds(&self) -> bool {
        self.0.iter().any(|each| !each.sounds.is_empty())
    }

    /// By a folded key of `sounds`.
    pub fn sound(&self, key: &str) -> Option<&'a Sound> {
        self.0.iter().find_map(|each| each.sounds.get(key))
    }

    pub fn music(&self) -> Option<&'a Sound> {
        self.0.iter().find_map(|each| each.music.as_ref())
    }
}
