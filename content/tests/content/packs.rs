//! A manifest's `pack` table, and the file that is laid over a manifest.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_content::library::World;
use miau_content::manifest;
use miau_engine::Problem;
use miau_engine::catalog::Mod;
use serde_json::{Value, json};

pub const WALK: &str = "given = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = 'miau flag'\n";

/// The mod `p`, with these keys in its `mod.lua` and these files beside that.
pub fn read(mut keys: Value, files: &[(&str, &str)]) -> (Option<Mod>, Vec<Problem>) {
    (keys["id"], keys["version"]) = ("p".into(), "1.0.0".into());
    let files = BTreeMap::from_iter(files.iter().map(|&(name, text)| (name.to_owned(), Arc::from(text.as_bytes()))));
    manifest::read(&keys, "mod.lua", "", &files)
}

pub fn pack(keys: Value, files: &[(&str, &str)]) -> Arc<Mod> {
    let (read, problems) = read(keys, files);
    assert_eq!(problems, []);
    read.unwrap().into()
}

fn table_level(id: &str) -> Value {
    json!({ "id": id, "map": "miau" })
}

#[test]
fn the_pack_file_wins_over_the_lua_and_tables_are_joined() {
    let lua = json!({ "name": "Old", "author": "Lua", "vocabulary": { "nouns": { "ant": "🐜" } } });
    let pack = pack(lua, &[("miau-pack.toml", "name = 'New'\nvocabulary.nouns.bee = '🐝'")]);
    assert_eq!((pack.name.as_str(), pack.author.as_deref()), ("New", Some("Lua")));
    assert_eq!(Vec::from_iter(pack.nouns.keys()), ["ant", "bee"]);
}

#[test]
fn lists_pick_levels_by_id_or_file_and_the_rest_keep_their_order() {
    let keys = json!({
        "levels": [table_level("a"), table_level("b"), table_level("c"), table_level("gone"), "d.toml"],
        "pack": { "levels": ["c"], "left_out": ["gone"], "worlds": [{ "name": "Far", "needs": 2, "levels": ["e.toml", "d"] }] },
    });
    let worlds = World::of_pack(&pack(keys, &[("d.toml", WALK), ("e.toml", WALK)]));
    let outline = |world: &World| (world.needs, String::from_iter(world.levels.iter().map(|level| level.id.as_str())));
    assert_eq!(Vec::from_iter(worlds.iter().map(outline)), [(0, "cab".into()), (2, "ed".into())]);
}

#[test]
fn a_problem_in_the_pack_file_has_its_line_there() {
    for (text, line, cause) in [
        ("name = 'P'\n[pack]\nlevels = ['lost.toml']", 3, "lost.toml"),
        ("[pack]\nends_after = 'frist'", 2, "`first`"),
        ("\n\nname = ", 3, ""),
        ("[[pack.worlds]]\nname = 'W'\nneeds = -1", 3, ""),
    ] {
        let (_, problems) = read(json!({ "levels": [table_level("first")] }), &[("miau-pack.toml", text)]);
        assert_eq!((problems[0].file.as_str(), problems[0].line), ("miau-pack.toml", Some(line)), "{problems:?}");
        assert!(problems[0].message.contains(cause), "{problems:?}");
    }
}

#[test]
fn a_mod_that_has_the_key_pack_for_a_use_of_its_own_still_loads() {
    let (read, problems) = read(json!({ "pack": "winter", "levels": [table_level("a")] }), &[]);
    assert!(read.is_some_and(|read| read.levels.len() == 1) && problems.iter().all(|problem| !problem.is_error()));
}
