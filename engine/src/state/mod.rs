//! Everything about a level in play that can change.

mod board;
mod entity;
mod grid;
mod view;

use std::sync::Arc;

pub(crate) use board::Board;
pub(crate) use entity::Slot;
pub use entity::{Entity, Marks};
pub use view::{EntityView, StateView};

use crate::reaction::{Hold, RuleSet};
use crate::record::TurnRecord;
use crate::sentence::{RuleRecord, RuleTable, read_book};
use crate::turn::{Limit, Outcome, Scratch, Turn};
use crate::{Dir, Input, Level, Pos, Properties};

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
    pub fired: RuleSet,
    /// The `while` rules that were to hold only once, and have let go.
    pub spent: RuleSet,
}

/// A state without its indexes, and without the entities that are still as the level began.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    edited: Vec<Entity>,
    made: Vec<Entity>,
    counters: Counters,
}

/// A level in play. Every method that takes a [`Level`] must be given the one that the state was made from.
#[derive(Clone, Debug)]
pub struct State {
    pub(crate) board: Board,
    pub(crate) counters: Counters,
    pub(crate) table: Arc<RuleTable>,
    /// The marks that `while` rules hold now, by target and then rule.
    pub(crate) holds: Vec<Hold>,
    pub(crate) scratch: Scratch,
}

impl State {
    /// The level's start.
    pub fn new(level: &Level) -> State {
        State::begin(level).expect("compiling a level checks that it can begin")
    }

    pub(crate) fn begin(level: &Level) -> Result<State, Limit> {
        let mut state = State {
            board: Board::new(level.size(), &level.start),
            counters: Counters::default(),
            table: RuleTable::new(Vec::new(), level).into(),
            holds: Vec::new(),
            scratch: Scratch::default(),
        };
        Turn::new(level, &mut state, None).load()?;
        Ok(state)
    }

    /// Plays one turn without a record. Unless it is accepted, nothing changes.
    #[inline]
    pub fn step(&mut self, level: &Level, input: Input) -> Outcome {
        Turn::new(level, self, None).play(input)
    }

    /// The same turn, told in `record`. Rule changes are left to [`crate::Game`].
    pub(crate) fn step_recorded(&mut self, level: &Level, input: Input, record: &mut TurnRecord) -> Outcome {
        Turn::new(level, self, Some(record)).play(input)
    }

    /// Takes back the accepted turn that was played last. It goes back one turn only.
    #[inline]
    pub fn take_back(&mut self, level: &Level) {
        Turn::new(level, self, None).roll_back();
    }

    pub fn snapshot(&self, level: &Level) -> Snapshot {
        let edited = self
            .board
            .edited()
            .map(|slot| self.board[slot])
            .filter(|entity| *entity != level.start[entity.id as usize]);
        Snapshot { edited: edited.collect(), made: self.board.made().copied().collect(), counters: self.counters }
    }

    pub fn restore(&mut self, level: &Level, snapshot: &Snapshot) {
        self.counters = snapshot.counters;
        self.rearrange(level, &snapshot.edited, &snapshot.made);
    }

    /// Makes the board the level's start with `edited` originals, by id, and `made` entities.
    #[inline]
    pub(crate) fn rearrange(&mut self, level: &Level, edited: &[Entity], made: &[Entity]) {
        Turn::new(level, self, None).rearrange(edited, made).expect("a state that was reached is within the limits");
    }

    /// Accepted turns since the start.
    pub fn moves(&self) -> u32 {
        self.counters.moves
    }

    pub fn deaths(&self) -> u32 {
        self.counters.deaths
    }

    #[inline]
    pub fn won(&self) -> bool {
        self.counters.won
    }

    /// Nothing is YOU.
    pub fn control_lost(&self) -> bool {
        self.counters.control_lost
    }

    pub fn gravity_reversed(&self) -> bool {
        self.counters.life.gravity_reversed
    }

    /// Turns left, if the level has a clock.
    pub fn clock(&self) -> Option<u32> {
        self.counters.life.clock
    }

    /// Every entity with the properties that it has now, by id.
    pub fn entities(&self) -> impl Iterator<Item = (&Entity, Properties)> {
        self.board.slots().map(|slot| (&self.board[slot], self.board.properties(slot)))
    }

    /// The entities in one cell of the board, by id.
    pub fn entities_at(&self, pos: Pos) -> impl Iterator<Item = (&Entity, Properties)> {
        self.board.at(pos).map(|slot| (&self.board[slot], self.board.properties(slot)))
    }

    /// The rule table, with the words that spell each rule. It is read afresh; [`crate::Game::rules`] keeps a copy.
    pub fn rules(&self, level: &Level) -> Vec<RuleRecord> {
        read_book(level, &self.board)
    }
}
