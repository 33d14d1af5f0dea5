//! Says where the built-in levels are. A packaged crate carries its own copy, by way of the link `levels`.

use std::path::Path;

fn main() {
    // A checkout on Windows may have a plain file in place of the link.
    let folder = if Path::new("levels").is_dir() { "levels" } else { "../levels" };
    println!("cargo::rustc-env=MIAU_LEVELS={folder}");
    println!("cargo::rerun-if-changed={folder}");
}
