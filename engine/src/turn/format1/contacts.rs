//! What destroys what by touching it, and what wins.

use super::buffers::Turn;
use super::nouns::destroy;
use crate::board::{Board, Slot};
use crate::level::{Sink, Tie};
use crate::limits::Limit;
use crate::record::DestroyCause;
use crate::turn::context::Refusal;
use crate::turn::life;
use crate::words::BuiltIn;
use crate::{Properties, Property};

#[inline]
pub(super) fn settle(turn: &mut Turn) -> Result<(), Limit> {
    let options = turn.level.file.options;
    contact(turn, DestroyCause::Sink, BuiltIn::Sink, |board, sink, victims| {
        // The first SINK among those that touch speaks for them all.
        if !board.is_alone(sink)
            && board.touching(sink).find(|&other| board.is(other, BuiltIn::Sink)) == Some(sink)
            && board.touching_others(sink).next().is_some()
        {
            let sinks = |&other: &Slot| options.sink == Sink::Both || !board.is(other, BuiltIn::Sink);
            victims.extend(board.touching(sink).filter(sinks));
        }
    })?;
    contact(turn, DestroyCause::Weak, BuiltIn::Weak, |board, weak, victims| {
        victims.extend(board.touching_others(weak).next().map(|_| weak));
    })?;
    if turn.board.any(BuiltIn::Hot) {
        contact(turn, DestroyCause::Melt, BuiltIn::Melt, |board, melt, victims| {
            victims.extend(touches(board, melt, BuiltIn::Hot).then_some(melt));
        })?;
    }
    if turn.board.any(BuiltIn::Defeat) {
        contact(turn, DestroyCause::Defeat, BuiltIn::You, |board, you, victims| {
            let defeated =
                touches(board, you, BuiltIn::Defeat) && !(options.tie == Tie::Win && touches_win(board, you));
            victims.extend(defeated.then_some(you));
        })?;
    }
    if turn.board.any(BuiltIn::Open) {
        let mut used = rustc_hash::FxHashSet::default();
        contact(turn, DestroyCause::Unlock, BuiltIn::Shut, |board, shut, victims| {
            let key = board.touching(shut).find(|&key| board.is(key, BuiltIn::Open) && !used.contains(&key));
            if let Some(key) = key.filter(|_| !used.contains(&shut)) {
                used.extend([shut, key]);
                victims.extend([shut, key]);
            }
        })?;
    }
    Ok(())
}

pub(super) fn win_or_lose(turn: &mut Turn) -> Result<(), Refusal> {
    if turn.board.any(Property::WIN) {
        for you in turn.board.holders(Property::YOU) {
            turn.counters.won = turn.counters.won || touches_win(turn.board, you);
            turn.board.check_effort()?;
        }
    }
    Ok(life::end_turn(turn)?)
}

#[inline(always)]
fn touches(board: &Board, slot: Slot, property: BuiltIn) -> bool {
    board.touches(slot, |other| board.is(other, property))
}

#[inline(always)]
fn touches_win(board: &Board, slot: Slot) -> bool {
    const COUNTS: Properties = Properties::of(&[Property::WIN, Property::HIDDEN, Property::LOCKED]);
    board.touches(slot, |other| board.properties(other).within(COUNTS) == Properties::of(&[Property::WIN]))
}

/// One row of the contact table: `pick` names victims for each holder of `property`, and then they all go, by id.
#[inline(always)]
fn contact(
    turn: &mut Turn,
    cause: DestroyCause,
    property: BuiltIn,
    mut pick: impl FnMut(&Board, Slot, &mut Vec<Slot>),
) -> Result<(), Limit> {
    if !turn.board.any(property) {
        return Ok(());
    }
    let mut victims = Vec::new();
    for slot in turn.board.holders(property) {
        pick(turn.board, slot, &mut victims);
        turn.board.check_effort()?;
    }
    if victims.is_empty() { Ok(()) } else { destroy_all(turn, victims, cause) }
}

fn destroy_all(turn: &mut Turn, mut victims: Vec<Slot>, cause: DestroyCause) -> Result<(), Limit> {
    victims.sort_unstable();
    victims.dedup();
    victims.into_iter().try_for_each(|victim| destroy(turn, victim, cause))
}
