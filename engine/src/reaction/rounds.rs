//! Step 7: which reactions fire, and in what order.

use std::mem::take;

use rustc_hash::FxHashSet;

use super::holds::HoldScratch;
use super::program::Compiled;
use super::select::{Finder, Match};
use super::{RuleSet, Select, When};
use crate::record::Touch;
use crate::sentence::{Rule, RuleTable};
use crate::state::{Life, Slot};
use crate::turn::{Limit, Turn};
use crate::{Dir, Pos, Properties, Property, limits};

/// What a match that is kept, and a firing, count towards a turn's effort. That bounds their memory too.
const MATCH_EFFORT: u64 = 50;
const FIRING_EFFORT: u64 = 50;

/// Which triggers a round listens to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Turn,
    /// After the contacts: only a consequence of them can set the rounds going again.
    Aftermath {
        /// Something came or went, so there may be new touches.
        is_stirred: bool,
    },
    NewLife,
}

/// What the reactions of one turn need to remember.
#[derive(Clone, Debug, Default)]
pub(crate) struct ReactionScratch {
    /// The rules that fired in the last turn, and those of them that changed something.
    pub fired: RuleSet,
    pub told: RuleSet,
    pub(super) holds: HoldScratch,
    pub(super) teleported: FxHashSet<Slot>,
    pub(super) targets: Vec<Slot>,
    pub(super) changed: Vec<Slot>,
    /// With the properties that each had when it went.
    destroyed: Vec<(Slot, Properties)>,
    /// Those of them that were hidden.
    pub(super) destroyed_unseen: FxHashSet<Slot>,
    /// The first match of each rule that fired in this turn and this life.
    firsts: Vec<(usize, Match)>,
    done: FxHashSet<(usize, Match)>,
    /// By slot: each entity's cell, and whether it floated, when the turn began.
    began: Vec<Option<(Pos, bool)>>,
    /// The entities that were hidden then, by slot.
    hidden_at_first: Vec<Slot>,
    /// The subjects of `turn` rules, as they were when step 7 began.
    due: Vec<(usize, Match)>,
    matches: Vec<Match>,
    direction: Option<Dir>,
    rounds: u32,
    /// The [`Turn::comings_and_goings`] that the rounds have seen.
    settled: usize,
}

impl ReactionScratch {
    pub fn note_destroyed(&mut self, slot: Slot, properties: Properties) {
        self.destroyed.push((slot, properties));
        if properties.has(Property::HIDDEN) {
            self.destroyed_unseen.insert(slot);
        }
    }

    pub(super) fn note_firing(&mut self, rule: usize, found: Match) {
        if self.firsts.iter().all(|first| first.0 != rule) {
            self.firsts.push((rule, found));
        }
        self.fired.add(rule);
    }

    fn forget_events(&mut self) {
        self.teleported.clear();
        self.destroyed.clear();
        self.destroyed_unseen.clear();
        self.firsts.clear();
        self.done.clear();
        self.rounds = 0;
    }

    /// Whether the player could see the entity when the turn began.
    pub(super) fn was_in_view(&self, slot: Slot) -> bool {
        self.began.get(slot.index()).is_some_and(Option::is_some) && self.hidden_at_first.binary_search(&slot).is_err()
    }

    fn touched_at_first(&self, one: Slot, another: Slot) -> bool {
        let place = |slot: Slot| self.began.get(slot.index()).copied().flatten();
        place(one).is_some() && place(one) == place(another)
    }
}

impl Compiled {
    /// Whether `after` and `unless` let it fire.
    pub(super) fn is_enabled(&self, life: &Life) -> bool {
        self.after.iter().all(|&rule| life.fired.has(rule)) && !self.unless.iter().any(|&rule| life.fired.has(rule))
    }

    pub(crate) fn fires_once_a_life(&self) -> bool {
        self.once || matches!(self.when, When::ClockBelow(_))
    }
}

