//! Which reactions fire, and in what order.

use super::{effects, touches};
use crate::board::Slot;
use crate::limits::{self, Limit};
use crate::program::{Compiled, Finder, Match, Select, When};
use crate::sentence::{Rule, RuleTable};
use crate::turn::context::{RuleSet, Turn};

/// What a match that is kept, and a firing, count towards a turn's effort. That bounds their memory too.
const MATCH_EFFORT: u64 = 50;
const FIRING_EFFORT: u64 = 50;

/// Which triggers a round listens to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stage {
    Turn,
    /// After the contacts: only a consequence of them can set the rounds going again.
    Aftermath {
        /// Something came or went, so there may be new touches.
        is_stirred: bool,
    },
    NewLife,
}

impl Stage {
    pub fn aftermath<R>(turn: &Turn<R>) -> Stage {
        Stage::Aftermath { is_stirred: comings_and_goings(turn) != turn.events.life.comings_and_goings }
    }

    fn listens_to(self, when: &When) -> bool {
        match when {
            When::While | When::Matched => false,
            When::Fired(_) | When::Destroyed => true,
            When::Deaths(_) => self == Stage::NewLife,
            When::Sentence { .. } => self != Stage::NewLife,
            When::Touch { .. } => matches!(self, Stage::Turn | Stage::Aftermath { is_stirred: true }),
            When::Moved(_) | When::ClockBelow(_) | When::Every(_) => self == Stage::Turn,
        }
    }
}

/// Within a turn, it grows with each entity that is made or destroyed.
fn comings_and_goings<R>(turn: &Turn<R>) -> usize {
    turn.board.slot_count() + turn.events.life.destroyed.len()
}

/// Fixes the subjects of the `turn` rules that are due in this turn.
pub(super) fn note_due<R>(turn: &mut Turn<R>) -> Result<(), Limit> {
    let due = &mut turn.events.life.due;
    for (place, rule) in turn.level.program.rules.iter().enumerate() {
        if matches!(rule.when, When::Every(every) if turn.counters.life.turns.is_multiple_of(every)) {
            let before = due.len();
            rule.for_each_subject(turn.board, |found| due.push((place, found)));
            turn.board.spend(MATCH_EFFORT * (due.len() - before) as u64);
            turn.board.check_effort()?;
        }
    }
    Ok(())
}

/// Goes round until nothing fires. True if anything did.
pub(super) fn run_rounds<R: RuleSet>(turn: &mut Turn<R>, mut stage: Stage) -> Result<bool, Limit> {
    let before = turn.events.life.rounds;
    while turn.with_buffer(|turn| &mut turn.buffers.matches, |turn, matches| round(turn, stage, matches))? {
        turn.events.life.rounds += 1;
        if turn.events.life.rounds > limits::ROUNDS {
            return Err(Limit::Rounds);
        }
        if matches!(stage, Stage::Aftermath { .. }) {
            stage = Stage::Turn;
        }
    }
    turn.events.life.comings_and_goings = comings_and_goings(turn);
    Ok(turn.events.life.rounds > before)
}

fn round<R: RuleSet>(turn: &mut Turn<R>, stage: Stage, matches: &mut Vec<Match>) -> Result<bool, Limit> {
    let mut any_fired = false;
    for (place, rule) in turn.level.program.rules.iter().enumerate() {
        let fired = &turn.counters.life.fired;
        if !stage.listens_to(&rule.when) || !rule.is_enabled(fired) || (rule.fires_once_a_life() && fired.has(place)) {
            continue;
        }
        matches.clear();
        collect(turn, place, rule, matches)?;
        let (board, firings) = (&*turn.board, &turn.events.life.firings);
        board.spend(matches.len() as u64);
        matches.retain(|&found| {
            board.check_effort().is_ok() && !firings.contains(&(place, found)) && Finder { board, found }.allows(rule)
        });
        board.check_effort()?;
        if matches.is_empty() {
            continue;
        }
        matches.sort_unstable();
        matches.truncate(if rule.once { 1 } else { usize::MAX });
        if turn.events.life.rounds > limits::ROUNDS / 2 {
            turn.events.fired_late.add(place);
        }
        // An earlier rule may have put the player on something that this one is about to take away again.
        touches::record(turn);
        for &found in matches.iter() {
            turn.events.life.firings.insert((place, found));
            turn.board.spend(FIRING_EFFORT);
            effects::fire(turn, place, found)?;
        }
        any_fired = true;
    }
    Ok(any_fired)
}

