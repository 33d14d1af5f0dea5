//! A take in a level whose patterns are about moves. Each of its steps is a phase, with the passes round it.
//!
//! A runner that no pass can concern turns as it always does. Any other is turned only after its try, so that the passes
//! see the way that it faced.

use super::buffers::{Turn, facts};
use super::facts::Thing;
use super::rounds::{self, course, takes_a_step};
use super::runner::Runner;
use super::things::face;
use crate::board::Slot;
use crate::limits::Limit;
use crate::record::MoveCause;
use crate::turn::patterns::{self, Try};
use crate::turn::workspace::Mover;

/// Lets each runner make all its steps, and leaves `acted` set on those that did anything.
#[inline]
pub(super) fn run(turn: &mut Turn, runners: &mut [Runner]) -> Result<(), Limit> {
    if turn.level.patterns.is_about_moves { run_in_phases(turn, runners) } else { rounds::run(turn, runners) }
}

/// Turns a runner its way before it tries.
#[inline]
pub(super) fn face_ahead(turn: &mut Turn, thing: Thing, heading: crate::Dir) {
    if !(turn.level.patterns.is_about_moves && thing.slot().is_some_and(|slot| is_watched(turn, slot))) {
        face(turn, thing, heading);
    }
}

#[inline(never)]
fn is_watched(turn: &Turn, slot: Slot) -> bool {
    facts(turn).with_steering(|steering| steering.may_concern(slot))
}

#[inline(never)]
fn run_in_phases(turn: &mut Turn, runners: &mut [Runner]) -> Result<(), Limit> {
    for is_late in [false, true] {
        loop {
            let mut stepping = Vec::from_iter(
                runners.iter_mut().filter_map(|runner| takes_a_step(turn, runner, is_late).then_some(runner)),
            );
            if stepping.is_empty() {
                break;
            }
            stepping.sort_by_key(|runner| runner.thing.slot().is_none());
            run_phase(turn, stepping)?;
        }
    }
    Ok(())
}

/// The empty cells come last among the runners.
fn run_phase(turn: &mut Turn, runners: Vec<&mut Runner>) -> Result<(), Limit> {
    let mover = |runner: &&mut Runner| {
        let slot = runner.thing.slot()?;
        let turns_round = runner.turns_round && !runner.is_late && is_watched(turn, slot);
        Some(Mover { pushes: runner.pushes, turns_round, ..Mover::new(slot, course(turn, runner), runner.cause) })
    };
    let mut movers = Vec::from_iter(runners.iter().map_while(mover));
    let mut copies = Vec::from_iter(runners.iter().map(|runner| Runner { steps: 1, acted: false, ..**runner }));
    let (originals, cells) = copies.split_at_mut(movers.len());
    patterns::phase(turn, &mut movers, |turn, movers, which| {
        try_movers(turn, movers, originals, if which == Try::First { cells } else { &mut [] })
    })?;
    for (place, (runner, copy)) in runners.into_iter().zip(copies).enumerate() {
        runner.is_late = copy.is_late;
        runner.acted |= movers.get(place).map_or(copy.acted, |mover| mover.acted);
        runner.heading = match movers.get(place).filter(|_| runner.steps > 0 && !runner.is_nudged) {
            Some(mover) if is_watched(turn, mover.slot) => heading_for(turn, runner, mover),
            Some(mover) => turn.board[mover.slot].facing,
            None => runner.heading,
        };
    }
    Ok(())
}

/// The heading with which a runner really goes the mover's way.
fn heading_for(turn: &Turn, runner: &Runner, mover: &Mover) -> crate::Dir {
    course(turn, &Runner { heading: mover.dir, ..*runner })
}

/// One try for each mover, as its original among the runners would make it, and for each of the empty `cells`.
pub(super) fn try_movers(
    turn: &mut Turn,
    movers: &mut [Mover],
    originals: &mut [Runner],
    cells: &mut [Runner],
) -> Result<(), Limit> {
    let runner = |mover: &Mover| {
        let added = || Runner::new(mover.slot.into(), mover.cause, mover.dir, 1);
        let runner = originals.get(mover.place as usize).copied().unwrap_or_else(added);
        Runner {
            heading: heading_for(turn, &runner, mover),
            turns_round: runner.turns_round && !mover.turns_round,
            is_late: runner.is_late && !mover.turns_round,
            ..runner
        }
    };
    let mut runners = Vec::from_iter(movers.iter().map(runner).chain(cells.iter().copied()));
    rounds::run(turn, &mut runners)?;
    cells.copy_from_slice(&runners[movers.len()..]);
    for (mover, runner) in movers.iter_mut().zip(runners) {
        mover.acted = runner.acted;
        originals.get_mut(mover.place as usize).into_iter().for_each(|original| original.is_late |= runner.is_late);
        if !runner.acted && runner.cause != MoveCause::Nudge && !turn.buffers.patterns.stepped.has(mover.slot) {
            face(turn, runner.thing, runner.heading);
        }
    }
    Ok(())
}
