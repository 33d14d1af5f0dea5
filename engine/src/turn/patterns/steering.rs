//! The rules of `step`. A rule set asks them about each step that it plans, and they change nothing until the movers have
//! tried.

use std::mem::take;

use super::passes::{is_enabled, scene};
use crate::board::{Board, Slot};
use crate::pattern::Moment;
use crate::record::MoveCause;
use crate::rewrite::{Heads, Match, Rule};
use crate::turn::context::Turn;
use crate::turn::firing::{self, Aftereffect};
use crate::turn::workspace::{Mover, Planning, Verdict, Workspace};
use crate::turn::world::Life;
use crate::turn::{edit, tracing};
use crate::words::Invented;
use crate::{Dir, Level, Noun, program};

#[derive(Clone, Copy)]
pub(in crate::turn) struct Steering<'a> {
    pub level: &'a Level,
    pub board: &'a Board,
    pub life: &'a Life,
    pub work: &'a Workspace,
    /// Adds the nouns that a mod's verb gives an entity.
    pub values: &'a dyn Fn(Slot, Invented, &mut Vec<Noun>),
}

/// Things that step as one. Each comes with what halts it, if anything does.
pub(in crate::turn) struct Body {
    first: (Slot, Option<Slot>),
    joined: Vec<(Slot, Option<Slot>)>,
}

impl Body {
    pub fn members(&self) -> impl Iterator<Item = (Slot, Option<Slot>)> {
        std::iter::once(self.first).chain(self.joined.iter().copied())
    }
}

impl Steering<'_> {
    /// Gathers all that goes along with a step. `enlist` is asked about each thing that would join, and must refuse those
    /// that are in the plan already, as `slot` is.
    pub fn body(&self, slot: Slot, heads: Heads, mut enlist: impl FnMut(Slot) -> bool) -> Body {
        let mut joined = Vec::new();
        let first =
            (slot, self.consult(slot, heads, &mut |other| joined.extend(enlist(other).then_some((other, None)))));
        let mut next = 0;
        while let Some(&(member, _)) = joined.get(next) {
            let heads = Heads::new(heads.dir, MoveCause::Join);
            joined[next].1 =
                self.consult(member, heads, &mut |other| joined.extend(enlist(other).then_some((other, None))));
            next += 1;
        }
        Body { first, joined }
    }

    /// The facing that the rules would have a thing keep through a step.
    pub fn kept_facing(&self, slot: Slot, heads: Heads) -> Option<Dir> {
        let known = self.work.planning.borrow().verdicts.len();
        self.consult(slot, heads, &mut |_| {});
        let mut planning = self.work.planning.borrow_mut();
        planning.traced.iter_mut().for_each(Vec::clear);
        planning.verdicts.drain(known..).filter(|verdict| verdict.target == slot).find_map(|verdict| verdict.facing)
    }

    /// False only if no pass can change this thing's own move or its facing, or act on its being stuck.
    pub fn may_concern(&self, slot: Slot) -> bool {
        let patterns = &self.level.patterns;
        let rules = |moment| patterns.at(moment).flat_map(|pass| &patterns.rules[patterns.passes[pass].rules.clone()]);
        let turns_it = |rule: &&Rule| rule.writes.iter().any(|write| write.facing.is_some());
        let rules = rules(Moment::Intent).chain(rules(Moment::Blocked)).chain(rules(Moment::Step).filter(turns_it));
        scene(self.level, self.board, self.life, None, &self.work.arrows, self.values).may_find_moving(slot, rules)
    }

    /// Returns what halts the step, if anything does. When the turn's effort runs out, that is the thing itself.
    fn consult(&self, stepper: Slot, heads: Heads, join: &mut dyn FnMut(Slot)) -> Option<Slot> {
        let (patterns, planning) = (&self.level.patterns, &mut *self.work.planning.borrow_mut());
        let Planning { arrows, matches, verdicts, runaway, traced, probe } = planning;
        arrows.clear();
        arrows.insert(stepper, heads);
        let scene = scene(self.level, self.board, self.life, self.work.input, arrows, self.values);
        let mut blocker = None;
        for pass in patterns.at(Moment::Step).filter(|&pass| is_enabled(&patterns.passes[pass], self.level, self.life))
        {
            let rules = &patterns.passes[pass].rules;
            probe.iter_mut().for_each(|probe| probe.watch(&scene, rules.clone()));
            self.board.spend(rules.len() as u64);
            if matches.find(&scene, rules.clone()).is_err() {
                runaway.get_or_insert(pass);
                return Some(stepper);
            }
            for found in (0..matches.found.len()).map(|place| matches.get(place, &patterns.rules)) {
                for write in &found.rule.writes {
                    let (target, facing) = (found.things[write.term].0, write.facing.map(|arrow| found.way(arrow)));
                    verdicts.push(Verdict { pass, stepper, dir: heads.dir, target, halts: write.halts, facing });
                    if write.halts {
                        blocker = blocker
                            .or_else(|| found.things.iter().map(|thing| thing.0).find(|&slot| slot != stepper))
                            .or(Some(stepper));
                    } else if write.arrow.is_some() {
                        join(target);
                    }
                }
                traced.iter_mut().for_each(|traced| self.trace(pass, found, traced));
            }
        }
        blocker
    }

    #[cold]
    fn trace(&self, pass: usize, found: Match, traced: &mut Vec<(usize, crate::trace::TracedMatch)>) {
        if traced.len() < tracing::MOST_MATCHES {
            let note = (pass, tracing::describe(self.level, self.board, Moment::Step, found));
            traced.extend(Some(note).filter(|note| !traced.contains(note)));
        }
    }
}

