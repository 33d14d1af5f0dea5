//! Keeps each entity's properties in step with the words, the conditions and the marks.

use std::ops::Range;
use std::sync::Arc;

use super::{Limit, Turn};
use crate::geometry::AROUND;
use crate::reaction::with_holds;
use crate::sentence::{Condition, RuleTable, Test};
use crate::state::{Board, Entity, Marks, Slot};
use crate::{Level, Noun, Pos, Property, Word};

const RECENT_TABLES: usize = 8;

/// Which conditional rules covered each entity when conditions were last judged.
#[derive(Clone, Debug, Default)]
pub(super) struct Judged {
    revision: u64,
    /// Places in the rule table, ascending for each entity.
    met: Vec<u16>,
    /// By slot; meaningful only for entities whose noun has a conditional rule.
    spans: Vec<Range<u32>>,
}

impl Judged {
    pub fn met_by(&self, slot: Slot) -> &[u16] {
        let span = &self.spans[slot.index()];
        &self.met[span.start as usize..span.end as usize]
    }
}

impl Turn<'_> {
    /// Brings the rule table, the conditions and the held marks up to date. Each is skipped if nothing calls for it.
    #[inline(always)]
    pub fn scan(&mut self) -> Result<(), Limit> {
        if self.board.needs_scan {
            self.read_words()?;
        }
        self.judge()?;
        if self.level.program.has_holds() { self.judge_holds() } else { Ok(()) }
    }

    pub(super) fn read_words(&mut self) -> Result<(), Limit> {
        let scratch = &mut *self.scratch;
        scratch.scanned = true;
        scratch.scanner.collect(self.board, &self.level.given, &mut scratch.rules)?;
        self.board.needs_scan = false;
        if scratch.rules == self.table.rules {
            return Ok(());
        }
        // A search meets the same few tables again and again.
        let known = scratch.recent_tables.iter().position(|table| table.rules == scratch.rules);
        let table = known.map_or_else(
            || Arc::new(RuleTable::new(scratch.rules.clone(), self.level)),
            |place| scratch.recent_tables.remove(place),
        );
        scratch.recent_tables.truncate(RECENT_TABLES - 1);
        scratch.recent_tables.insert(0, table.clone());
        let replaced = std::mem::replace(self.table, table);
        scratch.replaced_table.get_or_insert(replaced);
        self.board.revision += 1;
        self.appraise_all()
    }

    /// Judges every condition on the board as it stands.
    #[inline(always)]
    pub fn judge(&mut self) -> Result<(), Limit> {
        let is_stale = self.table.has_conditions && self.scratch.judged.revision != self.board.revision;
        if is_stale { self.judge_afresh() } else { Ok(()) }
    }

    #[inline(never)]
    fn judge_afresh(&mut self) -> Result<(), Limit> {
        self.scratch.judged.met.clear();
        self.for_each_holder(Property::CONDITIONAL, Self::appraise)?;
        self.scratch.judged.revision = self.board.revision;
        Ok(())
    }

    pub fn appraise_all(&mut self) -> Result<(), Limit> {
        self.scratch.judged.met.clear();
        self.board.spend_on_walk(4);
        let is_plain = !self.table.has_conditions && self.level.program.is_empty();
        for slot in (0..self.board.slot_count() as u32).map(Slot) {
            match self.board[slot] {
                Entity { alive: false, .. } => {}
                Entity { kind, .. } if is_plain => self.board.set_properties(slot, self.table.of(kind.noun()).plain),
                _ => self.appraise(slot)?,
            }
        }
        self.scratch.judged.revision = self.board.revision;
        Ok(())
    }

    /// Judges one entity's conditions, and derives its properties. For one that is new, or of a new kind.
    #[inline]
    pub fn appraise(&mut self, slot: Slot) -> Result<(), Limit> {
        let rules = self.table.of(self.board[slot].kind.noun());
        if rules.given.has(Property::CONDITIONAL) {
            let judged = &mut self.scratch.judged;
            let first = judged.met.len() as u32;
            for &place in &rules.further {
                let conditions = &self.table.rules[usize::from(place)].conditions;
                self.board.spend(1 + conditions.len() as u64);
                if !conditions.is_empty() && conditions.iter().all(|&each| holds(each, slot, self.board, self.level)) {
                    judged.met.push(place);
                }
                self.board.check_effort()?;
            }
            judged.spans.resize(self.board.slot_count(), 0..0);
            judged.spans[slot.index()] = first..judged.met.len() as u32;
        }
        self.derive(slot);
        Ok(())
    }

    /// Works out a living entity's properties, with its conditions as they were last judged.
    #[inline]
    pub fn derive(&mut self, slot: Slot) {
        let entity = &self.board[slot];
        let rules = self.table.of(entity.kind.noun());
        let conditional = rules.given.has(Property::CONDITIONAL);
        if !conditional && entity.marks == Marks::NONE && self.holds.is_empty() {
            return self.board.set_properties(slot, rules.plain);
        }
        let (mut given, mut denied) = (rules.given, rules.denied);
        for &place in if conditional { self.scratch.judged.met_by(slot) } else { &[] } {
            let rule = &self.table.rules[usize::from(place)];
            if let Word::Property(property) = rule.value {
                if rule.value_negated { &mut denied } else { &mut given }.set(property, true);
            }
        }
        let marks = with_holds(entity.marks, slot, self.holds, self.level);
        let barred = denied.without(marks.granted).with(marks.revoked);
        let properties = self.level.lexicon.with_implied(given.with(marks.granted).without(barred), barred);
        self.board.set_properties(slot, properties);
    }
}

fn holds(condition: Condition, slot: Slot, board: &Board, level: &Level) -> bool {
    let (pos, facing) = (board[slot].pos, board[slot].facing);
    let is_at = |noun: Noun, cell: Pos| board.at(cell).any(|other| other != slot && board[other].kind.noun() == noun);
    let is_off = |noun: Noun, offset| board.size.shift(pos, offset).is_some_and(|cell| is_at(noun, cell));
    let every = |named: Noun, found: &dyn Fn(Noun) -> bool| {
        if named == Noun::ALL { level.all.iter().all(|&noun| found(noun)) } else { found(named) }
    };
    let passed = match condition.test {
        Test::Lonely => board.is_alone(slot),
        Test::On(named) => every(named, &|noun| is_at(noun, pos)),
        Test::Near(named) => {
            every(named, &|noun| is_at(noun, pos) || AROUND.iter().any(|&offset| is_off(noun, offset)))
        }
        Test::Facing(named) => every(named, &|noun| is_off(noun, facing.offset())),
    };
    passed != condition.negated
}
