//! The turn function. Play, replay, solver and generator all come through [`Turn::play`].

mod contacts;
mod derive;
mod life;
mod movement;
mod nouns;
mod tele;

use std::sync::Arc;

pub(crate) use movement::Mover;

use crate::level::{Blocked, OnDeath};
use crate::reaction::{Hold, ReactionScratch};
use crate::record::{Block, BlockReason, TurnRecord};
use crate::sentence::{Rule, RuleTable, Scanner};
use crate::state::{Board, Counters, Slot, State};
use crate::{Dir, Input, Level, Properties, Property, limits};

/// A limit that a turn would have passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Readings,
    Rules,
    Entities,
    Rounds,
    Effort,
}

impl std::fmt::Display for Limit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Limit::Readings => write!(f, "a run of stacked words has more than {} readings", limits::READINGS),
            Limit::Rules => write!(f, "there are more than {} rules", limits::RULES),
            Limit::Entities => write!(f, "there are more than {} entities", limits::ENTITIES),
            Limit::Rounds => write!(f, "reactions go on for more than {} rounds", limits::ROUNDS),
            Limit::Effort => write!(f, "it takes more than {} steps to work out", limits::TURN_EFFORT),
        }
    }
}

/// What became of an input. Only an accepted one changes the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    /// No YOU could move.
    Blocked,
    AlreadyWon,
    TooComplex(Limit),
}

impl Outcome {
    #[inline]
    pub fn is_accepted(self) -> bool {
        self == Outcome::Accepted
    }
}

/// Buffers that live from turn to turn, so that a plain turn allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    /// The last turn scanned the words, so the rule records may be out of date.
    pub scanned: bool,
    pub reactions: ReactionScratch,
    /// The table that the turn began with, once a scan has replaced it.
    pub replaced_table: Option<Arc<RuleTable>>,
    /// The latest first.
    recent_tables: Vec<Arc<RuleTable>>,
    counters_before: Counters,
    holds_before: Vec<Hold>,
    scanner: Scanner,
    rules: Vec<Rule>,
    slots: Vec<Slot>,
    judged: derive::Judged,
    movement: movement::MovementScratch,
    values: nouns::Values,
}

/// A state while one turn works on it.
pub(crate) struct Turn<'a> {
    pub level: &'a Level,
    pub board: &'a mut Board,
    pub counters: &'a mut Counters,
    pub table: &'a mut Arc<RuleTable>,
    pub holds: &'a mut Vec<Hold>,
    pub scratch: &'a mut Scratch,
    pub record: Option<&'a mut TurnRecord>,
}

