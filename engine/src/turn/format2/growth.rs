//! The rows among the contacts that need no touch: DONE, MORE, PLAY and MAKE.

use super::buffers::{Turn, facts, with_holders};
use super::facts::{Facts, Holder, Thing};
use super::things::{create, is_fresh, product};
use crate::board::Slot;
use crate::limits::Limit;
use crate::record::{CreateCause, DestroyCause};
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::turn::world::Ending;
use crate::words::BuiltIn;
use crate::{Dir, Noun, Word};

/// DONE, and CRASH.
pub(super) fn done(turn: &mut Turn) -> Result<(), Refusal> {
    let facts = facts(turn);
    if facts.entities_with(BuiltIn::Crash).next().is_some() || facts.is(Thing::Level, BuiltIn::Crash) {
        return Err(Limit::Loop.into());
    }
    let leaving: Vec<Slot> = facts.entities_with(BuiltIn::Done).collect();
    leaving.iter().for_each(|&slot| edit::remove(turn, slot, DestroyCause::Done));
    let is_about_all = |rule: &crate::sentence::Rule| {
        (rule.subject, rule.subject_negated, rule.value_negated, rule.verb)
            == (Noun::ALL, false, false, BuiltIn::Is.into())
            && turn.level.lexicon.built_in(rule.value) == Some(BuiltIn::Done)
    };
    let has_no_objects = || turn.table.clauses.all.iter().all(|&noun| turn.board.count_of(noun) == 0);
    if !leaving.is_empty() && turn.table.rules.iter().any(is_about_all) && has_no_objects() {
        (turn.counters.won, turn.counters.life.whole.ending) = (true, Some(Ending::TheEnd));
    }
    Ok(())
}

pub(super) fn more(turn: &mut Turn) -> Result<(), Refusal> {
    let has_room = |facts: &Facts, slot: Slot, dir: Dir| {
        let is_in_the_way = |other: Thing| facts.noun(other) == facts.noun(slot.into()) || facts.is_solid(other);
        facts.board.size.step(facts.board[slot].pos, dir).filter(|&cell| !facts.things_at(cell).any(is_in_the_way))
    };
    let can_spread = |facts: &Facts, slot: Slot| Dir::ALL.into_iter().any(|dir| has_room(facts, slot, dir).is_some());
    let gather =
        |facts: Facts, into: &mut Vec<Holder>| facts.gather(BuiltIn::More, |slot| can_spread(&facts, slot), into);
    with_holders(turn, gather, |turn, holders| {
        for slot in holders.iter().filter_map(|holder| holder.thing.slot()) {
            for dir in [Dir::Right, Dir::Up, Dir::Left, Dir::Down] {
                let Some(cell) = has_room(&facts(turn), slot, dir) else { continue };
                let source = turn.board[slot];
                create(turn, source.kind, cell, source.facing, CreateCause::More)?;
            }
        }
        Ok(())
    })
}

pub(super) fn play(turn: &mut Turn) -> Result<(), Refusal> {
    let facts = facts(turn);
    let clauses = facts.actors(BuiltIn::Play).flat_map(|thing| facts.clauses_under(thing, BuiltIn::Play));
    let note = |(_, clause): &(u32, crate::sentence::Clause)| match clause.value {
        Word::Note(note) if !clause.denies => Some(note),
        _ => None,
    };
    let notes: std::collections::BTreeSet<_> = clauses.filter_map(note).collect();
    if let Some(record) = &mut turn.record {
        record.notes = notes.into_iter().collect();
    }
    Ok(())
}

/// Each rule makes one thing under each maker, unless the cell has one of that noun from an earlier turn.
pub(super) fn make(turn: &mut Turn) -> Result<(), Refusal> {
    let (facts, mut made) = (facts(turn), Vec::new());
    for maker in facts.actors(BuiltIn::Make).filter(|_| facts.life.whole.ending.is_none()) {
        for (place, clause) in facts.clauses_under(maker, BuiltIn::Make).filter(|(_, clause)| !clause.denies) {
            let (Word::Noun(noun), pos) = (clause.value, facts.pos(maker)) else { continue };
            let is_there =
                |other: Slot| facts.noun(other.into()) == noun && (!is_fresh(turn, other) || maker == other.into());
            if let Some(kind) = product(facts.kind(maker), noun).filter(|_| !turn.board.at(pos).any(is_there)) {
                made.push((facts.order(maker, *place), kind, pos, facts.facing(maker)));
                turn.board.spend(10);
            }
        }
        turn.board.check_effort()?;
    }
    made.sort_by_key(|made| made.0);
    for (_, kind, pos, facing) in made {
        create(turn, kind, pos, facing, CreateCause::Make)?;
    }
    Ok(())
}
