//! Mods on this machine: finding them, loading them, and keeping them loaded while their files change.

mod load;
mod loose;
mod package;
mod registry;
mod reload;
pub mod tools;

pub use load::LoadedMod;
pub use loose::{LooseLevel, read_level_file};
pub use package::{Location, MANIFEST, Package, fingerprint, mods_at};
pub use registry::{ModChoices, ModEntry, ModStatus, Registry};
pub use reload::{Content, Reloader};
