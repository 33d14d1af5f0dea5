//! The levels and the base vocabulary that are built into the program.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, DirEntry, include_dir};
use miau_engine::Catalog;
use miau_engine::catalog::{Mod, NoFiles};

use crate::library::{Library, World};
use crate::manifest;

pub static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/$MIAU_LEVELS");

/// The table that `scripts/core.lua` returns, for programs that have no Lua. A test of the game keeps the two alike.
pub const CORE_JSON: &str = include_str!("core.json");

/// The base vocabulary.
pub fn core() -> Arc<Mod> {
    let table = serde_json::from_str(CORE_JSON).expect("the core is JSON");
    manifest::read(&table, "core.lua", "", &NoFiles).0.expect("the core has no fault").into()
}

/// The built-in worlds, in the order of their folders. A test shows that none is left out for a fault.
pub fn worlds() -> Vec<World> {
    static WORLDS: LazyLock<Vec<World>> =
        LazyLock::new(|| LEVELS.dirs().filter_map(|folder| read_world(folder).ok()).collect());
    WORLDS.clone()
}

/// Reads one folder of [`LEVELS`].
pub fn read_world(folder: &Dir) -> Result<World, miau_engine::Problem> {
    World::read(&folder.path().to_string_lossy(), &files_in(folder))
}

/// The built-in worlds with the base vocabulary, and no mods.
pub fn library() -> Library {
    Library::new(Catalog::build(vec![core()]).0, worlds())
}

/// Every file below `folder`, by its path from there with `/`.
pub fn files_in(folder: &Dir) -> BTreeMap<String, Arc<[u8]>> {
    let mut files = BTreeMap::new();
    for entry in folder.entries() {
        let name = entry.path().file_name().unwrap_or_default().to_string_lossy();
        match entry {
            DirEntry::File(file) => files.extend([(name.into_owned(), file.contents().into())]),
            DirEntry::Dir(inner) => {
                files.extend(files_in(inner).into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)))
            }
        }
    }
    files
}
