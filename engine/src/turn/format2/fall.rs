//! FALL, in four directions.

use super::buffers::{Turn, facts, look_up};
use super::facts::{Facts, Thing};
use super::meeting::{Clash, Meeting, meet};
use super::things::destroy;
use crate::Dir;
use crate::board::{PropertyKey, Slot};
use crate::limits::Limit;
use crate::record::{DestroyCause, MoveCause};
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::words::BuiltIn;

pub(super) fn fall(turn: &mut Turn) -> Result<(), Refusal> {
    turn.own.fell.clear();
    let mut fell = pass(turn)?;
    fell.sort_unstable();
    turn.own.fell = fell;
    Ok(())
}

/// A word that has fallen into place can make more things fall.
pub(super) fn fall_again(turn: &mut Turn) -> Result<(), Refusal> {
    pass(turn)?;
    Ok(())
}

/// Opposite words cancel. Of two at right angles the one with more words wins, and the vertical one on a tie.
fn direction(facts: &Facts, slot: Slot) -> Option<Dir> {
    let [up, right, down, left] =
        BuiltIn::FALLS.map(|word| if facts.is(slot, word) { i64::from(facts.count(slot, word)) } else { 0 });
    let dir = match (down - up, right - left) {
        (0, 0) => return None,
        (down, right) if down.abs() >= right.abs() => {
            if down > 0 {
                Dir::Down
            } else {
                Dir::Up
            }
        }
        (_, right) => {
            if right > 0 {
                Dir::Right
            } else {
                Dir::Left
            }
        }
    };
    Some(if facts.is(slot, BuiltIn::Reverse) { dir.opposite() } else { dir })
}

/// Lets everything fall until the piles have settled, and returns who fell which way.
fn pass(turn: &mut Turn) -> Result<Vec<(Slot, Dir)>, Limit> {
    let (facts, mut holders) = (facts(turn), Vec::new());
    BuiltIn::FALLS.iter().for_each(|word| facts.gather(word.as_set(turn.board), |_| true, &mut holders));
    holders.sort_unstable_by_key(|holder| (holder.thing.slot(), holder.order));
    holders.dedup_by_key(|holder| holder.thing);
    holders.sort_unstable_by_key(|holder| holder.order);
    let faller = |slot: Slot| {
        let dir = direction(&facts, slot).map(|dir| look_up(&turn.own.fell, slot).unwrap_or(dir));
        dir.filter(|&dir| !facts.is_stuck(slot.into(), dir)).map(|dir| (slot, dir))
    };
    let fallers: Vec<(Slot, Dir)> = holders.iter().filter_map(|holder| faller(holder.thing.slot()?)).collect();
    loop {
        let revision = turn.board.revision;
        for &(slot, dir) in &fallers {
            while turn.board[slot].alive && drop_one_cell(turn, slot, dir)? {}
        }
        if turn.board.revision == revision {
            return Ok(fallers);
        }
    }
}

/// False if something is in the way.
fn drop_one_cell(turn: &mut Turn, slot: Slot, dir: Dir) -> Result<bool, Limit> {
    turn.board.spend(2);
    turn.board.check_effort()?;
    let (facts, thing) = (facts(turn), Thing::Entity(slot));
    let is_phantom = facts.is(slot, BuiltIn::Phantom);
    let Some(ahead) = turn.board.size.step(turn.board[slot].pos, dir) else {
        if is_phantom {
            edit::remove(turn, slot, DestroyCause::Edge);
        }
        return Ok(false);
    };
    let mut clashes = Vec::new();
    for other in facts
        .things_at(ahead)
        .filter(|&other| !is_phantom && (other.slot().is_some() || facts.has_rules_about(facts.noun(other))))
    {
        match meet(&facts, thing, other, dir, false) {
            Meeting::Solid | Meeting::Pushable => return Ok(false),
            Meeting::Clash(clash) => clashes.push((other, clash)),
            Meeting::Free if facts.is(other, BuiltIn::Weak) && facts.are_level(thing, other) => {
                clashes.push((other, Clash::Break))
            }
            Meeting::Free => {}
        }
    }
    for (other, clash) in clashes {
        if turn.board[slot].alive {
            destroy(turn, other, clash.cause())?;
        }
        if clash == Clash::Unlock {
            destroy(turn, thing, clash.cause())?;
        }
    }
    if turn.board[slot].alive {
        go_on_falling(turn, slot, ahead);
    }
    Ok(true)
}

/// A fall through several cells is one movement in the record.
fn go_on_falling(turn: &mut Turn, slot: Slot, to: crate::Pos) {
    let entity = turn.board[slot];
    let latest = turn.record.as_mut().and_then(|record| {
        let entries = record.entries;
        record
            .movements
            .last_mut()
            .filter(|last| (last.id, last.cause, last.seq + 1) == (entity.id, MoveCause::Fall, entries))
    });
    match latest {
        Some(movement) => {
            movement.to = to;
            turn.board.place(slot, to, entity.facing);
        }
        None => edit::relocate(turn, slot, to, entity.facing, MoveCause::Fall, None),
    }
}
