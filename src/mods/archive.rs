//! Reading a mod from a zip.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use miau_engine::data::quoted;
use miau_language::tr;

use super::names::{MANIFEST, composed, tidy};
use crate::archive::{ZIP_BYTES, unzip};
use crate::files::{self, reason};

/// The files of the mod in a zip, by their [`composed`] names from its own folder.
pub(super) fn unpack(path: &Path) -> Result<BTreeMap<String, Arc<[u8]>>, String> {
    let packed =
        files::read_up_to(path, ZIP_BYTES).map_err(|error| tr!("file-cannot-read-zip", reason = reason(&error)))?;
    let named = unzip(&packed)?.into_iter().map(|(name, bytes)| Ok((composed(&tidy(&name)?), bytes)));
    let unpacked: BTreeMap<_, _> = named.collect::<Result<_, String>>()?;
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
        [] => Err(tr!("mod-zip-no-manifest", file = MANIFEST)),
        // Among top folders the shortest name counts, so that `pets` loads and `pets copy` does not.
        [first, second, ..] if depth(first) > 1 && depth(first) == depth(second) => {
            Err(tr!("mod-zip-several", first = quoted(first), second = quoted(second)))
        }
        [first, ..] => Ok(first),
    }
}
