//! What nouns as values do: transformation, HAS and MAKE.

use std::mem::take;

use super::buffers::{Turn, Values};
use crate::board::Slot;
use crate::limits::Limit;
use crate::record::{CreateCause, DestroyCause};
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::words::BuiltIn;
use crate::{Noun, Property, Word};

/// Runs `act` with the entity's values under `verb`.
fn with_values(
    turn: &mut Turn,
    slot: Slot,
    verb: BuiltIn,
    act: impl FnOnce(&mut Turn, &Values) -> Result<(), Limit>,
) -> Result<(), Limit> {
    let own = turn.board[slot].kind.noun();
    let mut values = take(&mut turn.own.values);
    values.given.clear();
    values.denied.clear();
    (values.from_all, values.names_itself) = (false, false);
    for place in &turn.table.of(own).further {
        let rule = &turn.table.rules[usize::from(*place)];
        let Word::Noun(value) = rule.value else { continue };
        if rule.verb != verb
            || !(rule.conditions.is_empty() || turn.own.conditions.met_by(slot).binary_search(place).is_ok())
        {
            continue;
        }
        values.from_all |= value == Noun::ALL && !rule.value_negated;
        values.names_itself |= value == own && !rule.value_negated;
        let side = if rule.value_negated { &mut values.denied } else { &mut values.given };
        for noun in if value == Noun::ALL { turn.level.all.as_slice() } else { std::slice::from_ref(&value) } {
            turn.board.spend(1 + side.len() as u64 / 16);
            side.extend(Some(*noun).filter(|noun| !side.contains(noun)));
        }
    }
    turn.board.spend(turn.table.of(own).further.len() as u64);
    values.given.retain(|noun| !values.denied.contains(noun));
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
