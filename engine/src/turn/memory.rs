//! The parts of a format-2 state that have no fixed size. States share them, so a snapshot costs nothing.

use std::sync::Arc;

use crate::{Dir, Kind, Pos};

/// One turn, and through it all those before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    /// The things that changed in this turn, as they were when it began, by id.
    pub changed: Vec<Moment>,
    /// The things that were BACK in this turn, by id, each with the number of turns for which it had been.
    pub going_back: Vec<(u32, u32)>,
    /// What LEVEL turned into.
    pub became: Vec<Kind>,
    pub earlier: Option<Arc<Memory>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub id: u32,
    pub kind: Kind,
    pub pos: Pos,
    pub facing: Dir,
}

/// The turns, the latest first.
pub(crate) fn turns(latest: &Option<Arc<Memory>>) -> impl Iterator<Item = &Memory> {
    std::iter::successors(latest.as_deref(), |turn| turn.earlier.as_deref())
}

/// A long game would otherwise be dropped by a recursion as deep as it is long.
impl Drop for Memory {
    fn drop(&mut self) {
        let mut earlier = self.earlier.take();
        while let Some(mut turn) = earlier.and_then(Arc::into_inner) {
            earlier = turn.earlier.take();
        }
    }
}
