//! Runs one take of movement: step after step, and each step in rounds.

use super::bookings::{Booking, Bookings, is_fragile};
use super::buffers::{Turn, facts};
use super::facts::{Facts, Thing};
use super::meeting::{Clash, Meeting, meet};
use super::runner::{Queue, Runner};
use super::things::{destroy, face, turn_level};
use crate::board::Slot;
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::record::{DestroyCause, MoveCause};
use crate::turn::edit::{self, Obstacle};
use crate::words::BuiltIn;
use crate::{Dir, Noun, Pos};

/// Lets each runner make all its steps, and leaves `acted` set on those that did anything.
#[inline]
pub(super) fn run(turn: &mut Turn, runners: &mut [Runner]) -> Result<(), Limit> {
    let is_done = if let [only] = runners { step_alone(turn, only) } else { runners.is_empty() };
    if is_done { Ok(()) } else { run_in_rounds(turn, runners) }
}

/// Most takes have one mover, with nothing ahead of it that it meets.
#[inline]
fn step_alone(turn: &mut Turn, runner: &mut Runner) -> bool {
    let (facts, dir) = (facts(turn), runner.heading);
    let Some(slot) = runner.thing.slot() else { return false };
    let Some(ahead) = turn.board.size.step(turn.board[slot].pos, dir) else { return false };
    let is_passed = |other: Slot| {
        !facts.may_be_any(BuiltIn::Swap) && meet(&facts, runner.thing, other.into(), dir, false) == Meeting::Free
    };
    runner.acted = runner.steps == 1 && has_plain_steps(&facts) && turn.board.at(ahead).all(is_passed);
    if runner.acted {
        edit::relocate(
            turn,
            slot,
            ahead,
            if runner.keeps_facing { turn.board[slot].facing } else { dir },
            runner.cause,
            None,
        );
    }
    runner.acted
}

/// A step into an empty cell concerns nobody but the mover, and nothing can stop it or turn it round.
#[inline]
fn has_plain_steps(facts: &Facts) -> bool {
    let unusual = facts.set_of([BuiltIn::Pull, BuiltIn::Reverse, BuiltIn::Still]).with(facts.set_of(BuiltIn::LOCKS));
    !(facts.may_be_any(unusual)
        || facts.level.patterns.has(Moment::Step)
        || facts.has_rules_about(Noun::EMPTY)
        || facts.may_have(Noun::LEVEL, BuiltIn::Pull))
}

fn run_in_rounds(turn: &mut Turn, runners: &mut [Runner]) -> Result<(), Limit> {
    let (mut bookings, mut queue) =
        (turn.own.bookings.take().unwrap_or_default(), turn.own.queue.take().unwrap_or_default());
    let is_plain = has_plain_steps(&facts(turn));
    let mut round = std::mem::take(&mut turn.own.round);
    for is_late in [false, true] {
        while runners.iter().any(|runner| runner.steps > 0 && runner.is_late == is_late)
            && queue.begin(runners, |runner| takes_a_step(turn, runner, is_late))
        {
            bookings.begin_step(&facts(turn), runners[0].cause);
            Step { turn, bookings: &mut bookings, queue: &mut queue, runners, by_cell: Vec::new(), is_late, is_plain }
                .book(&mut round)?;
            carry_out(turn, &bookings)?;
            for runner in runners.iter_mut().filter(|runner| runner.steps > 0 && !runner.is_nudged) {
                runner.heading = runner.thing.slot().map_or(runner.heading, |slot| turn.board[slot].facing);
            }
        }
    }
    (turn.own.bookings, turn.own.queue, turn.own.round) = (Some(bookings), Some(queue), round);
    Ok(())
}

/// Counts off one of the runner's steps, if it takes one now.
#[inline]
pub(super) fn takes_a_step(turn: &Turn, runner: &mut Runner, is_late: bool) -> bool {
    let takes_one =
        runner.steps > 0 && runner.is_late == is_late && runner.thing.slot().is_none_or(|slot| turn.board[slot].alive);
    runner.steps -= u32::from(takes_one);
    takes_one
}

