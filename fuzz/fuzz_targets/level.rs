//! Bytes as a level file, and as the text of a map.
#![no_main]

use miau_engine::Level;
use miau_engine::data::decode_text;
use miau_fuzz::support::CATALOG;
use miau_fuzz::{exercise, laws};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode_text(bytes) else { return };
    let as_map = format!("legend = {{ '#' = 'wall', R = 'rock+ROCK<' }}\nmap = '''\n{text}'''");
    for text in [text, as_map] {
        let loaded = Level::from_toml(&text, &CATALOG);
        if let Ok(level) = &loaded {
            laws::writing_loses_nothing(level, &CATALOG);
        }
        exercise(loaded);
    }
});
