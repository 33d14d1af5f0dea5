//! What the board stores about one entity.

use crate::{Dir, Kind, Pos, Properties, Property};

/// Properties that reactions gave or took. They beat sentences, and no property is in both sets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    pub granted: Properties,
    pub revoked: Properties,
}

impl Marks {
    pub const NONE: Marks = Marks { granted: Properties::NONE, revoked: Properties::NONE };

    pub(crate) fn set(&mut self, property: Property, on: bool) {
        self.granted.set(property, on);
        // No sentence hides or locks, so there is nothing to revoke: the mark just goes.
        self.revoked.set(property, !on && Properties::SPELLED.has(property));
    }
}

/// A word or an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Entity {
    pub id: u32,
    pub kind: Kind,
    pub pos: Pos,
    pub facing: Dir,
    pub(crate) alive: bool,
    pub marks: Marks,
}

/// An entity's place in the board's list. Slots are in the order of ids, and the level's own entities keep theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Slot(pub u32);

impl Slot {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
