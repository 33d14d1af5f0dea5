//! Putting a whole board in place: at the start, after a death, or from a stored state.

use super::context::{RuleSet, Turn};
use super::steps::read_sentences;
use super::world::{Ending, Life};
use super::{edit, holds, patterns, reactions};
use crate::board::{Entity, Slot};
use crate::level::OnDeath;
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::record::DestroyCause;

/// Begins a life on a board that holds the level's start.
pub(super) fn begin<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    let level = turn.level;
    let numbers = level.patterns.first_numbers();
    turn.counters.life.numbers = numbers;
    R::update_all_properties(turn)?;
    turn.counters.life =
        Life { next_id: level.start.len() as u32, clock: level.file.options.clock, numbers, ..Life::default() };
    read_sentences(turn)?;
    if !level.program.is_empty() {
        reactions::react_to_new_life(turn)?;
    }
    R::begin_life(turn)?;
    if level.patterns.has(Moment::Start) {
        patterns::start(turn)?;
    }
    turn.counters.control_lost = !R::has_player(turn);
    Ok(())
}

/// Ends a turn. If nothing is YOU and the level says so, a new life begins.
#[inline]
pub(super) fn end_turn<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    turn.counters.control_lost = !R::has_player(turn);
    let counters = &mut *turn.counters;
    counters.life.last_direction = turn.direction.or(counters.life.last_direction);
    let is_a_death = counters.control_lost && !counters.won && counters.life.whole.ending != Some(Ending::Transformed);
    if is_a_death && turn.level.file.options.on_death == OnDeath::Respawn { respawn(turn) } else { Ok(()) }
}

/// Takes everything off the board.
pub(super) fn end_level<R>(turn: &mut Turn<R>, ending: Ending) {
    turn.counters.life.whole.ending = Some(ending);
    for slot in Vec::from_iter(turn.board.slots()) {
        edit::remove(turn, slot, DestroyCause::Level);
    }
    turn.holds.clear();
}

fn respawn<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    if let Some(record) = &mut turn.record {
        (record.died, record.respawn_seq) = (true, Some(record.entries));
    }
    turn.counters.deaths = turn.counters.deaths.saturating_add(1);
    for slot in (0..turn.board.slot_count() as u32).map(Slot) {
        let start = turn.level.start.get(slot.index()).copied().unwrap_or(Entity { alive: false, ..turn.board[slot] });
        if turn.board[slot] != start {
            turn.board.edit(slot, |entity| *entity = start);
        }
    }
    turn.holds.clear();
    begin(turn)
}

/// Makes the board the level's start with `edited` originals, by id, and `made` entities. The counters stay.
#[inline]
pub(super) fn rearrange<R: RuleSet>(turn: &mut Turn<R>, edited: &[Entity], made: &[Entity]) -> Result<(), Limit> {
    turn.board.mark();
    // Properties are only carried over where that is sure to be right, and cheaper.
    let mut stale = turn.level.has_marks || turn.table.has_conditions;
    turn.with_buffer(
        |turn| &mut turn.buffers.slots,
        |turn, slots| {
            slots.extend(turn.board.edited());
            let mut wanted = edited.iter().map(|entity| entity.id).peekable();
            for &slot in slots.iter() {
                while wanted.next_if(|&id| id < slot.0).is_some() {}
                if wanted.peek() != Some(&slot.0) {
                    stale |= put(turn, slot, turn.level.start[slot.index()]);
                    turn.board.forget_edit(slot);
                }
            }
        },
    );
    for &entity in edited {
        stale |= put(turn, Slot(entity.id), entity);
    }
    if turn.board.slot_count() > turn.level.start.len() || !made.is_empty() {
        stale = true;
        turn.board.clear_made();
        for &entity in made {
            turn.board.add(entity);
        }
    }
    turn.holds.clear();
    if stale {
        R::update_all_properties(turn)?;
    }
    R::restore(turn)?;
    turn.board.needs_scan = false;
    if turn.level.program.has_holds() { holds::rebuild(turn) } else { Ok(()) }
}

/// True if the entity's properties may now be wrong.
#[inline]
fn put<R>(turn: &mut Turn<R>, slot: Slot, new: Entity) -> bool {
    let old = turn.board[slot];
    if old != new {
        turn.board.edit(slot, |entity| *entity = new);
    }
    new.alive && (!old.alive || old.kind != new.kind)
}
