//! The short phrases that all descriptions share.

use miau_engine::catalog::CounterDef;
use miau_engine::{Game, Input, Level, Pos, State};
use miau_language::{authored, tr};

/// Things of one sort that a sentence names before it says "and more".
pub(super) const MOST_TOLD: usize = 6;

/// Such as `2 bonuses`, once there is one.
pub fn bonus(game: &Game) -> Option<String> {
    (game.state().bonus() > 0).then(|| tr!("count-bonuses", count = game.state().bonus()))
}

pub fn clock(game: &Game) -> Option<String> {
    game.state().clock().map(|left| tr!("narration-clock", left))
}

/// The counters that the game shows, each with its name and a text such as `Keys: 2`.
pub fn shown_counters<'a>(level: &'a Level, state: &State) -> impl Iterator<Item = (&'a str, &'a CounterDef, String)> {
    let shown = state.counters(level).filter(|(_, counter, _)| !counter.hidden);
    shown.map(|(name, counter, value)| {
        (name, counter, labelled(&authored(counter.label.as_deref().unwrap_or(name)), &value.to_string()))
    })
}

/// Such as `Keys: 2. Meals: 0.`, for those whose names are wanted, if there are any.
pub fn counters(game: &Game, is_wanted: impl Fn(&str) -> bool) -> Option<String> {
    let wanted = shown_counters(game.level(), game.state()).filter(|(name, ..)| is_wanted(name));
    wanted.map(|(.., text)| full_stop(&text)).reduce(|all, next| format!("{all} {next}"))
}

pub(super) fn some_of(sentences: impl Iterator<Item = String>) -> Vec<String> {
    let mut some: Vec<String> = sentences.take(MOST_TOLD + 1).collect();
    if some.len() > MOST_TOLD {
        some[MOST_TOLD] = tr!("narration-and-more");
    }
    some
}

/// A cell as people count, from 1.
pub(super) fn cell(pos: Pos) -> String {
    tr!("narration-cell", column = u32::from(pos.x) + 1, row = u32::from(pos.y) + 1)
}

pub(super) fn labelled(label: &str, value: &str) -> String {
    tr!("narration-labelled", label, value)
}

pub(super) fn full_stop(clause: &str) -> String {
    tr!("narration-full-stop", clause)
}

/// Such as `up` or `wait`.
pub fn input(input: Input) -> String {
    match input {
        Input::Move(dir) => dir.shown(),
        Input::Wait => tr!("narration-input-wait"),
        Input::Second(dir) => tr!("narration-input-second", direction = dir.shown()),
    }
}
