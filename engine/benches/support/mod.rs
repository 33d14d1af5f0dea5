//! What both benchmarks need: a catalog without Lua, and the levels to measure on.

use std::path::Path;
use std::sync::Arc;

use miau_engine::catalog::{Mod, NoFiles};
use miau_engine::level::keke;
use miau_engine::{Catalog, Level};
use serde_json::json;

/// The core's nouns, taken from its manifest's text. Their looks do not matter here.
pub fn catalog() -> Catalog {
    let manifest = std::fs::read_to_string(repository().join("scripts/core.lua")).expect("the core manifest is there");
    let names =
        manifest.lines().filter(|line| line.contains("color =")).filter_map(|line| line.split_whitespace().next());
    let nouns: serde_json::Map<_, _> = names.map(|name| (name.into(), json!({}))).collect();
    let (core, _) = Mod::read(&json!({ "id": "core", "vocabulary": { "nouns": nouns } }), "core.lua", "", &NoFiles);
    Catalog::build(core.into_iter().map(Arc::new).collect()).0
}

fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the engine is in the workspace")
}

/// The Keke set that `MIAU_LEVEL_SET` names, from the repository's root, or else the built-in word levels.
pub fn levels() -> Vec<Arc<Level>> {
    let catalog = catalog();
    if let Some(set) = level_set() {
        let text = std::fs::read_to_string(&set).unwrap_or_else(|error| panic!("{}: {error}", set.display()));
        let compile = |level: keke::Imported| Level::compile(level.file, &level.id, None, &catalog).ok().map(Arc::new);
        return keke::read_set(&text, &catalog).0.into_iter().filter_map(compile).collect();
    }
    let entries = |folder: &Path| {
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect::<Vec<_>>()
    };
    let mut files: Vec<_> = entries(&repository().join("levels")).iter().flat_map(|world| entries(world)).collect();
    files.sort();
    let load = |path: &std::path::PathBuf| {
        let source =
            miau_engine::LevelSource::from_toml(path.to_str()?, &std::fs::read_to_string(path).ok()?, &NoFiles).ok()?;
        source.load(&catalog).ok().filter(|level| level.file.hidden.is_empty()).map(Arc::new)
    };
    files.iter().filter_map(load).collect()
}

pub fn level_set() -> Option<std::path::PathBuf> {
    std::env::var_os("MIAU_LEVEL_SET").map(|path| repository().join(path))
}
