//! A level's reactions, compiled: every name is resolved, and every selector can be asked what it matches.

mod compile;
mod compiled;
mod select;

pub(crate) use compile::Compiler;
pub(crate) use compiled::{Act, Change, Compiled, Landing, Program, ReactionSet, Select, When};
pub(crate) use select::{Finder, Match};
