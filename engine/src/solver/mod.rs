//! Search on the engine's own turn function. No rule of the game is repeated here.
//!
//! Nothing in a search depends on timing or on the number of threads, so a budget in states always gives the same
//! answer. The caller owns the clock: it passes a [`Stop`] that says when to give up.

mod bits;
mod codec;
mod codec_format2;
mod difficulty;
mod discovery;
mod event;
mod expand;
mod explore;
mod fairness;
mod frontier;
mod hint;
mod intent;
mod prune;
mod relevance;
mod runaway;
mod search;
mod shorten;
mod sketch;
mod stages;
mod store;
mod team;
mod terms;
mod untouched;
mod walk;
mod ways;

pub use difficulty::{Difficulty, estimate_difficulty};
pub use fairness::{Fairness, fairness};
pub use hint::{Hint, HintSearch};
pub use intent::{Intent, check_intent};
pub use runaway::{Runaway, find_runaway};
pub use stages::{Solver, solve};
pub use terms::{Answer, Budget, Goal, Shortfall, Verdict};
pub use ways::{Way, WaySearch, Ways};

pub use crate::job::{NEVER, Stop};
