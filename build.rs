//! Sets `cfg(desktop)` for every target but the browser, and tells Cargo about the embedded folders.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(desktop, sound_device)");
    let target = std::env::var("TARGET").unwrap_or_default();
    // Packaging rewrites each line as a `[target.….dependencies.maudio]` header, which has to match as well.
    if include_str!("Cargo.toml").contains(&format!("{target}.dependencies.maudio")) {
        println!("cargo::rustc-cfg=sound_device");
    }
    if std::env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm")) {
        // The page supplies miniquad's functions when it loads the player.
        println!("cargo::rustc-link-arg-bins=--allow-undefined");
        // The linker would leave five bytes for every index and address. It packs them only without debug information.
        println!("cargo::rustc-link-arg-bins=--compress-relocations");
        println!("cargo::rustc-link-arg-bins=--strip-debug");
    } else {
        println!("cargo::rustc-cfg=desktop");
    }
    for folder in ["mods", "scripts"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
