//! What format 1 gave when it was released. The files in `tests/fixtures` were written by that release, and never change.

use std::sync::Arc;

use miau_content::replay::Replay;
use miau_engine::digest::Digest;
use miau_engine::{Catalog, Game, Level, parse_moves};
use serde_json::{Value, json};

use crate::support::{checked_mod, core};

const KEYS_ADDED_SINCE: [&str; 4] = ["bonus", "became", "ending", "counters"];

/// The level's hash, its replay's digest, and a hash of all that `miau run --json` would print after each command.
fn results(level: &Arc<Level>, moves: &str) -> Value {
    let (commands, mut game) = (parse_moves(moves).unwrap(), Game::new(level.clone()));
    let printed = commands.iter().fold(Digest::default(), |digest, &command| {
        let (record, mut state) = (json!(game.apply(command)), json!(game.state().view(level)));
        state.as_object_mut().unwrap().retain(|key, _| !KEYS_ADDED_SINCE.contains(&key.as_str()));
        digest.with(&record).with(&state)
    });
    let replay = Replay::record(level, &commands);
    json!([replay.hash, replay.digest, printed.finish()])
}

fn lines(text: &str) -> impl Iterator<Item = Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap())
}

#[test]
fn random_levels_keep_their_hashes_digests_and_records() {
    let mut lines = lines(include_str!("../fixtures/format1-random.jsonl"));
    let catalog = Catalog::build(vec![core(), checked_mod(&lines.next().unwrap())]).0;
    for line in lines {
        let text = line["level"].as_str().unwrap();
        let level = Level::from_toml(text, &catalog).unwrap().into();
        assert_eq!(results(&level, line["moves"].as_str().unwrap()), line["results"], "{text}");
    }
}

#[test]
fn released_built_in_levels_keep_their_ids_hashes_and_digests() {
    let library = miau_content::built_in::library();
    let sources: Vec<_> = miau_content::built_in::worlds().into_iter().flat_map(|world| world.levels).collect();
    for line in lines(include_str!("../fixtures/format1-built-in.jsonl")) {
        let source = sources.iter().find(|source| source.id == line["id"]).unwrap_or_else(|| panic!("{line} is gone"));
        let level = source.load(&library.catalog).unwrap().into();
        assert_eq!(results(&level, line["moves"].as_str().unwrap()), line["results"], "{}", source.id);
    }
}
