//! Reactions as data: a trigger, a condition, a target and an effect.
//!
//! A level's hidden rules and a mod's properties are both made of these. Loading a level compiles them to one program.

mod data;
mod describe;
mod read;

pub use data::{Action, Condition, Destination, Effect, Heading, Params, Reach, Reaction, Selector, Trigger};
pub use describe::Description;
pub(crate) use read::read_initial;
pub use read::{Owner, read_reactions};
