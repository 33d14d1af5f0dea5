//! The order in which a pack's maps lead to its levels.

use std::collections::BTreeMap;

use miau_engine::Problem;

use super::ini::Ini;

/// The stems that a level's icons and `level` specials open: numbers, then letters, then extras, then the rest.
pub(super) fn exits(settings: &Ini) -> Result<Vec<String>, Problem> {
    let mut exits = Vec::new();
    for icon in settings.list("levels", "levels", 0)? {
        let (style, number) = (icon.number("style")?, icon.number("number")?);
        exits.extend(icon.text("file").map(|stem| (style, number, stem)));
    }
    for special in settings.list("specials", "specials", 0)? {
        let mut fields = special.text("data").unwrap_or_default().split(',');
        if let (Some("level"), Some(stem)) = (fields.next(), fields.next()) {
            let mut number = || fields.next().and_then(|number| number.parse().ok()).unwrap_or(0);
            exits.push((number(), number(), stem));
        }
    }
    exits.sort_by_key(|&(style, number, _)| (style < 0, style.unsigned_abs(), number));
    Ok(exits.into_iter().map(|(.., stem)| stem.into()).collect())
}

/// A level as the walk sees it.
pub(super) struct Stop<'a> {
    pub stem: &'a str,
    pub is_map: bool,
    pub exits: &'a [String],
}

/// The place of each stop in `stops`, in the order of a walk from each of `starts`. A map's own puzzles come before
/// those of the maps that it leads to. What the walk does not reach comes last, the maps among it walked in turn.
pub(super) fn walk<'a>(stops: &[Stop], starts: impl IntoIterator<Item = &'a str>) -> Vec<usize> {
    let places: BTreeMap<String, usize> = stops.iter().map(|stop| stop.stem.to_lowercase()).zip(0..).collect();
    let place_of = |stem: &str| places.get(&stem.trim().to_lowercase()).copied();
    let mut unreached: Vec<usize> = (0..stops.len()).collect();
    unreached.sort_by_key(|&place| (!stops[place].is_map, natural_order(stops[place].stem)));

    let mut waiting: Vec<usize> = starts.into_iter().filter_map(place_of).chain(unreached).collect();
    waiting.reverse();
    let (mut order, mut is_visited) = (Vec::new(), vec![false; stops.len()]);
    while let Some(place) = waiting.pop() {
        if !std::mem::replace(&mut is_visited[place], true) {
            order.push(place);
            let mut next: Vec<usize> = stops[place].exits.iter().filter_map(|stem| place_of(stem)).collect();
            next.sort_by_key(|&place| stops[place].is_map);
            waiting.extend(next.into_iter().rev());
        }
    }
    order
}

/// `2level` before `10level`.
fn natural_order(stem: &str) -> (u64, &str) {
    let digits = stem.split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
    (digits.parse().unwrap_or(u64::MAX), stem)
}
