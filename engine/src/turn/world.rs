//! All that a turn can change.

use std::sync::Arc;

use crate::board::{Board, Marks, Slot};
use crate::program::{Change, ReactionSet};
use crate::sentence::RuleTable;
use crate::{Dir, Level};

#[derive(Clone, Debug)]
pub(crate) struct World {
    pub board: Board,
    pub counters: Counters,
    pub table: Arc<RuleTable>,
    /// The marks that `while` rules hold now, by target and then rule.
    pub holds: Vec<Hold>,
}

impl World {
    /// The level's pieces, before any sentence has been read.
    pub fn new(level: &Level) -> World {
        World {
            board: Board::new(level.size(), &level.start, &level.lexicon),
            counters: Counters::default(),
            table: RuleTable::new(Vec::new(), level.language()).into(),
            holds: Vec::new(),
        }
    }
}

/// What a state holds besides its entities.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counters {
    pub moves: u32,
    pub deaths: u32,
    pub won: bool,
    pub control_lost: bool,
    pub life: Life,
}

/// The counters that a respawn sets back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Life {
    pub next_id: u32,
    pub turns: u32,
    pub clock: Option<u32>,
    pub gravity_reversed: bool,
    pub last_direction: Option<Dir>,
    pub fired: ReactionSet,
    /// The `while` rules that were to hold only once, and have let go.
    pub spent: ReactionSet,
}

/// One `while` rule's mark on one entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hold {
    pub target: Slot,
    pub rule: usize,
    /// The first `self` that it is held for.
    pub source: Option<Slot>,
}

/// An entity's own marks under those that are held for it.
#[inline]
pub(crate) fn with_holds(mut marks: Marks, slot: Slot, holds: &[Hold], level: &Level) -> Marks {
    for hold in holds[holds.partition_point(|hold| hold.target < slot)..].iter().take_while(|hold| hold.target == slot)
    {
        if let Change::Mark { property, on } = level.program.rules[hold.rule].act.change {
            marks.set(property, on);
        }
    }
    marks
}