/// Everything that the rule's trigger matches now, whether or not it has fired for it.
fn collect<R>(turn: &mut Turn<R>, place: usize, rule: &Compiled, matches: &mut Vec<Match>) -> Result<(), Limit> {
    let (events, life, board) = (&mut turn.events.life, &turn.counters.life, &*turn.board);
    let happened = match (&rule.when, &rule.object) {
        (When::Touch { other }, Some(object)) => return new_touches(turn, object, other, matches),
        (When::Destroyed, Some(object)) => {
            board.spend(events.destroyed.len() as u64 / 4);
            let finder = Finder { board, found: Match::default() };
            let gone = events.destroyed.iter().filter(|&&(slot, properties)| finder.fits(object, slot, properties));
            matches.extend(gone.map(|&(slot, _)| Match::of(slot)));
            false
        }
        (When::Every(_), _) => {
            // They are tried once, so a later round does not ask `some` and `none` again.
            let own = events.due.partition_point(|due| due.0 < place)..events.due.partition_point(|due| due.0 <= place);
            matches.extend(events.due.drain(own).map(|due| due.1));
            false
        }
        (When::Fired(cause), object) => {
            let first = events.first_firings.iter().find(|first| first.0 == *cause);
            matches.extend(first.filter(|_| object.is_none()).map(|first| first.1));
            first.is_some() && object.is_some()
        }
        (When::Deaths(count), _) => turn.counters.deaths >= *count,
        (When::ClockBelow(count), _) => life.clock.is_some_and(|left| left < *count),
        (When::Moved(heading), _) => {
            turn.direction.is_some() && heading.resolve(life.last_direction, false) == turn.direction
        }
        (When::Sentence { rules, formed }, _) => {
            let before = turn.events.table_before.as_ref();
            before.is_some_and(|before| says(before, rules) != *formed && says(turn.table, rules) == *formed)
        }
        (When::Touch { .. } | When::Destroyed | When::While | When::Matched, _) => false,
    };
    if happened {
        rule.for_each_subject(board, |found| matches.push(found));
    }
    Ok(())
}

/// The pairs that touch now, and did not when the turn began.
fn new_touches<R>(turn: &Turn<R>, object: &Select, other: &Select, matches: &mut Vec<Match>) -> Result<(), Limit> {
    let board = &*turn.board;
    let anywhere = Finder { board, found: Match::default() };
    let mut consider = |subject: Slot, touched: Slot| {
        if anywhere.fits(object, subject, board.properties(subject))
            && (Finder { board, found: Match::of(subject) }).fits(other, touched, board.properties(touched))
            && !turn.events.start.touched(subject, touched)
        {
            board.spend(MATCH_EFFORT);
            matches.push(Match { subject: Some(subject), other: Some(touched) });
        }
    };
    let has_company = |slot: Slot| !board.is_alone(slot) && board.check_effort().is_ok();
    if let Select::Property(property) = other {
        // The holders of a property are at hand, and usually few.
        for touched in board.holders(*property).filter(|&slot| has_company(slot)) {
            board.touching_others(touched).for_each(|subject| consider(subject, touched));
        }
    } else {
        anywhere.for_each(object, |subject| {
            if has_company(subject) {
                board.touching_others(subject).for_each(|touched| consider(subject, touched));
            }
        });
    }
    board.check_effort()
}

fn says(table: &RuleTable, rules: &[Rule]) -> bool {
    rules.iter().all(|rule| table.rules.contains(rule))
}
