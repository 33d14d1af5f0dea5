//! What has happened so far in a turn. Reactions are set off by it, and afterwards it is the turn's summary.

use std::sync::Arc;

use miau_language::tr;
use rustc_hash::FxHashSet;

use crate::board::{Board, Slot};
use crate::data::quoted;
use crate::limits::{self, Limit};
use crate::program::{Match, ReactionSet};
use crate::random::Mulberry32;
use crate::sentence::RuleTable;
use crate::{Level, Pos, Properties, Property};

#[derive(Clone, Debug, Default)]
pub(crate) struct Events {
    /// The words were scanned, so the places where rules stand may have changed.
    pub read_sentences: bool,
    /// The table that the turn began with, if another has replaced it.
    pub table_before: Option<Arc<RuleTable>>,
    /// The reactions that fired, and those of them that changed something.
    pub fired: ReactionSet,
    pub told: ReactionSet,
    /// Those that were still firing in the second half of the rounds that a turn may take.
    pub fired_late: ReactionSet,
    pub patterns: PatternEvents,
    /// Only levels with reactions keep the rest.
    pub(super) start: Start,
    pub(super) life: LifeEvents,
}

impl Events {
    /// Says why the turn was too complex, and names the pass that was at work.
    pub fn describe(&self, limit: Limit, level: &Level) -> String {
        match self.patterns.runaway.map(|pass| quoted(&level.patterns.passes[pass].id)) {
            Some(pass) if limit == Limit::Repeats => {
                tr!("limit-rule-repeats", rule = pass, count = limits::REPEATS)
            }
            Some(pass) if limit == Limit::Phases => tr!("limit-rule-phases", rule = pass, limit),
            Some(pass) => tr!("limit-in-rule", limit, rule = pass),
            None => limit.to_string(),
        }
    }
}

/// What patterns have done so far in the turn.
#[derive(Clone, Debug, Default)]
pub(crate) struct PatternEvents {
    /// The place of the pass that was at work when a limit was passed.
    pub runaway: Option<usize>,
    /// The place of a pass that has cancelled the turn.
    pub(super) cancelled_by: Option<usize>,
    pub(super) wins: bool,
    /// These rise with each change that is more than a facing, and with each new facing.
    pub(super) changes: u64,
    pub(super) turnings: u64,
    /// The place of the last pass that sent something.
    pub(super) last_sender: usize,
    /// Set by the turn's first draw.
    pub(super) dice: Option<Mulberry32>,
}

/// The entities as the turn began.
#[derive(Clone, Debug, Default)]
pub(super) struct Start {
    /// By slot: the cell, and whether it floated.
    places: Vec<Option<(Pos, bool)>>,
    /// In order.
    hidden: Vec<Slot>,
}

impl Start {
    pub fn note(&mut self, board: &Board) {
        let place = |slot: Slot| board[slot].alive.then(|| (board[slot].pos, board.is(slot, Property::FLOAT)));
        self.places.clear();
        self.places.extend((0..board.slot_count() as u32).map(Slot).map(place));
        self.hidden.clear();
        self.hidden.extend(board.holders(Property::HIDDEN));
    }

    fn place(&self, slot: Slot) -> Option<(Pos, bool)> {
        self.places.get(slot.index()).copied().flatten()
    }

    pub fn was_in_view(&self, slot: Slot) -> bool {
        self.place(slot).is_some() && self.hidden.binary_search(&slot).is_err()
    }

    pub fn touched(&self, one: Slot, another: Slot) -> bool {
        self.place(one).is_some() && self.place(one) == self.place(another)
    }
}

/// The events that a new life forgets, even in the middle of a turn.
#[derive(Clone, Debug, Default)]
pub(super) struct LifeEvents {
    /// With the properties that each had when it went.
    pub destroyed: Vec<(Slot, Properties)>,
    /// Those of them that were hidden.
    pub destroyed_unseen: FxHashSet<Slot>,
    pub teleported: FxHashSet<Slot>,
    /// Each rule and match that has fired, and the first match of each rule.
    pub firings: FxHashSet<(usize, Match)>,
    pub first_firings: Vec<(usize, Match)>,
    /// The subjects of the `turn` rules that have not been tried yet, by rule, as they were when reactions began.
    pub due: Vec<(usize, Match)>,
    pub rounds: u32,
    /// How many entities had been made or destroyed when the rounds last came to rest.
    pub comings_and_goings: usize,
}

impl LifeEvents {
    pub fn clear(&mut self) {
        self.destroyed.clear();
        self.destroyed_unseen.clear();
        self.teleported.clear();
        self.firings.clear();
        self.first_firings.clear();
        self.due.clear();
        self.rounds = 0;
    }
}
