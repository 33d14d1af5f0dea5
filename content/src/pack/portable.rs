//! A mod as little data as plays the same: no Lua, no sound, and levels without their comments.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use miau_engine::catalog::{Asset, Mod, NounDef, Picture};
use miau_engine::{Catalog, LevelFile, Problem};
use serde_json::{Map, Value};

use super::file::{MANIFEST, PackFile};
use crate::file_stems::unique_stem;
use crate::languages::language_files;

pub struct Portable {
    pub manifest: Map<String, Value>,
    /// Only pictures, languages and levels.
    pub files: BTreeMap<String, Arc<[u8]>>,
}

impl Portable {
    /// Its words and its languages alone.
    pub fn words_of(source: &Mod) -> Portable {
        let mut manifest = whole_manifest(source);
        ["levels", "pack", "sounds", "music", "tests"].into_iter().for_each(|key| drop(manifest.shift_remove(key)));
        let languages =
            language_files(&manifest).filter_map(|path| Some((path.into(), source.written.files.get(path)?.clone())));
        let files = by_name(source.nouns.values().flat_map(NounDef::images)).chain(languages).collect();
        Portable { manifest, files }
    }

    /// With its levels too, each of which must load.
    pub fn whole(source: &Mod, catalog: &Catalog) -> Result<Portable, Problem> {
        let mut portable = Portable::words_of(source);
        let (mut stems, mut entries) = (BTreeSet::new(), Vec::new());
        for level in &source.levels {
            let loaded = level.load(catalog).map_err(crate::first_error)?;
            let (file, stem) = (silent(loaded.file), unique_stem(&level.id, &mut stems));
            let file = LevelFile { id: (stem != level.id).then(|| level.id.clone()), ..file };
            let entry = format!("levels/{stem}.toml");
            portable.files.extend(by_name(file.assets()));
            portable.files.insert(entry.clone(), file.to_toml().into_bytes().into());
            entries.push((&level.id, entry));
        }
        portable.files.extend(by_name(source.pack.picture.iter().filter_map(Picture::file)));

        let mut pack = whole_manifest(source).get("pack").and_then(Value::as_object).cloned().unwrap_or_default();
        let mut worlds = Vec::new();
        for world in &source.pack.worlds {
            let own = entries.extract_if(.., |(id, _)| world.levels.contains(id)).map(|(_, entry)| entry);
            let palette = BTreeMap::from_iter(&world.palette.0);
            worlds.push(serde_json::json!({
                "name": world.name, "blurb": world.blurb, "needs": world.needs, "palette": palette,
                "levels": Value::from_iter(own),
            }));
        }
        pack.shift_remove("left_out");
        pack.insert("levels".into(), entries.into_iter().map(|(_, entry)| entry).collect());
        pack.insert("worlds".into(), worlds.into());
        portable.manifest.insert("pack".into(), pack.into());
        Ok(portable)
    }

    /// The manifest as the text of a pack's file. It has no id, which is left to `mod.lua`.
    pub fn to_pack_file(&self) -> String {
        let keys = self.manifest.iter().filter(|(key, _)| !["id", "semver", "version"].contains(&key.as_str()));
        let mut table: toml::Table = keys.filter_map(|(key, value)| Some((key.clone(), as_toml(value)?))).collect();
        let version = ["version", "semver"].into_iter().find_map(|key| as_toml(self.manifest.get(key)?));
        table.extend(version.map(|version| ("version".into(), version)));
        toml::to_string_pretty(&table).expect("a table of TOML values can be written")
    }
}

/// A level without the music that is a file.
pub(crate) fn silent(file: LevelFile) -> LevelFile {
    LevelFile { music: file.music.filter(|music| music.file().is_none()), ..file }
}

pub(crate) fn by_name<'a>(assets: impl Iterator<Item = &'a Asset>) -> impl Iterator<Item = (String, Arc<[u8]>)> {
    assets.map(|asset| (asset.path.clone(), asset.bytes.clone()))
}

fn whole_manifest(source: &Mod) -> Map<String, Value> {
    let written = &source.written;
    let joined =
        PackFile::beside(MANIFEST, "", &written.files).ok().flatten().map(|it| it.laid_over(&written.manifest));
    joined.as_ref().unwrap_or(&written.manifest).as_object().cloned().unwrap_or_default()
}

/// A null, which stands for a Lua function, has no form in TOML and is left out.
fn as_toml(value: &Value) -> Option<toml::Value> {
    match value {
        Value::Array(items) => Some(toml::Value::Array(items.iter().filter_map(as_toml).collect())),
        Value::Object(entries) => Some(toml::Value::Table(
            entries.iter().filter_map(|(key, value)| Some((key.clone(), as_toml(value)?))).collect(),
        )),
        plain => toml::Value::try_from(plain).ok(),
    }
}
