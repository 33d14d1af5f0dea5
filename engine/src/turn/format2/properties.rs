//! Reads the sentences, and keeps the properties that the board stores in step with them.
//!
//! The board's own copy is exact for whatever hangs on no condition, and for what is latched. The rest is brought up to
//! date for reactions, and at the end of a turn for whoever looks at the state.

use super::buffers::{Turn, facts};
use super::facts::Thing;
use crate::board::{Marks, PropertyKey, Slot};
use crate::limits::{self, Limit};
use crate::turn::context::Refusal;
use crate::words::BuiltIn;
use crate::{Noun, Properties, Property, Word};

pub(super) fn begin_turn(turn: &mut Turn) -> Result<(), Refusal> {
    let life = &mut turn.counters.life;
    life.whole.idle = turn.direction.is_none();
    life.whole.dice = life.whole.dice.wrapping_add(turn.table.clauses.rolls_dice.into());
    turn.own.first_fresh = life.next_id;
    turn.own.newly_made.clear();
    if turn.table.has_conditions {
        // Conditions can hang on the input and the dice.
        turn.board.revision += 1;
        latch(turn)?;
    }
    Ok(())
}

#[inline(always)]
pub(super) fn must_read(turn: &Turn) -> bool {
    turn.board.needs_scan || !BuiltIn::Word.as_set(turn.board).is_empty()
}

/// A reading uses the objects that the one before made WORD, and is repeated until those stay the same.
pub(super) fn read_until_settled(turn: &mut Turn) -> Result<(), Limit> {
    for _ in 0..limits::WORD_READINGS {
        read_once(turn)?;
        if BuiltIn::Word.as_set(turn.board).is_empty() {
            return Ok(());
        }
        let facts = facts(turn);
        let is_wrong = |&slot: &Slot| {
            let entity = &turn.board[slot];
            entity.history.is_read() != (!entity.kind.is_word() && facts.is(slot, BuiltIn::Word))
        };
        let wrong: Vec<Slot> = turn.board.slots().filter(is_wrong).collect();
        turn.board.spend_on_walk(1);
        turn.board.check_effort()?;
        if wrong.is_empty() {
            return Ok(());
        }
        for slot in wrong {
            turn.board.edit(slot, |entity| entity.history = entity.history.with_read(!entity.history.is_read()));
        }
    }
    Err(Limit::Loop)
}

pub(super) fn read_once(turn: &mut Turn) -> Result<(), Limit> {
    let language = turn.level.language();
    while turn.board.needs_scan || turn.table.joined != turn.counters.life.whole.joined {
        turn.board.needs_scan = false;
        let joined = turn.counters.life.whole.joined;
        let Some(table) = turn.buffers.reader.read(turn.board, language, joined, turn.table)? else { continue };
        // A noun that letters have spelled joins ALL.
        for rule in table.rules[language.given.len()..].iter().filter(|_| !language.latecomers.is_empty()) {
            let value = if let Word::Noun(noun) = rule.value { language.latecomer(noun) } else { 0 };
            turn.counters.life.whole.joined |= language.latecomer(rule.subject) | value;
        }
        turn.replace_table(table);
        update_all(turn);
    }
    Ok(())
}

/// Gives every entity what it has without any condition, and leaves what is latched.
pub(super) fn update_all(turn: &mut Turn) {
    let latched = facts(turn).latched();
    let is_plain = !turn.level.has_marks
        && latched == Property::FLOAT.as_set(turn.board)
        && BuiltIn::Hide.as_set(turn.board).is_empty();
    turn.board.spend_on_walk(4);
    let mut unlatched = Properties::NONE;
    for slot in (0..turn.board.slot_count() as u32).map(Slot) {
        if turn.board[slot].alive {
            let plain = turn.table.clauses.noun(turn.board[slot].kind.noun()).plain;
            let kept = turn.board.properties(slot).within(latched);
            let properties = if is_plain { plain.without(latched).with(kept) } else { derived(turn, slot, false) };
            turn.board.set_properties(slot, properties);
            unlatched = unlatched.with(Properties(plain.0 ^ kept.0));
        }
    }
    turn.own.needs_latch |= unlatched.meets(latched) || turn.level.has_marks;
    turn.own.conditions_as_of = 0;
}

