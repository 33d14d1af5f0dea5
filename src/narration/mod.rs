//! The game in words, for panels, terminals and screen readers. It tells nothing that the picture would not show.

mod board;
mod columns;
mod ending;
mod guesses;
mod phrases;
mod settings;
mod turn;
pub mod why;

use miau_content::replay::ResultCode;
use miau_engine::solver::Hint;
use miau_engine::{Game, Input};
use miau_language::tr;

pub use board::{
    board, cell_contents, explained_nouns, observations, player_cell, rules, survey, whereabouts, word_help,
    words_in_view, words_of,
};
pub use columns::{padded, width};
pub use ending::{EndingText, ending, standing};
pub use guesses::{nouns_seen, trial, verdict};
pub use phrases::{bonus, clock, counters, input, shown_counters};
pub use settings::{setting_label, setting_value, settings, written_label};
pub use turn::{pulse, turn};

use board::and_whereabouts;

const ARROWS: [&str; 4] = ["↑", "→", "↓", "←"];

/// What a mod adds, such as `3 nouns, 1 level`.
#[cfg(desktop)]
pub fn contents(added: &miau_engine::catalog::Mod) -> String {
    let some = |count: usize, text: fn(usize) -> String| (count > 0).then(|| text(count));
    let counts = [
        some(added.nouns.len(), |count| tr!("contents-nouns", count)),
        some(added.properties.len(), |count| tr!("contents-properties", count)),
        some(added.verbs.len(), |count| tr!("contents-verbs", count)),
        some(added.conditions.len(), |count| tr!("contents-conditions", count)),
        some(added.palette.0.len(), |count| tr!("contents-colours", count)),
        some(added.sounds.len(), |count| tr!("contents-sounds", count)),
        some(usize::from(added.music.is_some()), |count| tr!("contents-tunes", count)),
        some(added.settings.len(), |count| tr!("contents-settings", count)),
        some(added.puzzles().count(), |count| tr!("count-levels", count)),
        some(added.maps().count(), |count| tr!("contents-maps", count)),
    ];
    if counts.iter().all(Option::is_none) {
        tr!("contents-nothing")
    } else {
        miau_language::list(counts.iter().flatten())
    }
}

/// How a mod's tests went, such as `1 of 3 tests fails`.
#[cfg(desktop)]
pub fn test_tally(tests: usize, failed: usize) -> String {
    match (tests, failed) {
        (0, _) => tr!("tally-no-tests"),
        (_, 0) => tr!("tally-all-pass", count = tests),
        (1, _) => tr!("tally-only-test-fails"),
        _ => tr!("tally-some-fail", count = failed, tests),
    }
}

/// The score of a won game, such as `23 moves, par 21, 1 death`.
pub fn score(game: &Game) -> String {
    let moves = tr!("count-moves", count = game.state().moves());
    let deaths = tr!("count-deaths", count = game.state().deaths());
    match game.level().par() {
        Some(par) => tr!("narration-score-with-par", moves, par, deaths),
        None => tr!("narration-score", moves, deaths),
    }
}

/// The score as a result's line has it. That is saved, and read by `miau replay`, so it is English in every language.
/// A shell takes it as it is.
pub fn shared_score(game: &Game) -> String {
    let (moves, deaths) = (game.state().moves(), game.state().deaths());
    let par = game.level().par().map_or(String::new(), |par| format!(", par {par}"));
    let ending = |count| if count == 1 { "" } else { "s" };
    format!("{moves} move{}{par}, {deaths} death{}", ending(moves), ending(deaths))
}

/// A won game as one line to share, with the code that proves it.
pub fn result_line(game: &Game, daily: Option<jiff::civil::Date>) -> String {
    format!(
        "MIAU {}: {} {}",
        daily.map_or("endless".into(), |date| format!("daily {date}")),
        shared_score(game),
        ResultCode::of(game)
    )
}

/// What a player is told while the solver looks for a hint.
pub fn search_progress(positions: u64) -> String {
    match positions / 1000 {
        0 => tr!("advice-searching"),
        thousands => tr!("advice-searching-far", thousands),
    }
}

/// After an undo has taken a restart back.
pub fn restart_undone(game: &Game) -> String {
    and_whereabouts(tr!("narration-restart-undone", count = game.inputs().len()), game)
}

/// `keeps_secrets` says that the search stayed clear of hidden rules that the player has not discovered.
pub fn advice(hint: &Hint, keeps_secrets: bool) -> String {
    match hint {
        Hint::Play(moves) => match moves.first() {
            Some(Input::Move(dir)) => tr!("advice-move", direction = dir.shown(), arrow = ARROWS[*dir as usize]),
            Some(Input::Second(dir)) => {
                tr!("advice-second-move", direction = dir.shown(), arrow = ARROWS[*dir as usize])
            }
            _ => tr!("advice-wait"),
        },
        Hint::Undo { moves, .. } if keeps_secrets => tr!("advice-experiment-or-undo", count = moves),
        Hint::Undo { moves, proved: true } => tr!("advice-lost", count = moves),
        Hint::Undo { moves, .. } => tr!("advice-undo", count = moves),
        Hint::Nothing if keeps_secrets => tr!("advice-experiment"),
        Hint::Nothing => tr!("advice-none"),
    }
}
