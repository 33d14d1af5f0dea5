//! The last steps of a turn: winning, and tidying up.

use std::sync::Arc;

use super::buffers::{Turn, facts};
use super::contacts::touches_goal;
use super::properties;
use super::whole::{collect, win};
use crate::board::{PropertyKey, Slot};
use crate::limits;
use crate::record::DestroyCause;
use crate::turn::context::Refusal;
use crate::turn::memory::Memory;
use crate::turn::world::Ending;
use crate::turn::{edit, life, reactions};
use crate::words::BuiltIn;
use crate::{Noun, Property};

pub(super) fn collect_and_win(turn: &mut Turn) -> Result<(), Refusal> {
    let known = facts(turn);
    if known.may_be_any(BuiltIn::Bonus) {
        let touched = known.entities_with(Property::YOU).flat_map(|you| turn.board.touching(you));
        for bonus in Vec::from_iter(touched.filter(|&other| known.is(other, BuiltIn::Bonus))) {
            collect(turn, bonus)?;
        }
    }
    let facts = facts(turn);
    let is_reached = |word: BuiltIn| {
        // One that is alone can only be its own goal.
        let may_reach = |&you: &Slot| !turn.board.is_alone(you) || facts.is(you, word);
        let reaches = |you: Slot| turn.board.check_effort().is_ok() && touches_goal(&facts, you, word);
        facts.may_be_any(word) && facts.entities_with(Property::YOU).filter(may_reach).any(reaches)
    };
    if let Some(word) = [BuiltIn::End, BuiltIn::Win].into_iter().find(|&word| is_reached(word)) {
        win(turn, word);
    }
    Ok(turn.board.check_effort()?)
}

/// What reactions make of the contacts can win too.
pub(super) fn react_to_contacts(turn: &mut Turn) -> Result<(), Refusal> {
    let rounds = turn.events.life.rounds;
    reactions::react_to_contacts(turn)?;
    if turn.events.life.rounds > rounds { collect_and_win(turn) } else { Ok(()) }
}

/// A cell keeps only the oldest few things of each name.
pub(super) fn thin_stacks(turn: &mut Turn) -> Result<(), Refusal> {
    let board = &*turn.board;
    if board.grid().tallest_ever() as usize <= limits::STACK {
        return Ok(());
    }
    let is_tall = |&pos: &crate::Pos| board.grid().count(board.grid().cell(pos)) as usize > limits::STACK;
    let mut cells: Vec<_> = board.slots().map(|slot| board[slot].pos).filter(is_tall).collect();
    cells.sort_unstable();
    cells.dedup();
    let mut crowded: Vec<Slot> = Vec::new();
    for pos in cells {
        let mut stack: Vec<Slot> = board.at(pos).collect();
        stack.sort_unstable_by_key(|&slot| (board[slot].kind, board[slot].age));
        let alike = stack.chunk_by(|&one, &next| board[one].kind == board[next].kind);
        crowded.extend(alike.flat_map(|alike| alike.iter().skip(limits::STACK)));
    }
    crowded.into_iter().for_each(|slot| edit::remove(turn, slot, DestroyCause::Crowded));
    Ok(())
}

pub(super) fn end_turn(turn: &mut Turn) -> Result<(), Refusal> {
    if !turn.own.level_becomes.is_empty() {
        let (became, life) = (std::mem::take(&mut turn.own.level_becomes), &mut turn.counters.life);
        if !turn.counters.won && life.whole.ending.is_none() {
            let mut memory = Memory::default();
            memory.became = became;
            (life.whole.ending, life.memory) = (Some(Ending::Transformed), Some(Arc::new(memory)));
        }
    }
    properties::settle(turn)?;
    Ok(life::end_turn(turn)?)
}

#[inline]
pub(super) fn has_player(turn: &Turn) -> bool {
    let (facts, whole) = (facts(turn), &turn.counters.life.whole);
    let is_an_empty_cell =
        || facts.may_have(Noun::EMPTY, Property::YOU) && facts.empty_cells().any(|cell| facts.is(cell, Property::YOU));
    matches!(whole.ending, None | Some(Ending::TheEnd))
        && (turn.board.any(Property::YOU)
            || turn.board.any(BuiltIn::Select)
            || whole.properties.meets(Property::YOU.as_set(turn.board))
            || is_an_empty_cell())
}
