//! The embedded folders are read by a macro, which Cargo cannot see into.

fn main() {
    for folder in ["levels", "mods", "scripts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
