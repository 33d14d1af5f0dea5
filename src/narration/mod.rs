//! The game in words, for panels, terminals and screen readers. It tells nothing that the picture would not show.

mod board;
mod ending;
mod guesses;
mod phrases;
mod settings;
mod turn;
pub mod why;

use miau_content::replay::ResultCode;
use miau_engine::catalog::Mod;
use miau_engine::solver::Hint;
use miau_engine::{Game, Input};

pub use board::{board, explained_nouns, observations, rules, survey, whereabouts, word_help, words_in_view, words_of};
pub use ending::{EndingText, ending, standing};
pub use guesses::{nouns_seen, trial, verdict};
pub use phrases::{bonus, clock, count, counters, shown_counters};
pub use settings::{setting_label, settings};
pub use turn::{pulse, turn};

const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];

/// What a mod adds, such as `3 nouns, 1 level`.
pub fn contents(added: &Mod) -> String {
    let counts = [
        (added.nouns.len(), "noun"),
        (added.properties.len(), "property"),
        (added.verbs.len(), "verb"),
        (added.conditions.len(), "condition"),
        (added.palette.0.len(), "colour"),
        (added.sounds.len(), "sound"),
        (usize::from(added.music.is_some()), "tune"),
        (added.settings.len(), "setting"),
        (added.puzzles().count(), "level"),
        (added.maps().count(), "map"),
    ];
    let parts: Vec<String> =
        counts.iter().filter(|(number, _)| *number > 0).map(|&(number, thing)| count(number, thing)).collect();
    if parts.is_empty() { "nothing".into() } else { parts.join(", ") }
}

/// How a mod's tests went, such as `1 of 3 tests fails`.
pub fn test_tally(tests: usize, failed: usize) -> String {
    match (tests, failed) {
        (0, _) => "no tests".into(),
        (1, 0) => "1 test passes".into(),
        (_, 0) => format!("{tests} tests pass"),
        (1, _) => "1 test fails".into(),
        (_, 1) => format!("1 of {tests} tests fails"),
        _ => format!("{failed} of {tests} tests fail"),
    }
}

/// The score of a won game, such as `23 moves, par 21, 1 death`. A shell takes it as it is.
pub fn score(game: &Game) -> String {
    let (state, par) = (game.state(), game.level().par().map_or(String::new(), |par| format!(", par {par}")));
    format!("{}{par}, {}", count(state.moves() as usize, "move"), count(state.deaths() as usize, "death"))
}

/// A won game as one line to share, with the code that proves it.
pub fn result_line(game: &Game, daily: Option<jiff::civil::Date>) -> String {
    format!(
        "MIAU {}: {} {}",
        daily.map_or("endless".into(), |date| format!("daily {date}")),
        score(game),
        ResultCode::of(game)
    )
}

/// What a player is told while the solver looks for a hint.
pub fn search_progress(positions: u64) -> String {
    match positions / 1000 {
        0 => "Looking for a way to win…".into(),
        thousands => format!("Looking for a way to win… {thousands} thousand positions tried."),
    }
}

/// After an undo has taken a restart back.
pub fn restart_undone(game: &Game) -> String {
    let moves = count(game.inputs().len(), "move");
    format!("The restart is undone, and you are back after {moves}. {}", whereabouts(game)).trim().into()
}

/// `keeps_secrets` says that the search stayed clear of hidden rules that the player has not discovered.
pub fn advice(hint: &Hint, keeps_secrets: bool) -> String {
    match hint {
        Hint::Play(moves) => match moves.first() {
            Some(Input::Move(dir)) => format!("Next move: {dir} {}", ARROWS[*dir as usize]),
            Some(Input::Second(dir)) => format!("Next move: YOU2 {dir} {}", ARROWS[*dir as usize]),
            _ => "Next move: wait".into(),
        },
        Hint::Undo { moves, .. } if keeps_secrets => {
            format!("With what you know, there is no way on from here. Experiment, or undo {}.", count(*moves, "move"))
        }
        Hint::Undo { moves, proved: true } => format!("This can no longer be won: undo {}.", count(*moves, "move")),
        Hint::Undo { moves, .. } => {
            format!("No way to win was found from here. There is one if you undo {}.", count(*moves, "move"))
        }
        Hint::Nothing if keeps_secrets => "The way on needs a rule that you have not discovered. Experiment.".into(),
        Hint::Nothing => "No way to win this level was found.".into(),
    }
}

/// What follows a level's own hint.
pub fn next_hint(is_last: bool) -> &'static str {
    if is_last { "the next move" } else { "a plainer hint" }
}
