//! The way to a level through a pack's maps.

use std::collections::{BTreeSet, VecDeque};

use miau_engine::LevelSource;
use miau_engine::catalog::Mod;

/// The fewest maps that lead from the pack's first to the level or map `id`, without that itself. If none does, it is
/// just the first.
pub fn trail_to<'a>(pack: &'a Mod, id: &str) -> Vec<&'a LevelSource> {
    let Some(first) = pack.maps().next().filter(|first| first.id != id) else { return Vec::new() };
    let (mut waiting, mut seen) = (VecDeque::from([vec![first]]), BTreeSet::from([&first.id]));
    while let Some(trail) = waiting.pop_front() {
        let entrances = trail[trail.len() - 1].entrances();
        if entrances.contains(id) {
            return trail;
        }
        let onwards = pack.maps().filter(|map| entrances.contains(&map.id) && seen.insert(&map.id));
        waiting.extend(onwards.map(|map| [&trail[..], &[map]].concat()));
    }
    vec![first]
}
