//! The names of a mod's files.

use std::path::{Path, PathBuf};

pub use miau_content::pack::MANIFEST;
use miau_engine::data::quoted;
use miau_language::tr;
use unicode_normalization::UnicodeNormalization;

use crate::files;

pub(super) fn outside(path: &str) -> String {
    tr!("mod-file-outside", file = quoted(path))
}

/// `path` with `/` between its parts and no `.` or `..`, if it stays inside.
pub(super) fn tidy(path: &str) -> Result<String, String> {
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return Err(outside(path));
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(|| outside(path))?),
            part => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}

/// The form in which names are compared. A keyboard gives `é` as one character, and macOS may store it as two.
pub(super) fn composed(name: &str) -> String {
    name.nfc().collect()
}

/// Where a tidy path leads from `folder`, in whichever form the disk spells its accents.
pub(super) fn on_disk(folder: &Path, path: &str) -> PathBuf {
    path.split('/').fold(folder.into(), |folder: PathBuf, part| {
        let exact = folder.join(part);
        if part.is_ascii() || exact.exists() {
            return exact;
        }
        let is_it =
            |entry: &PathBuf| composed(&entry.file_name().unwrap_or_default().to_string_lossy()) == composed(part);
        files::entries_of(&folder).into_iter().find(is_it).unwrap_or(exact)
    })
}
