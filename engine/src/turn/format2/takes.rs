//! Who moves in each take, which way and how far.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::buffers::{Turn, facts, look_up, with_holders};
use super::facts::{Facts, Holder, Thing};
use super::phases::{self, face_ahead};
use super::rounds::course;
use super::runner::Runner;
use super::things::{face, turn_level};
use crate::board::{PropertyKey, Slot};
use crate::level::Blocked;
use crate::limits::Limit;
use crate::record::MoveCause;
use crate::turn::context::Refusal;
use crate::turn::workspace::Mover;
use crate::turn::{edit, patterns};
use crate::words::BuiltIn;
use crate::{Dir, Noun, Property};

/// Runs a take in which `enlist` may make a runner of each of the things that `gather` finds. True if any acted.
#[inline]
fn take(
    turn: &mut Turn,
    gather: impl FnOnce(Facts, &mut Vec<Holder>),
    mut enlist: impl FnMut(&mut Turn, Holder) -> Option<Runner>,
) -> Result<bool, Limit> {
    turn.with_buffer(
        |turn| &mut turn.own.runners,
        |turn, runners| {
            with_holders(turn, gather, |turn, holders| {
                for &holder in holders {
                    let is_held = holder.thing.slot().is_some_and(|slot| look_up(&turn.own.held, slot).is_some());
                    if !is_held && !facts(turn).is(holder.thing, BuiltIn::Sleep) {
                        runners.extend(enlist(turn, holder).filter(|runner| can_go(turn, runner)));
                    }
                }
            });
            phases::run(turn, runners)?;
            Ok(runners.iter().any(|runner| runner.acted))
        },
    )
}

#[inline(always)]
fn can_go(turn: &Turn, runner: &Runner) -> bool {
    let facts = facts(turn);
    !facts.may_be_any(facts.set_of(BuiltIn::LOCKS).with(facts.set_of([BuiltIn::Still])))
        || !facts.is_stuck(runner.thing, course(turn, runner))
}

#[inline]
fn gather_all(facts: Facts, property: impl PropertyKey, into: &mut Vec<Holder>) {
    facts.gather(property, |_| true, into);
    facts.gather_empty(property, into);
}

pub(super) fn move_you(turn: &mut Turn) -> Result<(), Refusal> {
    let Some(dir) = turn.direction else { return Ok(()) };
    let (acted, was_steered) = match plain_player(turn) {
        Some(slot) => {
            face_ahead(turn, slot.into(), dir);
            // With nobody to wait for, one try is as good as five.
            let is_late = !turn.level.patterns.is_about_moves;
            let mut runner = [Runner { is_late, ..Runner::new(slot.into(), MoveCause::You, dir, 1) }];
            phases::run(turn, &mut runner)?;
            (runner[0].acted, false)
        }
        None => move_players(turn, dir)?,
    };
    if acted || turn.level.file.options.blocked == Blocked::Wait || patterns::have_changed_something(turn) {
        return Ok(());
    }
    let facts = facts(turn);
    let goes_on = (was_steered && dir != Dir::Up)
        || facts.is(Thing::Level, Property::YOU)
        || facts.entities_with(BuiltIn::Select).next().is_some();
    if goes_on { Ok(()) } else { Err(Refusal::Blocked) }
}

/// Most turns have one YOU, and nothing that changes how it follows the keys.
#[inline]
fn plain_player(turn: &Turn) -> Option<Slot> {
    let facts = facts(turn);
    let is_plain = !facts.clauses.conditional.has(Property::YOU)
        && !facts.may_be_any(facts.set_of([
            BuiltIn::You2,
            BuiltIn::Steered,
            BuiltIn::Sleep,
            BuiltIn::Hold,
            BuiltIn::Still,
        ]))
        && !facts.may_be_any(facts.set_of(BuiltIn::LOCKS))
        && !facts.has_rules_about(Noun::EMPTY);
    turn.board.only_holder(Property::YOU).filter(|_| is_plain)
}

