//! Level files as text: decoding them, and writing them back.

use miau_engine::data::decode_text;

use crate::laws::writing_loses_nothing;
use crate::support::{CATALOG, level};

const EVERY_KEY: &str = r##"
id = "every-key"
name = "Quotes \" and ''' and\nlines\r"
author = "\\"
hint = "猫"
solution = "R r"
plain_win = true
intended = { forms = ["MIAU IS WIN"], never = ["MIAU IS YOU"] }
generator = { version = 1, seed = 7 }
requires = { core = "^1" }
nouns = { jelly = "🪼", "猫" = { emoji = "🐱", label = "Cat", color = "#abc", terrain = "floor", points = "up" } }
blocked = "wait"
sink = "keep"
tie = "win"
on_death = "respawn"
clock = 0
auto_wait_ms = 500
given = ["JELLY IS YOU"]
legend = { "#" = "wall" }
width = 5
map = ["# jelly^ 猫+[猫]<", "ROCK! . #"]
objects = [{ x = 4, y = 1, noun = "exit", id = "Out" }, { x = 0, y = 0, text = "is", facing = "left" }]
initial = [{ target = "#Out", effect = "hide_exit" }]

[[hidden]]
trigger = "object_touch"
condition = { object = "jelly", other = { not = ["wall", "text"] }, some = "exit", unless = ["b"], once = true }
effect = "move_exit"
params = { to = [1, 1] }

[[hidden]]
id = "b"
trigger = "turn"
condition = { object = "rock", every = 2 }
target = { is = "jelly", at = "around" }
effect = "nudge"
params = { direction = "gravity", repeat = true, push = false }
description = "Rocks weigh."
"##;

#[test]
fn every_key_survives_being_written() {
    let first = level(EVERY_KEY);
    let text = first.file.to_toml();
    let second = level(&text);
    assert_eq!(second.file, first.file, "{text}");
    assert_eq!((second.file.to_toml(), second.fingerprint()), (text, first.fingerprint()));
}

#[test]
fn a_legend_never_changes_what_is_written() {
    for text in [
        "legend.rock = 'wall'\nmap = 'rock .'\nobjects = [{ x = 1, y = 0, noun = 'rock' }]",
        "legend.ROCK = 'wall'\nmap = 'ROCK [rock]^'",
        "legend = { ROCK = 'wall', '[rock]' = 'flag' }\nmap = '[ROCK]'",
        "legend.'.' = 'grass'\nmap = ['. miau', 'rock']",
        "legend = { 'rock^' = 'wall', r = 'rock' }\nmap = 'r^+flag'",
        "legend = { 'rock+flag' = 'wall', r = 'rock' }\nmap = 'r+flag'",
    ] {
        writing_loses_nothing(&level(text), &CATALOG);
    }
}

#[test]
fn text_is_read_as_editors_save_it() {
    let wide = |unit: fn(u16) -> [u8; 2]| "\u{FEFF}a🐱\r\nb".encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    for bytes in [wide(u16::to_le_bytes), wide(u16::to_be_bytes), "\u{FEFF}a🐱\r\nb".into(), "a🐱\rb".into()] {
        assert_eq!(decode_text(&bytes).unwrap(), "a🐱\nb");
    }
    let problem = decode_text(b"a\ncaf\xE9").unwrap_err().in_file("a.toml").to_string();
    assert_eq!(problem, "a.toml:2:4: error: this is not UTF-8 text; save the file with the UTF-8 encoding");
    assert_eq!(decode_text(&vec![b' '; (16 << 20) + 1]).unwrap_err().message, "the file is over the limit of 16 MB");
}

#[test]
fn order_by_columns_goes_layer_by_layer() {
    let ages = |text: &str| {
        let level = level(text);
        writing_loses_nothing(&level, &CATALOG);
        let names: Vec<String> = level.file.pieces.iter().map(|piece| piece.name.to_string()).collect();
        (names.join(" "), level.file.to_toml().contains("objects"))
    };
    let board = "legend.k = '.+key'\nmap = ['k rock', 'wall+box k+door']";
    assert_eq!(ages(&format!("format = 2\norder = 'columns'\n{board}")), ("wall rock key box key door".into(), false));
    assert_eq!(ages(&format!("format = 2\n{board}")), ("key rock wall box key door".into(), false));
    assert_eq!(ages(&format!("order = 'columns'\n{board}")), ("key rock wall box key door".into(), false));

    let backwards: String = (0..9).rev().map(|x| format!("{{ x = {x}, y = 0, noun = 'rock' }}, ")).collect();
    assert!(ages(&format!("format = 2\norder = 'columns'\nobjects = [{backwards}]")).1);
}
