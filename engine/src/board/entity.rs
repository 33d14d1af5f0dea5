//! What the board stores about one entity.

use crate::{Dir, Kind, Noun, Pos, Properties, Property, Word};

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
    /// Format 2 takes things from the oldest to the youngest. It is the id, until a transformation makes it younger.
    pub(crate) age: u32,
    pub(crate) history: History,
}

impl Entity {
    pub(crate) fn new(id: u32, kind: Kind, pos: Pos, facing: Dir) -> Entity {
        Entity { id, kind, pos, facing, alive: true, marks: Marks::NONE, age: id, history: History::default() }
    }

    /// It is a word, or an object that is WORD.
    #[inline]
    pub fn is_read(&self) -> bool {
        self.kind.is_word() || self.history.is_read()
    }

    /// What it is in a sentence.
    #[inline]
    pub(crate) fn read_as(&self) -> Option<Word> {
        self.kind.as_word().or(self.history.is_read().then(|| Word::Noun(self.kind.noun())))
    }
}

/// What format 2 remembers of an entity, in few bits so that format 1 does not pay for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct History(pub u16);

impl History {
    pub const BITS: u32 = Kind::BITS + 1;
    const READ: u16 = 1 << Kind::BITS;

    /// It was WORD when the sentences were last read.
    #[inline]
    pub fn is_read(self) -> bool {
        self.0 & History::READ != 0
    }

    pub fn with_read(self, is_read: bool) -> History {
        History(self.0 & !History::READ | if is_read { History::READ } else { 0 })
    }

    /// What it was before its first transformation. No object is of the noun TEXT, so that stands for none.
    pub fn first_kind(self) -> Option<Kind> {
        Some(Kind(self.0 & !History::READ)).filter(|&kind| kind != Kind::object(Noun::TEXT))
    }

    pub fn with_first_kind(self, kind: Option<Kind>) -> History {
        History(self.0 & History::READ | kind.map_or(0, |kind| kind.0))
    }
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
