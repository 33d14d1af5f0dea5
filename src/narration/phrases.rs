//! The short phrases that all descriptions share.

use miau_engine::catalog::CounterDef;
use miau_engine::{Game, Level, Pos, State};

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

/// The counters that the game shows, each with its name and a text such as `Keys: 2`.
pub fn shown_counters<'a>(level: &'a Level, state: &State) -> impl Iterator<Item = (&'a str, &'a CounterDef, String)> {
    let shown = state.counters(level).filter(|(_, counter, _)| !counter.hidden);
    shown
        .map(|(name, counter, value)| (name, counter, format!("{}: {value}", counter.label.as_deref().unwrap_or(name))))
}

/// Such as `Keys: 2. Meals: 0.`, for those whose names are wanted, if there are any.
pub fn counters(game: &Game, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let wanted = shown_counters(game.level(), game.state()).filter(|(name, ..)| is_wanted(name));
    wanted.map(|(.., text)| text + ".").reduce(|all, next| format!("{all} {next}"))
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
