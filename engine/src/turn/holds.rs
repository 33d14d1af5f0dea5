//! `while` rules: marks that last just as long as their condition.
//!
//! Holds are worked out from nothing each time, rule by rule, so they follow from the rest of the state and a search
//! need not store them.

use super::context::{RuleSet, Turn};
use super::firing::{self, Aftereffect};
use super::world::Hold;
use crate::board::Slot;
use crate::limits::Limit;
use crate::program::{Finder, Match};

fn key(hold: &Hold) -> (Slot, usize) {
    (hold.target, hold.rule)
}

/// Brings the holds up to date. A rule fires whenever it takes hold of something, or lets it go.
pub(super) fn update<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    // A firing can change what `after` and `unless` allow, and then everything is worked out again.
    while turn.buffers.holds_as_of != (turn.board.revision, turn.counters.life.fired) {
        turn.with_buffer(|turn| &mut turn.buffers.holds, replace)?;
    }
    Ok(())
}

fn replace<R: RuleSet>(turn: &mut Turn<R>, former: &mut Vec<Hold>) -> Result<(), Limit> {
    std::mem::swap(former, turn.holds);
    for hold in former.iter() {
        if turn.board[hold.target].alive {
            R::apply_marks(turn, hold.target);
        }
    }
    turn.with_buffer(|turn| &mut turn.buffers.subjects, gather)?;
    if former != turn.holds {
        turn.level.program.holding.iter().for_each(|&rule| fire_if_changed(turn, rule, former));
    }
    Ok(())
}

/// Works the holds out for a board whose slots may have been renumbered. Nothing fires.
pub(super) fn rebuild<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    if !turn.level.program.has_holds() {
        return Ok(());
    }
    if !turn.holds.is_empty() {
        turn.holds.clear();
        R::update_all_properties(turn)?;
    }
    R::update_conditions(turn)?;
    turn.with_buffer(|turn| &mut turn.buffers.subjects, gather)
}

fn gather<R: RuleSet>(turn: &mut Turn<R>, subjects: &mut Vec<Match>) -> Result<(), Limit> {
    for &place in &turn.level.program.holding {
        let (rule, life) = (&turn.level.program.rules[place], &turn.counters.life);
        let Some(target) = rule.act.target.as_ref().filter(|_| rule.is_enabled(&life.fired) && !life.spent.has(place))
        else {
            continue;
        };
        subjects.clear();
        rule.for_each_subject(turn.board, |found| subjects.push(found));
        let earlier = turn.holds.len();
        for &found in subjects.iter() {
            let finder = Finder { board: turn.board, found };
            if finder.allows(rule) {
                finder.for_each(target, |target| turn.holds.push(Hold { target, rule: place, source: found.subject }));
            }
            turn.board.spend(10 * (turn.holds.len() - earlier) as u64 / subjects.len() as u64);
            turn.board.check_effort()?;
        }
        if turn.holds.len() > earlier {
            turn.holds.sort_unstable();
            turn.holds.dedup_by_key(|hold| key(hold));
            for index in 0..turn.holds.len() {
                if turn.holds[index].rule == place {
                    R::apply_marks(turn, turn.holds[index].target);
                }
            }
        }
    }
    turn.buffers.holds_as_of = (turn.board.revision, turn.counters.life.fired);
    Ok(())
}

fn fire_if_changed<R>(turn: &mut Turn<R>, place: usize, former: &[Hold]) {
    let only_in = |one: &[Hold], other: &[Hold]| {
        let is_missing = |hold: &&Hold| hold.rule == place && other.binary_search_by_key(&key(hold), key).is_err();
        one.iter().filter(is_missing).filter(|hold| turn.board[hold.target].alive).copied().collect::<Vec<_>>()
    };
    let changes = [only_in(turn.holds, former), only_in(former, turn.holds)].concat();
    let has_hold = |holds: &[Hold]| holds.iter().any(|hold| hold.rule == place);
    if turn.level.program.rules[place].once && has_hold(former) && !has_hold(turn.holds) {
        turn.counters.life.spent.add(place);
    }
    let Some(first) = changes.first() else { return };
    let open = firing::begin(turn, place, Match { subject: first.source, other: None });
    let mut targets: Vec<Slot> = changes.iter().map(|hold| hold.target).collect();
    targets.sort_unstable();
    let changed: Vec<_> = targets.iter().map(|&slot| (slot, turn.board[slot].kind)).collect();
    firing::finish(turn, open, Aftereffect { targets: &targets, changed: &changed, is_told: true });
}
