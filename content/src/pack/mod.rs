//! Packs: mods whose levels make a game. `docs/packs.md` describes them.

mod file;
mod keys;
mod notebooks;
mod portable;

pub use file::{MANIFEST, PACK_FILE, PackFile, bare_manifest, bare_manifest_lua, id_of_bare_manifest};
pub(crate) use keys::read_pack;
pub use notebooks::notebook_warnings;
pub use portable::Portable;
pub(crate) use portable::{by_name, silent};
