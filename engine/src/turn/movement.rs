//! Movement phases: each mover plans its whole push, and a plan that holds is committed whole.

use std::mem::take;

use super::{Limit, Turn};
use crate::record::{Block, BlockReason, DestroyCause, MoveCause, Movement};
use crate::state::Slot;
use crate::{Dir, Pos, Properties, Property};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub slot: Slot,
    pub dir: Dir,
    /// Set by the phase: it moved or was destroyed.
    pub acted: bool,
    /// By direction, then the furthest along it, then by id.
    order: u64,
}

impl Mover {
    pub fn new(slot: Slot, dir: Dir) -> Mover {
        Mover { slot, dir, acted: false, order: 0 }
    }
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Go { slot: Slot, dir: Dir, cause: MoveCause, pusher: Option<Slot> },
    Destroy { slot: Slot, cause: DestroyCause },
}

#[derive(Clone, Copy, Debug, Default)]
struct Status {
    /// The last phase in which it moved.
    moved_in: u64,
    goes: bool,
    doomed: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct MovementScratch {
    phase: u64,
    /// By slot.
    status: Vec<Status>,
    plan: Vec<Step>,
    movers: Vec<Mover>,
    doomed: Vec<(Slot, DestroyCause)>,
}

/// What stands in the way; `None` is the edge.
type Obstacle = Option<Slot>;

impl MovementScratch {
    #[inline]
    fn add(&mut self, step: Step) {
        match step {
            Step::Go { slot, .. } => self.status[slot.index()].goes = true,
            Step::Destroy { slot, .. } => self.status[slot.index()].doomed = true,
        }
        self.plan.push(step);
    }

    /// Drops the plan's steps from `length` on.
    #[inline]
    fn cut_plan(&mut self, length: usize) {
        for step in self.plan.drain(length..) {
            match step {
                Step::Go { slot, .. } => self.status[slot.index()].goes = false,
                Step::Destroy { slot, .. } => self.status[slot.index()].doomed = false,
            }
        }
    }

    #[inline]
    fn has_moved(&self, slot: Slot) -> bool {
        self.status.get(slot.index()).is_some_and(|status| status.moved_in == self.phase)
    }
}

impl Turn<'_> {
    /// Step 1. True if a YOU moved or was destroyed.
    #[inline]
    pub(super) fn move_you(&mut self, dir: Dir) -> Result<bool, Limit> {
        self.with_movers(|turn, movers| {
            movers.extend(turn.board.holders(Property::YOU).map(|slot| Mover::new(slot, dir)));
            turn.movement_phase(movers, MoveCause::You)?;
            Ok(movers.iter().any(|mover| mover.acted))
        })
    }

    /// Step 2.
    #[inline]
    pub(super) fn move_movers(&mut self) -> Result<(), Limit> {
        self.judge()?;
        if !self.board.any(Property::MOVE) {
            return Ok(());
        }
        self.with_movers(|turn, movers| {
            movers.extend(turn.board.holders(Property::MOVE).map(|slot| Mover::new(slot, turn.board[slot].facing)));
            turn.movement_phase(movers, MoveCause::Move)?;
            movers.retain(|mover| !mover.acted);
            movers.iter_mut().for_each(|mover| mover.dir = mover.dir.opposite());
            turn.try_movers(movers, MoveCause::Move)
        })
    }

    /// Step 3.
    #[inline]
    pub(super) fn shift(&mut self) -> Result<(), Limit> {
        self.judge()?;
        if !self.board.any(Property::SHIFT) {
            return Ok(());
        }
        self.with_movers(|turn, movers| {
            let board = &*turn.board;
            for slot in board.slots().filter(|&slot| !board.is_alone(slot)) {
                let belt = board.touching_others(slot).find(|&other| board.is(other, Property::SHIFT));
                movers.extend(belt.map(|belt| Mover::new(slot, board[belt].facing)));
                board.check_effort()?;
            }
            turn.movement_phase(movers, MoveCause::Shift)
        })
    }

    #[inline]
    pub fn with_movers<T>(&mut self, run: impl FnOnce(&mut Self, &mut Vec<Mover>) -> T) -> T {
        let mut movers = take(&mut self.scratch.movement.movers);
        movers.clear();
        let result = run(self, &mut movers);
        self.scratch.movement.movers = movers;
        result
    }

