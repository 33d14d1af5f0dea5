//! A level's pattern rules, compiled, and the search for their matches. Nothing here changes a board.

mod compile;
mod compiled;
mod layout;
mod left;
mod matches;
mod names;
mod right;
mod scene;
mod search;

pub(crate) use compile::PatternCompiler;
pub(crate) use compiled::{Action, Making, Number, Numbers, Pass, Patterns, Rule, Write};
pub(crate) use matches::{Match, Matches, Probe};
pub(crate) use scene::{Arrows, Heads, Scene, Value};
pub(crate) use search::{Miss, Unmet};
