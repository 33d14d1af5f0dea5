//! Text as a move string, which is then played.
#![no_main]

use std::sync::{Arc, LazyLock};

use miau_engine::{Level, parse_moves, spell_moves};
use miau_fuzz::{laws, support};

static LEVEL: LazyLock<Arc<Level>> =
    LazyLock::new(|| support::level("map = ['. MIAU IS YOU', 'miau . ROCK .', 'rock IS . WIN', '. . MOVE .']"));

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(commands) = parse_moves(text) else { return };
    assert_eq!(spell_moves(&commands), text.split_whitespace().collect::<String>().to_lowercase());
    laws::play_is_exact(&LEVEL, &commands);
    laws::a_rebuilt_state_plays_alike(&LEVEL, &commands[..commands.len().min(40)], &support::CATALOG);
});