    /// Begins a phase, in which nothing has moved yet, and lets each mover try.
    #[inline]
    pub fn movement_phase(&mut self, movers: &mut [Mover], cause: MoveCause) -> Result<(), Limit> {
        self.scratch.movement.phase += 1;
        self.try_movers(movers, cause)
    }

    fn try_movers(&mut self, movers: &mut [Mover], cause: MoveCause) -> Result<(), Limit> {
        if movers.len() > 1 {
            for mover in movers.iter_mut() {
                let Pos { x, y } = self.board[mover.slot].pos;
                let behind = [y, !x, !y, x][mover.dir as usize];
                mover.order = (mover.dir as u64) << 40 | u64::from(behind) << 32 | u64::from(mover.slot.0);
            }
            movers.sort_unstable_by_key(|mover| mover.order);
        }
        for mover in movers {
            let Mover { slot, dir, .. } = *mover;
            mover.acted = true;
            if !self.can_still_move(slot) {
                continue;
            }
            if let Some(obstacle) = self.attempt(slot, dir, cause)? {
                mover.acted = false;
                self.record_block(slot, dir, obstacle, cause);
            }
        }
        Ok(())
    }

    #[inline]
    fn can_still_move(&self, slot: Slot) -> bool {
        self.board[slot].alive && !self.scratch.movement.has_moved(slot)
    }

    /// Plans and commits one entity's move, then lets it pull. Returns what blocked it, if anything did.
    fn attempt(&mut self, slot: Slot, dir: Dir, cause: MoveCause) -> Result<Option<Obstacle>, Limit> {
        let movement = &mut self.scratch.movement;
        movement.cut_plan(0);
        if movement.status.len() < self.board.slot_count() {
            movement.status.resize(self.board.slot_count(), Status::default());
        }
        let from = self.board[slot].pos;
        let free_cell = self.board.size.step(from, dir).filter(|&ahead| self.board.is_empty(ahead));
        let (moves, obstacle) = if let Some(ahead) = free_cell {
            // Most moves meet nothing, and need no plan.
            movement.status[slot.index()].moved_in = movement.phase;
            self.relocate(slot, ahead, dir, cause, None);
            (true, None)
        } else {
            let obstacle = Planner { board: self.board, movement, dir }.plan(slot, cause, None)?;
            let moves = obstacle.is_none() && movement.status[slot.index()].goes;
            if !moves && !matches!(cause, MoveCause::Pull | MoveCause::Nudge) {
                self.turn_to(slot, dir);
            }
            if obstacle.is_none() {
                self.commit()?;
            }
            (moves, obstacle)
        };
        if moves && self.board.any(Property::PULL) {
            self.pull(from, dir)?;
        }
        Ok(obstacle)
    }

    fn pull(&mut self, left: Pos, dir: Dir) -> Result<(), Limit> {
        let Some(behind) = self.board.size.step(left, dir.opposite()) else { return Ok(()) };
        let followers: Vec<Slot> = self.board.at(behind).filter(|&slot| self.board.is(slot, Property::PULL)).collect();
        for follower in followers {
            if self.can_still_move(follower) {
                self.attempt(follower, dir, MoveCause::Pull)?;
            }
        }
        Ok(())
    }

    #[inline]
    fn commit(&mut self) -> Result<(), Limit> {
        self.scratch.movement.doomed.clear();
        for index in 0..self.scratch.movement.plan.len() {
            let movement = &mut self.scratch.movement;
            match movement.plan[index] {
                Step::Destroy { slot, cause } => movement.doomed.push((slot, cause)),
                Step::Go { slot, dir, cause, pusher } => {
                    movement.status[slot.index()].moved_in = movement.phase;
                    let to = self.board.size.step(self.board[slot].pos, dir).expect("a plan stays on the board");
                    self.relocate(slot, to, dir, cause, pusher);
                    self.board.check_effort()?;
                }
            }
        }
        self.scratch.movement.doomed.sort_unstable_by_key(|doomed| doomed.0);
        for index in 0..self.scratch.movement.doomed.len() {
            let (slot, cause) = self.scratch.movement.doomed[index];
            self.destroy(slot, cause)?;
        }
        Ok(())
    }

