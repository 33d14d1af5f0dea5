//! Which parts of a map have been opened.

use std::collections::HashSet;

use miau_engine::level::{Piece, Waypoint};
use miau_engine::{BuiltIn, Dir, Entity, Level, LevelFile, Pos, State};

use super::standing::Standing;

/// What enters levels: whatever is SELECT, or if nothing is, whatever is YOU.
pub(super) fn walkers(level: &Level, state: &State) -> (BuiltIn, Vec<Entity>) {
    let holders = |wanted: BuiltIn| {
        let properties = level.lexicon.built_in_properties(|word| word == wanted);
        (wanted, Vec::from_iter(state.entities().filter(|(_, has)| has.meets(properties)).map(|(entity, _)| *entity)))
    };
    Some(holders(BuiltIn::Select)).filter(|(_, found)| !found.is_empty()).unwrap_or_else(|| holders(BuiltIn::You))
}

/// Whether a SELECT thing can stand on it.
pub(super) fn is_path(file: &LevelFile, piece: &Piece) -> bool {
    let noun = piece.name.text();
    !piece.name.is_word() && (noun == BuiltIn::Level.name() || file.paths.iter().any(|path| path == noun))
}

pub(super) fn waypoints(file: &LevelFile) -> impl Iterator<Item = (Pos, &Waypoint)> {
    file.pieces.iter().filter_map(|piece| Some((piece.pos, piece.waypoint.as_deref()?)))
}

/// The way spreads along the paths from where the player starts. It gets as far as a closed gate or a level that is not won.
pub(super) struct Reach<'a> {
    /// The map's own puzzles, in the pack's order.
    pub here: Vec<&'a str>,
    now: HashSet<Pos>,
    /// Once all is won.
    ever: HashSet<Pos>,
}

impl<'a> Reach<'a> {
    pub fn new(map: &Level, standing: &Standing<'a>) -> Reach<'a> {
        let file = &map.file;
        let here = standing.puzzles_among(waypoints(file).filter_map(|(_, waypoint)| waypoint.opens.as_ref()));
        let is_way = |piece: &&Piece| {
            is_path(file, piece) || piece.waypoint.as_ref().is_some_and(|it| it.opens.is_some() || it.gate.is_some())
        };
        let ways: HashSet<Pos> = file.in_play().filter(is_way).map(|piece| piece.pos).collect();
        let cells_with = |test: &dyn Fn(&Waypoint) -> bool| -> HashSet<Pos> {
            waypoints(file).filter(|(_, waypoint)| test(waypoint)).map(|(pos, _)| pos).collect()
        };
        let (walks_by, walkers) = walkers(map, &State::new(map));
        let mut starts = cells_with(&|waypoint| waypoint.unlocked);
        starts.extend(walkers.iter().map(|it| it.pos).filter(|pos| walks_by == BuiltIn::Select || ways.contains(pos)));
        let spread = |mut reached: HashSet<Pos>, ends: &HashSet<Pos>| {
            let mut waiting = Vec::from_iter(reached.iter().copied());
            while let Some(cell) = waiting.pop() {
                let beside = Dir::ALL.into_iter().filter_map(|dir| file.size.step(cell, dir));
                waiting.extend(
                    beside.filter(|next| !ends.contains(&cell) && ways.contains(next) && reached.insert(*next)),
                );
            }
            reached
        };
        let ever = spread(starts.clone(), &HashSet::new());
        // A level that is won stays open, whatever is put in its way later.
        let is_won = |id: &String| standing.record(id).is_some_and(|record| record.is_won);
        starts.extend(cells_with(&|waypoint| waypoint.opens.as_ref().is_some_and(is_won)));
        let ends = cells_with(&|waypoint| {
            waypoint.opens.as_ref().is_some_and(|id| !standing.is_done(id))
                || waypoint.gate.is_some_and(|gate| !standing.opens(gate, &here))
        });
        Reach { now: spread(starts, &ends), ever, here }
    }

    /// A cell that no path leads to is open from the start. The map's own rules decide who gets there.
    pub fn has(&self, cell: Pos) -> bool {
        self.now.contains(&cell) || !self.ever.contains(&cell)
    }
}
