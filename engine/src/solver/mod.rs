//! Search on the engine's own turn function. No rule of the game is repeated here.
//!
//! Nothing in a search depends on timing or on the number of threads, so a budget in states always gives the same
//! answer. The caller owns the clock: it passes a [`Stop`] that says when to give up.

mod bits;
mod codec;
mod codec_format2;
mod discovery;
mod expand;
mod fairness;
mod frontier;
mod hint;
mod relevance;
mod runaway;
mod search;
mod shorten;
mod stages;
mod store;
mod terms;
mod walk;

pub use fairness::{Fairness, fairness};
pub use hint::{Hint, HintSearch};
pub use runaway::{Runaway, find_runaway};
pub use stages::{Solver, solve};
pub use terms::{Answer, Budget, Goal, Shortfall, Verdict};

pub use crate::job::{NEVER, Stop};
