//! The steps of a turn that run a level's hidden rules and its mods' properties. Every rule set shares them.

mod effects;
mod rounds;
mod touches;

use rounds::{Stage, run_rounds};

use super::context::{Refusal, RuleSet, Sees, Turn};
use super::steps::catch_up;
use crate::limits::Limit;
use crate::program::Match;

/// Remembers where everything stands, so that a touch can be known to be new.
pub(super) fn note_start<R>(turn: &mut Turn<R>) -> Result<(), Refusal> {
    let events = &mut *turn.events;
    (events.fired, events.told, events.fired_late) = Default::default();
    events.life.clear();
    events.start.note(turn.board);
    Ok(())
}

pub(super) fn react<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Refusal> {
    rounds::note_due(turn)?;
    touches::record(turn);
    run_rounds(turn, Stage::Turn)?;
    catch_up(turn, Sees::Sentences)?;
    touches::record(turn);
    Ok(())
}

/// Rounds and contacts take turns for as long as the contacts set off anything more.
pub(super) fn react_to_contacts<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Refusal> {
    while run_rounds(turn, Stage::aftermath(turn))? {
        catch_up(turn, Sees::Sentences)?;
        touches::record(turn);
        R::contacts(turn)?;
        catch_up(turn, Sees::Sentences)?;
    }
    touches::record_lost_players(turn);
    Ok(())
}

/// Applies `initial`, untold, and then lets `death_count` rules fire.
pub(super) fn react_to_new_life<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    turn.events.life.clear();
    let (record, told, fired) = (turn.record.take(), turn.events.told, turn.events.fired);
    let initial = &turn.level.program.initial;
    let applied = initial
        .iter()
        .try_for_each(|act| effects::apply(turn, act, Match::default(), |_, _| {}))
        .and_then(|()| catch_up(turn, Sees::Sentences));
    (turn.record, turn.events.told, turn.events.fired) = (record, told, fired);
    applied?;
    turn.events.life.clear();
    run_rounds(turn, Stage::NewLife)?;
    catch_up(turn, Sees::Sentences)
}
