//! The folders that are built into the binary.

use include_dir::{Dir, include_dir};

pub static MODS: Dir = include_dir!("$CARGO_MANIFEST_DIR/mods");
pub static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

/// The text of a file in `scripts/`.
pub fn script(name: &str) -> &'static str {
    SCRIPTS.get_file(name).and_then(|file| file.contents_utf8()).expect("the script is embedded")
}
