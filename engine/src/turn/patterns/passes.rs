//! Runs one pass: finds all its matches on the unchanged board, and then has them applied.

use std::mem::take;

use super::apply;
use crate::board::{Board, Slot};
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::rewrite::{Arrows, Pass, Scene};
use crate::turn::context::{RuleSet, Turn};
use crate::turn::world::Life;
use crate::words::Invented;
use crate::{Dir, Level, Noun};

#[inline]
pub(super) fn scene<'a>(
    level: &'a Level,
    board: &'a Board,
    life: &'a Life,
    input: Option<Dir>,
    arrows: &'a Arrows,
    values: &'a dyn Fn(Slot, Invented, &mut Vec<Noun>),
) -> Scene<'a> {
    let (patterns, numbers, gravity) = (&level.patterns, &life.numbers, life.gravity());
    Scene { board, patterns, numbers, arrows, input, gravity, values, has_any: None }
}

/// A hidden rule's `after`, `unless` and `once` can keep it from running.
#[inline]
pub(super) fn is_enabled(pass: &Pass, level: &Level, life: &Life) -> bool {
    pass.hidden.is_none_or(|place| {
        let rule = &level.program.rules[place];
        rule.is_enabled(&life.fired) && !(rule.once && life.fired.has(place))
    })
}

/// Names the innermost pass that was at work when a limit was passed.
#[cold]
pub(super) fn blame<R>(turn: &mut Turn<R>, place: usize) {
    turn.events.patterns.runaway.get_or_insert(place);
}

/// Runs the passes of a moment that is about the arrows as they stand.
#[inline]
pub(super) fn run_all<R: RuleSet>(turn: &mut Turn<R>, moment: Moment) -> Result<(), Limit> {
    turn.level.patterns.at(moment).try_for_each(|place| run(turn, place).inspect_err(|_| blame(turn, place)))
}

pub(super) fn run<R: RuleSet>(turn: &mut Turn<R>, place: usize) -> Result<(), Limit> {
    let pass = &turn.level.patterns.passes[place];
    if !is_enabled(pass, turn.level, &turn.counters.life) {
        return Ok(());
    }
    if turn.table.has_conditions {
        R::update_conditions(turn)?;
    }
    let mut matches = take(&mut turn.buffers.patterns.matches);
    let (work, values) = (&turn.buffers.patterns, |slot, verb, into: &mut Vec<Noun>| R::values(turn, slot, verb, into));
    let scene = scene(turn.level, turn.board, &turn.counters.life, work.input, &work.arrows, &values);
    if let Some(probe) = &mut work.planning.borrow_mut().probe {
        probe.watch(&scene, pass.rules.clone());
    }
    matches.find(&scene, pass.rules.clone())?;
    if !matches.found.is_empty() {
        apply::apply_all(turn, place, &matches)?;
    }
    turn.buffers.patterns.matches = matches;
    Ok(())
}
