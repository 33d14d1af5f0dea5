//! Text as a `given` sentence, and bytes as a row of words.
#![no_main]

use miau_engine::{Game, Level};
use miau_fuzz::exercise;
use miau_fuzz::support::CATALOG;

const WORDS: [&str; 16] = [
    "MIAU", "ROCK", "TEXT", "ALL", "IS", "HAS", "MAKE", "AND", "NOT", "ON", "NEAR", "FACING", "LONELY", "YOU", "PUSH",
    "WEAK",
];

fn load(given: &str, map: &str) -> Result<Level, Vec<miau_engine::Problem>> {
    Level::from_toml(&format!("given = [{given}]\nmap = '{map}'"), &CATALOG)
}

fn rules(level: Level) -> Vec<String> {
    Game::new(level.into()).rules().iter().map(|rule| rule.text.clone()).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    exercise(load(&serde_json::json!(String::from_utf8_lossy(bytes)).to_string(), "miau rock ."));

    let row = bytes.iter().take(40).map(|&byte| WORDS[usize::from(byte) % WORDS.len()]).collect::<Vec<_>>().join(" ");
    let on_board = rules(load("", &format!("{row} . miau")).unwrap());
    if let Ok(given) = load(&format!("'{row}'"), "miau") {
        assert_eq!(rules(given), on_board, "a sentence says the same on the board as given");
    }
    for rule in on_board {
        let again = rules(load(&format!("'{rule}'"), "miau").unwrap()).join(" ");
        assert_eq!(again, rule, "a rule reads as it is spelled");
    }
});
