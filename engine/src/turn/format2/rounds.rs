//! Runs one take of movement: step after step, and each step in rounds.
//!
//! A mover's stage says how hard it has tried. At 0 it goes only if all is free, at 1 it pushes, at 2 it tries again,
//! at 3 it turns round first if it is MOVE, and at 4 it tries once more. A round takes those at the lowest stage, and
//! whenever one gets through after stage 0, all that wait at 2 or later start again.

use super::bookings::{Booking, Bookings, Runner, is_fragile};
use super::buffers::{Turn, facts};
use super::facts::Thing;
use super::meeting::Clash;
use super::things::{destroy, face};
use crate::limits::Limit;
use crate::record::{DestroyCause, MoveCause};
use crate::turn::edit;
use crate::words::BuiltIn;
use crate::{Dir, Noun};

/// Lets each runner make all its steps, and leaves `acted` set on those that did anything.
#[inline]
pub(super) fn run(turn: &mut Turn, runners: &mut [Runner]) -> Result<(), Limit> {
    let is_done = if let [only] = runners { step_alone(turn, only) } else { runners.is_empty() };
    if is_done { Ok(()) } else { run_in_rounds(turn, runners) }
}

/// Most takes have one mover, with an empty cell ahead of it.
#[inline]
fn step_alone(turn: &mut Turn, runner: &mut Runner) -> bool {
    let (facts, dir) = (facts(turn), runner.heading);
    let Some(slot) = runner.thing.slot() else { return false };
    let Some(ahead) = turn.board.size.step(turn.board[slot].pos, dir).filter(|&ahead| turn.board.is_empty(ahead))
    else {
        return false;
    };
    runner.acted = runner.steps == 1
        && !(facts.has_rules_about(Noun::EMPTY)
            || facts.may_be_any(BuiltIn::Pull)
            || facts.clauses.has_verb(BuiltIn::Eat))
        && !(facts.is(slot, BuiltIn::Reverse) || facts.is_stuck(runner.thing, dir));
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

fn run_in_rounds(turn: &mut Turn, runners: &mut [Runner]) -> Result<(), Limit> {
    let mut bookings = turn.own.bookings.take().unwrap_or_default();
    for is_late in [false, true] {
        loop {
            let mut waiting = 0;
            for runner in runners.iter_mut().filter(|runner| runner.steps > 0 && runner.is_late == is_late) {
                if runner.thing.slot().is_some_and(|slot| !turn.board[slot].alive) {
                    runner.steps = 0;
                    continue;
                }
                runner.steps -= 1;
                (runner.stage, runner.waits_since) = (Some(0), (0, 0));
                waiting += 1;
            }
            if waiting == 0 {
                break;
            }
            bookings.begin_step(&facts(turn), runners[0].cause);
            Step { turn, bookings: &mut bookings, is_late, restarts: 0, skipped: 0 }.book(runners, waiting)?;
            carry_out(turn, &bookings)?;
            for runner in runners.iter_mut().filter(|runner| runner.steps > 0 && !runner.is_nudged) {
                runner.heading = runner.thing.slot().map_or(runner.heading, |slot| turn.board[slot].facing);
            }
        }
    }
    turn.own.bookings = Some(bookings);
    Ok(())
}

struct Step<'s, 't> {
    turn: &'s mut Turn<'t>,
    bookings: &'s mut Bookings,
    /// Each runner has one try.
    is_late: bool,
    restarts: u32,
    /// Restarts that were left out, because every waiting mover would only have come back to where it is. That keeps
    /// a crowd of movers that turn at the walls from taking the square of their number.
    skipped: u32,
}

impl Step<'_, '_> {
    fn stage_of(&self, runner: &Runner) -> Option<u8> {
        runner.stage.map(|stage| if stage >= 2 && runner.waits_since.0 != self.restarts { 0 } else { stage })
    }

    fn book(&mut self, runners: &mut [Runner], mut waiting: usize) -> Result<(), Limit> {
        let mut stage = 0;
        while waiting > 0 {
            self.bookings.begin_round(&facts(self.turn));
            if stage == 2 {
                self.bookings.begin_watch();
            }
            for runner in runners.iter_mut() {
                if self.stage_of(runner) == Some(stage) {
                    self.try_runner(runner, stage)?;
                    waiting -= usize::from(runner.stage.is_none());
                }
            }
            self.end_round()?;
            if waiting > 0 {
                self.turn.board.spend(runners.len() as u64 / 8);
                self.turn.board.check_effort()?;
                stage = runners.iter().filter_map(|runner| self.stage_of(runner)).min().unwrap_or(0);
            }
        }
        Ok(())
    }

    fn try_runner(&mut self, runner: &mut Runner, stage: u8) -> Result<(), Limit> {
        // A mover that is blocked both ways turns round once more for each restart.
        let owed_turns = if runner.stage == Some(4) { self.skipped - runner.waits_since.1 } else { 0 };
        if (owed_turns + u32::from(stage == 3 && runner.turns_round)) % 2 == 1 {
            runner.heading = runner.heading.opposite();
            face(self.turn, runner.thing, runner.heading);
        }
        let (facts, thing) = (facts(self.turn), runner.thing);
        let dir = course(self.turn, runner);
        let (obstacle, would_push) =
            self.bookings.obstacle(&facts, thing, dir, runner.pushes && (stage > 0 || self.is_late));
        let Some(obstacle) = obstacle else {
            let facing = (!runner.keeps_facing).then_some(runner.heading);
            self.bookings.send(&facts, Booking { thing, dir, facing, cause: runner.cause, by: None })?;
            (runner.stage, runner.acted, runner.is_late) = (None, true, self.is_late || stage > 0);
            return self.after_success(stage);
        };
        runner.waits_since = (self.restarts, self.skipped);
        runner.stage = match stage {
            _ if self.is_late => None,
            0 if would_push => Some(1),
            0 | 1 => Some(2),
            2 => Some(3),
            3 if runner.turns_round => Some(4),
            _ => None,
        };
        if runner.stage.is_none() {
            runner.is_late = true;
            if is_fragile(&facts, thing) {
                runner.acted = true;
                self.destroy(thing, DestroyCause::Weak)?;
            } else if let Some(slot) = thing.slot().filter(|&slot| self.turn.board[slot].alive) {
                edit::record_block(self.turn, slot, dir, obstacle, runner.cause);
            }
        }
        Ok(())
    }

    fn after_success(&mut self, stage: u8) -> Result<(), Limit> {
        for place in 0..self.bookings.broken.len() {
            self.destroy(self.bookings.broken[place], DestroyCause::Weak)?;
        }
        self.bookings.broken.clear();
        if stage >= 2 {
            self.end_round()?;
            self.bookings.begin_round(&facts(self.turn));
        }
        match stage {
            0 => {}
            2 | 3 if !self.bookings.is_disturbed => self.skipped += 1,
            _ => self.restarts += 1,
        }
        Ok(())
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
        Ok(())
    }

    fn destroy(&mut self, thing: Thing, cause: DestroyCause) -> Result<(), Limit> {
        destroy(self.turn, thing, cause)?;
        let facts = facts(self.turn);
        self.bookings.look_afresh(&facts);
        self.bookings.note_change(&facts, thing);
        self.bookings.is_disturbed |= self.turn.table.has_conditions;
        Ok(())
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
