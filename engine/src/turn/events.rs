//! What has happened so far in a turn. Reactions are set off by it, and afterwards it is the turn's summary.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::board::{Board, Slot};
use crate::program::{Match, ReactionSet};
use crate::sentence::RuleTable;
use crate::{Pos, Properties, Property};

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
    /// Only levels with reactions keep the rest.
    pub(super) start: Start,
    pub(super) life: LifeEvents,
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
