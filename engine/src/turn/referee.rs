//! Plays a turn as a transaction: it is accepted whole, or rolled back.

use std::sync::Arc;

use super::context::{Buffers, Refusal, RuleSet, Step, Turn};
use super::events::Events;
use super::workspace::Workspace;
use super::world::{Counters, Ending, Hold, World};
use super::{holds, life, steps, tracing};
use crate::board::Entity;
use crate::limits::Limit;
use crate::record::{Block, BlockReason, TurnRecord};
use crate::rewrite::Probe;
use crate::trace::Trace;
use crate::{Dir, Input, Level, Property};

/// What became of an input. Only an accepted one changes the state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Accepted,
    /// No YOU could move, or a pattern cancelled the turn.
    Blocked,
    AlreadyWon,
    /// The level has come to an [`crate::Ending`].
    Ended,
    TooComplex(Limit),
}

impl Outcome {
    #[inline]
    pub fn is_accepted(self) -> bool {
        self == Outcome::Accepted
    }
}

/// Plays one level's turns under the rule set `R`.
#[derive(Clone)]
pub(super) struct Referee<R> {
    steps: Arc<[Step<R>]>,
    /// The board's journal and the events have the rest of what it takes to roll a turn back.
    counters_before: Counters,
    holds_before: Vec<Hold>,
    pub events: Events,
    buffers: Buffers,
    own: R,
}

impl<R: RuleSet> Referee<R> {
    pub fn new(level: &Level) -> Referee<R> {
        Referee {
            steps: steps::needed_by(level).collect(),
            counters_before: Counters::default(),
            holds_before: Vec::new(),
            events: Events::default(),
            buffers: Buffers::default(),
            own: R::default(),
        }
    }

    #[inline(always)]
    fn turn<'a>(&'a mut self, level: &'a Level, world: &'a mut World) -> (Turn<'a, R>, &'a [Step<R>]) {
        let (World { board, counters, table, holds }, Referee { steps, events, buffers, own, .. }) = (world, self);
        (
            Turn {
                level,
                direction: None,
                is_second: false,
                board,
                counters,
                table,
                holds,
                events,
                record: None,
                buffers,
                own,
            },
            steps,
        )
    }

    /// Begins the first life.
    pub fn load(&mut self, level: &Level, world: &mut World) -> Result<(), Limit> {
        life::begin(&mut self.turn(level, world).0)
    }

    #[inline]
    pub fn rearrange(
        &mut self,
        level: &Level,
        world: &mut World,
        edited: &[Entity],
        made: &[Entity],
    ) -> Result<(), Limit> {
        life::rearrange(&mut self.turn(level, world).0, edited, made)
    }

    pub fn play(
        &mut self,
        level: &Level,
        world: &mut World,
        input: Input,
        mut record: Option<&mut TurnRecord>,
    ) -> Outcome {
        if world.counters.won {
            return Outcome::AlreadyWon;
        }
        if world.counters.life.whole.ending.is_some() {
            return Outcome::Ended;
        }
        let is_flipped = |dir: Dir| world.counters.life.gravity_reversed && matches!(dir, Dir::Up | Dir::Down);
        let direction = input.dir().map(|dir| if is_flipped(dir) { dir.opposite() } else { dir });
        let is_second = matches!(input, Input::Second(_));
        let played = self.open(level, world).map_err(Refusal::from).and_then(|()| {
            let (turn, steps) = self.turn(level, world);
            let mut turn = Turn { direction, is_second, record: record.as_deref_mut(), ..turn };
            let played = steps::run(&mut turn, steps);
            tracing::note_word_rules(&mut turn);
            played
        });
        let Err(refusal) = played else { return Outcome::Accepted };
        self.roll_back(level, world);
        let Refusal::TooComplex(limit) = refusal else { return Outcome::Blocked };
        // Patterns that run away are a modder's mistake in either format.
        let runaway = self.events.patterns.runaway;
        if let Some(ending) = R::ending_at(limit).filter(|_| runaway.is_none()) {
            if self.end_level(level, world, ending, record.as_deref_mut()).is_ok() {
                return Outcome::Accepted;
            }
            self.roll_back(level, world);
        }
        if let Some(record) = record {
            // Such a turn keeps only the block that explains it.
            let id = world.board.holders(Property::YOU).next().map(|slot| world.board[slot].id);
            let rule = runaway.map(|pass| level.patterns.passes[pass].id.clone());
            let block = Block { seq: 0, id, dir: direction, blocker_id: None, reason: BlockReason::TooComplex, rule };
            *record = TurnRecord { blocks: vec![block], ..TurnRecord::default() };
        }
        Outcome::TooComplex(limit)
    }

    pub fn begin_trace(&mut self, probe: Option<Probe>) {
        let planning = self.buffers.patterns.planning.get_mut();
        (planning.probe, planning.traced) = (probe, Some(Vec::new()));
        self.buffers.patterns.trace = Some(Box::default());
    }

    pub fn end_trace(&mut self) -> (Trace, Option<Probe>) {
        let Workspace { trace, planning, .. } = &mut self.buffers.patterns;
        (*trace.take().unwrap_or_default(), planning.take().probe)
    }

    /// Plays a turn in which nothing happens but this.
    #[cold]
    fn end_level(
        &mut self,
        level: &Level,
        world: &mut World,
        ending: Ending,
        mut record: Option<&mut TurnRecord>,
    ) -> Result<(), Limit> {
        record.iter_mut().for_each(|record| **record = TurnRecord::default());
        self.open(level, world)?;
        let mut turn = Turn { record, ..self.turn(level, world).0 };
        life::end_level(&mut turn, ending);
        steps::read_sentences(&mut turn)?;
        R::restore(&mut turn)?;
        life::end_turn(&mut turn)
    }

    /// Sets the point that [`Referee::roll_back`] returns to, and counts the turn.
    #[inline(always)]
    fn open(&mut self, level: &Level, world: &mut World) -> Result<(), Limit> {
        world.board.reset_effort();
        let renumbered = if world.board.close_gaps() { holds::rebuild(&mut self.turn(level, world).0) } else { Ok(()) };
        world.board.mark();
        (self.events.read_sentences, self.events.table_before) = (false, None);
        self.counters_before.copy_from(&world.counters);
        if level.program.has_holds() {
            self.holds_before.clone_from(&world.holds);
        }
        let counters = &mut world.counters;
        counters.moves = counters.moves.saturating_add(1);
        counters.life.turns = counters.life.turns.wrapping_add(1);
        counters.life.clock = counters.life.clock.map(|left| left.saturating_sub(1));
        renumbered
    }

    #[inline]
    pub fn roll_back(&mut self, level: &Level, world: &mut World) {
        world.board.roll_back();
        world.counters.copy_from(&self.counters_before);
        if let Some(table) = self.events.table_before.take() {
            world.table = table;
        }
        if level.program.has_holds() {
            world.holds.clone_from(&self.holds_before);
        }
    }
}
