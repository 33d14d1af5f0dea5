//! What destroys what by touching it. Each row picks all its victims and then destroys them, SAFE ones apart.

use super::bookings::is_fragile;
use super::buffers::{Turn, facts};
use super::facts::{Facts, Thing};
use super::things::destroy;
use crate::board::{PropertyKey, Slot};
use crate::level::{Sink, Tie};
use crate::limits::Limit;
use crate::record::DestroyCause;
use crate::words::BuiltIn::{self, Boom, Defeat, Eat, Hot, Melt, Open, Shut, Weak};
use crate::{Noun, Pos, Property};

/// Each victim with the order of the thing that picked it.
type Victims = Vec<(u64, Thing)>;

#[inline]
pub(super) fn settle(turn: &mut Turn) -> Result<(), Limit> {
    let options = turn.level.file.options;
    row(turn, BuiltIn::Sink, DestroyCause::Sink, |turn, sink, victims| {
        let board = &*turn.board;
        if !board.is_alone(sink) && board.touching_others(sink).next().is_some() {
            let sinks = |&other: &Slot| options.sink == Sink::Both || !facts(turn).is(other, BuiltIn::Sink);
            victims.extend(board.touching_others(sink).chain([sink]).filter(sinks).map(Thing::Entity));
        }
    })?;
    row(turn, Boom, DestroyCause::Boom, |turn, bomb, victims| victims.extend(blast(facts(turn), bomb.into())))?;
    row(turn, Weak, DestroyCause::Weak, |turn, weak, victims| {
        let is_touched = !turn.board.is_alone(weak) && turn.board.touching_others(weak).next().is_some();
        victims
            .extend((is_touched && turn.own.newly_made.binary_search(&weak).is_err()).then_some(Thing::Entity(weak)));
    })?;
    if facts(turn).may_be_any(Hot) {
        row(turn, Melt, DestroyCause::Melt, |turn, melt, victims| {
            victims.extend(touches(&facts(turn), melt, Hot).then_some(Thing::Entity(melt)));
        })?;
    }
    if facts(turn).may_be_any(Defeat) {
        row(turn, Property::YOU, DestroyCause::Defeat, |turn, you, victims| {
            let facts = facts(turn);
            let is_lost = is_defeated(&facts, you) && !wins_tie(&facts, you.into());
            victims.extend(is_lost.then_some(Thing::Entity(you)));
        })?;
    }
    if facts(turn).may_be_any(Open) {
        row(turn, Shut, DestroyCause::Unlock, |turn, lock, victims| unlock(&facts(turn), lock, victims))?;
    }
    if turn.table.clauses.has_verb(Eat) {
        row(turn, Property::ACTS, DestroyCause::Eat, |turn, eater, victims| {
            let is_eaten = |&other: &Thing| facts(turn).eats(eater.into(), other);
            victims.extend(turn.board.touching_others(eater).map(Thing::Entity).filter(is_eaten));
        })?;
    }
    Ok(())
}

#[inline(always)]
fn row(
    turn: &mut Turn,
    property: impl PropertyKey,
    cause: DestroyCause,
    pick: impl Fn(&Turn, Slot, &mut Vec<Thing>),
) -> Result<(), Limit> {
    let facts = facts(turn);
    if !facts.may_be_any(property) {
        return Ok(());
    }
    let (mut victims, mut picked) = (Victims::new(), Vec::new());
    for slot in facts.entities_with(property) {
        pick(turn, slot, &mut picked);
        if !picked.is_empty() {
            let order = facts.holder(slot.into(), property.as_set(turn.board)).order;
            victims.extend(picked.drain(..).map(|victim| (order, victim)));
        }
        turn.board.check_effort()?;
    }
    if victims.is_empty() { Ok(()) } else { destroy_all(turn, victims, cause) }
}

fn destroy_all(turn: &mut Turn, mut victims: Victims, cause: DestroyCause) -> Result<(), Limit> {
    // Who is SAFE is settled before anything goes.
    victims.retain(|&(_, victim)| !facts(turn).is(victim, BuiltIn::Safe));
    victims.sort_by_key(|(order, _)| *order);
    victims.into_iter().try_for_each(|(_, victim)| destroy(turn, victim, cause))
}