impl Turn<'_> {
    pub(crate) fn note_beginning(&mut self) {
        let (scratch, board) = (&mut self.scratch.reactions, &*self.board);
        scratch.forget_events();
        (scratch.fired, scratch.told) = Default::default();
        scratch.hidden_at_first.clear();
        if self.record.is_some() {
            scratch.hidden_at_first.extend(board.holders(Property::HIDDEN));
        }
        scratch.began.clear();
        let place = |slot: Slot| board[slot].alive.then(|| (board[slot].pos, board.is(slot, Property::FLOAT)));
        scratch.began.extend((0..board.slot_count() as u32).map(Slot).map(place));
    }

    pub(crate) fn react(&mut self, direction: Option<Dir>) -> Result<(), Limit> {
        let scratch = &mut self.scratch.reactions;
        scratch.direction = direction;
        scratch.due.clear();
        for (place, rule) in self.level.program.rules.iter().enumerate() {
            if matches!(rule.when, When::Every(every) if self.counters.life.turns.is_multiple_of(every)) {
                let before = scratch.due.len();
                rule.for_each_subject(self.board, |found| scratch.due.push((place, found)));
                self.board.spend(MATCH_EFFORT * (scratch.due.len() - before) as u64);
                self.board.check_effort()?;
            }
        }
        self.record_touches();
        self.rounds(Stage::Turn)?;
        self.scan()?;
        self.record_touches();
        Ok(())
    }

    pub(crate) fn react_to_contacts(&mut self) -> Result<(), Limit> {
        while self
            .rounds(Stage::Aftermath { is_stirred: self.comings_and_goings() != self.scratch.reactions.settled })?
        {
            self.scan()?;
            self.contacts()?;
            self.scan()?;
        }
        Ok(())
    }

    /// Applies `initial`, untold, and then lets `death_count` rules fire.
    pub(crate) fn react_to_new_life(&mut self) -> Result<(), Limit> {
        self.scratch.reactions.forget_events();
        let (record, told, fired) = (self.record.take(), self.scratch.reactions.told, self.scratch.reactions.fired);
        let applied = self.apply_initial();
        (self.record, self.scratch.reactions.told, self.scratch.reactions.fired) = (record, told, fired);
        applied?;
        self.scratch.reactions.forget_events();
        self.rounds(Stage::NewLife)?;
        self.scan()
    }

    fn apply_initial(&mut self) -> Result<(), Limit> {
        for act in &self.level.program.initial {
            self.apply(act, Match::default())?;
        }
        self.scan()
    }

    /// Within a turn, it grows with each entity that is made or destroyed.
    fn comings_and_goings(&self) -> usize {
        self.board.slot_count() + self.scratch.reactions.destroyed.len()
    }

    /// Goes round until nothing fires. True if anything did.
    fn rounds(&mut self, mut stage: Stage) -> Result<bool, Limit> {
        let before = self.scratch.reactions.rounds;
        let mut matches = take(&mut self.scratch.reactions.matches);
        while self.round(stage, &mut matches)? {
            self.scratch.reactions.rounds += 1;
            if self.scratch.reactions.rounds > limits::ROUNDS {
                return Err(Limit::Rounds);
            }
            if matches!(stage, Stage::Aftermath { .. }) {
                stage = Stage::Turn;
            }
        }
        self.scratch.reactions.matches = matches;
        self.scratch.reactions.settled = self.comings_and_goings();
        Ok(self.scratch.reactions.rounds > before)
    }

    fn round(&mut self, stage: Stage, matches: &mut Vec<Match>) -> Result<bool, Limit> {
        let mut fired = false;
        for (place, rule) in self.level.program.rules.iter().enumerate() {
            let is_spent = |life: &Life| rule.fires_once_a_life() && life.fired.has(place);
            if !listens(&rule.when, stage) || !rule.is_enabled(&self.counters.life) || is_spent(&self.counters.life) {
                continue;
            }
            matches.clear();
            self.collect(place, rule, matches)?;
            let (board, done) = (&*self.board, &self.scratch.reactions.done);
            board.spend(matches.len() as u64);
            matches.retain(|&found| {
                board.check_effort().is_ok() && !done.contains(&(place, found)) && Finder { board, found }.allows(rule)
            });
            board.check_effort()?;
            matches.sort_unstable();
            matches.truncate(if rule.once { 1 } else { usize::MAX });
            for &found in matches.iter() {
                self.scratch.reactions.done.insert((place, found));
                self.board.spend(FIRING_EFFORT);
                self.fire(place, found)?;
                fired = true;
            }
        }
        Ok(fired)
    }

    /// Everything that the rule's trigger matches now, whether or not it has fired for it.
    fn collect(&self, place: usize, rule: &Compiled, matches: &mut Vec<Match>) -> Result<(), Limit> {
        let (scratch, life, board) = (&self.scratch.reactions, &self.counters.life, &*self.board);
        let happened = match (&rule.when, &rule.object) {
            (When::Touch { other }, Some(object)) => return self.new_touches(object, other, matches),
            (When::Destroyed, Some(object)) => {
                board.spend(scratch.destroyed.len() as u64 / 4);
                let finder = Finder { board, found: Match::default() };
                let gone =
                    scratch.destroyed.iter().filter(|&&(slot, properties)| finder.fits(object, slot, properties));
                matches.extend(gone.map(|&(slot, _)| Match::of(slot)));
                false
            }
            (When::Every(_), _) => {
                let from = scratch.due.partition_point(|due| due.0 < place);
                matches.extend(scratch.due[from..].iter().take_while(|due| due.0 == place).map(|due| due.1));
                false
            }
            (When::Fired(cause), object) => {
                let first = scratch.firsts.iter().find(|first| first.0 == *cause);
                matches.extend(first.filter(|_| object.is_none()).map(|first| first.1));
                first.is_some() && object.is_some()
            }
            (When::Deaths(count), _) => self.counters.deaths >= *count,
            (When::ClockBelow(count), _) => life.clock.is_some_and(|left| left < *count),
            (When::Moved(heading), _) => {
                scratch.direction.is_some() && heading.resolve(life.last_direction, false) == scratch.direction
            }
            (When::Sentence { rules, formed }, _) => {
                let before = self.scratch.replaced_table.as_ref();
                before.is_some_and(|before| says(before, rules) != *formed && says(self.table, rules) == *formed)
            }
            (When::Touch { .. } | When::Destroyed | When::While, _) => false,
        };
        if happened {
            rule.for_each_subject(board, |found| matches.push(found));
        }
        Ok(())
    }

    /// The pairs that touch now, and did not when the turn began.
    fn new_touches(&self, object: &Select, other: &Select, matches: &mut Vec<Match>) -> Result<(), Limit> {
        let board = &*self.board;
        let anywhere = Finder { board, found: Match::default() };
        let mut consider = |subject: Slot, touched: Slot| {
            if anywhere.fits(object, subject, board.properties(subject))
                && (Finder { board, found: Match::of(subject) }).fits(other, touched, board.properties(touched))
                && !self.scratch.reactions.touched_at_first(subject, touched)
            {
                board.spend(MATCH_EFFORT);
                matches.push(Match { subject: Some(subject), other: Some(touched) });
            }
        };
        let has_company = |slot: Slot| !board.is_alone(slot) && board.check_effort().is_ok();
        if let Select::Property(property) = other {
            // The holders of a property are at hand, and usually few.
            for touched in board.holders(*property).filter(|&slot| has_company(slot)) {
                board.touching_others(touched).for_each(|subject| consider(subject, touched));
            }
        } else {
            anywhere.for_each(object, |subject| {
                if has_company(subject) {
                    board.touching_others(subject).for_each(|touched| consider(subject, touched));
                }
            });
        }
        board.check_effort()
    }

    /// Notes, for hypotheses, what the player has come to touch.
    fn record_touches(&mut self) {
        // A record must not change what a turn does, so it looks only at low stacks and spends no effort.
        const TALLEST: usize = 16;
        let Some(record) = self.record.as_mut().filter(|_| self.level.program.hidden > 0) else { return };
        let board = &*self.board;
        let effort = board.effort();
        for you in board.holders(Property::YOU).take(TALLEST * TALLEST) {
            let stack = board.at(board[you].pos).take(TALLEST);
            let touched = stack
                .filter(|&other| other != you && board.is(other, Property::FLOAT) == board.is(you, Property::FLOAT));
            for other in touched.filter(|&other| {
                !board.is(other, Property::HIDDEN) && !self.scratch.reactions.touched_at_first(you, other)
            }) {
                let touch = Touch {
                    player_id: board[you].id,
                    other_id: board[other].id,
                    other: self.level.lexicon.name(board[other].kind),
                };
                if !record
                    .touches
                    .iter()
                    .any(|known| (known.player_id, known.other_id) == (touch.player_id, touch.other_id))
                {
                    record.touches.push(touch);
                }
            }
        }
        board.reset_effort();
        board.spend(effort);
    }
}

impl Compiled {
    /// Visits each entity that matches `object`; without an object, it visits once.
    pub(super) fn for_each_subject(&self, board: &crate::state::Board, mut visit: impl FnMut(Match)) {
        match &self.object {
            Some(object) => Finder { board, found: Match::default() }.for_each(object, |slot| visit(Match::of(slot))),
            None => visit(Match::default()),
        }
    }
}

fn listens(when: &When, stage: Stage) -> bool {
    match when {
        When::While => false,
        When::Fired(_) | When::Destroyed => true,
        When::Deaths(_) => stage == Stage::NewLife,
        When::Sentence { .. } => stage != Stage::NewLife,
        When::Touch { .. } => matches!(stage, Stage::Turn | Stage::Aftermath { is_stirred: true }),
        When::Moved(_) | When::ClockBelow(_) | When::Every(_) => stage == Stage::Turn,
    }
}

fn says(table: &RuleTable, rules: &[Rule]) -> bool {
    rules.iter().all(|rule| table.rules.contains(rule))
}
