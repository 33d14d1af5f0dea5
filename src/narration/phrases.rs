//! The short phrases that all descriptions share.

use miau_engine::{Game, Pos};

/// Things of one sort that a sentence names before it says "and more".
const MOST_TOLD: usize = 6;
pub(super) const MORE: &str = "And more.";

/// `1 move`, `2 moves`.
pub fn count(number: usize, thing: &str) -> String {
    match (number, thing.strip_suffix('y').filter(|stem| !stem.ends_with(['a', 'e', 'o']))) {
        (1, _) => format!("1 {thing}"),
        (_, Some(stem)) => format!("{number} {stem}ies"),
        _ if thing.ends_with('s') => format!("{number} {thing}es"),
        _ => format!("{number} {thing}s"),
    }
}

/// Such as `2 bonuses`, once there is one.
pub fn bonus(game: &Game) -> Option<String> {
    (game.state().bonus() > 0).then(|| count(game.state().bonus() as usize, "bonus"))
}

pub fn clock(game: &Game) -> Option<String> {
    game.state().clock().map(|left| format!("The clock is at {left}."))
}

pub(super) fn some_of(sentences: impl Iterator<Item = String>) -> Vec<String> {
    let mut some: Vec<String> = sentences.take(MOST_TOLD + 1).collect();
    if some.len() > MOST_TOLD {
        some[MOST_TOLD] = MORE.into();
    }
    some
}

/// A cell as people count, from 1.
pub(super) fn cell(pos: Pos) -> String {
    format!("column {}, row {}", u32::from(pos.x) + 1, u32::from(pos.y) + 1)
}
