//! Levels: the file's data ([`LevelFile`]), and that data made ready to play ([`Level`]).

mod compiled;
mod file;
mod fingerprint;
mod intended;
pub mod map;
mod order;
mod read;
mod waypoint;
mod write;

pub use compiled::{Decoration, Level};
pub use file::{Blocked, LevelFile, OnDeath, Options, Order, Piece, Sink, Tie};
pub(crate) use intended::Claim;
pub use intended::{Demand, Intended};
pub use read::Read;
pub(crate) use read::read_level;
pub use waypoint::{Gate, Tally, Waypoint};
