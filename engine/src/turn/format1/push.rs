//! Works out one mover's whole push without changing the board.

use crate::board::{Board, Slot};
use crate::limits::{self, Limit};
use crate::record::{DestroyCause, MoveCause};
use crate::rewrite::Heads;
use crate::turn::edit::Obstacle;
use crate::turn::patterns::Steering;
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
    /// How many bodies are pushing or pulling one another.
    depth: usize,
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
        (self.phase, self.may_push, self.depth) = (self.tick(), may_push, 0);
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
        let found = if length == 0 && blocked_at == stamp {
            Some(obstacle)
        } else {
            self.clear_the_way(board, None, slot, dir)?
        };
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

    /// [`Pushes::plan`] for a thing and all that the rules of `step` join to it. The whole body is in the plan before any
    /// of it meets its next cell.
    pub fn plan_body(
        &mut self,
        steering: &Steering,
        slot: Slot,
        dir: Dir,
        cause: MoveCause,
        pusher: Option<Slot>,
    ) -> Result<Option<Obstacle>, Limit> {
        let (board, length) = (steering.board, self.plan.len());
        self.descend(board)?;
        self.add(Action::Go { slot, dir, cause, pusher });
        let body = steering.body(slot, Heads::new(dir, cause), |other| {
            let Status { goes, doomed, .. } = self.status[other.index()];
            let is_free = !(goes || doomed || self.has_moved(other));
            if is_free {
                self.add(Action::Go { slot: other, dir, cause: MoveCause::Join, pusher: None });
            }
            is_free
        });
        let size = self.plan.len() - length;
        for (place, (member, halted_by)) in (length..).zip(body.members()) {
            let (cause, planned) = (if member == slot { cause } else { MoveCause::Join }, self.plan.len());
            let found = match halted_by {
                None if cause != MoveCause::Swap => self.clear_the_way(board, Some(steering), member, dir)?,
                _ => halted_by.map(Obstacle::Thing),
            };
            if found.is_none() {
                continue;
            } else if !board.is(member, BuiltIn::Weak) || matches!(cause, MoveCause::Move | MoveCause::Swap) {
                self.cut_plan(length);
                self.ascend();
                return board.check_effort().map(|()| found);
            }
            self.cut_plan(planned);
            self.plan[place] = Action::Destroy { slot: member, cause: DestroyCause::Weak };
            let status = &mut self.status[member.index()];
            (status.goes, status.doomed) = (false, true);
        }
        // What is pushed goes first.
        board.spend((self.plan.len() - length) as u64 / 8);
        self.plan[length..].rotate_left(size);
        self.ascend();
        Ok(None)
    }

    pub fn descend(&mut self, board: &Board) -> Result<(), Limit> {
        self.depth += 1;
        if self.depth > limits::BODIES { Err(Limit::Bodies) } else { board.check_effort() }
    }

    pub fn ascend(&mut self) {
        self.depth -= 1;
    }

    #[inline(always)]
    fn clear_the_way(
        &mut self,
        board: &Board,
        steering: Option<&Steering>,
        slot: Slot,
        dir: Dir,
    ) -> Result<Option<Obstacle>, Limit> {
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
                match steering {
                    _ if self.has_moved(other) => {}
                    None => {
                        self.add(Action::Go { slot: other, dir: dir.opposite(), cause: MoveCause::Swap, pusher: None })
                    }
                    Some(steering)
                        if self.plan_body(steering, other, dir.opposite(), MoveCause::Swap, None)?.is_none() => {}
                    Some(_) => return Ok(Some(Obstacle::Thing(other))),
                }
            } else if board.is(other, Property::PUSH) {
                if self.has_moved(other) {
                    continue;
                }
                if !self.may_push {
                    return Ok(Some(Obstacle::Thing(other)));
                }
                let obstacle = match steering {
                    None => self.plan(board, other, dir, MoveCause::Push, Some(slot))?,
                    Some(steering) => self.plan_body(steering, other, dir, MoveCause::Push, Some(slot))?,
                };
                if obstacle.is_some() {
                    return Ok(obstacle);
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