/// The bomb, and all that agrees on FLOAT within one cell less than its count.
pub(super) fn blast(facts: Facts, bomb: Thing) -> Vec<Thing> {
    let (reach, Pos { x, y }) = (facts.count(bomb, Boom).saturating_sub(1).min(255) as i32, facts.pos(bomb));
    let side = || -reach..=reach;
    let cells =
        side().flat_map(|dx| side().filter_map(move |dy| facts.board.size.cell(i32::from(x) + dx, i32::from(y) + dy)));
    let counts = |&thing: &Thing| thing.slot().is_some() || facts.has_rules_about(Noun::EMPTY);
    facts.board.spend((2 * reach as u64 + 1).pow(2));
    cells.flat_map(|cell| facts.things_at(cell)).filter(counts).filter(|&thing| facts.are_level(bomb, thing)).collect()
}

/// A lock goes with the first key of each noun that it touches, which may be itself. A key is not used up.
fn unlock(facts: &Facts, lock: Slot, victims: &mut Vec<Thing>) {
    if facts.board.is_alone(lock) && !facts.is(lock, Open) {
        return;
    }
    let mut keys: Vec<Slot> = facts.board.touching(lock).filter(|&key| facts.is(key, Open)).collect();
    keys.sort_unstable_by_key(|&key| (facts.noun(key.into()), facts.board[key].age));
    keys.dedup_by_key(|key| facts.board[*key].kind.noun());
    victims.extend(keys.into_iter().flat_map(|key| [lock, key]).map(Thing::Entity));
}

#[inline(always)]
fn touches(facts: &Facts, slot: Slot, property: BuiltIn) -> bool {
    facts.board.touches(slot, |other| facts.is(other, property))
}

/// A killer that is about to break does not defeat.
#[inline]
fn is_defeated(facts: &Facts, you: Slot) -> bool {
    facts.board.touches(you, |other| facts.is(other, Defeat) && (other == you || !is_fragile(facts, other.into())))
}

pub(super) fn favours_wins(facts: &Facts) -> bool {
    facts.level.file.options.tie == Tie::Win
}

/// This YOU is about to win, in a level where that beats DEFEAT.
pub(super) fn wins_tie(facts: &Facts, you: Thing) -> bool {
    let reaches = |word: BuiltIn| {
        you.slot().map_or_else(|| facts.is(you, word), |slot| touches_goal(facts, slot, word))
            || (facts.is(Thing::Level, word) && facts.are_level(you, Thing::Level))
    };
    favours_wins(facts) && (reaches(BuiltIn::Win) || reaches(BuiltIn::End))
}

/// It is WIN or END, and no reaction has hidden or locked it. The word HIDE does not stop it from counting.
#[inline(always)]
pub(super) fn is_goal(facts: &Facts, slot: Slot, word: BuiltIn) -> bool {
    let is_barred = || [Property::HIDDEN, Property::LOCKED].into_iter().any(|mark| facts.marks(slot).granted.has(mark));
    facts.is(slot, word) && !is_barred()
}

#[inline(always)]
pub(super) fn touches_goal(facts: &Facts, you: Slot, word: BuiltIn) -> bool {
    facts.board.touches(you, |other| is_goal(facts, other, word))
}

/// The contacts would destroy it, as things stand.
pub(super) fn is_doomed(facts: &Facts, slot: Slot) -> bool {
    let is = |word: BuiltIn| facts.is(slot, word);
    let sinks = is(BuiltIn::Sink) && facts.level.file.options.sink == Sink::Both;
    let is_fatal =
        |other: Slot| sinks || is(Weak) || facts.is(other, BuiltIn::Sink) || facts.eats(other.into(), slot.into());
    !is(BuiltIn::Safe)
        && (is(Boom)
            || facts.board.touching_others(slot).any(is_fatal)
            || (is(BuiltIn::You) && is_defeated(facts, slot))
            || [(Melt, Hot), (Open, Shut), (Shut, Open)]
                .into_iter()
                .any(|(own, other)| is(own) && touches(facts, slot, other)))
}
