//! Reactions: a trigger, a condition, a target and an effect, all as data.
//!
//! One evaluator runs them for two owners: a level's hidden rules and a mod's properties.

mod compile;
mod data;
mod describe;
mod effects;
mod holds;
mod program;
mod read;
mod rounds;
mod select;

pub(crate) use compile::Compiler;
pub use data::{Action, Condition, Destination, Effect, Heading, Params, Reach, Reaction, Selector, Trigger};
pub(crate) use holds::{Hold, with_holds};
pub(crate) use program::{Deed, Program, RuleSet, Select, When};
pub(crate) use read::read_initial;
pub use read::{Owner, read_reactions};
pub(crate) use rounds::ReactionScratch;
