//! What rules do to the empty cells, and to the level as a whole.

use super::buffers::{Turn, facts};
use super::contacts::{blast, favours_wins, is_goal, wins_tie};
use super::facts::{Facts, Thing};
use super::things::destroy;
use crate::board::Slot;
use crate::limits::Limit;
use crate::record::{DestroyCause, MoveCause};
use crate::turn::context::Refusal;
use crate::turn::world::Ending;
use crate::turn::{edit, life};
use crate::words::BuiltIn::{self, *};
use crate::{Noun, Pos};

/// A YOU has reached a WIN or an END.
pub(super) fn win(turn: &mut Turn, word: BuiltIn) {
    turn.counters.won = true;
    if word == End {
        turn.counters.life.whole.ending = Some(Ending::TheEnd);
    }
}

pub(super) fn count_bonus(turn: &mut Turn) {
    let bonus = &mut turn.counters.life.whole.bonus;
    *bonus = bonus.saturating_add(1);
}

/// An empty cell touches only itself and the level.
pub(super) fn empty_cells(turn: &mut Turn) -> Result<(), Refusal> {
    let facts = facts(turn);
    if ![You, Melt, Open, Shut, Boom].into_iter().any(|word| facts.may_have(Noun::EMPTY, word)) {
        return Ok(());
    }
    let (mut victims, mut reached) = (Vec::new(), [false; 3]);
    let may_meet = |word: BuiltIn| facts.may_have(Noun::EMPTY, word) || facts.may_have(Noun::LEVEL, word);
    let rows = [
        (Open, Shut, DestroyCause::Unlock),
        (Shut, Open, DestroyCause::Unlock),
        (Melt, Hot, DestroyCause::Melt),
        (You, Defeat, DestroyCause::Defeat),
    ];
    for cell in facts.empty_cells() {
        let meets = |word: BuiltIn| {
            may_meet(word)
                && (facts.is(cell, word) || (facts.is(Thing::Level, word) && facts.are_level(cell, Thing::Level)))
        };
        let is_fatal = |&&(own, other, _): &&(BuiltIn, BuiltIn, DestroyCause)| {
            meets(other) && facts.is(cell, own) && !(other == Defeat && wins_tie(&facts, cell))
        };
        let fate = rows.iter().find(is_fatal).filter(|_| !facts.is(cell, Safe));
        victims.extend(fate.map(|&(.., cause)| (cell, cause)));
        if facts.is(cell, Boom) {
            victims.extend(blast(facts, cell).into_iter().map(|victim| (victim, DestroyCause::Boom)));
        }
        for (reached, word) in reached.iter_mut().zip([Bonus, End, Win]).filter(|_| fate.is_none()) {
            *reached |= meets(word) && facts.is(cell, You);
        }
        turn.board.check_effort()?;
    }
    victims.into_iter().try_for_each(|(victim, cause)| destroy(turn, victim, cause))?;
    let [bonus, end, won] = reached;
    if bonus {
        count_bonus(turn);
    }
    if end || won {
        win(turn, if end { End } else { Win });
    }
    Ok(())
}

/// The level touches everything in it that agrees on FLOAT. Its rules act in their order.
pub(super) fn level_itself(turn: &mut Turn) -> Result<(), Refusal> {
    let table = turn.table.clone();
    for entry @ (_, clause) in table.clauses.about(Noun::LEVEL) {
        let (facts, word) = (facts(turn), turn.level.lexicon.built_in(clause.value));
        if facts.life.whole.ending.is_some() || facts.is(Thing::Level, Broken) || !facts.applies(Thing::Level, entry) {
            continue;
        }
        let Some(verb) = clause.verb.built_in() else { continue };
        match (verb, word, clause.value, clause.denies) {
            (Is, Some(Level), _, true) => destroy_level(turn),
            (Is, Some(Empty), _, false) if !facts.nouns_under(Thing::Level, Is).any(|noun| noun == Noun::LEVEL) => {
                destroy_level(turn)
            }
            (Is, Some(word), _, false) => act_as(turn, word)?,
            (Eat, _, crate::Word::Noun(noun), false) => {
                let eaten = touched(&facts, turn.board.slots().filter(|&slot| facts.noun(slot.into()) == noun));
                destroy_each(turn, eaten, DestroyCause::Eat)?;
            }
            _ => {}
        }
    }
    let facts = facts(turn);
    if facts.actors(Eat).any(|eater| facts.eats(eater, Thing::Level) && facts.are_level(eater, Thing::Level)) {
        destroy_level(turn);
    }
    Ok(())
}