/// Says whether any moved or was destroyed, and whether any is 3D.
fn move_players(turn: &mut Turn, dir: Dir) -> Result<(bool, bool), Limit> {
    let (steered, mut was_steered) = (steered(turn, dir), false);
    let moves_second = turn.is_second && any_is(facts(turn), BuiltIn::You2);
    let enlist = |turn: &mut Turn, Holder { thing, count, .. }| {
        // Each rule that makes it YOU2 has made it YOU as well.
        let as_second = if facts(turn).is(thing, BuiltIn::You2) { facts(turn).count(thing, BuiltIn::You2) } else { 0 };
        (if moves_second { as_second > 0 } else { count > as_second }).then_some(())?;
        let mut heading = dir;
        if facts(turn).is(thing, BuiltIn::Steered) {
            heading = facts(turn).facing(thing).turned(dir as i64);
            was_steered = true;
            Some(thing).filter(|&thing| Some(thing) == steered && dir != Dir::Down)?;
            face(turn, thing, heading);
            return (dir == Dir::Up).then(|| Runner::new(thing, MoveCause::You, heading, 1));
        }
        face_ahead(turn, thing, heading);
        Some(Runner::new(thing, MoveCause::You, heading, 1))
    };
    turn_level(turn, BuiltIn::You, dir);
    let acted = take(turn, |facts, into| gather_all(facts, Property::YOU, into), enlist)?;
    Ok((acted, was_steered))
}

fn any_is(facts: Facts, word: BuiltIn) -> bool {
    facts.entities_with(word).next().is_some()
        || (facts.may_have(Noun::EMPTY, word) && facts.empty_cells().any(|cell| facts.is(cell, word)))
}

/// The 3D thing that the keys steer. Down passes that on to the next one.
#[inline]
fn steered(turn: &mut Turn, dir: Dir) -> Option<Thing> {
    if !facts(turn).may_be_any(BuiltIn::Steered) {
        return None;
    }
    with_holders(
        turn,
        |facts, into| facts.gather(BuiltIn::Steered, |_| true, into),
        |turn, holders| {
            let steered = &mut turn.counters.life.whole.steered;
            *steered = (usize::from(*steered) + usize::from(dir == Dir::Down)).checked_rem(holders.len())? as u8;
            Some(holders[usize::from(*steered)].thing)
        },
    )
}

/// MOVE, AUTO and CHILL.
pub(super) fn move_movers(turn: &mut Turn) -> Result<(), Refusal> {
    const WORDS: [BuiltIn; 3] = [BuiltIn::Move, BuiltIn::Auto, BuiltIn::Chill];
    let gather = |facts: Facts, into: &mut Vec<Holder>| {
        for (place, word) in WORDS.into_iter().enumerate() {
            let listed = into.len();
            gather_all(facts, word, into);
            // A thing goes with the first of these words that it has, and the words in this order.
            let mut own = 0;
            into.retain_mut(|holder| {
                own += 1;
                holder.order =
                    if own > listed { (place as u64) << 56 | holder.order & ((1 << 56) - 1) } else { holder.order };
                own <= listed || !WORDS[..place].iter().any(|&earlier| facts.is(holder.thing, earlier))
            });
        }
    };
    take(turn, gather, |turn, Holder { thing, count, .. }| {
        let facts = facts(turn);
        let [moves, auto, chills] = WORDS.map(|word| facts.is(thing, word));
        let steps = if auto || chills { WORDS.iter().map(|&word| facts.count(thing, word)).sum() } else { count };
        let heading = if chills { Dir::ALL[facts.draw(thing, u32::MAX - 1) as usize % 4] } else { facts.facing(thing) };
        face_ahead(turn, thing, heading);
        Some(Runner { turns_round: moves || chills, ..Runner::new(thing, MoveCause::Move, heading, steps) })
    })?;
    Ok(())
}

