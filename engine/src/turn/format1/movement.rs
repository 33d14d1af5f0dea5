//! Movement phases: each mover plans its whole push, and a plan that holds is carried out whole.

use super::buffers::Turn;
use super::nouns::{Sentences, destroy};
use super::push::Action;
use crate::board::Slot;
use crate::level::Blocked;
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::record::MoveCause;
use crate::turn::context::Refusal;
use crate::turn::edit::{self, Obstacle};
use crate::turn::patterns::{self, Steering, Try};
use crate::turn::workspace::Mover;
use crate::words::BuiltIn;
use crate::{Dir, Noun, Pos, Property};

pub(super) fn move_you(turn: &mut Turn) -> Result<(), Refusal> {
    let Some(dir) = turn.direction else { return Ok(()) };
    let try_all = |turn: &mut Turn, movers: &mut [Mover]| {
        phase(turn, movers)?;
        let goes_on = movers.iter().any(|mover| mover.acted)
            || turn.level.file.options.blocked == Blocked::Wait
            || patterns::have_changed_something(turn);
        if goes_on { Ok(()) } else { Err(Refusal::Blocked) }
    };
    match turn.board.only_holder(Property::YOU) {
        Some(slot) => try_all(turn, &mut [Mover::new(slot, dir, MoveCause::You)]),
        None => with_movers(turn, |turn, movers| {
            movers.extend(turn.board.holders(Property::YOU).map(|slot| Mover::new(slot, dir, MoveCause::You)));
            try_all(turn, movers)
        }),
    }
}

pub(super) fn move_movers(turn: &mut Turn) -> Result<(), Refusal> {
    if !turn.board.any(BuiltIn::Move) {
        return Ok(());
    }
    with_movers(turn, |turn, movers| {
        let mover =
            |slot: Slot| Mover { turns_round: true, ..Mover::new(slot, turn.board[slot].facing, MoveCause::Move) };
        movers.extend(turn.board.holders(BuiltIn::Move).map(mover));
        if turn.level.patterns.is_about_moves {
            return Ok(phase_with_patterns(turn, movers)?);
        }
        first_try(turn, movers)?;
        movers.retain(|mover| !mover.acted);
        movers.iter_mut().for_each(|mover| mover.dir = mover.dir.opposite());
        Ok(try_movers(turn, movers)?)
    })
}

pub(super) fn shift(turn: &mut Turn) -> Result<(), Refusal> {
    if !turn.board.any(BuiltIn::Shift) {
        return Ok(());
    }
    with_movers(turn, |turn, movers| {
        let board = &*turn.board;
        for slot in board.slots().filter(|&slot| !board.is_alone(slot)) {
            let belt = board.touching_others(slot).find(|&other| board.is(other, BuiltIn::Shift));
            movers.extend(belt.map(|belt| Mover::new(slot, board[belt].facing, MoveCause::Shift)));
            board.check_effort()?;
        }
        Ok(phase(turn, movers)?)
    })
}

/// UP, RIGHT, DOWN and LEFT.
pub(super) fn face_directions(turn: &mut Turn) -> Result<(), Refusal> {
    for (word, dir) in BuiltIn::DIRECTIONS.into_iter().zip(Dir::ALL) {
        turn.for_each_holder(word, |turn, slot| {
            edit::face(turn, slot, dir);
            Ok(())
        })?;
    }
    Ok(())
}

#[inline(always)]
fn with_movers<T>(turn: &mut Turn, work: impl FnOnce(&mut Turn, &mut Vec<Mover>) -> T) -> T {
    turn.with_buffer(|turn| &mut turn.buffers.movers, work)
}

#[inline]
pub(super) fn phase(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
    if turn.level.patterns.is_about_moves { phase_with_patterns(turn, movers) } else { first_try(turn, movers) }
}

#[inline(never)]
fn phase_with_patterns(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
    patterns::phase(turn, movers, |turn, movers, which| match which {
        Try::First => first_try(turn, movers),
        Try::Second => try_movers(turn, movers),
    })
}

/// Begins a phase, in which nothing has moved yet, and lets each mover try.
#[inline]
pub(super) fn first_try(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
    turn.own.pushes.begin_phase(movers.first().is_none_or(|mover| mover.pushes));
    try_movers(turn, movers)
}

fn try_movers(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
    if movers.len() > 1 {
        // By direction, then the furthest along it, then by id.
        for mover in movers.iter_mut() {
            let Pos { x, y } = turn.board[mover.slot].pos;
            let behind = [y, !x, !y, x][mover.dir as usize];
            mover.order = (mover.dir as u64) << 40 | u64::from(behind) << 32 | u64::from(mover.slot.0);
        }
        movers.sort_unstable_by_key(|mover| mover.order);
    }
    let mut direction = None;
    for mover in movers {
        let Mover { slot, dir, cause, .. } = *mover;
        if direction.replace(dir) != Some(dir) {
            turn.own.pushes.begin_direction();
        }
        mover.acted = true;
        if can_still_move(turn, slot)
            && let Some(obstacle) = attempt(turn, slot, dir, cause)?
        {
            mover.acted = false;
            edit::record_block(turn, slot, dir, obstacle, cause);
        }
    }
    Ok(())
}

