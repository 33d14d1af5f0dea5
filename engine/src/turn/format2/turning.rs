//! The steps that only change which way things face.

use super::buffers::{Turn, facts, look_up, with_holders};
use super::contacts::is_doomed;
use super::facts::{Facts, Holder, Thing};
use super::things::obey_turning_words;
use super::{properties, pursuit};
use crate::board::Slot;
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::record::MoveCause;
use crate::rewrite::Heads;
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::words::BuiltIn;
use crate::{Dir, Noun};

/// Each follower with what it would follow now, and the way to that.
fn pursuits(turn: &Turn) -> Result<Vec<(Slot, Option<Slot>, Dir)>, Limit> {
    let facts = facts(turn);
    let followers =
        facts.actors(BuiltIn::Follow).map_while(Thing::slot).filter(|&slot| !facts.is(slot, BuiltIn::Sleep));
    let followers: Vec<(Slot, Vec<Noun>)> =
        followers.map(|slot| (slot, facts.nouns_under(slot.into(), BuiltIn::Follow).collect())).collect();
    let mut nouns: Vec<Noun> = followers.iter().flat_map(|(_, nouns)| nouns).copied().collect();
    nouns.sort_unstable();
    nouns.dedup();
    let targets = pursuit::targets(turn.board, &nouns);
    let mut pursuits = Vec::new();
    for (slot, nouns) in followers {
        let (follower, former) = (&turn.board[slot], look_up(&turn.own.followed, slot));
        let budget = if nouns.contains(&Noun::EMPTY) { 0 } else { targets.len() };
        let nearby = pursuit::nearby_targets(turn.board, &nouns, follower.pos, budget);
        let candidates = nearby.as_deref().unwrap_or(&targets);
        turn.board.spend((candidates.len() * nouns.len()) as u64 / 4);
        turn.board.check_effort()?;
        let choice = pursuit::nearest(candidates, &nouns, follower.pos, follower.facing, former);
        pursuits.extend(choice.map(|(target, dir)| (slot, target.slot, dir)));
    }
    Ok(pursuits)
}

/// A follower ended the last turn facing what it chose, so that choice can be made again from the board.
pub(super) fn note_followed(turn: &mut Turn) -> Result<(), Refusal> {
    turn.own.followed.clear();
    let is_beside = |&(slot, target, dir): &(Slot, Option<Slot>, Dir)| {
        target
            .filter(|&target| turn.board.size.step(turn.board[slot].pos, dir) == Some(turn.board[target].pos))
            .map(|target| (slot, target))
    };
    turn.own.followed = pursuits(turn)?.iter().filter_map(is_beside).collect();
    Ok(())
}

pub(super) fn follow(turn: &mut Turn) -> Result<(), Refusal> {
    Ok(face_followed(turn)?)
}

pub(super) fn face_followed(turn: &mut Turn) -> Result<(), Limit> {
    pursuits(turn)?.into_iter().for_each(|(slot, _, dir)| edit::face(turn, slot, dir));
    Ok(())
}

/// Each SHIFT thing turns what it touches its own way.
pub(super) fn face_as_belts(turn: &mut Turn) -> Result<(), Refusal> {
    let gather =
        |facts: Facts, into: &mut Vec<Holder>| facts.gather(BuiltIn::Shift, |belt| !facts.board.is_alone(belt), into);
    with_holders(turn, gather, |turn, belts| {
        for belt in belts.iter().filter_map(|belt| belt.thing.slot()) {
            let (facts, facing) = (facts(turn), turn.board[belt].facing);
            let turned: Vec<Slot> =
                turn.board.touching_others(belt).filter(|&slot| turn.board[slot].facing != facing).collect();
            if !turned.is_empty() && !facts.is(belt, BuiltIn::Sleep) && !is_doomed(&facts, belt) {
                for slot in turned {
                    let kept = || {
                        super::buffers::facts(turn)
                            .with_steering(|rules| rules.kept_facing(slot, Heads::new(facing, MoveCause::Shift)))
                    };
                    edit::face(
                        turn,
                        slot,
                        turn.level.patterns.has(Moment::Step).then(kept).flatten().unwrap_or(facing),
                    );
                }
            }
            turn.board.check_effort()?;
        }
        Ok(())
    })
}

pub(super) const WORDS: [BuiltIn; 6] =
    [BuiltIn::Up, BuiltIn::Right, BuiltIn::Down, BuiltIn::Left, BuiltIn::Turn, BuiltIn::Deturn];

/// Lets the direction words and TURN act.
pub(super) fn obey_words(turn: &mut Turn) -> Result<(), Refusal> {
    let facts = facts(turn);
    if !WORDS.iter().any(|&word| facts.may_be_any(word) || facts.may_have(Noun::LEVEL, word)) {
        return Ok(());
    }
    let mut slots: Vec<Slot> = WORDS.iter().flat_map(|&word| facts.entities_with(word)).collect();
    slots.sort_unstable_by_key(|&slot| turn.board[slot].age);
    slots.dedup();
    slots.into_iter().map(Thing::Entity).chain([Thing::Level]).for_each(|thing| obey_turning_words(turn, thing));
    Ok(properties::latch(turn)?)
}