fn touched(facts: &Facts, slots: impl Iterator<Item = Slot>) -> Vec<Slot> {
    slots.filter(|&slot| facts.are_level(slot, Thing::Level)).collect()
}

/// Whether the level has the property, or touches an entity or an empty cell that has.
fn meets(facts: &Facts, word: BuiltIn) -> bool {
    let counts = |&slot: &Slot| !matches!(word, Win | End) || is_goal(facts, slot, word);
    let has_cell = || facts.empty_cells().any(|cell| facts.is(cell, word) && facts.are_level(cell, Thing::Level));
    facts.is(Thing::Level, word)
        || facts.entities_with(word).filter(counts).any(|slot| facts.are_level(slot, Thing::Level))
        || (facts.may_have(Noun::EMPTY, word) && has_cell())
}

fn act_as(turn: &mut Turn, word: BuiltIn) -> Result<(), Limit> {
    let facts = facts(turn);
    let (with, everything) =
        (|word: BuiltIn| touched(&facts, facts.entities_with(word)), || touched(&facts, facts.board.slots()));
    let is_safe = facts.is(Thing::Level, Safe);
    let keeps_sinks = turn.level.file.options.sink == crate::level::Sink::Keep;
    match word {
        Win | End if meets(&facts, You) => win(turn, word),
        Bonus if meets(&facts, You) && !is_safe => {
            count_bonus(turn);
            destroy_level(turn);
        }
        You => {
            let (goal, bonuses) = ([End, Win].into_iter().find(|&goal| meets(&facts, goal)), with(Bonus));
            let is_defeated = meets(&facts, Defeat) && !is_safe && !(goal.is_some() && favours_wins(&facts));
            if is_defeated {
                destroy_level(turn);
                return Ok(());
            }
            bonuses.into_iter().try_for_each(|bonus| collect(turn, bonus))?;
            goal.into_iter().for_each(|goal| win(turn, goal));
        }
        Defeat => {
            let victims = with(You).into_iter().filter(|&you| !wins_tie(&facts, you.into())).collect();
            destroy_each(turn, victims, DestroyCause::Defeat)?;
        }
        Hot => {
            let victims = with(Melt);
            destroy_each(turn, victims, DestroyCause::Melt)?;
        }
        Melt if meets(&facts, Hot) => destroy_level(turn),
        Sink | Boom if is_safe || (word == Sink && keeps_sinks) => {
            let is_spared = |slot: Slot| word == Sink && keeps_sinks && facts.is(slot, Sink);
            let victims = everything().into_iter().filter(|&slot| !is_spared(slot)).collect();
            destroy_each(turn, victims, if word == Sink { DestroyCause::Sink } else { DestroyCause::Boom })?;
        }
        Weak | Sink | Boom if !everything().is_empty() => destroy_level(turn),
        Open | Shut => match if word == Open { Shut } else { Open } {
            other if is_safe => {
                let victims = with(other);
                destroy_each(turn, victims, DestroyCause::Unlock)?;
            }
            other if meets(&facts, other) => destroy_level(turn),
            _ => {}
        },
        Tele => {
            let cell = |slot: Slot| {
                let (drawn, size) = (facts.draw(slot.into(), u32::MAX - 3), facts.board.size);
                (slot, Pos::new((drawn % u32::from(size.width)) as u8, ((drawn >> 16) % u32::from(size.height)) as u8))
            };
            for (slot, to) in Vec::from_iter(everything().into_iter().filter(|&slot| !facts.is(slot, Still)).map(cell))
            {
                edit::relocate(turn, slot, to, turn.board[slot].facing, MoveCause::Tele, None);
            }
        }
        Done => {
            Vec::from_iter(turn.board.slots()).into_iter().for_each(|slot| edit::remove(turn, slot, DestroyCause::Done))
        }
        _ => {}
    }
    turn.board.spend_on_walk(4);
    turn.board.check_effort()
}

/// A BONUS that is SAFE cannot be collected.
pub(super) fn collect(turn: &mut Turn, bonus: Slot) -> Result<(), Limit> {
    if turn.board[bonus].alive && !facts(turn).is(bonus, Safe) {
        count_bonus(turn);
        destroy(turn, bonus.into(), DestroyCause::Bonus)?;
    }
    Ok(())
}

fn destroy_each(turn: &mut Turn, victims: Vec<Slot>, cause: DestroyCause) -> Result<(), Limit> {
    victims.into_iter().try_for_each(|slot| destroy(turn, slot.into(), cause))
}

fn destroy_level(turn: &mut Turn) {
    if !facts(turn).is(Thing::Level, Safe) && !turn.counters.won {
        life::end_level(turn, Ending::Destroyed);
    }
}