/// Once the movers have tried: sets the facings for the steps that were taken, and records the passes that had an effect.
pub(super) fn carry_out<R>(turn: &mut Turn<R>, movers: &[Mover]) {
    let (level, work) = (turn.level, &mut turn.buffers.patterns);
    let planning = work.planning.get_mut();
    if planning.verdicts.is_empty() && planning.traced.is_none() {
        return;
    }
    let (mut verdicts, traced) = (take(&mut planning.verdicts), planning.traced.as_mut().map(take).unwrap_or_default());
    work.arrows.clear();
    movers.iter().for_each(|mover| work.arrows.insert(mover.slot, Heads::new(mover.dir, mover.cause)));
    verdicts.retain(|verdict| {
        let (stepped, tried) = (work.stepped.get(verdict.stepper), work.arrows.get(verdict.stepper));
        let is_its_own = verdict.facing.is_some() && verdict.target == verdict.stepper;
        verdict.halts
            || [stepped, tried.filter(|_| is_its_own)].into_iter().flatten().any(|heads| heads.dir == verdict.dir)
    });
    // Of several facings for one thing the first holds, since only that was worked out before anything had turned it.
    for verdict in verdicts.iter().rev() {
        if let Some(facing) = verdict.facing.filter(|_| turn.board[verdict.target].alive) {
            edit::face(turn, verdict.target, facing);
        }
    }
    for (place, pass) in level.patterns.at(Moment::Step).map(|place| (place, &level.patterns.passes[place])) {
        let own = || verdicts.iter().filter(|verdict| verdict.pass == place);
        if let Some(first) = own().next().filter(|_| turn.record.is_some() || pass.hidden.is_some()) {
            let mut targets = Vec::from_iter(own().map(|verdict| verdict.target));
            targets.sort_unstable();
            targets.dedup();
            let changed = Vec::from_iter(targets.iter().map(|&slot| (slot, turn.board[slot].kind)));
            let open = firing::begin_pass(turn, pass, program::Match { subject: Some(first.stepper), other: None });
            firing::finish(turn, open, Aftereffect { targets: &targets, changed: &changed, is_told: true });
            turn.events.patterns.changes += u64::from(pass.hidden.is_some());
        }
        let matches = Vec::from_iter(traced.iter().filter(|note| note.0 == place).map(|note| note.1.clone()));
        if let count @ 1.. = matches.len() {
            tracing::note_pass(turn, pass, matches, count);
        }
    }
    turn.buffers.patterns.planning.get_mut().verdicts = verdicts;
}
