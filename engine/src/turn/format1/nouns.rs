//! What nouns as values do: transformation, HAS and MAKE.

use std::mem::take;

use super::buffers::{MetConditions, Turn, Values};
use crate::board::{Board, Slot};
use crate::limits::Limit;
use crate::record::{CreateCause, DestroyCause};
use crate::sentence::RuleTable;
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::words::{BuiltIn, Invented, Operator};
use crate::{Level, Noun, Property, Word};

/// The rule table, with the conditions as they were last tested.
#[derive(Clone, Copy)]
pub(super) struct Sentences<'a> {
    pub level: &'a Level,
    pub board: &'a Board,
    pub table: &'a RuleTable,
    pub conditions: &'a MetConditions,
}

impl<'a> Sentences<'a> {
    #[inline]
    pub fn of(turn: &'a Turn) -> Sentences<'a> {
        Sentences { level: turn.level, board: turn.board, table: turn.table, conditions: &turn.own.conditions }
    }

    pub fn add_values(self, slot: Slot, verb: Invented, into: &mut Vec<Noun>) {
        let mut values = Values { given: take(into), ..Values::default() };
        self.read(slot, Operator::Invented(verb), &mut values);
        *into = values.given;
    }

    /// Adds to `values` those of the entity under `verb`.
    #[inline]
    fn read(self, slot: Slot, verb: Operator, values: &mut Values) {
        let own = self.board[slot].kind.noun();
        for place in &self.table.of(own).further {
            let rule = &self.table.rules[usize::from(*place)];
            let Word::Noun(value) = rule.value else { continue };
            if rule.verb != verb
                || !(rule.conditions.is_empty() || self.conditions.met_by(slot).binary_search(place).is_ok())
            {
                continue;
            }
            values.from_all |= value == Noun::ALL && !rule.value_negated;
            values.names_itself |= value == own && !rule.value_negated;
            let side = if rule.value_negated { &mut values.denied } else { &mut values.given };
            for noun in if value == Noun::ALL { self.level.all.as_slice() } else { std::slice::from_ref(&value) } {
                self.board.spend(1 + side.len() as u64 / 16);
                side.extend(Some(*noun).filter(|noun| !side.contains(noun)));
            }
        }
        self.board.spend(self.table.of(own).further.len() as u64);
        values.given.retain(|noun| !values.denied.contains(noun));
    }
}

/// Runs `act` with the entity's values under `verb`.
fn with_values(
    turn: &mut Turn,
    slot: Slot,
    verb: BuiltIn,
    act: impl FnOnce(&mut Turn, &Values) -> Result<(), Limit>,
) -> Result<(), Limit> {
    let mut values = take(&mut turn.own.values);
    values.given.clear();
    values.denied.clear();
    (values.from_all, values.names_itself) = (false, false);
    Sentences::of(turn).read(slot, verb.into(), &mut values);
    let result = turn.board.check_effort().and_then(|()| act(turn, &values));
    turn.own.values = values;
    result
}

#[inline]
pub(super) fn transform(turn: &mut Turn) -> Result<(), Refusal> {
    Ok(turn.for_each_holder(Property::TRANSFORMS, |turn, slot| {
        with_values(turn, slot, BuiltIn::Is, |turn, values| transform_one(turn, slot, values))
    })?)
}

fn transform_one(turn: &mut Turn, slot: Slot, values: &Values) -> Result<(), Limit> {
    let kind = turn.board[slot].kind;
    let mut products = values.given.iter().map(|&noun| kind.product(noun));
    if values.denied.contains(&kind.noun()) {
        edit::remove(turn, slot, DestroyCause::Transform);
    } else if values.names_itself {
        // X IS X keeps it as it is.
    } else if values.from_all {
        for product in products {
            edit::create_if_lacking(turn, product, slot, CreateCause::Transform)?;
        }
    } else if let Some(first) = products.next() {
        edit::change_kind(turn, slot, first)?;
        products.try_for_each(|product| edit::create_beside(turn, product, slot, CreateCause::Transform))?;
    }
    Ok(())
}

#[inline]
pub(super) fn make(turn: &mut Turn) -> Result<(), Refusal> {
    Ok(turn.for_each_holder(Property::ACTS, |turn, slot| {
        with_values(turn, slot, BuiltIn::Make, |turn, values| {
            let kind = turn.board[slot].kind;
            values.given.iter().try_for_each(|&noun| {
                edit::create_if_lacking(turn, kind.product(noun), slot, CreateCause::Make).map(drop)
            })
        })
    })?)
}

/// Destroys an entity, which leaves what it HAS.
pub(super) fn destroy(turn: &mut Turn, slot: Slot, cause: DestroyCause) -> Result<(), Limit> {
    edit::remove(turn, slot, cause);
    let kind = turn.board[slot].kind;
    if turn.table.of(kind.noun()).further.is_empty() {
        return Ok(());
    }
    with_values(turn, slot, BuiltIn::Has, |turn, values| {
        values.given.iter().try_for_each(|&noun| edit::create_beside(turn, kind.product(noun), slot, CreateCause::Has))
    })
}
