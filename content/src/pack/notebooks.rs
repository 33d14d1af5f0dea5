//! Levels that share a notebook have to agree on what each rule's id stands for.

use std::collections::BTreeMap;

use miau_engine::catalog::Mod;
use miau_engine::data::{Path, quoted};
use miau_engine::{Catalog, Problem};
use miau_language::tr;

/// One for each hidden rule that differs from the first with its id in its notebook.
pub fn notebook_warnings(pack: &Mod, catalog: &Catalog) -> Vec<Problem> {
    let (mut first_seen, mut warnings) = (BTreeMap::new(), Vec::new());
    for (source, notebook) in pack.puzzles().filter_map(|source| Some((source, source.notebook()?))) {
        let rules = source.read(catalog).0.map_or(Vec::new(), |read| read.file.hidden);
        for (place, rule) in rules.into_iter().enumerate() {
            let (level, first) =
                first_seen.entry((notebook, rule.id.clone())).or_insert_with(|| (&source.id, rule.clone()));
            if *first != rule {
                let (id, level) = (quoted(&rule.id), quoted(level));
                let message = tr!("pack-notebook-clash", id, level);
                warnings.extend(source.placed(vec![Problem::warning(message).at(Path::of("hidden").index(place))]));
            }
        }
    }
    warnings
}
