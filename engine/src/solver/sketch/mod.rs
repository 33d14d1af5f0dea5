//! A rough picture of a board, on which walks and pushes are planned without playing them.
//!
//! It is only ever a guess. What the moves really do is for the turn to say, so no proof may lean on anything here.

mod cells;
mod haul;
mod terrain;
mod walk;

pub(super) use cells::{Cell, Cells};
pub(super) use haul::Haul;
pub(super) use terrain::{Piece, Terrain};
pub(super) use walk::Walker;
