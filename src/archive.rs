//! Zip files, in memory.

use std::io::{Cursor, Read, Write};
use std::sync::Arc;

use miau_language::tr;

/// A zip's size, packed or unpacked.
pub const ZIP_BYTES: usize = 64 << 20;
pub const ZIP_FILES: usize = 10_000;

/// The same files give the same bytes.
pub fn zip(files: impl Iterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Result<Vec<u8>, String> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().last_modified_time(zip::DateTime::default());
    for (name, bytes) in files {
        let started = archive.start_file(name.as_ref(), options).map_err(std::io::Error::other);
        started
            .and_then(|()| archive.write_all(bytes.as_ref()))
            .map_err(|error| tr!("zip-cannot-pack-file", file = name.as_ref(), error))?;
    }
    archive.finish().map(Cursor::into_inner).map_err(|error| tr!("zip-cannot-pack", error))
}

/// A file with its name as a zip spells it, which may lead anywhere.
type Entry = (String, Arc<[u8]>);

pub fn unzip(packed: &[u8]) -> Result<Vec<Entry>, String> {
    let damaged = |error: &dyn std::fmt::Display| tr!("zip-cannot-unpack", error);
    let mut archive = zip::ZipArchive::new(Cursor::new(packed)).map_err(|error| damaged(&error))?;
    if archive.len() > ZIP_FILES {
        return Err(tr!("zip-too-many-files", most = ZIP_FILES));
    }
    let (mut unpacked, mut room) = (Vec::new(), ZIP_BYTES);
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let name = entry.name().map_err(|error| damaged(&error))?.to_string();
        if entry.is_file() && !name.starts_with("__MACOSX/") {
            let mut bytes = Vec::new();
            (&mut entry).take(room as u64 + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
            room = room.checked_sub(bytes.len()).ok_or_else(|| tr!("zip-too-large", megabytes = ZIP_BYTES >> 20))?;
            unpacked.push((name, bytes.into()));
        }
    }
    Ok(unpacked)
}
