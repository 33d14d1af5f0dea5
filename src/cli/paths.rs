//! What the paths on a command line hold.

use std::path::{Path, PathBuf};

use miau_content::manifest::check_mod_id;
use miau_content::pack::PACK_FILE;
use miau_engine::Problem;
use miau_language::tr;

use super::context::{Context, several_mods};
use super::{Options, Outcome};
use crate::files::{self, has_extension};
use crate::mods::{Location, MANIFEST, ModStatus, is_pack_level, mods_at};

/// The names, with each that is the id of a listed mod, and no file, replaced by that mod's path.
/// Of several mods with one id, the enabled one is meant.
pub(super) fn with_ids_resolved(names: &[PathBuf], options: &Options) -> Outcome<Vec<PathBuf>> {
    let resolve = |name: &PathBuf| {
        let Some(id) = name.to_str().filter(|id| check_mod_id(id).is_ok() && !name.exists()) else {
            return Ok(name.clone());
        };
        let context = Context::unloaded(options)?;
        let mut listed: Vec<&ModStatus> = context.mods.iter().filter(|status| status.id == id).collect();
        let is_enabled = |status: &&ModStatus| context.choices.enabled.contains(&status.key);
        if listed.iter().any(is_enabled) {
            listed.retain(is_enabled);
        }
        match listed[..] {
            [] => Ok(name.clone()),
            [status] => Ok(status.location.path().map_or_else(|| status.location.to_string().into(), PathBuf::from)),
            _ => Err(several_mods(id, &listed)),
        }
    };
    names.iter().map(resolve).collect()
}

/// The levels and mods that the arguments of `check` or `export` stand for. A level's name goes before a mod's id.
pub(super) fn levels_and_mods(arguments: &[PathBuf], options: &Options) -> Outcome<Vec<PathBuf>> {
    let game = miau_content::built_in::game();
    let is_level = |name: &Path| name == "daily" || game.levels.iter().any(|level| name == level.id.as_str());
    let mut found = Vec::new();
    for argument in arguments {
        let names = std::slice::from_ref(argument);
        let paths = if is_level(argument) { names.to_vec() } else { with_ids_resolved(names, options)? };
        found.extend(paths.iter().flat_map(|path| expand(path)));
    }
    Ok(found)
}

/// The mod at a path, or those of a folder. There has to be one.
pub(super) fn existing_mods_at(path: &Path) -> Outcome<Vec<Location>> {
    let mut found = mods_at(path);
    found.retain(|location| location.path().is_none_or(|path| path.exists()));
    if found.is_empty() {
        let message = if path.exists() { tr!("mod-expected") } else { tr!("cli-no-such-mod-path") };
        return Err(Problem::error(message).in_file(path.display().to_string()).into());
    }
    Ok(found)
}

/// One mod, and not a folder of them.
pub(super) fn is_mod(path: &Path) -> bool {
    match path.exists() {
        true if path.is_dir() => path.join(MANIFEST).exists(),
        true => !mods_at(path).is_empty(),
        false => Location::example_at(path).is_some(),
    }
}

/// The levels and mods below a folder. Anything else stands for itself.
fn expand(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() || is_mod(path) {
        return vec![path.into()];
    }
    let matters = |entry: &&PathBuf| match entry.is_dir() {
        true => !entry.is_symlink(),
        false => is_mod(entry) || is_pack_level(entry) || (has_extension(entry, "toml") && !entry.ends_with(PACK_FILE)),
    };
    files::entries_of(path).iter().filter(matters).flat_map(|entry| expand(entry)).collect()
}
