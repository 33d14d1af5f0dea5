//! What every step works on, and what a rule set has to provide.

use std::sync::Arc;

use super::events::Events;
use super::workspace::{Mover, Workspace};
use super::world::{Counters, Ending, Hold};
use crate::board::{Board, PropertyKey, Slot};
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::program::{Match, ReactionSet};
use crate::record::{DestroyCause, TurnRecord};
use crate::sentence::{Reader, RuleTable};
use crate::words::{BuiltIn, Invented};
use crate::{Dir, Kind, Level, Noun, Property};

/// How one format plays. A value of it holds only that format's buffers and caches.
///
/// The board, the records, reactions and the course of a life are the same for all, and call on these.
pub(super) trait RuleSet: Clone + Default + 'static {
    /// A turn, from first to last.
    const STEPS: &[Step<Self>];

    /// Makes the rule table what the board spells, and gives every entity its properties under it.
    fn read_sentences(turn: &mut Turn<Self>) -> Result<(), Limit>;

    /// Brings up to date the properties that depend on conditions, if the board has changed.
    fn update_conditions(turn: &mut Turn<Self>) -> Result<(), Limit>;

    /// Works out the properties of an entity that is new, or of a new kind.
    fn update_properties(turn: &mut Turn<Self>, slot: Slot) -> Result<(), Limit>;

    fn update_all_properties(turn: &mut Turn<Self>) -> Result<(), Limit>;

    /// Works out a living entity's properties after its marks have changed.
    fn apply_marks(turn: &mut Turn<Self>, slot: Slot);

    /// Turns the target of a reaction into another kind.
    fn transform(turn: &mut Turn<Self>, slot: Slot, kind: Kind) -> Result<(), Limit>;

    /// Destroys an entity, which leaves what it HAS.
    fn destroy(turn: &mut Turn<Self>, slot: Slot, cause: DestroyCause) -> Result<(), Limit>;

    /// Lets the targets of a reaction try one step each.
    fn nudge(turn: &mut Turn<Self>, movers: &mut [Mover]) -> Result<(), Limit>;

    /// Lets the things that patterns have sent try one step each, in a new phase.
    fn send(turn: &mut Turn<Self>, movers: &mut [Mover]) -> Result<(), Limit>;

    /// Adds the nouns that a mod's verb gives an entity.
    fn values(turn: &Turn<Self>, slot: Slot, verb: Invented, into: &mut Vec<Noun>);

    /// Settles what destroys what by touching it.
    fn contacts(turn: &mut Turn<Self>) -> Result<(), Limit>;

    /// Whether the sentences may have changed since they were read.
    #[inline(always)]
    fn must_read(turn: &Turn<Self>) -> bool {
        turn.board.needs_scan
    }

    /// Whether the player's keys still move anything.
    #[inline(always)]
    fn has_player(turn: &Turn<Self>) -> bool {
        turn.board.any(Property::YOU)
    }

    /// What happens as a life begins, once its sentences are read and its reactions have run.
    fn begin_life(_: &mut Turn<Self>) -> Result<(), Limit> {
        Ok(())
    }

    /// Works out the rule table and the properties of a stored state, and changes nothing else.
    #[inline(always)]
    fn restore(turn: &mut Turn<Self>) -> Result<(), Limit> {
        if turn.board.needs_scan { Self::read_sentences(turn) } else { Ok(()) }
    }

    /// How a turn that passes this limit ends the level. With `None` the turn is refused.
    fn ending_at(_: Limit) -> Option<Ending> {
        None
    }
}

/// One entry in a rule set's list.
pub(super) struct Step<R> {
    pub sees: Sees,
    pub run: fn(&mut Turn<R>) -> Result<(), Refusal>,
    pub needed: Needed,
}

/// What is brought up to date before a step runs. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sees {
    /// Properties are as the step before saw them.
    Nothing,
    Conditions,
    /// The rule table, and the marks that `while` rules hold.
    Sentences,
}

/// Which levels have a step. The others do not pay for it.
#[derive(Clone, Copy)]
pub(super) enum Needed {
    Always,
    ForReactions,
    ForPatterns,
    ForPasses(Moment),
    /// Those that mention any of these.
    ForWords(&'static [BuiltIn]),
}

/// Why a turn is rolled back.
#[derive(Clone, Copy, Debug)]
pub(super) enum Refusal {
    Blocked,
    TooComplex(Limit),
}

impl From<Limit> for Refusal {
    fn from(limit: Limit) -> Refusal {
        Refusal::TooComplex(limit)
    }
}

/// Memory that is kept from turn to turn, so that a plain turn allocates nothing. No step finds a result in it.
#[derive(Clone, Debug, Default)]
pub(super) struct Buffers {
    pub reader: Reader,
    pub slots: Vec<Slot>,
    pub movers: Vec<Mover>,
    pub matches: Vec<Match>,
    pub subjects: Vec<Match>,
    pub targets: Vec<Slot>,
    pub changed: Vec<(Slot, Kind)>,
    pub holds: Vec<Hold>,
    /// The board's revision and the fired rules when the holds were last worked out.
    pub holds_as_of: (u64, ReactionSet),
    pub patterns: Workspace,
}

/// A world while one turn works on it.
pub(super) struct Turn<'a, R> {
    pub level: &'a Level,
    /// Where the player moves, after gravity; `None` for a wait.
    pub direction: Option<Dir>,
    /// The player used the second set of keys.
    pub is_second: bool,
    pub board: &'a mut Board,
    pub counters: &'a mut Counters,
    pub table: &'a mut Arc<RuleTable>,
    pub holds: &'a mut Vec<Hold>,
    pub events: &'a mut Events,
    pub record: Option<&'a mut TurnRecord>,
    pub buffers: &'a mut Buffers,
    pub own: &'a mut R,
}

impl<R> Turn<'_, R> {
    /// Lends `work` a buffer, emptied, and takes it back afterwards.
    #[inline(always)]
    pub fn with_buffer<T, U>(
        &mut self,
        buffer: impl Fn(&mut Self) -> &mut Vec<T>,
        work: impl FnOnce(&mut Self, &mut Vec<T>) -> U,
    ) -> U {
        let mut lent = std::mem::take(buffer(self));
        lent.clear();
        let result = work(self, &mut lent);
        *buffer(self) = lent;
        result
    }

    /// Runs `act` on each entity that has `property` now, by id.
    #[inline]
    pub fn for_each_holder(
        &mut self,
        property: impl PropertyKey,
        mut act: impl FnMut(&mut Self, Slot) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        if !self.board.any(property) {
            return Ok(());
        }
        self.with_buffer(
            |turn| &mut turn.buffers.slots,
            |turn, slots| {
                slots.extend(turn.board.holders(property));
                slots.iter().try_for_each(|&slot| act(turn, slot).and_then(|()| turn.board.check_effort()))
            },
        )
    }

    /// Makes `table` the rule table. The entities' properties are left to the caller.
    pub fn replace_table(&mut self, table: Arc<RuleTable>) {
        let replaced = std::mem::replace(self.table, table);
        self.events.table_before.get_or_insert(replaced);
        self.board.revision += 1;
    }
}
