//! BACK, and the memory of past turns that it needs.

use std::sync::Arc;

use super::buffers::Turn;
use crate::record::MoveCause;
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::turn::memory::{self, Memory, Moment};
use crate::words::BuiltIn;

/// Each turn that passes is one more to go back over, so a thing that has been BACK for `n` turns goes back `2n`.
pub(super) fn go_back(turn: &mut Turn) -> Result<(), Refusal> {
    turn.own.going_back.clear();
    if !turn.board.any(BuiltIn::Back) {
        return Ok(());
    }
    let (past, present) = (turn.counters.life.memory.clone(), changes(turn));
    let before = past.as_ref().map_or(&[][..], |last| &last.going_back);
    for slot in Vec::from_iter(turn.board.holders(BuiltIn::Back)) {
        let entity = turn.board[slot];
        let turns = before.binary_search_by_key(&entity.id, |entry| entry.0).map_or(0, |place| before[place].1 + 1);
        turn.own.going_back.push((slot, turns));
        turn.board.spend(turns.into());
        turn.board.check_effort()?;
        let all = [&present].into_iter().chain(memory::turns(&past).map(|turn| &turn.changed));
        let span = Vec::from_iter(all.take(2 * turns as usize + 1));
        let moment =
            |changed: &&Vec<Moment>| Some(changed[changed.binary_search_by_key(&entity.id, |moment| moment.id).ok()?]);
        let earliest = span.iter().rev().find_map(moment).filter(|_| span.len() > 2 * turns as usize);
        let Some(Moment { kind, pos, facing, .. }) = earliest else { continue };
        match pos == entity.pos {
            true => edit::face(turn, slot, facing),
            false => edit::relocate(turn, slot, pos, facing, MoveCause::Back, None),
        }
        if kind != entity.kind {
            edit::change_kind(turn, slot, kind)?;
        }
    }
    Ok(())
}

/// The living entities that this turn has changed so far, as they were when it began.
fn changes(turn: &Turn) -> Vec<Moment> {
    let mut former: Vec<_> = turn.board.former_entities().collect();
    former.sort_by_key(|(slot, _)| *slot);
    former.dedup_by_key(|(slot, _)| *slot);
    former.retain(|&(slot, old)| {
        let now = &turn.board[slot];
        now.alive && (now.kind, now.pos, now.facing) != (old.kind, old.pos, old.facing)
    });
    former.into_iter().map(|(_, old)| Moment { id: old.id, kind: old.kind, pos: old.pos, facing: old.facing }).collect()
}

pub(super) fn remember(turn: &mut Turn) -> Result<(), Refusal> {
    let still_back = turn.own.going_back.iter().filter(|&&(slot, _)| turn.board.is(slot, BuiltIn::Back));
    let going_back = still_back.map(|&(slot, turns)| (turn.board[slot].id, turns)).collect();
    let (changed, earlier) = (changes(turn), turn.counters.life.memory.take());
    turn.counters.life.memory = Some(Arc::new(Memory { changed, going_back, became: Vec::new(), earlier }));
    Ok(())
}
