//! From a map's layers to the ages of its pieces, and back.

use rustc_hash::FxHashMap;

use super::file::{Order, Piece};
use crate::Pos;

/// Empty layers that a written map may have under a piece. More would make it hard to read.
const MOST_GAPS: usize = 4;

impl Order {
    /// Puts the pieces of a map, each with its layer, into this order. They come in reading order.
    pub fn arrange(self, mut layered: Vec<(usize, Piece)>) -> Vec<Piece> {
        if self == Order::Columns {
            layered.sort_by_key(|(layer, piece)| (*layer, piece.pos.x, piece.pos.y));
        }
        layered.into_iter().map(|(_, piece)| piece).collect()
    }

    /// The lowest layers that give pieces their order back, for as many of the first pieces as a map can hold.
    pub fn layers(self, pieces: &[Piece]) -> Vec<usize> {
        let (mut layers, mut layer) = (Vec::new(), 0);
        let mut heights: FxHashMap<Pos, usize> = FxHashMap::default();
        for (index, Piece { pos, label, waypoint, .. }) in pieces.iter().enumerate() {
            let previous = index.checked_sub(1).map(|previous| pieces[previous].pos);
            let fits = match self {
                Order::Rows => previous.is_none_or(|previous| previous <= *pos),
                Order::Columns => {
                    layer += usize::from(previous.is_some_and(|previous| (previous.x, previous.y) >= (pos.x, pos.y)));
                    let height = heights.entry(*pos).or_default();
                    *height += 1;
                    layer < *height + MOST_GAPS
                }
            };
            if !fits || label.is_some() || waypoint.is_some() {
                break;
            }
            layers.push(layer);
        }
        layers
    }
}
