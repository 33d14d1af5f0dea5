//! The pieces that some solutions have no use for.

use crate::board::Slot;
use crate::level::Piece;
use crate::{BuiltIn, Input, Level, Property, State};

/// Walls, hazards and decoration are not pieces in this sense, since they do their work by being left alone. An object counts
/// if at some time it can be moved, used up or won on.
pub(super) fn untouched<'a>(level: &Level, solutions: impl Iterator<Item = &'a [Input]>) -> Vec<Piece> {
    use BuiltIn::{Bonus, End, Open, Pull, Push, Shut, Swap, Tele, Win};
    let of_use =
        level.lexicon.built_in_properties(|word| [Push, Pull, Swap, Open, Shut, Tele, Win, End, Bonus].contains(&word));
    let mut is_piece = Vec::from_iter(level.start.iter().map(|entity| entity.kind.is_word()));
    let mut is_touched = vec![false; level.start.len()];
    let mut look = |state: &State, reads_sentences: bool| {
        let board = &state.world.board;
        for (slot, start) in (0..).map(Slot).zip(&level.start) {
            let now = &board[slot];
            let is_met = |other| {
                board.is(other, Property::YOU) || level.start.get(other.index()).is_none_or(|it| it.pos != now.pos)
            };
            is_piece[slot.index()] |= board.properties(slot).meets(of_use);
            is_touched[slot.index()] |=
                !now.alive || (now.pos, now.kind) != (start.pos, start.kind) || board.at(now.pos).any(is_met);
        }
        let rules = if reads_sentences { state.rules(level) } else { Vec::new() };
        let in_sentences = rules.iter().flat_map(|rule| &rule.occurrences).flat_map(|each| each.sentence_ids.iter());
        in_sentences.for_each(|&id| is_touched.get_mut(id as usize).into_iter().for_each(|it| *it = true));
    };
    for moves in solutions {
        let mut state = State::new(level);
        look(&state, true);
        for &input in moves {
            state.step(level, input);
            look(&state, state.last_turn().read_sentences);
        }
    }
    let pieces = level.file.in_play().zip(is_piece).zip(is_touched);
    pieces.filter(|&((_, is_piece), is_touched)| is_piece && !is_touched).map(|((piece, _), _)| piece.clone()).collect()
}
