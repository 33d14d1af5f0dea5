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
            let stepping = Vec::from_iter(
                runners.iter_mut().filter_map(|runner| takes_a_step(turn, runner, is_late).then_some(runner)),
            );
            if stepping.is_empty() {
                break;
            }
            run_phase(turn, stepping)?;
        }
    }
    Ok(())
}

fn run_phase(turn: &mut Turn, runners: Vec<&mut Runner>) -> Result<(), Limit> {
    let mover = |runner: &&mut Runner| {
        let slot = runner.thing.slot()?;
        let turns_round = runner.turns_round && !runner.is_late && is_watched(turn, slot);
        Some(Mover { pushes: runner.pushes, turns_round, ..Mover::new(slot, course(turn, runner), runner.cause) })
    };
    let mut movers = Vec::from_iter(runners.iter().filter_map(mover));
    let mut copies = Vec::from_iter(runners.iter().map(|runner| Runner { steps: 1, acted: false, ..**runner }));
    patterns::phase(turn, &mut movers, |turn, movers, which| try_movers(turn, movers, &mut copies, which))?;
    let mut movers = movers.iter();
    for (runner, copy) in runners.into_iter().zip(copies) {
        (runner.is_late, runner.acted) = (copy.is_late, runner.acted || copy.acted);
        runner.heading =
            match runner.thing.slot().and_then(|_| movers.next()).filter(|_| runner.steps > 0 && !runner.is_nudged) {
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

/// One try for each mover, as its original would make it. The empty cells among the `originals` are no movers, and have
/// only the first try.
pub(super) fn try_movers(
    turn: &mut Turn,
    movers: &mut [Mover],
    originals: &mut [Runner],
    which: Try,
) -> Result<(), Limit> {
    let (entities, cells): (Vec<_>, Vec<_>) =
        (0..originals.len()).partition(|&place| originals[place].thing.slot().is_some());
    // For each runner, the places of its original and of its mover.
    let of_movers =
        movers.iter().enumerate().map(|(index, mover)| (entities.get(mover.place as usize).copied(), Some(index)));
    let mut sources = Vec::from_iter(
        of_movers.chain(cells.into_iter().filter(|_| which == Try::First).map(|cell| (Some(cell), None))),
    );
    sources.sort_by_key(|&(original, _)| original.unwrap_or(usize::MAX));
    let runner = |&(original, mover): &(Option<usize>, Option<usize>)| {
        let original = original.map(|place| originals[place]);
        let Some(mover) = mover.map(|index| &movers[index]) else { return original };
        let runner = original.unwrap_or_else(|| Runner::new(mover.slot.into(), mover.cause, mover.dir, 1));
        Some(Runner {
            heading: heading_for(turn, &runner, mover),
            turns_round: runner.turns_round && !mover.turns_round,
            is_late: runner.is_late && !mover.turns_round,
            ..runner
        })
    };
    let mut runners = Vec::from_iter(sources.iter().filter_map(runner));
    rounds::run(turn, &mut runners)?;
    for ((original, mover), runner) in sources.into_iter().zip(runners) {
        if let Some(original) = original.map(|place| &mut originals[place]) {
            (original.is_late, original.acted) = (original.is_late || runner.is_late, runner.acted);
        }
        let Some(mover) = mover.map(|index| &mut movers[index]) else { continue };
        mover.acted = runner.acted;
        if !runner.acted && runner.cause != MoveCause::Nudge && !turn.buffers.patterns.stepped.has(mover.slot) {
            face(turn, runner.thing, runner.heading);
        }
    }
    Ok(())
}
