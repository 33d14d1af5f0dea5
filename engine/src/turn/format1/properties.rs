//! Keeps each entity's properties in step with the words, the conditions and the marks.

use super::buffers::Turn;
use crate::board::{Entity, Marks, Slot};
use crate::geometry::AROUND;
use crate::limits::Limit;
use crate::rewrite::{Scene, Value};
use crate::sentence::Condition;
use crate::turn::world::with_holds;
use crate::words::{BuiltIn, Invented, Operator};
use crate::{Noun, Pos, Properties, Property, Word};

/// Tests every condition on the board as it stands, unless that is as it was.
#[inline]
pub(super) fn update_conditions(turn: &mut Turn) -> Result<(), Limit> {
    if turn.table.has_conditions && turn.own.conditions.revision != turn.board.revision {
        turn.own.conditions.met.clear();
        turn.for_each_holder(Property::CONDITIONAL, update)?;
        turn.own.conditions.revision = turn.board.revision;
    }
    Ok(())
}

pub(super) fn update_all(turn: &mut Turn) -> Result<(), Limit> {
    turn.own.conditions.met.clear();
    turn.board.spend_on_walk(4);
    let is_plain = !(turn.table.has_conditions || turn.level.has_marks);
    for slot in (0..turn.board.slot_count() as u32).map(Slot) {
        match turn.board[slot] {
            Entity { alive: false, .. } => {}
            Entity { kind, .. } if is_plain => turn.board.set_properties(slot, turn.table.of(kind.noun()).plain),
            _ => update(turn, slot)?,
        }
    }
    turn.own.conditions.revision = turn.board.revision;
    Ok(())
}

/// Tests one entity's conditions, and derives its properties.
#[inline]
pub(super) fn update(turn: &mut Turn, slot: Slot) -> Result<(), Limit> {
    let rules = turn.table.of(turn.board[slot].kind.noun());
    if rules.given.has(Property::CONDITIONAL) {
        let first = turn.own.conditions.met.len() as u32;
        for &place in &rules.further {
            let conditions = &turn.table.rules[usize::from(place)].conditions;
            turn.board.spend(1 + conditions.len() as u64);
            if !conditions.is_empty() && conditions.iter().all(|&each| holds(each, slot, turn)) {
                turn.own.conditions.met.push(place);
            }
            turn.board.check_effort()?;
        }
        let tested = &mut turn.own.conditions;
        tested.spans.resize(turn.board.slot_count(), 0..0);
        tested.spans[slot.index()] = first..tested.met.len() as u32;
    }
    derive(turn, slot);
    Ok(())
}

/// Works out a living entity's properties, with its conditions as they were last tested.
#[inline]
pub(super) fn derive(turn: &mut Turn, slot: Slot) {
    let entity = &turn.board[slot];
    let rules = turn.table.of(entity.kind.noun());
    let conditional = rules.given.has(Property::CONDITIONAL);
    if !conditional && entity.marks == Marks::NONE && turn.holds.is_empty() {
        return turn.board.set_properties(slot, rules.plain);
    }
    let met = if conditional { turn.own.conditions.met_by(slot) } else { &[] };
    let properties = properties_under(turn, slot, met.iter().copied());
    turn.board.set_properties(slot, properties);
}

/// An entity's properties, where `met` are the places of the conditional rules that cover it.
#[inline]
fn properties_under(turn: &Turn, slot: Slot, met: impl Iterator<Item = u16>) -> Properties {
    let entity = &turn.board[slot];
    let rules = turn.table.of(entity.kind.noun());
    let (mut given, mut denied) = (rules.given, rules.denied);
    for rule in met.map(|place| &turn.table.rules[usize::from(place)]) {
        if let Word::Property(property) = rule.value {
            if rule.value_negated { &mut denied } else { &mut given }.set(property, true);
        }
    }
    let marks = with_holds(entity.marks, slot, turn.holds, turn.level);
    let barred = denied.without(marks.granted).with(marks.revoked);
    turn.level.lexicon.with_implied(given.with(marks.granted).without(barred), barred)
}

/// Tests a mod's condition. It sees properties as they would be if no sentence had such a condition.
#[inline(never)]
fn holds_by_pattern(word: Invented, condition: Condition, slot: Slot, turn: &Turn) -> bool {
    let has_any = |other: Slot, wanted: Properties| {
        let further = &turn.table.of(turn.board[other].kind.noun()).further;
        turn.board.spend(further.len() as u64);
        let is_met = |&place: &u16| {
            let conditions = &turn.table.rules[usize::from(place)].conditions;
            conditions.iter().all(|&each| !each.is_invented() && holds(each, other, turn))
        };
        properties_under(turn, other, further.iter().copied().filter(is_met)).meets(wanted)
    };
    let life = &turn.counters.life;
    let scene = Scene::of_condition(turn.board, &turn.level.patterns, &life.numbers, life.gravity(), &has_any);
    let meets = |value: Option<Word>| {
        scene.meets(word, slot, value.map(|word| Value { word, is_negated: condition.argument_negated }))
    };
    match condition.argument {
        Some(Word::Noun(Noun::ALL)) => turn.level.all.iter().all(|&noun| meets(Some(Word::Noun(noun)))),
        argument => meets(argument),
    }
}

fn holds(condition: Condition, slot: Slot, turn: &Turn) -> bool {
    let word = match condition.word {
        Operator::BuiltIn(word) => word,
        Operator::Invented(word) => return holds_by_pattern(word, condition, slot, turn) != condition.negated,
    };
    let (board, level) = (&*turn.board, turn.level);
    let (pos, facing) = (board[slot].pos, board[slot].facing);
    let is_at = |noun: Noun, cell: Pos| board.at(cell).any(|other| other != slot && board[other].kind.noun() == noun);
    let is_off = |noun: Noun, offset| board.size.shift(pos, offset).is_some_and(|cell| is_at(noun, cell));
    let every = |named: Noun, found: &dyn Fn(Noun) -> bool| {
        if named == Noun::ALL { level.all.iter().all(|&noun| found(noun)) } else { found(named) }
    };
    let passed = match (word, condition.argument) {
        (BuiltIn::On, Some(Word::Noun(named))) => every(named, &|noun| is_at(noun, pos)),
        (BuiltIn::Near, Some(Word::Noun(named))) => {
            every(named, &|noun| is_at(noun, pos) || AROUND.iter().any(|&offset| is_off(noun, offset)))
        }
        (BuiltIn::Facing, Some(Word::Noun(named))) => every(named, &|noun| is_off(noun, facing.offset())),
        (BuiltIn::Lonely, _) => board.is_alone(slot),
        _ => unreachable!("format 1 has no other condition"),
    };
    passed != condition.negated
}