/// One take for each of the four NUDGE words.
pub(super) fn nudge_each_way(turn: &mut Turn) -> Result<(), Refusal> {
    for dir in [Dir::Right, Dir::Up, Dir::Left, Dir::Down] {
        let enlist = |_: &mut Turn, Holder { thing, count, .. }| {
            Some(Runner { is_nudged: true, keeps_facing: true, ..Runner::new(thing, MoveCause::Nudge, dir, count) })
        };
        take(turn, |facts, into| gather_all(facts, BuiltIn::NUDGES[dir as usize], into), enlist)?;
    }
    Ok(())
}

/// The take of a reaction.
pub(super) fn nudge(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
    let runner = |mover: &Mover| Runner {
        is_nudged: true,
        pushes: mover.pushes,
        ..Runner::new(mover.slot.into(), MoveCause::Nudge, mover.dir, 1)
    };
    let mut runners: Vec<Runner> = movers.iter().map(runner).collect();
    phases::run(turn, &mut runners)?;
    movers.iter_mut().zip(runners).for_each(|(mover, runner)| mover.acted = runner.acted);
    Ok(())
}

pub(super) fn flee(turn: &mut Turn) -> Result<(), Refusal> {
    let gather = |facts: Facts, into: &mut Vec<Holder>| {
        for thing in facts.actors(BuiltIn::Fear) {
            let first = facts.clauses_under(thing, BuiltIn::Fear).find(|(_, clause)| !clause.denies);
            into.extend(first.map(|&(place, _)| Holder { thing, count: 1, order: facts.order(thing, place) }));
        }
    };
    take(turn, gather, |turn, Holder { thing, .. }| {
        let (heading, steps) = way_out(turn, thing)?;
        face_ahead(turn, thing, heading);
        Some(Runner::new(thing, MoveCause::Fear, heading, steps))
    })?;
    Ok(())
}

/// Each cell beside the thing scores one for each of its FEAR rules whose noun is there.
fn way_out(turn: &mut Turn, thing: Thing) -> Option<(Dir, u32)> {
    let known = facts(turn);
    let scores = Dir::ALL.map(|dir| {
        let Some(cell) = turn.board.size.step(known.pos(thing), dir) else { return 0 };
        let is_there = |&noun: &Noun| known.things_at(cell).any(|other| known.noun(other) == noun);
        known.nouns_under(thing, BuiltIn::Fear).filter(is_there).count() as u32
    });
    let top = scores.into_iter().max().filter(|&top| top > 0)?;
    let mut feared = Dir::ALL.into_iter().filter(|&dir| scores[dir as usize] == top);
    if let (Some(only), None) = (feared.next(), feared.next()) {
        return Some((only.opposite(), top));
    }
    let mut bookings = turn.own.bookings.take().unwrap_or_default();
    let facts = facts(turn);
    bookings.begin_step(&facts, MoveCause::Fear);
    let mut ways = [0, 1, -1, 2].into_iter().map(|quarters| facts.facing(thing).turned(quarters));
    let way = ways.find(|&dir| {
        (top > 1 || scores[dir as usize] != top)
            && bookings.obstacle(&facts, thing, dir, MoveCause::Fear, true).0.is_none()
    });
    turn.own.bookings = Some(bookings);
    Some((way?, top))
}

