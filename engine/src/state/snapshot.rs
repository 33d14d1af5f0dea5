//! A state in little memory.

use crate::board::Entity;
use crate::turn::Counters;

/// A state without its indexes, and without the entities that are still as the level began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub(super) edited: Vec<Entity>,
    pub(super) made: Vec<Entity>,
    pub(super) counters: Counters,
}
