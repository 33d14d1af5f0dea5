//! Levels: the file's data ([`LevelFile`]), and that data made ready to play ([`Level`]).

mod compile;
mod file;
mod lexicon;
pub mod map;
mod read;
mod source;
mod write;

pub use compile::Level;
pub(crate) use compile::check_properties;
pub use file::{Blocked, FORMAT, LevelFile, OnDeath, Options, Piece, Sink, Tie};
pub(crate) use lexicon::Interner;
pub use lexicon::{Lexicon, NounEntry, PropertyEntry};
pub use read::Read;
pub use source::LevelSource;
