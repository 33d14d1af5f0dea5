//! How a level stands, and the ways in which it can end other than by a plain win.

use miau_engine::{Ending, Game};
use miau_language::tr;

use super::phrases::{MOST_TOLD, bonus, clock, counters, full_stop};

pub struct EndingText {
    pub title: String,
    /// One sentence on what happened.
    pub cause: String,
}

impl std::fmt::Display for EndingText {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{} {}", full_stop(&self.title), self.cause)
    }
}

/// How the level has ended, if it has.
pub fn ending(game: &Game) -> Option<EndingText> {
    let (title, cause) = match game.state().ending()? {
        Ending::TheEnd => (tr!("ending-the-end"), tr!("ending-the-end-cause")),
        Ending::InfiniteLoop => (tr!("ending-loop"), tr!("ending-loop-cause")),
        Ending::TooComplex => (tr!("ending-too-complex"), tr!("ending-too-complex-cause")),
        Ending::Destroyed => (tr!("ending-destroyed"), tr!("ending-destroyed-cause")),
        Ending::Transformed => (tr!("ending-transformed", things = became(game)), tr!("ending-transformed-cause")),
    };
    Some(EndingText { title, cause })
}

fn became(game: &Game) -> String {
    let mut seen = std::collections::BTreeSet::new();
    let kinds = game.state().became().iter().filter(|&&kind| seen.insert(kind));
    let names =
        kinds.enumerate().take(MOST_TOLD + 1).map(|(place, &kind)| match game.level().lexicon.name(kind).shown() {
            _ if place == MOST_TOLD => tr!("ending-more"),
            name if kind.is_word() => tr!("thing-word", name),
            name => name,
        });
    names.reduce(|things, thing| tr!("ending-and", things, thing)).unwrap_or_default()
}

/// How the game stands, in one line.
pub fn standing(game: &Game) -> String {
    let state = game.state();
    let mut told = vec![match state.won() {
        true => tr!("standing-won", count = state.moves()),
        false => tr!("standing-not-won", count = state.moves()),
    }];
    let lost_control = || (state.control_lost() && !state.won()).then(|| tr!("standing-nothing-is-you"));
    told.extend(ending(game).map(|ending| ending.to_string()).or_else(lost_control));
    told.extend(bonus(game).map(|bonuses| tr!("standing-collected", bonuses)));
    told.extend((state.deaths() > 0).then(|| full_stop(&tr!("count-deaths", count = state.deaths()))));
    told.extend(clock(game));
    told.extend(counters(game, |_| true));
    told.join(" ")
}
