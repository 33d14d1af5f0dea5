//! Notes, for the player's hypotheses, what the player has come to touch.
//!
//! A record must not change what a turn does, so this looks only at low stacks and spends no effort.

use crate::Property;
use crate::board::{Board, Slot};
use crate::record::Touch;
use crate::turn::context::Turn;
use crate::words::BuiltIn;

const TALLEST_STACK: usize = 16;
const MOST_PLAYERS: usize = 256;

pub(super) fn record<R>(turn: &mut Turn<R>) {
    let Some(record) = turn.record.as_mut().filter(|_| turn.level.program.hidden > 0) else { return };
    let (board, effort) = (&*turn.board, turn.board.effort());
    for you in board.holders(Property::YOU).take(MOST_PLAYERS) {
        let is_level = |other: Slot| board.is(other, Property::FLOAT) == board.is(you, Property::FLOAT);
        let is_new = |&other: &Slot| other != you && is_level(other) && !turn.events.start.touched(you, other);
        for other in board.at(board[you].pos).take(TALLEST_STACK).filter(is_new) {
            let touch = Touch {
                player_id: board[you].id,
                other_id: board[other].id,
                other: turn.level.lexicon.name(board[other].kind),
                is_hidden: board.is(other, Property::HIDDEN),
                is_threat: threatens(board, other, you),
            };
            let is_same = |known: &&mut Touch| {
                (known.player_id, known.other_id, &known.other) == (touch.player_id, touch.other_id, &touch.other)
            };
            match record.touches.iter_mut().find(is_same) {
                Some(known) => *known = Touch { is_hidden: known.is_hidden && touch.is_hidden, ..touch },
                None => record.touches.push(touch),
            }
        }
    }
    board.reset_effort();
    board.spend(effort);
}

fn threatens(board: &Board, other: Slot, you: Slot) -> bool {
    use BuiltIn::{Defeat, Hot, Melt, Open, Shut, Sink, Weak};
    let both = |theirs: BuiltIn, yours: BuiltIn| board.is(other, theirs) && board.is(you, yours);
    [Defeat, Sink].into_iter().any(|word| board.is(other, word))
        || [Sink, Weak].into_iter().any(|word| board.is(you, word))
        || both(Hot, Melt)
        || both(Open, Shut)
        || both(Shut, Open)
}

pub(super) fn record_lost_players<R>(turn: &mut Turn<R>) {
    let Some(record) = turn.record.as_mut().filter(|record| !record.touches.is_empty()) else { return };
    let players: Vec<u32> = turn.board.holders(Property::YOU).map(|you| turn.board[you].id).collect();
    let touchers = record.touches.iter().map(|touch| touch.player_id);
    record.lost_players = touchers.filter(|id| players.binary_search(id).is_err()).collect();
}