/// An entity's properties, with those that are latched as they are.
fn derived(turn: &Turn, slot: Slot, tests_conditions: bool) -> Properties {
    let facts = facts(turn);
    let (given, marks) = (facts.clauses.noun(turn.board[slot].kind.noun()), facts.marks(slot));
    let mut unsure = if tests_conditions { given.conditional } else { Properties::NONE };
    if marks != Marks::NONE {
        unsure = unsure.with(given.plain).with(turn.level.lexicon.with_implied(marks.granted, marks.revoked));
        unsure.set(Property::YOU, true);
    }
    unsure = unsure.within(Properties::SPELLED).without(facts.latched());
    let mut properties = given.plain.without(unsure).without(facts.latched());
    if turn.board.is(slot, BuiltIn::Broken) {
        properties = properties.without(Properties::SPELLED);
    }
    unsure.iter().for_each(|property| properties.set(property, facts.count(slot, property) > 0));
    if properties.meets(BuiltIn::Revert.as_set(turn.board)) {
        properties.set(Property::TRANSFORMS, true);
    }
    properties.set(Property::HIDDEN, properties.meets(BuiltIn::Hide.as_set(turn.board)));
    properties
        .with(marks.granted.without(Properties::SPELLED))
        .with(turn.board.properties(slot).within(facts.latched()))
}

fn rederive(turn: &mut Turn, slot: Slot) {
    let properties = derived(turn, slot, true);
    turn.board.set_properties(slot, properties);
}

pub(super) fn update_conditions(turn: &mut Turn) -> Result<(), Limit> {
    if turn.table.has_conditions && turn.own.conditions_as_of != turn.board.revision {
        turn.for_each_holder(Property::CONDITIONAL, |turn, slot| {
            rederive(turn, slot);
            Ok(())
        })?;
        turn.own.conditions_as_of = turn.board.revision;
    }
    Ok(())
}

/// Works out FLOAT, BROKEN and BACK for these entities. BROKEN goes first, as if nothing had been before.
fn latch_these(turn: &mut Turn, slots: &[Slot]) {
    let (broken, latched) = (BuiltIn::Broken.as_set(turn.board), facts(turn).latched());
    let set = |turn: &mut Turn, slot: Slot, bits: Properties, on: bool| {
        let others = turn.board.properties(slot).without(bits);
        turn.board.set_properties(slot, if on { others.with(bits) } else { others });
    };
    if !broken.is_empty() {
        for &slot in slots {
            set(turn, slot, broken, false);
            let properties = derived(turn, slot, false);
            turn.board.set_properties(slot, properties);
        }
        turn.board.revision += 1;
        for slot in Vec::from_iter(slots.iter().copied().filter(|&slot| facts(turn).count(slot, broken) > 0)) {
            set(turn, slot, broken, true);
            rederive(turn, slot);
        }
        turn.board.revision += 1;
    }
    for property in latched.without(broken).iter() {
        for &slot in slots {
            let has_it = facts(turn).count(slot, property) > 0;
            set(turn, slot, Properties::of(&[property]), has_it);
        }
    }
}

#[inline]
pub(super) fn latch(turn: &mut Turn) -> Result<(), Limit> {
    let (needs_latch, latched) = (std::mem::take(&mut turn.own.needs_latch), facts(turn).latched());
    if !needs_latch && !turn.table.clauses.conditional.meets(latched) {
        return Ok(());
    }
    turn.with_buffer(
        |turn| &mut turn.buffers.slots,
        |turn, slots| {
            let varies =
                |&slot: &Slot| turn.table.clauses.noun(turn.board[slot].kind.noun()).conditional.meets(latched);
            match needs_latch {
                true => slots.extend(turn.board.slots()),
                false => slots.extend(turn.board.holders(Property::CONDITIONAL).filter(varies)),
            }
            latch_these(turn, slots);
        },
    );
    turn.board.check_effort()
}

pub(super) fn apply_marks(turn: &mut Turn, slot: Slot) {
    latch_these(turn, &[slot]);
    rederive(turn, slot);
}

/// For an entity that is new, or of a new kind.
pub(super) fn update_new(turn: &mut Turn, slot: Slot) -> Result<(), Limit> {
    let kind = turn.board[slot].kind;
    let noun = if let Some(Word::Noun(noun)) = kind.as_word() { noun } else { kind.noun() };
    let (joined, latecomer) = (&mut turn.counters.life.whole.joined, turn.level.language().latecomer(noun));
    turn.board.needs_scan |= latecomer & !*joined != 0;
    *joined |= latecomer;
    apply_marks(turn, slot);
    turn.board.check_effort()
}

/// Makes all that is stored follow from the board, as it does between turns.
#[inline]
pub(super) fn settle(turn: &mut Turn) -> Result<(), Limit> {
    latch(turn)?;
    update_conditions(turn)?;
    let facts = facts(turn);
    let mut properties = Properties::NONE;
    let given = facts.clauses.noun(Noun::LEVEL);
    for property in given.plain.with(given.conditional).within(Properties::SPELLED).iter() {
        properties.set(property, facts.is(Thing::Level, property));
    }
    turn.counters.life.whole.properties = properties;
    Ok(())
}
