//! What the paths on a command line hold.

use std::path::{Path, PathBuf};

use crate::files::{self, has_extension};
use crate::mods::{MANIFEST, mods_at};
use miau_content::library::WORLD_FILE;

/// One mod, and not a folder of them.
pub(super) fn is_mod(path: &Path) -> bool {
    if path.is_dir() { path.join(MANIFEST).exists() } else { path.exists() && !mods_at(path).is_empty() }
}

/// The levels and mods below a folder. Anything else stands for itself.
pub(super) fn unfold(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() || is_mod(path) {
        return vec![path.into()];
    }
    let matters = |entry: &&PathBuf| match entry.is_dir() {
        true => !entry.is_symlink(),
        false => is_mod(entry) || (has_extension(entry, "toml") && !entry.ends_with(WORLD_FILE)),
    };
    files::entries_of(path).iter().filter(matters).flat_map(|entry| unfold(entry)).collect()
}