impl<'a> Turn<'a> {
    #[inline]
    pub fn new(level: &'a Level, state: &'a mut State, record: Option<&'a mut TurnRecord>) -> Turn<'a> {
        let State { board, counters, table, holds, scratch } = state;
        Turn { level, board, counters, table, holds, scratch, record }
    }

    /// One turn, as a transaction.
    pub fn play(&mut self, input: Input) -> Outcome {
        if self.counters.won {
            return Outcome::AlreadyWon;
        }
        let direction = match input {
            Input::Move(dir @ (Dir::Up | Dir::Down)) if self.counters.life.gravity_reversed => Some(dir.opposite()),
            Input::Move(dir) => Some(dir),
            Input::Wait => None,
        };
        let outcome = self.open().and_then(|()| self.resolve(direction)).unwrap_or_else(Outcome::TooComplex);
        if !outcome.is_accepted() {
            self.roll_back();
            self.record_refusal(outcome, direction);
        }
        outcome
    }

    /// Sets the point that [`Turn::roll_back`] returns to.
    #[inline]
    fn open(&mut self) -> Result<(), Limit> {
        self.board.reset_effort();
        let renumbered = if self.board.close_gaps() { self.rebuild_holds() } else { Ok(()) };
        self.board.mark();
        self.scratch.scanned = false;
        self.scratch.replaced_table = None;
        self.scratch.counters_before = *self.counters;
        if !self.level.program.is_empty() {
            self.scratch.holds_before.clone_from(self.holds);
        }
        renumbered?;
        self.judge()
    }

    #[inline]
    pub fn roll_back(&mut self) {
        self.board.roll_back();
        *self.counters = self.scratch.counters_before;
        if let Some(table) = self.scratch.replaced_table.take() {
            *self.table = table;
        }
        if !self.level.program.is_empty() {
            self.holds.clone_from(&self.scratch.holds_before);
        }
    }

    /// The nine steps of `docs/rules.md`.
    fn resolve(&mut self, direction: Option<Dir>) -> Result<Outcome, Limit> {
        let reacts = !self.level.program.is_empty();
        if reacts {
            self.note_beginning();
        }
        if let Some(dir) = direction
            && !self.move_you(dir)?
            && self.level.file.options.blocked == Blocked::Ignore
        {
            return Ok(Outcome::Blocked);
        }
        self.count_turn();
        self.move_movers()?;
        self.shift()?;
        self.scan()?;
        self.transform()?;
        self.scan()?;
        self.tele()?;
        self.scan()?;
        self.face()?;
        if reacts {
            self.react(direction)?;
        }
        self.contacts()?;
        self.make()?;
        self.scan()?;
        if reacts {
            self.react_to_contacts()?;
        }
        self.counters.life.last_direction = direction.or(self.counters.life.last_direction);
        self.conclude()?;
        Ok(Outcome::Accepted)
    }

    fn count_turn(&mut self) {
        let counters = &mut *self.counters;
        counters.moves = counters.moves.saturating_add(1);
        counters.life.turns = counters.life.turns.wrapping_add(1);
        counters.life.clock = counters.life.clock.map(|left| left.saturating_sub(1));
    }

    /// UP, RIGHT, DOWN and LEFT.
    #[inline]
    fn face(&mut self) -> Result<(), Limit> {
        if !self.level.lexicon.mentioned.meets(Properties::of(&Property::DIRECTIONS)) {
            return Ok(());
        }
        for (property, dir) in Property::DIRECTIONS.into_iter().zip(Dir::ALL) {
            self.for_each_holder(property, |turn, slot| {
                turn.turn_to(slot, dir);
                Ok(())
            })?;
        }
        self.judge()
    }

    fn conclude(&mut self) -> Result<(), Limit> {
        let (mut won, control_lost) = (false, !self.board.any(Property::YOU));
        if self.board.any(Property::WIN) {
            for you in self.board.holders(Property::YOU) {
                won = won || self.touches_win(you);
                self.board.check_effort()?;
            }
        }
        (self.counters.won, self.counters.control_lost) = (won, control_lost);
        if control_lost && self.level.file.options.on_death == OnDeath::Respawn {
            self.respawn()?;
        }
        Ok(())
    }

    #[inline(always)]
    fn touches_win(&self, slot: Slot) -> bool {
        const COUNTS: Properties = Properties::of(&[Property::WIN, Property::HIDDEN, Property::LOCKED]);
        let wins = |other| self.board.properties(other).within(COUNTS) == Properties::of(&[Property::WIN]);
        self.board.touches(slot, wins)
    }

    /// Runs `act` on each entity that has `property` now, by id.
    #[inline]
    fn for_each_holder(
        &mut self,
        property: Property,
        mut act: impl FnMut(&mut Self, Slot) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        if !self.board.any(property) {
            return Ok(());
        }
        let mut slots = std::mem::take(&mut self.scratch.slots);
        slots.clear();
        slots.extend(self.board.holders(property));
        let result = slots.iter().try_for_each(|&slot| act(self, slot).and_then(|()| self.board.check_effort()));
        self.scratch.slots = slots;
        result
    }

    /// A refused turn keeps only the blocks that explain it.
    fn record_refusal(&mut self, outcome: Outcome, dir: Option<Dir>) {
        let Some(record) = &mut self.record else { return };
        if let Outcome::TooComplex(_) = outcome {
            let id = self.board.holders(Property::YOU).next().map(|slot| self.board[slot].id);
            let block = Block { seq: 0, id, dir, blocker_id: None, reason: BlockReason::TooComplex };
            **record = TurnRecord { blocks: vec![block], ..TurnRecord::default() };
        }
    }
}
