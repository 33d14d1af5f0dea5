//! All that a turn can change.

use std::sync::Arc;

use super::memory::Memory;
use crate::board::{Board, Marks, Slot};
use crate::program::{Change, ReactionSet};
use crate::rewrite::Numbers;
use crate::sentence::RuleTable;
use crate::{Dir, Level, Properties};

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
            table: RuleTable::new(Vec::new(), level.language(), 0).expect("no rules pass no limit").into(),
            holds: Vec::new(),
        }
    }
}

/// What a state holds besides its entities.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Counters {
    pub moves: u32,
    pub deaths: u32,
    pub won: bool,
    pub control_lost: bool,
    /// No turn reads this. A search sets it once the moves so far have done what its goal requires.
    pub is_flagged: bool,
    pub life: Life,
}

impl Counters {
    /// Every turn does this. A derived `clone_from` would copy it all twice.
    #[inline(always)]
    pub fn copy_from(&mut self, Counters { moves, deaths, won, control_lost, is_flagged, life }: &Counters) {
        (self.moves, self.deaths, self.won, self.control_lost) = (*moves, *deaths, *won, *control_lost);
        self.is_flagged = *is_flagged;
        let Life {
            next_id,
            turns,
            clock,
            gravity_reversed,
            last_direction,
            fired,
            spent,
            numbers,
            luck,
            whole,
            memory,
        } = life;
        let own = &mut self.life;
        (own.next_id, own.turns, own.clock, own.luck) = (*next_id, *turns, *clock, *luck);
        (own.gravity_reversed, own.last_direction) = (*gravity_reversed, *last_direction);
        (own.fired, own.spent, own.numbers, own.whole) = (*fired, *spent, *numbers, *whole);
        own.memory.clone_from(memory);
    }
}

/// The counters that a respawn sets back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Life {
    pub next_id: u32,
    pub turns: u32,
    pub clock: Option<u32>,
    pub gravity_reversed: bool,
    pub last_direction: Option<Dir>,
    pub fired: ReactionSet,
    /// The `while` rules that were to hold only once, and have let go.
    pub spent: ReactionSet,
    /// The values of the counters that patterns keep.
    pub numbers: Numbers,
    /// Seeds what patterns leave to chance. It moves on in each turn that draws on it, and is small, so that a search
    /// still comes to an end.
    pub luck: u8,
    pub whole: Whole,
    /// Only a level with BACK, or one that has turned into something, has any.
    pub memory: Option<Arc<Memory>>,
}

impl Life {
    #[inline]
    pub fn gravity(&self) -> Dir {
        if self.gravity_reversed { Dir::Up } else { Dir::Down }
    }
}

/// What format 2 keeps about the level as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Whole {
    pub ending: Option<Ending>,
    pub bonus: u32,
    /// The last input was a wait.
    pub idle: bool,
    /// Seeds all that is left to chance. It is small, so that a search still comes to an end.
    pub dice: u8,
    pub facing: Dir,
    /// Which of the 3D things is steered, counted from the first.
    pub steered: u8,
    /// The latecomers that have joined ALL.
    pub joined: u64,
    /// What rules give the level itself. It follows from the rest.
    pub properties: Properties,
}

impl Default for Whole {
    fn default() -> Whole {
        Whole {
            ending: None,
            bonus: 0,
            idle: false,
            dice: 0,
            facing: Dir::Down,
            steered: 0,
            joined: 0,
            properties: Properties::NONE,
        }
    }
}

/// How a level of format 2 came to its end, other than by a plain win. It takes no more turns, but can be undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// It was won by END, or by ALL IS DONE.
    TheEnd,
    /// LEVEL turned into something else.
    Transformed,
    /// A rule destroyed the level itself.
    Destroyed,
    InfiniteLoop,
    TooComplex,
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
