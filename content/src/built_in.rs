//! The game and the base vocabulary that are built into the program.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, DirEntry, include_dir};
use miau_engine::catalog::{Files, Mod};
use miau_engine::{Catalog, Problem};

use crate::library::{GAME, Library, World};
use crate::manifest;
use crate::pack::{MANIFEST, bare_manifest};

pub static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/$MIAU_LEVELS");

/// The table that `scripts/core.lua` returns, for programs that have no Lua. A test of the game keeps the two alike.
pub const CORE_JSON: &str = include_str!("core.json");

/// The pictures that the base vocabulary names.
pub fn core_files() -> BTreeMap<String, Arc<[u8]>> {
    static CAT: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/cat");
    files_in(&CAT).into_iter().map(|(name, bytes)| (format!("cat/{name}"), bytes)).collect()
}

/// The base vocabulary.
pub fn core() -> Arc<Mod> {
    let table = serde_json::from_str(CORE_JSON).expect("the core is JSON");
    manifest::read(&table, "core.lua", "", &core_files()).0.expect("the core has no fault").into()
}

/// Reads the built-in game from the files of [`LEVELS`], or from a site's copy of them.
///
/// It is a pack like any other, but is in no catalog, and its levels go by their ids alone.
pub fn read_game(files: &dyn Files) -> (Option<Mod>, Vec<Problem>) {
    let (mut game, problems) = manifest::read(&bare_manifest("game"), &format!("levels/{MANIFEST}"), "levels/", files);
    if let Some(game) = &mut game {
        game.id = GAME.into();
        game.levels.iter_mut().for_each(|level| (level.owner, level.path_in_mod) = (None, None));
    }
    (game, problems)
}

pub fn game() -> Arc<Mod> {
    static READ: LazyLock<Arc<Mod>> =
        LazyLock::new(|| read_game(&files_in(&LEVELS)).0.expect("a test shows that the game has no fault").into());
    READ.clone()
}

pub fn worlds() -> Vec<World> {
    World::of_pack(&game())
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
