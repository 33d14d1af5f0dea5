//! TELE.

use super::buffers::Turn;
use crate::record::MoveCause;
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::words::BuiltIn;
use crate::{Kind, Pos};

pub(super) fn teleport(turn: &mut Turn) -> Result<(), Refusal> {
    let board = &*turn.board;
    if board.holders(BuiltIn::Tele).all(|pad| board.is_alone(pad)) {
        return Ok(());
    }
    let mut pads: Vec<(Kind, Pos)> =
        board.holders(BuiltIn::Tele).map(|pad| (board[pad].kind, board[pad].pos)).collect();
    pads.sort_unstable();
    let exit_of = |kind: Kind, entrance: Pos| {
        let next = pads.get(pads.partition_point(|&pad| pad <= (kind, entrance))).filter(|pad| pad.0 == kind);
        let (_, exit) = *next.unwrap_or(&pads[pads.partition_point(|pad| pad.0 < kind)]);
        (exit != entrance).then_some(exit)
    };
    let mut jumps = Vec::new();
    for slot in board.slots().filter(|&slot| !board.is_alone(slot)) {
        let entity = &board[slot];
        let mut touched =
            board.touching(slot).filter(|&pad| board.is(pad, BuiltIn::Tele) && board[pad].kind != entity.kind);
        jumps.extend(touched.find_map(|pad| exit_of(board[pad].kind, entity.pos)).map(|exit| (slot, exit)));
        board.check_effort()?;
    }
    for (slot, exit) in jumps {
        edit::relocate(turn, slot, exit, turn.board[slot].facing, MoveCause::Tele, None);
        turn.board.check_effort()?;
    }
    Ok(())
}
