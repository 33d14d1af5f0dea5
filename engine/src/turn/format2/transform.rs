//! IS with a noun, WRITE and REVERT. All transformations are chosen on one board, and then made.

use super::buffers::{Turn, facts};
use super::facts::{Facts, Thing};
use super::things::{create, is_fresh, obey_turning_words, product};
use crate::board::{PropertyKey, Slot};
use crate::limits::{self, Limit};
use crate::record::{CreateCause, DestroyCause};
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::words::{BuiltIn, Reads};
use crate::{Dir, Kind, Noun, Property, Word};

/// What one rule does to one thing.
#[derive(Clone, Copy)]
struct Change {
    order: u64,
    thing: Thing,
    /// `None` only takes the thing away.
    product: Option<Kind>,
    /// The product appears beside the thing, and only if the cell has none.
    is_addition: bool,
    is_reversion: bool,
}

fn choose(facts: Facts, thing: Thing, into: &mut Vec<Change>) {
    let (kind, first) = (facts.kind(thing), into.len());
    let own = Word::Noun(kind.noun());
    let change = |place: u32, product| Change {
        order: facts.order(thing, place),
        thing,
        product,
        is_addition: false,
        is_reversion: false,
    };
    let is_said = |value: Word, denies: bool| {
        facts.clauses_under(thing, BuiltIn::Is).any(|(_, clause)| (clause.value, clause.denies) == (value, denies))
    };
    if is_said(own, false) {
        return;
    }
    let first_kind =
        thing.slot().and_then(|slot| facts.board[slot].history.first_kind()).filter(|&first| first != kind);
    let reversion = first_kind.map(|first| (first, facts.holder(thing, BuiltIn::Revert.as_set(facts.board))));
    if let Some((first, holder)) = reversion.filter(|(_, holder)| holder.count > 0) {
        let product = Some(first).filter(|first| first.noun() != Noun::EMPTY);
        return into.push(Change { order: holder.order, is_reversion: true, ..change(0, product) });
    }
    for &(place, ref clause) in facts.clauses_under(thing, BuiltIn::Is) {
        match (clause.value, clause.denies) {
            (value, true) if value == own => into.push(change(place, None)),
            (Word::Noun(Noun::ALL), false) => {
                let nouns =
                    facts.clauses.all.iter().filter(|&&noun| noun != kind.noun() && !is_said(Word::Noun(noun), true));
                into.extend(nouns.map(|&noun| Change { is_addition: true, ..change(place, Some(Kind::object(noun))) }));
                into.extend((!kind.noun().is_ordinary()).then(|| change(place, None)));
            }
            (Word::Noun(noun), false) => into.push(change(place, product(kind, noun))),
            _ => {}
        }
    }
    let written = facts.clauses_under(thing, BuiltIn::Write).filter(|(_, clause)| !clause.denies);
    into.extend(written.map(|(place, clause)| change(*place, Some(Kind::word(clause.value)))));
    // A thing that turns into something needs no taking away.
    if into[first..].iter().any(|change| change.product.is_some() && !change.is_addition) {
        into.extract_if(first.., |change| change.product.is_none()).for_each(drop);
    }
    facts.board.spend((into.len() - first) as u64 * 10);
}

#[inline]
pub(super) fn transform(turn: &mut Turn) -> Result<(), Refusal> {
    let facts = facts(turn);
    let fills_cells = facts.may_have(Noun::EMPTY, Property::TRANSFORMS);
    if fills_cells || turn.board.any(Property::TRANSFORMS) { Ok(transform_all(turn, fills_cells)?) } else { Ok(()) }
}

fn transform_all(turn: &mut Turn, fills_cells: bool) -> Result<(), Limit> {
    let (facts, mut changes) = (facts(turn), Vec::new());
    let entities = turn.board.holders(Property::TRANSFORMS).filter(|&slot| !is_fresh(turn, slot)).map(Thing::Entity);
    for thing in entities.chain(fills_cells.then(|| facts.empty_cells()).into_iter().flatten()) {
        choose(facts, thing, &mut changes);
        turn.board.check_effort()?;
    }
    changes.sort_by_key(|change| change.order);
    let keeps_first_kind = turn.level.lexicon.reads(Reads::FirstKind);
    let source = |change: &Change| {
        let first_kind = change.thing.slot().and_then(|slot| turn.board[slot].history.first_kind());
        let first_kind =
            Some(first_kind.unwrap_or(facts.kind(change.thing))).filter(|_| keeps_first_kind && !change.is_reversion);
        (facts.facing(change.thing), first_kind)
    };
    let sources: Vec<(Dir, Option<Kind>)> = changes.iter().map(source).collect();
    for (change, (facing, first_kind)) in changes.into_iter().zip(sources) {
        let pos = super::buffers::facts(turn).pos(change.thing);
        let unchanged = change.thing.slot().filter(|&slot| turn.board[slot].alive && !is_fresh(turn, slot));
        let slot = match (change.product, unchanged) {
            (None, Some(slot)) => {
                edit::remove(turn, slot, DestroyCause::Transform);
                continue;
            }
            (None, None) => continue,
            (Some(kind), _) if change.is_addition && turn.board.at(pos).any(|other| turn.board[other].kind == kind) => {
                continue;
            }
            (Some(kind), Some(slot)) if !change.is_addition => become_youngest(turn, slot, kind)?,
            (Some(kind), _) => create(turn, kind, pos, facing, CreateCause::Transform)?,
        };
        if keeps_first_kind {
            turn.board.edit(slot, |entity| entity.history = entity.history.with_first_kind(first_kind));
        }
    }
    turn.board.check_effort()
}

/// A reaction's transformation, which REVERT undoes like any other.
pub(super) fn by_reaction(turn: &mut Turn, slot: Slot, kind: Kind) -> Result<(), Limit> {
    let first_kind = turn.board[slot].history.first_kind().unwrap_or(turn.board[slot].kind);
    if turn.level.lexicon.reads(Reads::FirstKind) {
        turn.board.edit(slot, |entity| entity.history = entity.history.with_first_kind(Some(first_kind)));
    }
    become_youngest(turn, slot, kind).map(drop)
}

/// The entity keeps its id, so that labels, marks and the picture follow it, but counts as new in every other way.
fn become_youngest(turn: &mut Turn, slot: Slot, kind: Kind) -> Result<Slot, Limit> {
    let age = turn.counters.life.next_id;
    turn.counters.life.next_id = age.checked_add(1).ok_or(Limit::Entities)?;
    turn.board.edit(slot, |entity| (entity.age, entity.history) = (age, entity.history.with_read(false)));
    edit::change_kind(turn, slot, kind)?;
    obey_turning_words(turn, slot.into());
    Ok(slot)
}

/// Notes what the level as a whole will turn into when the turn ends.
pub(super) fn note_level(turn: &mut Turn) -> Result<(), Refusal> {
    let mut changes = Vec::new();
    if facts(turn).may_have(Noun::LEVEL, Property::TRANSFORMS) {
        choose(facts(turn), Thing::Level, &mut changes);
    }
    turn.own.level_becomes = changes.iter().filter_map(|change| change.product).collect();
    if turn.own.level_becomes.len() > limits::LEVEL_PRODUCTS { Err(Limit::Entities.into()) } else { Ok(()) }
}
