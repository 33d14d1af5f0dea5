//! The level files and packs of Baba Is You, as format-2 levels and mods. `docs/importing.md` describes the result.
//!
//! A [`Pack`] is a folder of such files. [`Pack::level`] converts one level, and [`import`] all of them.

mod account;
mod board;
mod convert;
mod emoji;
mod import;
mod ini;
mod layers;
mod looks;
mod manifest;
mod names;
mod pack;
mod pictures;
mod route;
mod slots;

pub use account::{Account, Entry, Standing};
pub use convert::Converted;
pub use import::{Import, import};
pub use pack::{Pack, is_level_file};
