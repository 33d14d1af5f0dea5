//! The mod `mechanics` does what each of its words says, in both formats.

use std::collections::BTreeSet;
use std::sync::Arc;

use miau::mods::{ModChoices, Registry};
use miau_engine::{Catalog, Game, Level, parse_moves};
use serde_json::{Value, json};

use crate::sandbox::{PROGRAM, Sandbox, in_repository};

fn catalog() -> Catalog {
    let mut registry = Registry::new(PROGRAM.into(), None, vec![in_repository("mods/mechanics")]);
    registry.refresh(&ModChoices::default());
    registry.catalog().0
}

/// Small levels of format 1, each with its moves and the objects that those leave.
fn cases() -> impl Iterator<Item = Value> {
    include_str!("mechanics.jsonl").lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn every_case_ends_as_it_says() {
    let catalog = catalog();
    for (case, format) in cases().flat_map(|case| ["format = 1", "format = 2"].map(|format| (case.clone(), format))) {
        let text = case["level"].as_str().unwrap().replace("format = 1", format);
        let level = Arc::new(Level::from_toml(&text, &catalog).unwrap());
        let mut game = Game::new(level.clone());
        game.play_all(&parse_moves(case["moves"].as_str().unwrap()).unwrap());
        let objects = game.state().view(&level).entities.into_iter().filter(|each| !each.name.is_word());
        let mut board = Vec::from_iter(objects.map(|each| (each.pos.x, each.pos.y, each.name.to_string())));
        board.sort();
        assert_eq!(json!([board, game.state().won()]), json!([case["board"], case["won"]]), "{}\n{text}", case["name"]);
    }
}

#[test]
fn every_mechanic_has_a_level() {
    let mechanics = BTreeSet::from_iter(cases().map(|case| case["mechanic"].as_str().unwrap().to_owned()));
    let levels = BTreeSet::from_iter(catalog().get("mechanics").unwrap().levels.iter().map(|level| level.id.clone()));
    assert_eq!((mechanics.len(), levels), (24, mechanics));
}

#[test]
fn a_game_without_words_says_what_its_things_do() {
    let told = Sandbox::new()
        .miau(&["run", "achoo:bless-you", "--mods", "achoo"])
        .expect(0, &["clock: Sneeze at every dandelion"]);
    assert!(!told.out.contains("pad:"), "this level has no pad: {}", told.out);
}