    #[inline]
    pub fn relocate(&mut self, slot: Slot, to: Pos, facing: Dir, cause: MoveCause, pusher: Option<Slot>) {
        if let Some(record) = &mut self.record {
            let (seq, entity, pushed_by) =
                (record.next_seq(), &self.board[slot], pusher.map(|pusher| self.board[pusher].id));
            record.movements.push(Movement { seq, id: entity.id, from: entity.pos, to, pushed_by, cause });
        }
        self.board.edit(slot, |entity| (entity.pos, entity.facing) = (to, facing));
    }

    #[inline]
    pub(super) fn turn_to(&mut self, slot: Slot, facing: Dir) {
        if self.board[slot].facing != facing {
            self.board.edit(slot, |entity| entity.facing = facing);
        }
    }

    /// A nudge that finds no room is no event: a thing that falls would otherwise bump the floor on every turn.
    fn record_block(&mut self, slot: Slot, dir: Dir, obstacle: Obstacle, cause: MoveCause) {
        let Some(record) = self.record.as_mut().filter(|_| cause != MoveCause::Nudge) else { return };
        let seq = record.next_seq();
        let reason = if obstacle.is_some() { BlockReason::Stop } else { BlockReason::Bounds };
        let blocker_id = obstacle.map(|blocker| self.board[blocker].id);
        record.blocks.push(Block { seq, id: Some(self.board[slot].id), dir: Some(dir), blocker_id, reason });
    }
}

/// Works out one mover's push without changing the board.
struct Planner<'a> {
    board: &'a crate::state::Board,
    movement: &'a mut MovementScratch,
    dir: Dir,
}

impl Planner<'_> {
    /// Adds what it takes for `slot` to leave its cell, or returns what blocks it and adds nothing.
    fn plan(&mut self, slot: Slot, cause: MoveCause, pusher: Option<Slot>) -> Result<Option<Obstacle>, Limit> {
        let length = self.movement.plan.len();
        let Some(obstacle) = self.clear_the_way(slot)? else {
            self.movement.add(Step::Go { slot, dir: self.dir, cause, pusher });
            return Ok(None);
        };
        self.movement.cut_plan(length);
        if self.board.is(slot, Property::WEAK) && cause != MoveCause::Move {
            self.movement.add(Step::Destroy { slot, cause: DestroyCause::Weak });
            return Ok(None);
        }
        Ok(Some(obstacle))
    }

    #[inline]
    fn clear_the_way(&mut self, slot: Slot) -> Result<Option<Obstacle>, Limit> {
        let board = self.board;
        let Some(ahead) = board.size.step(board[slot].pos, self.dir) else { return Ok(Some(None)) };
        board.check_effort()?;
        let own = board.properties(slot);
        for other in board.at(ahead) {
            let Status { goes, doomed, .. } = self.movement.status[other.index()];
            if goes || doomed {
                continue;
            }
            let theirs = board.properties(other);
            let level_with = own.has(Property::FLOAT) == theirs.has(Property::FLOAT);
            let fits = |key: Properties, lock: Properties| key.has(Property::OPEN) && lock.has(Property::SHUT);
            if (fits(own, theirs) || fits(theirs, own)) && level_with && !self.movement.status[slot.index()].doomed {
                self.movement.add(Step::Destroy { slot, cause: DestroyCause::Unlock });
                self.movement.add(Step::Destroy { slot: other, cause: DestroyCause::Unlock });
            } else if own.with(theirs).has(Property::SWAP) {
                if !self.movement.has_moved(other) {
                    self.movement.add(Step::Go {
                        slot: other,
                        dir: self.dir.opposite(),
                        cause: MoveCause::Swap,
                        pusher: None,
                    });
                }
            } else if theirs.has(Property::PUSH) {
                if !self.movement.has_moved(other)
                    && let Some(obstacle) = self.plan(other, MoveCause::Push, Some(slot))?
                {
                    return Ok(Some(obstacle));
                }
            } else if (theirs.has(Property::STOP) || theirs.has(Property::PULL))
                && !(theirs.has(Property::WEAK) && level_with)
            {
                return Ok(Some(Some(other)));
            }
        }
        Ok(None)
    }
}
