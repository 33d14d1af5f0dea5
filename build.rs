//! Sets `cfg(desktop)` for every target but the browser, and tells Cargo about the embedded folders.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(desktop)");
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm")) {
        // The page supplies miniquad's functions when it loads the player.
        println!("cargo::rustc-link-arg-bins=--allow-undefined");
    } else {
        println!("cargo::rustc-cfg=desktop");
    }
    for folder in ["mods", "scripts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
