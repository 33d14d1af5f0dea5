//! A level in play.

use super::snapshot::Snapshot;
use crate::board::Entity;
use crate::catalog::CounterDef;
use crate::record::TurnRecord;
use crate::rewrite::Probe;
use crate::sentence::{RuleRecord, read_book};
use crate::trace::{Trace, TraceStep};
use crate::turn::{Ending, Events, Outcome, Rules, World};
use crate::{BuiltIn, Dir, Format, Input, Kind, Level, Noun, Pos, Properties};

/// A level in play. Every method that takes a [`Level`] must be given the one that the state was made from.
#[derive(Clone)]
pub struct State {
    pub(crate) world: World,
    rules: Rules,
}

impl std::fmt::Debug for State {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.world.fmt(f)
    }
}

impl State {
    /// The level's start.
    pub fn new(level: &Level) -> State {
        State::begin(level).expect("compiling a level checks that it can begin")
    }

    /// The error says which limit the start passes.
    pub(crate) fn begin(level: &Level) -> Result<State, String> {
        let (mut world, mut rules) = (World::new(level), Rules::new(level));
        rules.load(level, &mut world).map_err(|limit| rules.events().describe(limit, level))?;
        Ok(State { world, rules })
    }

    /// Plays one turn without a record. Unless it is accepted, nothing changes.
    #[inline]
    pub fn step(&mut self, level: &Level, input: Input) -> Outcome {
        self.rules.play(level, &mut self.world, input, None)
    }

    /// The same turn, told in `record`. Rule changes are left to [`crate::Game`].
    pub(crate) fn step_recorded(&mut self, level: &Level, input: Input, record: &mut TurnRecord) -> Outcome {
        self.rules.play(level, &mut self.world, input, Some(record))
    }

    /// The same turn, traced.
    pub(crate) fn step_traced(
        &mut self,
        level: &Level,
        input: Input,
        record: &mut TurnRecord,
        probe: Option<Probe>,
    ) -> (Outcome, Trace, Option<Probe>) {
        self.rules.begin_trace(probe);
        let outcome = self.step_recorded(level, input, record);
        let (trace, probe) = self.rules.end_trace();
        (outcome, trace, probe)
    }

    /// This state with the board as it was after a step of a trace. `None` if that board is past a limit.
    pub(crate) fn with_board_after(mut self, level: &Level, step: &TraceStep) -> Option<State> {
        self.world.counters.life.numbers = step.numbers;
        self.rules.rearrange(level, &mut self.world, &step.edited, &step.made).is_ok().then_some(self)
    }

    /// What happened in the last turn, even if it was refused.
    #[inline]
    pub(crate) fn last_turn(&self) -> &Events {
        self.rules.events()
    }

    /// The steps of work that the last turn took, which [`crate::limits::TURN_EFFORT`] bounds.
    pub fn last_effort(&self) -> u64 {
        self.world.board.effort()
    }

    /// Takes back the accepted turn that was played last. It goes back one turn only.
    #[inline]
    pub fn take_back(&mut self, level: &Level) {
        self.rules.roll_back(level, &mut self.world);
    }

    pub fn snapshot(&self, level: &Level) -> Snapshot {
        let edited = self
            .world
            .board
            .edited()
            .map(|slot| self.world.board[slot])
            .filter(|entity| *entity != level.start[entity.id as usize]);
        Snapshot {
            edited: edited.collect(),
            made: self.world.board.made().copied().collect(),
            counters: self.world.counters.clone(),
        }
    }

    pub fn restore(&mut self, level: &Level, snapshot: &Snapshot) {
        self.world.counters.clone_from(&snapshot.counters);
        self.rearrange(level, &snapshot.edited, &snapshot.made);
    }

    /// Makes the board the level's start with `edited` originals, by id, and `made` entities.
    #[inline]
    pub(crate) fn rearrange(&mut self, level: &Level, edited: &[Entity], made: &[Entity]) {
        self.rules
            .rearrange(level, &mut self.world, edited, made)
            .expect("a state that was reached is within the limits");
    }

    /// Accepted turns since the start.
    pub fn moves(&self) -> u32 {
        self.world.counters.moves
    }

    pub fn deaths(&self) -> u32 {
        self.world.counters.deaths
    }

    #[inline]
    pub fn won(&self) -> bool {
        self.world.counters.won
    }

    /// Nothing is YOU.
    pub fn control_lost(&self) -> bool {
        self.world.counters.control_lost
    }

    /// Whether anything has a property that moves it without the player.
    pub fn moves_by_itself(&self) -> bool {
        use BuiltIn::{Auto, Back, Chill, More, Move, Shift};
        [Move, Auto, Chill, Shift, More, Back].into_iter().chain(BuiltIn::NUDGES).any(|word| self.world.board.any(word))
    }

    pub fn gravity_reversed(&self) -> bool {
        self.world.counters.life.gravity_reversed
    }

    /// How the level came to its end, if it did by anything but a plain win.
    pub fn ending(&self) -> Option<Ending> {
        self.world.counters.life.whole.ending
    }

    /// How many BONUS things have been collected.
    pub fn bonus(&self) -> u32 {
        self.world.counters.life.whole.bonus
    }

    /// What LEVEL turned into, with one entry for each thing.
    pub fn became(&self) -> &[Kind] {
        self.world.counters.life.memory.as_ref().map_or(&[], |memory| &memory.became)
    }

    /// The properties that rules give the level as a whole, and the way that it faces, which is down at first.
    pub fn level_itself(&self) -> (Properties, Dir) {
        let whole = &self.world.counters.life.whole;
        (whole.properties, whole.facing)
    }

    /// The properties that every empty cell has, whatever is round it.
    pub fn empty_cells(&self, level: &Level) -> Properties {
        let clauses = (level.format() >= Format::Two).then_some(&self.world.table.clauses);
        clauses.map_or(Properties::NONE, |clauses| clauses.noun(Noun::EMPTY).plain.within(Properties::SPELLED))
    }

    /// The counters that the level's patterns keep, each with its name and its value.
    pub fn counters<'a>(&self, level: &'a Level) -> impl Iterator<Item = (&'a str, &'a CounterDef, u16)> + use<'a> {
        let counters = level.patterns.counters.iter().zip(self.world.counters.life.numbers);
        counters.map(|((name, counter), value)| (&**name, counter, value))
    }

    /// Turns left, if the level has a clock.
    pub fn clock(&self) -> Option<u32> {
        self.world.counters.life.clock
    }

    /// Every entity with the properties that it has now, by id.
    pub fn entities(&self) -> impl Iterator<Item = (&Entity, Properties)> {
        self.world.board.slots().map(|slot| (&self.world.board[slot], self.world.board.properties(slot)))
    }

    /// The entities in one cell of the board, by id.
    pub fn entities_at(&self, pos: Pos) -> impl Iterator<Item = (&Entity, Properties)> {
        self.world.board.at(pos).map(|slot| (&self.world.board[slot], self.world.board.properties(slot)))
    }

    /// The rule table, with the words that spell each rule. It is read afresh; [`crate::Game::rules`] keeps a copy.
    pub fn rules(&self, level: &Level) -> Vec<RuleRecord> {
        read_book(level.language(), &self.world.board)
    }
}
