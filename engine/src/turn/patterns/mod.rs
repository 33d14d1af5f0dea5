//! The steps of a turn that run pattern rules. Every rule set shares them.

mod apply;
mod passes;
mod phases;
mod steering;

pub(super) use phases::{Try, phase};
pub(super) use steering::{Body, Steering};

use super::context::{Refusal, RuleSet, Sees, Turn};
use super::events::PatternEvents;
use super::steps::catch_up;
use crate::Property;
use crate::limits::{self, Limit};
use crate::pattern::Moment;
use crate::record::{Block, BlockReason, TurnRecord};

/// Forgets what an earlier turn has left, which it does only if it was refused.
fn clear<R>(turn: &mut Turn<R>) {
    turn.events.patterns = PatternEvents::default();
    let work = &mut turn.buffers.patterns;
    (work.input, work.notes_steps) = (turn.direction, false);
    work.sent.clear();
    work.kept_facings.clear();
    work.ever_claimed.clear();
    // A condition may have been tested with counters that were then rolled back.
    turn.board.revision += u64::from(!turn.level.patterns.counters.is_empty());
}

pub(super) fn begin_turn<R>(turn: &mut Turn<R>) -> Result<(), Refusal> {
    clear(turn);
    Ok(())
}

pub(super) fn start<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    clear(turn);
    run_each(turn, Moment::Start)?;
    catch_up(turn, Sees::Sentences)?;
    R::restore(turn)
}

pub(super) fn act<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Refusal> {
    Ok(run_each(turn, Moment::Act)?)
}

pub(super) fn late<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Refusal> {
    run_each(turn, Moment::Late)?;
    Ok(catch_up(turn, Sees::Sentences)?)
}

/// Carries out `cancel` and `win`.
pub(super) fn end_turn<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Refusal> {
    let Some(pass) = turn.events.patterns.cancelled_by else {
        turn.counters.won |= turn.events.patterns.wins && R::has_player(turn);
        return Ok(());
    };
    if let Some(record) = &mut turn.record {
        let id = turn.board.holders(Property::YOU).next().map(|slot| turn.board[slot].id);
        let (reason, rule) = (BlockReason::Cancelled, Some(turn.level.patterns.passes[pass].id.clone()));
        let block = Block { seq: 0, id, dir: turn.direction, blocker_id: None, reason, rule };
        **record = TurnRecord { blocks: vec![block], ..TurnRecord::default() };
    }
    Err(Refusal::Blocked)
}

/// Whether patterns, or the movers that they watch, have changed more than facings in this turn.
#[inline]
pub(super) fn have_changed_something<R>(turn: &Turn<R>) -> bool {
    turn.events.patterns.changes > 0
}

/// Runs the passes of a moment at which nothing is on the move, each with the phases that it sends.
#[inline]
fn run_each<R: RuleSet>(turn: &mut Turn<R>, moment: Moment) -> Result<(), Limit> {
    for place in turn.level.patterns.at(moment) {
        run_until_settled(turn, place).inspect_err(|_| passes::blame(turn, place))?;
    }
    Ok(())
}

#[inline]
fn run_until_settled<R: RuleSet>(turn: &mut Turn<R>, place: usize) -> Result<(), Limit> {
    let progress = |turn: &Turn<R>| turn.events.patterns.changes + turn.events.patterns.turnings;
    for _ in 0..=limits::REPEATS {
        let before = progress(turn);
        passes::run(turn, place)?;
        phases::send(turn)?;
        if !turn.level.patterns.passes[place].repeats || progress(turn) == before {
            return Ok(());
        }
    }
    Err(Limit::Repeats)
}
