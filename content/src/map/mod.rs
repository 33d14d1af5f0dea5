//! Maps: levels that a player walks on to choose other levels.
//!
//! The engine knows nothing of progress. What is won is turned into a board, with a lock where the way is closed, and that
//! board is played like any other.

mod checks;
mod reach;
mod standing;
mod starter;
mod trail;
mod walk;

pub use checks::warnings;
pub use standing::{Record, Standing};
pub use starter::starter;
pub use trail::trail_to;
pub use walk::{Access, LOCK_EMOJI, MapWalk, Marker, Place};
