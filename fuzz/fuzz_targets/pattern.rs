//! Text as a pass at each moment and as a condition, and bytes as the parts of a pass.
#![no_main]

use std::sync::Arc;

use miau_engine::catalog::NoFiles;
use miau_engine::pattern::Moment;
use miau_engine::{Catalog, Level};
use miau_fuzz::exercise;
use miau_fuzz::support::core;
use serde_json::json;
use strum::VariantArray;

const PARTS: &str = "[ ] | / + & -> ; > < ^ ! * >> ... edge no new halt self same X Y any solid rock push 'rock' a: a is \
                     not facing by own if and count( random( , ) line around < == 2 n += win cancel repeat random toward \
                     down before [self] ->[self] [>self|rock] ->[self|>rock] [X|Y]";
const LEVEL: &str = "requires.m = '*'\nblocked = 'wait'\nmap = ['miau rock .', 'rock box ROCK']\n\
                     given = ['MIAU IS YOU AND ODD', 'ROCK IS PUSH AND ODD', 'MIAU POKE ROCK', 'BOX AMID ROCK IS STOP']";

fn try_pass(choice: u8, text: &str) {
    let mut vocabulary = json!({
        "properties": { "odd": {} },
        "verbs": { "poke": {} },
        "conditions": { "amid": { "takes": "noun", "when": "[X]" } },
        "counters": { "n": {} },
    });
    let moment = Moment::VARIANTS[usize::from(choice / 4) % Moment::COUNT].key();
    *match choice % 4 {
        0 => &mut vocabulary["conditions"]["amid"]["when"],
        1 => &mut vocabulary["verbs"]["poke"][moment],
        _ => &mut vocabulary["properties"]["odd"][moment],
    } = text.into();
    let manifest = json!({ "id": "m", "vocabulary": vocabulary });
    let read = miau_content::manifest::read(&manifest, "m.lua", "", &NoFiles).0.unwrap();
    let (catalog, rejections) = Catalog::build(vec![core(), Arc::new(read)]);
    for problem in rejections.iter().flat_map(|rejection| &rejection.problems) {
        assert!(problem.character.unwrap() <= text.chars().count(), "{problem}");
    }
    exercise(Level::from_toml(LEVEL, &catalog));
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, rest)) = bytes.split_first() else { return };
    let parts = Vec::from_iter(PARTS.split_whitespace());
    try_pass(choice, &String::from_utf8_lossy(rest));
    try_pass(choice, &Vec::from_iter(rest.iter().map(|&byte| parts[usize::from(byte) % parts.len()])).join(" "));
});
