//! A small catalog, and short ways to load and play.

use std::sync::{Arc, LazyLock};

use miau_engine::catalog::{Mod, NoFiles};
use miau_engine::{Catalog, Game, Level, parse_moves};
use serde_json::{Value, json};

const NOUNS: &str = "miau dog rock wall flag water lava skull key door box grass tile heart fish belt ice star robot \
                     exit blue red green yellow portal";

pub fn checked_mod(manifest: &Value) -> Arc<Mod> {
    let file = format!("{}.lua", manifest["id"].as_str().unwrap());
    let (read, problems) = miau_content::manifest::read(manifest, &file, "", &NoFiles);
    read.unwrap_or_else(|| panic!("{problems:#?}")).into()
}

pub fn core() -> Arc<Mod> {
    let nouns: serde_json::Map<_, _> = NOUNS.split_whitespace().map(|noun| (noun.into(), json!("🐱"))).collect();
    checked_mod(&json!({ "id": "core", "version": "1.0.0", "vocabulary": { "nouns": nouns } }))
}

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::build(vec![core()]).0);

pub fn level(text: &str) -> Arc<Level> {
    Level::from_toml(text, &CATALOG).unwrap_or_else(|problems| panic!("{}\n{text}", problems[0])).into()
}

pub fn played(text: &str, moves: &str) -> Game {
    let mut game = Game::new(level(text));
    game.play_all(&parse_moves(moves).unwrap());
    game
}
