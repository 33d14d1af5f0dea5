//! Text as a Keke level set, and as the board of one of its levels.
#![no_main]

use miau_content::keke::read_set;
use miau_fuzz::support::{CATALOG, played};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let as_board = serde_json::json!({ "levels": [{ "ascii": text, "solution": "rrdsl" }] }).to_string();
    for imported in [text, &as_board].into_iter().flat_map(|set| read_set(set, &CATALOG).0) {
        assert!(!imported.id.is_empty() && !imported.id.contains(['/', '\\', '.']));
        let solution = imported.file.solution.as_deref();
        let game = played(&imported.file.to_toml(), solution.unwrap_or_default());
        assert_eq!(game.level().file, imported.file);
        assert_eq!(game.state().won(), solution.is_some());
    }
});
