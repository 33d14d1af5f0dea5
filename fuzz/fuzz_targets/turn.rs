//! Bytes as a level with hidden rules or patterns, and the commands to play on it.
#![no_main]

use miau_engine::{Format, Level, spell_moves};
use miau_fuzz::laws;
use miau_fuzz::random::{Dice, TRICKS};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut dice = Dice::new(bytes, if bytes.len().is_multiple_of(2) { Format::One } else { Format::Two });
    let text = if bytes.len() % 4 < 2 { dice.level(5, 5) } else { dice.level_with_patterns(5, 2) };
    let Ok(level) = Level::from_toml(&text, &TRICKS) else { return };
    let mut commands = dice.commands();
    commands.truncate(40);
    if std::env::var_os("MIAU_SHOW").is_some() {
        println!("# moves: {}\n{text}", spell_moves(&commands));
    }
    let level = level.into();
    laws::play_is_exact(&level, &commands);
    laws::a_trace_changes_nothing(&level, &commands);
    laws::a_rebuilt_state_plays_alike(&level, &commands, &TRICKS);
});
