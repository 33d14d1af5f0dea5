//! The ways in which a test's moves can turn out.

use miau_engine::data::{did_you_mean, quoted};
use miau_engine::{Ending, Outcome as Turn};
use miau_language::tr;
use strum::{Display, IntoStaticStr, VariantArray};

use super::playthrough::Playthrough;

/// More than one can hold at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Outcome {
    TooComplex,
    InfiniteLoop,
    TheEnd,
    Transformed,
    Destroyed,
    Won,
    Lost,
    Blocked,
    Playing,
}

const OTHER_NAMES: [(&str, Outcome); 10] = [
    ("win", Outcome::Won),
    ("wins", Outcome::Won),
    ("solved", Outcome::Won),
    ("lose", Outcome::Lost),
    ("loses", Outcome::Lost),
    ("died", Outcome::Lost),
    ("dead", Outcome::Lost),
    ("control_lost", Outcome::Lost),
    ("lost_control", Outcome::Lost),
    ("refused", Outcome::Blocked),
];

impl Outcome {
    pub fn names() -> impl Iterator<Item = (&'static str, Outcome)> {
        Outcome::VARIANTS.iter().map(|&outcome| (outcome.into(), outcome)).chain(OTHER_NAMES)
    }

    /// Reads `won`, `Too complex` or `not won`, and tells whether it should hold.
    pub fn parse(text: &str) -> Option<(Outcome, bool)> {
        let name = text.trim().to_lowercase().replace([' ', '-'], "_");
        let (name, holds) = name.strip_prefix("not_").map_or((&*name, true), |name| (name, false));
        Outcome::names().find(|known| known.0 == name).map(|known| (known.1, holds))
    }

    /// The message for a text that names none.
    pub fn unknown(text: &str) -> String {
        let guess = did_you_mean(text.trim(), Outcome::names().map(|known| known.0));
        match guess.is_empty() {
            true => tr!("test-no-outcome", name = quoted(text.trim())),
            false => tr!("test-misspelled-outcome", name = quoted(text.trim()), guess),
        }
    }

    pub fn holds(self, run: &Playthrough) -> bool {
        let state = run.game.state();
        let ended_by = |ending| state.ending() == Some(ending);
        match self {
            Outcome::TooComplex => {
                ended_by(Ending::TooComplex) || run.refusals.iter().any(|it| matches!(it.1, Turn::TooComplex(_)))
            }
            Outcome::InfiniteLoop => ended_by(Ending::InfiniteLoop),
            Outcome::TheEnd => ended_by(Ending::TheEnd),
            Outcome::Transformed => ended_by(Ending::Transformed),
            Outcome::Destroyed => ended_by(Ending::Destroyed),
            Outcome::Won => state.won(),
            Outcome::Lost => !state.won() && (state.control_lost() || run.died),
            Outcome::Blocked => run.refusals.last() == Some(&(run.played, Turn::Blocked)),
            Outcome::Playing => !state.won() && state.ending().is_none() && !Outcome::Lost.holds(run),
        }
    }

    /// The one that says most about how it went.
    pub fn of(run: &Playthrough) -> Outcome {
        Outcome::VARIANTS.iter().copied().find(|outcome| outcome.holds(run)).unwrap_or(Outcome::Playing)
    }
}
