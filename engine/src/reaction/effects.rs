//! What a firing does to its targets, and what the player is shown of it.

use std::mem::take;

use super::program::{Act, Landing};
use super::select::{Finder, Match};
use super::{Deed, Heading, Select};
use crate::record::{CreateCause, DestroyCause, Firing, MoveCause, Sight, Tell};
use crate::state::Slot;
use crate::turn::{Limit, Mover, Turn};
use crate::{Pos, Property, limits};

impl Turn<'_> {
    pub(super) fn fire(&mut self, place: usize, found: Match) -> Result<(), Limit> {
        let act = &self.level.program.rules[place].act;
        let cause = self.record.is_some().then(|| found.subject.and_then(|slot| self.sight(slot))).flatten();
        let entry = self.begin_firing(place, found);
        let changed = self.apply(act, found)?;
        self.finish_firing(place, entry, changed.then_some(cause));
        Ok(())
    }

    /// Counts a firing, and returns its place in the record, ahead of whatever it causes.
    pub(super) fn begin_firing(&mut self, place: usize, found: Match) -> usize {
        self.counters.life.fired.add(place);
        self.scratch.reactions.note_firing(place, found);
        let Some(record) = &mut self.record else { return 0 };
        let (program, seq) = (&self.level.program, record.next_seq());
        let id = |slot: Option<Slot>| slot.map(|slot| self.board[slot].id);
        record.reactions.push(Firing {
            seq,
            rule: program.rules[place].id.clone(),
            effect: program.rules[place].act.effect,
            self_id: id(found.subject),
            other_id: id(found.other),
            target_ids: Vec::new(),
            tell: None,
            hidden_rule: (place < program.hidden).then_some(place),
        });
        record.reactions.len() - 1
    }

    /// Fills in the targets from the scratch lists. `told` is the visible cause, if the firing changed anything.
    pub(super) fn finish_firing(&mut self, place: usize, entry: usize, told: Option<Option<Sight>>) {
        if told.is_some() {
            self.scratch.reactions.told.add(place);
        }
        if self.record.is_none() {
            return;
        }
        let scratch = &self.scratch.reactions;
        // Pointing at what has just been hidden gives nothing away, if it was in view a moment ago.
        let hides =
            matches!(self.level.program.rules[place].act.deed, Deed::Mark { property: Property::HIDDEN, on: true });
        let sight = |&slot: &Slot| {
            if hides && scratch.was_in_view(slot) { Some(self.sight_regardless(slot)) } else { self.sight(slot) }
        };
        let tell = told.map(|cause| Tell { cause, affected: scratch.changed.iter().filter_map(sight).collect() });
        let target_ids = scratch.targets.iter().map(|&slot| self.board[slot].id).collect();
        if let Some(firing) = self.record.as_mut().map(|record| &mut record.reactions[entry]) {
            (firing.target_ids, firing.tell) = (target_ids, tell);
        }
    }

    pub(super) fn sight(&self, slot: Slot) -> Option<Sight> {
        let hidden = if self.board[slot].alive {
            self.board.is(slot, Property::HIDDEN)
        } else {
            self.scratch.reactions.destroyed_unseen.contains(&slot)
        };
        (!hidden).then(|| self.sight_regardless(slot))
    }

    fn sight_regardless(&self, slot: Slot) -> Sight {
        Sight { name: self.level.lexicon.name(self.board[slot].kind), at: self.board[slot].pos }
    }

    /// Does the deed to each target. True if anything changed; the scratch lists hold the targets, and the changed ones.
    pub(super) fn apply(&mut self, act: &Act, found: Match) -> Result<bool, Limit> {
        let (mut targets, mut changed) =
            (take(&mut self.scratch.reactions.targets), take(&mut self.scratch.reactions.changed));
        targets.clear();
        changed.clear();
        match (&act.target, &act.deed) {
            // A destroyed `self` still has its last cell, and something can be made there.
            (Some(Select::Subject), Deed::Spawn(_)) => targets.extend(found.subject),
            (Some(Select::Other), Deed::Spawn(_)) => targets.extend(found.other),
            (Some(target), _) => Finder { board: self.board, found }.gather(target, &mut targets),
            (None, _) => {}
        }
        if let Deed::Nudge { heading, repeat } = act.deed {
            self.nudge(&targets, heading, repeat, &mut changed)?;
        }
        for &target in &targets {
            changed.extend(self.affect(&act.deed, target, found)?.then_some(target));
            self.board.check_effort()?;
        }
        let flips = matches!(act.deed, Deed::ReverseGravity);
        self.counters.life.gravity_reversed ^= flips;
        let any = flips || !changed.is_empty();
        (self.scratch.reactions.targets, self.scratch.reactions.changed) = (targets, changed);
        self.board.check_effort().map(|()| any)
    }

    /// The deeds that concern one target at a time. True if it changed.
    fn affect(&mut self, deed: &Deed, target: Slot, found: Match) -> Result<bool, Limit> {
        let entity = self.board[target];
        match *deed {
            Deed::Mark { property, on } => {
                let mut marks = entity.marks;
                marks.set(property, on);
                if marks != entity.marks {
                    self.board.edit(target, |entity| entity.marks = marks);
                    self.derive(target);
                }
                Ok(marks != entity.marks)
            }
            Deed::Disappear => self.destroy(target, DestroyCause::Reaction).map(|()| true),
            Deed::Become(noun) if entity.kind.noun() == noun => Ok(false),
            Deed::Become(noun) => self.change_kind(target, entity.kind.product(noun)).map(|()| true),
            Deed::Spawn(noun) => self.create_if_lacking(entity.kind.product(noun), target, CreateCause::Reaction),
            Deed::Teleport(ref landing) => {
                let is_free = |cell: &Pos| {
                    *cell != entity.pos && !self.board.at(*cell).any(|slot| self.board.is(slot, Property::STOP))
                };
                let cell = self.landing_cell(landing, target, found).filter(is_free);
                let cell = cell.filter(|_| self.scratch.reactions.teleported.insert(target));
                Ok(cell
                    .inspect(|&cell| self.relocate(target, cell, entity.facing, MoveCause::Teleport, None))
                    .is_some())
            }
            Deed::Nudge { .. } | Deed::ReverseGravity => Ok(false),
        }
    }

    fn landing_cell(&self, landing: &Landing, target: Slot, found: Match) -> Option<Pos> {
        let (board, size) = (&*self.board, self.board.size);
        let clamped =
            |x: i32, y: i32| size.cell(x.clamp(0, i32::from(size.width) - 1), y.clamp(0, i32::from(size.height) - 1));
        match landing {
            Landing::Cell(pos) => clamped(pos.x.into(), pos.y.into()),
            Landing::Offset(dx, dy) => {
                clamped(i32::from(board[target].pos.x) + dx, i32::from(board[target].pos.y) + dy)
            }
            Landing::Next(select) => {
                let origin = board[found.subject.unwrap_or(target)].pos;
                let mut nearest = None;
                Finder { board, found }.for_each(select, |slot| {
                    let rank = (board[slot].pos <= origin, board[slot].pos);
                    nearest = Some(nearest.map_or(rank, |best: (bool, Pos)| best.min(rank)));
                });
                nearest.map(|(_, cell)| cell)
            }
        }
    }

    fn nudge(
        &mut self,
        targets: &[Slot],
        heading: Option<Heading>,
        repeat: bool,
        changed: &mut Vec<Slot>,
    ) -> Result<(), Limit> {
        self.with_movers(|turn, movers| {
            let mover = |&slot: &Slot| {
                let facing = turn.board[slot].facing;
                let dir =
                    heading.and_then(|heading| heading.resolve(Some(facing), turn.counters.life.gravity_reversed));
                Mover::new(slot, dir.unwrap_or(facing))
            };
            movers.extend(targets.iter().map(mover));
            // Swaps can set a mover back, so the longest way across a board bounds the repeats.
            for step in 0..if repeat { limits::BOARD_SIDE } else { 1 } {
                turn.movement_phase(movers, MoveCause::Nudge)?;
                movers.retain(|mover| mover.acted);
                if step == 0 {
                    changed.extend(movers.iter().map(|mover| mover.slot));
                }
                movers.retain(|mover| turn.board[mover.slot].alive);
                turn.board.spend(10 * movers.len() as u64);
                turn.board.check_effort()?;
                if movers.is_empty() {
                    break;
                }
            }
            Ok(())
        })
    }
}
