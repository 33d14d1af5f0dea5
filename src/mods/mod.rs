//! Mods on this machine: finding them, loading them, and keeping them loaded while their files change.

mod archive;
pub mod import;
mod load;
mod loose;
mod names;
mod pack_files;
mod package;
mod registry;
mod reload;
pub mod texts;
pub mod tools;
mod warnings;
mod watch;
pub mod worker;

pub use load::LoadedMod;
pub use loose::{LooseLevel, read_level_file};
pub use names::MANIFEST;
pub use pack_files::{PackFiles, is_pack_level};
pub use package::{Location, Package, mods_at};
pub use registry::{ModChoices, ModEntry, ModStatus, Registry};
pub use reload::{Content, Reloader};
pub use warnings::{level_warnings, win_warnings};
