//! The folders that are built into the binary.

use std::collections::BTreeMap;
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};

pub static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
pub static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");
pub static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// The text of a file in `scripts/`.
pub fn script(name: &str) -> &'static str {
    SCRIPTS.get_file(name).and_then(|file| file.contents_utf8()).expect("the script is embedded")
}

/// Every file below `folder`, by its path from there with `/`.
pub fn files_in(folder: &Dir) -> BTreeMap<String, Arc<[u8]>> {
    let mut files = BTreeMap::new();
    for entry in folder.entries() {
        let name = entry.path().file_name().unwrap_or_default().to_string_lossy();
        match entry {
            DirEntry::File(file) => files.extend([(name.into_owned(), file.contents().into())]),
            DirEntry::Dir(inner) => {
                files.extend(files_in(inner).into_iter().map(|(path, bytes)| (format!("{name}/{path}"), bytes)))
            }
        }
    }
    files
}
