//! `while` rules: marks that last just as long as their condition.
//!
//! Holds are worked out from nothing each time, rule by rule, so they follow from the rest of the state and a search
//! need not store them.

use std::mem::{swap, take};

use super::select::{Finder, Match};
use super::{Deed, RuleSet};
use crate::Level;
use crate::state::{Marks, Slot};
use crate::turn::{Limit, Turn};

/// One rule's mark on one entity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Hold {
    target: Slot,
    rule: usize,
    /// The first `self` that it is held for.
    source: Option<Slot>,
}

impl Hold {
    fn key(&self) -> (Slot, usize) {
        (self.target, self.rule)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct HoldScratch {
    /// The board's revision and the fired rules when the holds were last worked out.
    judged_for: (u64, RuleSet),
    former: Vec<Hold>,
    subjects: Vec<Match>,
}

/// An entity's own marks under those that are held for it.
#[inline]
pub(crate) fn with_holds(mut marks: Marks, slot: Slot, holds: &[Hold], level: &Level) -> Marks {
    for hold in holds[holds.partition_point(|hold| hold.target < slot)..].iter().take_while(|hold| hold.target == slot)
    {
        if let Deed::Mark { property, on } = level.program.rules[hold.rule].act.deed {
            marks.set(property, on);
        }
    }
    marks
}

impl Turn<'_> {
    /// Brings the holds up to date. A rule fires whenever it takes hold of something, or lets it go.
    pub(crate) fn judge_holds(&mut self) -> Result<(), Limit> {
        // A firing can change what `after` and `unless` allow, and then everything is judged again.
        while self.scratch.reactions.holds.judged_for != (self.board.revision, self.counters.life.fired) {
            let mut former = take(&mut self.scratch.reactions.holds.former);
            former.clear();
            swap(&mut former, self.holds);
            self.rederive(&former);
            self.gather_holds()?;
            if former != *self.holds {
                self.level.program.holding.iter().for_each(|&rule| self.fire_if_changed(rule, &former));
            }
            self.scratch.reactions.holds.former = former;
        }
        Ok(())
    }

    /// Works the holds out for a board whose slots may have been renumbered. Nothing fires.
    pub(crate) fn rebuild_holds(&mut self) -> Result<(), Limit> {
        if !self.level.program.has_holds() {
            return Ok(());
        }
        if !self.holds.is_empty() {
            self.holds.clear();
            self.appraise_all()?;
        }
        self.judge()?;
        self.gather_holds()
    }

    fn rederive(&mut self, holds: &[Hold]) {
        for hold in holds {
            if self.board[hold.target].alive {
                self.derive(hold.target);
            }
        }
    }

    fn gather_holds(&mut self) -> Result<(), Limit> {
        let mut subjects = take(&mut self.scratch.reactions.holds.subjects);
        for &place in &self.level.program.holding {
            let (rule, life) = (&self.level.program.rules[place], &self.counters.life);
            let Some(target) = rule.act.target.as_ref().filter(|_| rule.is_enabled(life) && !life.spent.has(place))
            else {
                continue;
            };
            subjects.clear();
            rule.for_each_subject(self.board, |found| subjects.push(found));
            let earlier = self.holds.len();
            for &found in &subjects {
                let finder = Finder { board: self.board, found };
                if finder.allows(rule) {
                    finder.for_each(target, |target| {
                        self.holds.push(Hold { target, rule: place, source: found.subject })
                    });
                }
                self.board.spend(10 * (self.holds.len() - earlier) as u64 / subjects.len() as u64);
                self.board.check_effort()?;
            }
            if self.holds.len() > earlier {
                self.holds.sort_unstable();
                self.holds.dedup_by_key(|hold| hold.key());
                for index in 0..self.holds.len() {
                    if self.holds[index].rule == place {
                        self.derive(self.holds[index].target);
                    }
                }
            }
        }
        let scratch = &mut self.scratch.reactions.holds;
        (scratch.subjects, scratch.judged_for) = (subjects, (self.board.revision, self.counters.life.fired));
        Ok(())
    }

    fn fire_if_changed(&mut self, place: usize, former: &[Hold]) {
        let only_in = |one: &[Hold], other: &[Hold]| {
            let is_missing =
                |hold: &&Hold| hold.rule == place && other.binary_search_by_key(&hold.key(), Hold::key).is_err();
            one.iter().filter(is_missing).filter(|hold| self.board[hold.target].alive).copied().collect::<Vec<_>>()
        };
        let changes = [only_in(self.holds, former), only_in(former, self.holds)].concat();
        let has_hold = |holds: &[Hold]| holds.iter().any(|hold| hold.rule == place);
        if self.level.program.rules[place].once && has_hold(former) && !has_hold(self.holds) {
            self.counters.life.spent.add(place);
        }
        let Some(first) = changes.first() else { return };
        let entry = self.begin_firing(place, Match { subject: first.source, other: None });
        let cause = self.record.is_some().then(|| first.source.and_then(|slot| self.sight(slot))).flatten();
        let scratch = &mut self.scratch.reactions;
        scratch.targets.clear();
        scratch.targets.extend(changes.iter().map(|hold| hold.target));
        scratch.targets.sort_unstable();
        scratch.changed.clone_from(&scratch.targets);
        self.finish_firing(place, entry, Some(cause));
    }
}
