//! What an author should hear about a pack's maps.

use std::collections::{BTreeMap, BTreeSet};

use miau_engine::catalog::Mod;
use miau_engine::data::{did_you_mean, quoted};
use miau_engine::{Catalog, Level, LevelSource, Problem, State};
use miau_language::tr;

use super::reach::{Reach, walkers, waypoints};
use super::standing::{Record, Standing};

/// Levels that one warning names; it counts the rest.
const NAMED: usize = 5;

/// Maps that do not load are passed over.
pub fn warnings(pack: &Mod, catalog: &Catalog) -> Vec<Problem> {
    let Some(first) = pack.maps().next() else { return Vec::new() };
    let maps = Vec::from_iter(pack.maps().filter_map(|source| Some((source, source.load(catalog).ok()?))));
    let mut found = Vec::from_iter(maps.iter().flat_map(|(source, map)| source.placed(about_one(pack, map))));
    let reached = won_in_the_end(pack, first, &maps);
    let (on_map, off_map): (Vec<_>, Vec<_>) = pack.puzzles().partition(|level| pack.pack.on_map.contains(&level.id));
    let shut_out = Vec::from_iter(on_map.into_iter().filter(|level| !reached.contains(level.id.as_str())));
    let of_pack = [
        some_of(&off_map).map(|levels| tr!("map-no-entrance", levels)),
        some_of(&shut_out).map(|levels| tr!("map-shut-out", levels)),
    ];
    found.extend(first.placed(of_pack.into_iter().flatten().map(Problem::warning).collect()));
    found
}

fn about_one(pack: &Mod, map: &Level) -> Vec<Problem> {
    let unknown = waypoints(&map.file).filter_map(|(cell, waypoint)| {
        let id = waypoint.opens.as_ref().filter(|id| pack.level(id).is_none())?;
        let guess = did_you_mean(id, pack.levels.iter().map(|level| &level.id));
        Some(Problem::warning(tr!("map-unknown-entrance", cell, level = quoted(id), guess)))
    });
    let is_deserted = walkers(map, &State::new(map)).1.is_empty();
    let deserted = is_deserted.then(|| Problem::warning(tr!("map-deserted")));
    deserted.into_iter().chain(unknown).take(miau_engine::limits::PROBLEMS).collect()
}

/// Names the first few.
fn some_of(levels: &[&LevelSource]) -> Option<String> {
    let named = miau_language::list(levels.iter().take(NAMED).map(|level| quoted(&level.id)));
    match levels.len() {
        0 => None,
        1..=NAMED => Some(named),
        all => Some(tr!("map-more-levels", named, count = all - NAMED)),
    }
}

/// The levels and maps that a player gets to who wins whatever is open, and finds any number of bonuses.
fn won_in_the_end<'a>(pack: &Mod, first: &'a LevelSource, maps: &'a [(&LevelSource, Level)]) -> BTreeSet<&'a str> {
    let maps = BTreeMap::from_iter(maps.iter().map(|(source, map)| (source.id.as_str(), map)));
    let mut reached = BTreeSet::from([first.id.as_str()]);
    loop {
        let standing = Standing::new(pack, |level| Record {
            is_won: !level.is_map() && reached.contains(level.id.as_str()),
            bonuses: u32::MAX,
            became: Vec::new(),
        });
        let mut further = reached.clone();
        for map in reached.iter().filter_map(|id| maps.get(id)) {
            let reach = Reach::new(map, &standing);
            let open = waypoints(&map.file).filter(|(cell, waypoint)| {
                reach.has(*cell) && waypoint.gate.is_none_or(|gate| standing.opens(gate, &reach.here))
            });
            further.extend(open.filter_map(|(_, waypoint)| waypoint.opens.as_deref()));
        }
        if std::mem::replace(&mut reached, further).len() == reached.len() {
            return reached;
        }
    }
}
