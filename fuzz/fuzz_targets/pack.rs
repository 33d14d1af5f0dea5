//! Bytes as each kind of file in a Baba Is You pack, and as the tiles inside a sound `.l` file.
#![no_main]

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use miau_content::biy::{Pack, import};
use miau_content::built_in;
use miau_engine::Catalog;

#[allow(dead_code)]
#[path = "../../content/tests/content/biy_files.rs"]
mod biy_files;

static CATALOG: LazyLock<Catalog> = LazyLock::new(|| built_in::library().catalog);
static SOUND: LazyLock<(Vec<u8>, String)> = LazyLock::new(|| {
    let sprite = "palette=p.png\n[tiles]\nobject120_image=s\nobject120_root=0";
    biy_files::level_files("wug WUG IS+rock YOU / A:5 B:5 .+.+ZAP:2", sprite)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (tiles, settings) = (&SOUND.0[..], SOUND.1.as_bytes());
    let changed_settings = [settings, bytes].concat();
    // Random bytes are seldom a zlib stream, or a tile's code.
    let codes = bytes.iter().cycle().take(25).flat_map(|byte| [byte % 12, byte / 12 % 10]).collect();
    let inner = biy_files::tiles_file(5, 5, &[(codes, bytes.into())]);
    let files = [
        ("tiles.l", bytes),
        ("tiles.ld", settings),
        ("settings.l", tiles),
        ("settings.ld", &changed_settings),
        ("inner.l", &inner),
        ("inner.ld", &changed_settings),
        ("world_data.txt", bytes),
        ("Palettes/p.png", bytes),
        ("Sprites/s_0_1.png", bytes),
    ];
    let files: BTreeMap<String, Arc<[u8]>> =
        files.into_iter().map(|(name, bytes)| (name.into(), bytes.into())).collect();
    let pack = Pack::open("pack", "", files.keys().cloned().collect(), &files);
    for level in pack.level_files().filter_map(|name| pack.level(name).ok()) {
        let (read, problems) = level.source("level.l").unwrap().read(&CATALOG);
        assert_eq!((read.unwrap().file, problems), (level.file, Vec::new()));
    }
    for (path, _) in import(&pack, "pack").unwrap().files {
        assert!(path.split('/').all(|part| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':'])));
    }
});
