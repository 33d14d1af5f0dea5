//! Keeps each entity's properties in step with the words, the conditions and the marks.

use super::buffers::Turn;
use crate::board::{Board, Entity, Marks, Slot};
use crate::geometry::AROUND;
use crate::limits::Limit;
use crate::sentence::Condition;
use crate::turn::world::with_holds;
use crate::words::BuiltIn;
use crate::{Level, Noun, Pos, Property, Word};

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
    let is_plain = !turn.table.has_conditions && turn.level.program.is_empty();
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
        let tested = &mut turn.own.conditions;
        let first = tested.met.len() as u32;
        for &place in &rules.further {
            let conditions = &turn.table.rules[usize::from(place)].conditions;
            turn.board.spend(1 + conditions.len() as u64);
            if !conditions.is_empty() && conditions.iter().all(|&each| holds(each, slot, turn.board, turn.level)) {
                tested.met.push(place);
            }
            turn.board.check_effort()?;
        }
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
    let (mut given, mut denied) = (rules.given, rules.denied);
    for &place in if conditional { turn.own.conditions.met_by(slot) } else { &[] } {
        let rule = &turn.table.rules[usize::from(place)];
        if let Word::Property(property) = rule.value {
            if rule.value_negated { &mut denied } else { &mut given }.set(property, true);
        }
    }
    let marks = with_holds(entity.marks, slot, turn.holds, turn.level);
    let barred = denied.without(marks.granted).with(marks.revoked);
    let properties = turn.level.lexicon.with_implied(given.with(marks.granted).without(barred), barred);
    turn.board.set_properties(slot, properties);
}

fn holds(condition: Condition, slot: Slot, board: &Board, level: &Level) -> bool {
    let (pos, facing) = (board[slot].pos, board[slot].facing);
    let is_at = |noun: Noun, cell: Pos| board.at(cell).any(|other| other != slot && board[other].kind.noun() == noun);
    let is_off = |noun: Noun, offset| board.size.shift(pos, offset).is_some_and(|cell| is_at(noun, cell));
    let every = |named: Noun, found: &dyn Fn(Noun) -> bool| {
        if named == Noun::ALL { level.all.iter().all(|&noun| found(noun)) } else { found(named) }
    };
    let passed = match (condition.word, condition.argument) {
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
