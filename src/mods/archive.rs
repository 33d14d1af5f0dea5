//! Reading a mod from a zip.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};
use std::path::Path;
use std::sync::Arc;

use miau_engine::data::quoted;

use super::names::{MANIFEST, composed, tidy};
use crate::files::{self, reason};

/// A zip's size, packed or unpacked.
pub(super) const ZIP_BYTES: usize = 64 << 20;
pub(super) const ZIP_FILES: usize = 10_000;

/// The files of the mod in a zip, by their [`composed`] names from its own folder.
pub(super) fn unpack(path: &Path) -> Result<BTreeMap<String, Arc<[u8]>>, String> {
    let packed =
        files::read_up_to(path, ZIP_BYTES).map_err(|error| format!("cannot read this zip: {}", reason(&error)))?;
    let damaged = |error: &dyn std::fmt::Display| format!("cannot unpack this zip: {error}");
    let mut archive = zip::ZipArchive::new(Cursor::new(packed)).map_err(|error| damaged(&error))?;
    if archive.len() > ZIP_FILES {
        return Err(format!("the zip has more than {ZIP_FILES} files"));
    }
    let (mut unpacked, mut room) = (BTreeMap::new(), ZIP_BYTES);
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let name = composed(&tidy(&entry.name().map_err(|error| damaged(&error))?)?);
        if entry.is_file() && !name.starts_with("__MACOSX/") {
            let mut bytes = Vec::new();
            (&mut entry).take(room as u64 + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
            room = room
                .checked_sub(bytes.len())
                .ok_or_else(|| format!("the zip unpacks to more than {} MB", ZIP_BYTES >> 20))?;
            unpacked.insert(name, bytes.into());
        }
    }
    let top = folder_of_mod(unpacked.keys())?.to_owned();
    Ok(unpacked.into_iter().filter_map(|(name, bytes)| Some((name.strip_prefix(&top)?.to_owned(), bytes))).collect())
}

/// The folder of the manifest that is nearest the top, with its `/`.
fn folder_of_mod<'a>(names: impl Iterator<Item = &'a String>) -> Result<&'a str, String> {
    let depth = |folder: &str| folder.matches('/').count();
    let folders = names.filter_map(|name| name.strip_suffix(MANIFEST));
    let mut folders: Vec<&str> = folders.filter(|folder| folder.is_empty() || folder.ends_with('/')).collect();
    folders.sort_by_key(|folder| (depth(folder), folder.len()));
    match folders[..] {
        [] => Err(format!("the zip has no {MANIFEST}")),
        // Among top folders the shortest name counts, so that `pets` loads and `pets copy` does not.
        [first, second, ..] if depth(first) > 1 && depth(first) == depth(second) => Err(format!(
            "the zip holds several mods, such as {} and {}; unpack it, and name the folder of one",
            quoted(first),
            quoted(second)
        )),
        [first, ..] => Ok(first),
    }
}
