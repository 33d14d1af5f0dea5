//! What both benchmarks need: a catalog without Lua, and the levels to measure on.

use std::path::Path;
use std::sync::Arc;

use miau_content::{built_in, keke};
use miau_engine::{Catalog, Level};

pub fn catalog() -> Catalog {
    built_in::library().catalog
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
    let sources = built_in::worlds().into_iter().flat_map(|world| world.levels);
    sources
        .filter_map(|source| source.load(&catalog).ok())
        .filter(|level| level.file.hidden.is_empty())
        .map(Arc::new)
        .collect()
}

pub fn level_set() -> Option<std::path::PathBuf> {
    std::env::var_os("MIAU_LEVEL_SET").map(|path| repository().join(path))
}