struct Step<'s, 't> {
    turn: &'s mut Turn<'t>,
    bookings: &'s mut Bookings,
    queue: &'s mut Queue,
    runners: &'s mut [Runner],
    /// The runners in the order of their cells. It is only made once a way that was blocked has changed.
    by_cell: Vec<(Pos, u32)>,
    /// Each runner has one try.
    is_late: bool,
    is_plain: bool,
}

impl Step<'_, '_> {
    fn book(&mut self, round: &mut Vec<u32>) -> Result<(), Limit> {
        while let Some(stage) = self.queue.next_round(round) {
            self.bookings.begin_round();
            let mut had_restart = false;
            for (place, &index) in round.iter().enumerate() {
                if self.try_runner(index, stage)? && stage > 0 {
                    had_restart = true;
                    self.queue.restart(if stage == 2 { &round[place + 1..] } else { &[] });
                    if stage == 2 {
                        break;
                    }
                }
            }
            // Most rounds after stage 2 are one mover that gives up, which changes nothing.
            if had_restart || stage < 3 || !self.bookings.disturbed.is_empty() {
                self.end_round()?;
                self.wake(stage, had_restart);
                self.turn.board.spend(round.len() as u64);
                self.turn.board.check_effort()?;
            }
        }
        Ok(())
    }

    /// True if it got through.
    #[inline]
    fn try_runner(&mut self, index: u32, stage: u8) -> Result<bool, Limit> {
        let runner = &mut self.runners[index as usize];
        if stage >= 3 && self.queue.owes_a_turn(index) != (stage == 3 && runner.turns_round) {
            turn_round(self.turn, runner);
        } else if let Some(obstacle) = self.queue.sure_obstacle(index).filter(|_| stage >= 3) {
            let dir = course(self.turn, runner);
            return self.give_up(index, dir, obstacle).map(|()| false);
        }
        let (facts, thing) = (facts(self.turn), runner.thing);
        let dir = if self.is_plain { runner.heading } else { course(self.turn, runner) };
        let facing = (!runner.keeps_facing).then_some(runner.heading);
        let booking = Booking { thing, dir, facing, cause: runner.cause, by: None };
        if stage == 0 && self.is_plain && self.bookings.send_into_empty_cell(&facts, booking) {
            runner.acted = true;
            self.queue.finish(index);
            return Ok(true);
        }
        let may_push = stage > 0 || self.is_late;
        let (obstacle, was_pushing) =
            self.bookings.obstacle(&facts, thing, dir, runner.cause, runner.pushes && may_push);
        let Some(obstacle) = obstacle else {
            self.bookings.send(&facts, booking)?;
            (runner.acted, runner.is_late) = (true, self.is_late || stage > 0);
            self.queue.finish(index);
            move_level(self.turn, thing, BuiltIn::Pull, dir.opposite(), dir);
            while let Some(broken) = self.bookings.broken.pop() {
                self.destroy(broken, DestroyCause::Weak)?;
            }
            return Ok(true);
        };
        match stage {
            0 if was_pushing && !self.is_late => self.queue.activate(index, 1),
            0..=2 if !self.is_late => self.park(index, 3, (obstacle, was_pushing)),
            3 if runner.turns_round => self.park(index, 4, (obstacle, was_pushing)),
            _ => self.give_up(index, dir, obstacle)?,
        }
        Ok(false)
    }

    fn park(&mut self, index: u32, stage: u8, blockage: (Obstacle, bool)) {
        self.queue.park(index, stage, blockage, |other| turn_round(self.turn, &mut self.runners[other as usize]));
    }

    fn give_up(&mut self, index: u32, dir: Dir, obstacle: Obstacle) -> Result<(), Limit> {
        let runner = &mut self.runners[index as usize];
        let (thing, breaks) = (runner.thing, is_fragile(&facts(self.turn), runner.thing));
        self.queue.finish(index);
        (runner.is_late, runner.acted) = (true, runner.acted || breaks);
        if let Some(slot) = thing.slot().filter(|&slot| !breaks && self.turn.board[slot].alive) {
            edit::record_block(self.turn, slot, dir, obstacle, runner.cause);
        }
        move_level(self.turn, thing, BuiltIn::Push, dir, dir);
        if breaks { self.destroy(thing, DestroyCause::Weak) } else { Ok(()) }
    }

