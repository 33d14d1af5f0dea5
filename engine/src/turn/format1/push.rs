//! Works out one mover's whole push without changing the board.

use crate::board::{Board, Slot};
use crate::limits::Limit;
use crate::record::{DestroyCause, MoveCause};
use crate::turn::edit::Obstacle;
use crate::words::BuiltIn;
use crate::{Dir, Pos, Property};

/// One part of a plan.
#[derive(Clone, Copy, Debug)]
pub(super) enum Action {
    Go { slot: Slot, dir: Dir, cause: MoveCause, pusher: Option<Slot> },
    Destroy { slot: Slot, cause: DestroyCause },
}

#[derive(Clone, Copy, Debug, Default)]
struct Status {
    /// The last phase in which it moved.
    moved_in: u64,
    /// While its line's stamp is this one, its way is known to be blocked by `obstacle`.
    blocked_at: u64,
    obstacle: Obstacle,
    goes: bool,
    doomed: bool,
}

/// The plan in the making, and what the present phase has found out so far.
#[derive(Clone, Debug, Default)]
pub(super) struct Pushes {
    pub plan: Vec<Action>,
    /// By slot.
    status: Vec<Status>,
    /// Gives out phases and stamps.
    clock: u64,
    phase: u64,
    /// Whether the movers of this phase push what is PUSH, or are blocked by it.
    may_push: bool,
    /// When the movers of the present direction began, and when each line along it last changed. The later of the two is
    /// a line's stamp. Without it, each mover of a blocked queue would plan the whole queue ahead again.
    direction_began: u64,
    line_changed: Vec<u64>,
    /// Something has been found to be blocked since the direction began.
    has_findings: bool,
}

/// The number of the row or column along which something at `pos` moves.
#[inline]
fn line(pos: Pos, dir: Dir) -> usize {
    if matches!(dir, Dir::Left | Dir::Right) { pos.y.into() } else { pos.x.into() }
}

impl Pushes {
    #[inline]
    fn tick(&mut self) -> u64 {
        self.clock += 1;
        self.clock
    }

    /// From now on, nothing counts as having moved.
    #[inline]
    pub fn begin_phase(&mut self, may_push: bool) {
        (self.phase, self.may_push) = (self.tick(), may_push);
    }

    /// Forgets what was found to be blocked.
    #[inline]
    pub fn begin_direction(&mut self) {
        (self.direction_began, self.has_findings) = (self.tick(), false);
    }

    #[inline]
    pub fn make_room(&mut self, board: &Board) {
        if self.status.len() < board.slot_count() {
            self.status.resize(board.slot_count(), Status::default());
            self.line_changed.resize(board.size.width.max(board.size.height).into(), 0);
        }
    }

    #[inline]
    pub fn note_change(&mut self, pos: Pos, dir: Dir) {
        if self.has_findings {
            self.line_changed[line(pos, dir)] = self.tick();
        }
    }

    #[inline]
    pub fn note_moved(&mut self, slot: Slot) {
        self.status[slot.index()].moved_in = self.phase;
    }

    #[inline]
    pub fn has_moved(&self, slot: Slot) -> bool {
        self.status.get(slot.index()).is_some_and(|status| status.moved_in == self.phase)
    }

    #[inline]
    pub fn goes(&self, slot: Slot) -> bool {
        self.status[slot.index()].goes
    }

    #[inline]
    pub fn begin_plan(&mut self) {
        self.cut_plan(0);
    }

    /// Adds what it takes for `slot` to leave its cell, or returns what blocks it and adds nothing.
    pub fn plan(
        &mut self,
        board: &Board,
        slot: Slot,
        dir: Dir,
        cause: MoveCause,
        pusher: Option<Slot>,
    ) -> Result<Option<Obstacle>, Limit> {
        let (length, stamp) =
            (self.plan.len(), self.direction_began.max(self.line_changed[line(board[slot].pos, dir)]));
        // What is planned already can change the answer, so it is only remembered for an empty plan.
        let Status { blocked_at, obstacle, .. } = self.status[slot.index()];
        let found =
            if length == 0 && blocked_at == stamp { Some(obstacle) } else { self.clear_the_way(board, slot, dir)? };
        let Some(obstacle) = found else {
            self.add(Action::Go { slot, dir, cause, pusher });
            return Ok(None);
        };
        self.cut_plan(length);
        if length == 0 {
            let status = &mut self.status[slot.index()];
            (status.blocked_at, status.obstacle, self.has_findings) = (stamp, obstacle, true);
        }
        if board.is(slot, BuiltIn::Weak) && cause != MoveCause::Move {
            self.add(Action::Destroy { slot, cause: DestroyCause::Weak });
            return Ok(None);
        }
        Ok(Some(obstacle))
    }

    #[inline]
    fn clear_the_way(&mut self, board: &Board, slot: Slot, dir: Dir) -> Result<Option<Obstacle>, Limit> {
        let Some(ahead) = board.size.step(board[slot].pos, dir) else { return Ok(Some(Obstacle::Edge)) };
        board.check_effort()?;
        for other in board.at(ahead) {
            let Status { goes, doomed, .. } = self.status[other.index()];
            if goes || doomed {
                continue;
            }
            let level_with = board.is(slot, Property::FLOAT) == board.is(other, Property::FLOAT);
            let fits = |key: Slot, lock: Slot| board.is(key, BuiltIn::Open) && board.is(lock, BuiltIn::Shut);
            if (fits(slot, other) || fits(other, slot)) && level_with && !self.status[slot.index()].doomed {
                self.add(Action::Destroy { slot, cause: DestroyCause::Unlock });
                self.add(Action::Destroy { slot: other, cause: DestroyCause::Unlock });
            } else if board.is(slot, BuiltIn::Swap) || board.is(other, BuiltIn::Swap) {
                if !self.has_moved(other) {
                    self.add(Action::Go { slot: other, dir: dir.opposite(), cause: MoveCause::Swap, pusher: None });
                }
            } else if board.is(other, Property::PUSH) {
                if self.has_moved(other) {
                    continue;
                }
                if !self.may_push {
                    return Ok(Some(Obstacle::Thing(other)));
                }
                if let Some(obstacle) = self.plan(board, other, dir, MoveCause::Push, Some(slot))? {
                    return Ok(Some(obstacle));
                }
            } else if (board.is(other, Property::STOP) || board.is(other, BuiltIn::Pull))
                && !(board.is(other, BuiltIn::Weak) && level_with)
            {
                return Ok(Some(Obstacle::Thing(other)));
            }
        }
        Ok(None)
    }

    #[inline]
    fn add(&mut self, action: Action) {
        match action {
            Action::Go { slot, .. } => self.status[slot.index()].goes = true,
            Action::Destroy { slot, .. } => self.status[slot.index()].doomed = true,
        }
        self.plan.push(action);
    }

    /// Drops the plan's actions from `length` on.
    #[inline]
    fn cut_plan(&mut self, length: usize) {
        for action in self.plan.drain(length..) {
            match action {
                Action::Go { slot, .. } => self.status[slot.index()].goes = false,
                Action::Destroy { slot, .. } => self.status[slot.index()].doomed = false,
            }
        }
    }
}