pub(super) fn shift(turn: &mut Turn) -> Result<(), Refusal> {
    if !(facts(turn).may_be_any(BuiltIn::Shift) || facts(turn).may_have(Noun::LEVEL, BuiltIn::Shift)) {
        return Ok(());
    }
    let gather = |facts: Facts, into: &mut Vec<Holder>| {
        facts.gather(BuiltIn::Shift, |belt| !facts.board.is_alone(belt), into);
        let level = facts
            .may_have(Noun::LEVEL, BuiltIn::Shift)
            .then(|| facts.holder(Thing::Level, BuiltIn::Shift.as_set(facts.board)));
        into.extend(level.filter(|level| level.count > 0).map(|level| Holder { order: u64::MAX, ..level }));
    };
    let enlist = |turn: &mut Turn, belts: &[Holder], runners: &mut Vec<Runner>, carried: &mut Vec<Slot>| {
        let mut places: FxHashMap<Slot, usize> = FxHashMap::default();
        for belt in belts {
            let facts = facts(turn);
            let heading = facts.facing(belt.thing);
            carried.clear();
            match belt.thing.slot() {
                Some(belt) => carried.extend(turn.board.touching_others(belt)),
                None => carried.extend(turn.board.slots().filter(|&slot| facts.are_level(slot, Thing::Level))),
            }
            for &slot in carried.iter() {
                let runner = Runner::new(slot.into(), MoveCause::Shift, heading, belt.count);
                // A lone belt has nothing to add to, and most are that.
                match (belts.len() > 1).then(|| places.entry(slot)) {
                    Some(Entry::Occupied(place)) => runners[*place.get()].steps += belt.count,
                    _ if !can_go(turn, &runner) || look_up(&turn.own.held, slot).is_some() => {}
                    vacant => {
                        vacant.into_iter().for_each(|entry| _ = entry.or_insert(runners.len()));
                        face_ahead(turn, slot.into(), heading);
                        runners.push(runner);
                    }
                }
            }
            turn.board.check_effort()?;
        }
        Ok::<(), Limit>(())
    };
    turn.with_buffer(
        |turn| &mut turn.own.runners,
        |turn, runners| {
            with_holders(turn, gather, |turn, belts| {
                turn.with_buffer(|turn| &mut turn.buffers.slots, |turn, carried| enlist(turn, belts, runners, carried))
            })?;
            Ok(phases::run(turn, runners)?)
        },
    )
}

/// What a HOLD thing touches as the turn begins does not move by itself.
pub(super) fn note_held(turn: &mut Turn) -> Result<(), Refusal> {
    let facts = facts(turn);
    let held_by = |holder: Slot| turn.board.touching_others(holder).map(move |slot| (slot, holder));
    let mut held: Vec<_> = facts.entities_with(BuiltIn::Hold).flat_map(held_by).collect();
    held.retain(|&(slot, _)| !facts.is(slot, BuiltIn::Hold) && !facts.is(slot, BuiltIn::Still));
    held.sort_unstable_by_key(|&(slot, holder)| (slot, turn.board[holder].age));
    held.dedup_by_key(|&mut (slot, _)| slot);
    turn.own.held = held;
    Ok(turn.board.check_effort()?)
}

pub(super) fn bring_held(turn: &mut Turn) -> Result<(), Refusal> {
    for (slot, holder) in std::mem::take(&mut turn.own.held) {
        let (held, holder) = (turn.board[slot], turn.board[holder]);
        if held.alive && holder.alive && held.pos != holder.pos {
            edit::relocate(turn, slot, holder.pos, held.facing, MoveCause::Hold, None);
        }
    }
    Ok(())
}

/// A SELECT thing follows the keys along levels and paths. It meets nothing on the way.
pub(super) fn select(turn: &mut Turn) -> Result<(), Refusal> {
    let Some(heading) = turn.direction else { return Ok(()) };
    for slot in Vec::from_iter(facts(turn).entities_with(BuiltIn::Select)) {
        let (facts, runner) = (facts(turn), Runner::new(slot.into(), MoveCause::Select, heading, 1));
        let is_path = |noun: Noun| noun == Noun::LEVEL || turn.level.paths.contains(&noun);
        let ahead = turn.board.size.step(turn.board[slot].pos, course(turn, &runner));
        let ahead = ahead.filter(|&cell| facts.things_at(cell).any(|other| is_path(facts.noun(other))));
        if let Some(to) = ahead.filter(|_| can_go(turn, &runner) && !facts.is(slot, BuiltIn::Sleep)) {
            edit::relocate(turn, slot, to, heading, MoveCause::Select, None);
        }
    }
    Ok(())
}