#[inline]
fn can_still_move(turn: &Turn, slot: Slot) -> bool {
    turn.board[slot].alive && !turn.own.pushes.has_moved(slot)
}

/// Plans and carries out one entity's move, then lets it pull. Returns what blocked it, if anything did.
#[inline(always)]
fn attempt(turn: &mut Turn, slot: Slot, dir: Dir, cause: MoveCause) -> Result<Option<Obstacle>, Limit> {
    if turn.level.patterns.is_about_moves && turn.level.patterns.has(Moment::Step) {
        return attempt_as_body(turn, slot, dir, cause);
    }
    let (pushes, from) = (&mut turn.own.pushes, turn.board[slot].pos);
    pushes.make_room(turn.board);
    let moves = if let Some(ahead) = turn.board.size.step(from, dir).filter(|&ahead| turn.board.is_empty(ahead)) {
        // Most moves meet nothing, and need no plan.
        pushes.note_moved(slot);
        edit::relocate(turn, slot, ahead, dir, cause, None);
        true
    } else {
        pushes.begin_plan();
        let obstacle = pushes.plan(turn.board, slot, dir, cause, None)?;
        let moves = face_if_stuck(turn, slot, dir, cause);
        if obstacle.is_some() {
            return Ok(obstacle);
        }
        carry_out_plan(turn)?;
        moves
    };
    turn.own.pushes.note_change(from, dir);
    if moves && turn.board.any(BuiltIn::Pull) {
        pull(turn, from, dir)?;
    }
    Ok(None)
}

/// The same where rules of `step` have a say. Each thing that has joined in pulls too.
#[inline(never)]
fn attempt_as_body(turn: &mut Turn, slot: Slot, dir: Dir, cause: MoveCause) -> Result<Option<Obstacle>, Limit> {
    let (level, board, pushes) = (turn.level, &*turn.board, &mut turn.own.pushes);
    let sentences = Sentences { level, board, table: turn.table, conditions: &turn.own.conditions };
    let values = |slot, verb, into: &mut Vec<Noun>| sentences.add_values(slot, verb, into);
    let steering = Steering { level, board, life: &turn.counters.life, work: &turn.buffers.patterns, values: &values };
    pushes.make_room(board);
    pushes.begin_plan();
    let obstacle = pushes.plan_body(&steering, slot, dir, cause, None)?;
    let pulls_from = |action: &Action| match *action {
        Action::Go { slot: each, dir, cause, .. } if each == slot || cause == MoveCause::Join => {
            Some((board[each].pos, dir))
        }
        _ => None,
    };
    let left = Vec::from_iter(pushes.plan.iter().filter(|_| board.any(BuiltIn::Pull)).filter_map(pulls_from));
    face_if_stuck(turn, slot, dir, cause);
    carry_out_plan(turn)?;
    // Bodies that pull each other can be as many as the cells of the board.
    turn.own.pushes.descend(turn.board)?;
    left.into_iter().try_for_each(|(cell, dir)| pull(turn, cell, dir))?;
    turn.own.pushes.ascend();
    Ok(obstacle)
}

/// True if it is not stuck, but goes.
#[inline(always)]
fn face_if_stuck(turn: &mut Turn, slot: Slot, dir: Dir, cause: MoveCause) -> bool {
    let moves = turn.own.pushes.goes(slot);
    if !moves && !matches!(cause, MoveCause::Pull | MoveCause::Nudge) {
        edit::face(turn, slot, dir);
    }
    moves
}

#[inline(never)]
fn pull(turn: &mut Turn, left: Pos, dir: Dir) -> Result<(), Limit> {
    let Some(behind) = turn.board.size.step(left, dir.opposite()) else { return Ok(()) };
    let followers: Vec<Slot> = turn.board.at(behind).filter(|&slot| turn.board.is(slot, BuiltIn::Pull)).collect();
    for follower in followers {
        if can_still_move(turn, follower) {
            attempt(turn, follower, dir, MoveCause::Pull)?;
        }
    }
    Ok(())
}

#[inline]
fn carry_out_plan(turn: &mut Turn) -> Result<(), Limit> {
    let mut doomed = Vec::new();
    for index in 0..turn.own.pushes.plan.len() {
        match turn.own.pushes.plan[index] {
            Action::Destroy { slot, cause } => doomed.push((slot, cause)),
            Action::Go { slot, dir, cause, pusher } => {
                turn.own.pushes.note_moved(slot);
                let to = turn.board.size.step(turn.board[slot].pos, dir).expect("a plan stays on the board");
                edit::relocate(turn, slot, to, dir, cause, pusher);
                turn.board.check_effort()?;
            }
        }
    }
    doomed.sort_unstable_by_key(|doomed| doomed.0);
    doomed.into_iter().try_for_each(|(slot, cause)| destroy(turn, slot, cause))
}