    #[inline]
    fn end_round(&mut self) -> Result<(), Limit> {
        self.bookings.end_round(&facts(self.turn));
        for place in 0..self.bookings.clashes.len() {
            let (comer, other, clash) = self.bookings.clashes[place];
            let is_gone = |thing: Thing| thing.slot().is_some_and(|slot| !self.turn.board[slot].alive);
            if is_gone(comer) || is_gone(other) || self.bookings.is_sent(&facts(self.turn), other) {
                continue;
            }
            self.destroy(other, clash.cause())?;
            if clash == Clash::Unlock {
                self.destroy(comer, clash.cause())?;
            }
        }
        self.bookings.clashes.clear();
        // A body can be held up anywhere along its length.
        if self.bookings.may_have_freed_a_body() {
            self.turn.board.spend(self.runners.len() as u64);
            self.queue.disturb_all();
        }
        Ok(())
    }

    /// Lets the parked runners whose way has changed try again.
    #[inline]
    fn wake(&mut self, stage: u8, had_restart: bool) {
        while let Some(cell) = self.bookings.disturbed.pop() {
            if self.by_cell.is_empty() {
                self.by_cell.extend(self.runners.iter().map(|runner| facts(self.turn).pos(runner.thing)).zip(0..));
                self.by_cell.sort_unstable();
            }
            let there = &self.by_cell[self.by_cell.partition_point(|entry| entry.0 < cell)..];
            there.iter().take_while(|entry| entry.0 == cell).for_each(|entry| self.queue.disturb(entry.1));
        }
        self.queue.wake(stage, had_restart, |index| turn_round(self.turn, &mut self.runners[index as usize]));
    }

    fn destroy(&mut self, thing: Thing, cause: DestroyCause) -> Result<(), Limit> {
        destroy(self.turn, thing, cause)?;
        let facts = facts(self.turn);
        self.bookings.make_room(&facts);
        self.bookings.note_change(&facts, facts.pos(thing));
        // A condition can make that matter anywhere.
        if self.turn.table.has_conditions {
            self.bookings.forget_findings(&facts);
            self.turn.board.spend(self.runners.len() as u64);
            self.queue.disturb_all();
        }
        Ok(())
    }
}

fn turn_round(turn: &mut Turn, runner: &mut Runner) {
    runner.heading = runner.heading.opposite();
    face(turn, runner.thing, runner.heading);
}

/// A mover with the edge on this `side` of it pushes or pulls a level that has the `word` for that.
#[inline]
fn move_level(turn: &mut Turn, mover: Thing, word: BuiltIn, side: Dir, dir: Dir) {
    if mover.slot().is_some_and(|slot| turn.board.size.step(turn.board[slot].pos, side).is_none()) {
        turn_level(turn, word, dir);
    }
}

/// The way that a runner really goes. Reactions are not reversed.
#[inline]
pub(super) fn course(turn: &Turn, runner: &Runner) -> Dir {
    let is_reversed =
        (runner.keeps_facing || runner.cause != MoveCause::Nudge) && facts(turn).is(runner.thing, BuiltIn::Reverse);
    if is_reversed { runner.heading.opposite() } else { runner.heading }
}

/// Of a thing's bookings the last one wins.
fn carry_out(turn: &mut Turn, bookings: &Bookings) -> Result<(), Limit> {
    for (place, booking) in bookings.booked.iter().enumerate() {
        let Some((slot, facing)) = bookings.final_move(place).filter(|&(slot, _)| turn.board[slot].alive) else {
            continue;
        };
        let pusher = booking.by.and_then(Thing::slot).filter(|_| booking.cause == MoveCause::Push);
        match turn.board.size.step(turn.board[slot].pos, booking.dir) {
            Some(to) => {
                edit::relocate(turn, slot, to, facing.unwrap_or(turn.board[slot].facing), booking.cause, pusher)
            }
            None => edit::remove(turn, slot, DestroyCause::Edge),
        }
    }
    turn.board.check_effort()
}
