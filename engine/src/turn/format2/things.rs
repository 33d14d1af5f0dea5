//! Making, turning and destroying things.

use super::buffers::{Turn, facts};
use super::facts::Thing;
use crate::board::Slot;
use crate::limits::Limit;
use crate::record::{CreateCause, DestroyCause};
use crate::turn::edit;
use crate::words::BuiltIn;
use crate::{Dir, Kind, Noun, Pos};

pub(super) fn create(turn: &mut Turn, kind: Kind, pos: Pos, facing: Dir, cause: CreateCause) -> Result<Slot, Limit> {
    let slot = edit::create(turn, kind, pos, facing, cause)?;
    if cause != CreateCause::Transform {
        turn.own.newly_made.push(slot);
    }
    obey_turning_words(turn, slot.into());
    Ok(slot)
}

/// What a thing turns into, leaves or makes for a noun. EMPTY is nothing.
pub(super) fn product(source: Kind, value: Noun) -> Option<Kind> {
    (value != Noun::EMPTY).then(|| source.product(value))
}

/// UP, RIGHT, DOWN and LEFT, and then TURN and DETURN.
pub(super) fn obey_turning_words(turn: &mut Turn, thing: Thing) {
    let facts = facts(turn);
    if facts.is(thing, BuiltIn::Sleep) {
        return;
    }
    let quarters = i64::from(facts.count(thing, BuiltIn::Turn)) - i64::from(facts.count(thing, BuiltIn::Deturn));
    let facing = facts.facing_by_words(thing, facts.facing(thing)).turned(quarters);
    face(turn, thing, facing);
}

#[inline]
pub(super) fn face(turn: &mut Turn, thing: Thing, facing: Dir) {
    match thing {
        Thing::Entity(slot) if turn.board[slot].alive => edit::face(turn, slot, facing),
        Thing::Level => turn.counters.life.whole.facing = facing,
        _ => {}
    }
}

/// A level that has this property is moved by it. That changes nothing on the board but the way that the level faces.
#[inline]
pub(super) fn turn_level(turn: &mut Turn, word: BuiltIn, dir: Dir) {
    if facts(turn).may_have(Noun::LEVEL, word) && facts(turn).is(Thing::Level, word) {
        face(turn, Thing::Level, dir);
    }
}

/// Destroys an entity or an empty cell, unless it is SAFE or gone already. It leaves what it HAS.
pub(super) fn destroy(turn: &mut Turn, thing: Thing, cause: DestroyCause) -> Result<(), Limit> {
    let facts = facts(turn);
    let is_there = thing.slot().map_or_else(|| turn.board.is_empty(facts.pos(thing)), |slot| turn.board[slot].alive);
    if !is_there || facts.is(thing, BuiltIn::Safe) {
        return Ok(());
    }
    let left: Vec<Kind> =
        facts.nouns_under(thing, BuiltIn::Has).filter_map(|noun| product(facts.kind(thing), noun)).collect();
    let (pos, facing) = (facts.pos(thing), if left.is_empty() { Dir::default() } else { facts.facing(thing) });
    if let Some(slot) = thing.slot() {
        edit::remove(turn, slot, cause);
    }
    left.into_iter().try_for_each(|kind| create(turn, kind, pos, facing, CreateCause::Has).map(drop))
}

/// It came about in this turn.
pub(super) fn is_fresh(turn: &Turn, slot: Slot) -> bool {
    turn.board[slot].age >= turn.own.first_fresh
}
