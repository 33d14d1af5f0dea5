//! The cells that each tool covers.

use miau_engine::{Dir, Pos};

use super::{Grid, Region};

/// A straight line with no gaps, both ends included. It may leave the board.
pub fn line(from: (i32, i32), to: (i32, i32)) -> impl Iterator<Item = (i32, i32)> {
    let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
    let along = move |start: i32, end: i32, step: i32| {
        start + (f64::from(end - start) * f64::from(step) / f64::from(steps.max(1))).round() as i32
    };
    (0..=steps).map(move |step| (along(from.0, to.0, step), along(from.1, to.1, step)))
}

pub fn rectangle(region: Region, filled: bool) -> impl Iterator<Item = Pos> {
    let Region { min, max } = region;
    region.cells().filter(move |pos| filled || [min.x, max.x].contains(&pos.x) || [min.y, max.y].contains(&pos.y))
}

/// The cells of `within` that are joined to `start` by cells with the same names in them.
pub fn flood(grid: &Grid, start: Pos, within: Region) -> Vec<Pos> {
    let size = grid.size();
    let names = |pos: Pos| grid.at(pos).iter().map(|thing| &thing.name);
    let (mut found, mut seen, mut next) = (vec![start], vec![false; size.area()], 0);
    seen[size.index(start)] = true;
    while let Some(&pos) = found.get(next) {
        for beside in Dir::ALL.into_iter().filter_map(|dir| size.step(pos, dir)) {
            let is_new = !std::mem::replace(&mut seen[size.index(beside)], true);
            if is_new && within.contains(beside) && names(beside).eq(names(start)) {
                found.push(beside);
            }
        }
        next += 1;
    }
    found
}
