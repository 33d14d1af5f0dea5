//! One visit to a map.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use miau_engine::catalog::NounDef;
use miau_engine::level::{Blocked, Gate, Piece};
use miau_engine::{BuiltIn, Catalog, Dir, Format, Game, Input, Level, LevelFile, Name, Pos, Problem, State};

use super::reach::{Reach, is_path, walkers, waypoints};
use super::standing::Standing;

pub const LOCK_EMOJI: &str = "🔒";
/// The noun that stands in for a closed gate or entrance.
const LOCK: &str = "closed-gate";
/// Turns that the search for a way to a cell may play.
const MOST_TURNS: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Closed,
    Open,
    /// It is won, or cleared.
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// `number` counts the map's own puzzles. `is_changed` says that `LEVEL IS` has made something else of it.
    Entrance { level: String, number: Option<usize>, access: Access, is_changed: bool },
    /// One that is closed, with how many the player has of what it counts.
    Gate { gate: Gate, has: u32 },
}

#[derive(Clone, Debug)]
pub struct Marker {
    pub place: Place,
    /// Its cell in the map's file.
    pub home: Pos,
    /// The id of the thing that it goes about with.
    entity: Option<u32>,
}

pub struct MapWalk {
    pub game: Game,
    pub markers: Vec<Marker>,
}

impl MapWalk {
    /// The map as it is for a player with this standing, who starts at `at` if that is open.
    pub fn open(
        map: &Level,
        standing: &Standing,
        catalog: &Catalog,
        owner: Option<&str>,
        at: Option<Pos>,
    ) -> Result<MapWalk, Vec<Problem>> {
        let build = |takes_changes| {
            let mut board = Board::new(map, standing, takes_changes);
            board.lay_out(catalog, at);
            let mut level = Level::compile(board.file, "map", owner, catalog)?;
            (level.id, level.name, level.palette) = (map.id.clone(), map.name.clone(), map.palette.clone());
            Ok(MapWalk { game: Game::new(Arc::new(level)), markers: board.markers })
        };
        // A level may have become something that the map cannot hold.
        build(true).or_else(|_: Vec<Problem>| build(false))
    }

    /// Each marker that is still on the board, with its cell.
    pub fn shown(&self) -> Vec<(Pos, &Marker)> {
        let cells: std::collections::HashMap<u32, Pos> =
            self.game.state().entities().map(|(entity, _)| (entity.id, entity.pos)).collect();
        let cell_of = |marker: &Marker| marker.entity.map_or(Some(marker.home), |id| cells.get(&id).copied());
        self.markers.iter().filter_map(|marker| Some((cell_of(marker)?, marker))).collect()
    }

    pub fn walker(&self) -> Option<Pos> {
        walkers(self.game.level(), self.game.state()).1.first().map(|entity| entity.pos)
    }

    /// The open entrance that the player stands on.
    pub fn underfoot(&self) -> Option<&Marker> {
        let (_, walkers) = walkers(self.game.level(), self.game.state());
        let is_it = |(cell, marker): &(Pos, &Marker)| {
            matches!(marker.place, Place::Entrance { access: Access::Open | Access::Done, .. })
                && walkers.iter().any(|walker| walker.pos == *cell)
        };
        self.shown().into_iter().find(is_it).map(|(_, marker)| marker)
    }

    /// The fewest moves that bring the player to a cell, if plain walking does.
    pub fn way_to(&self, goal: Pos) -> Option<Vec<Input>> {
        let level = self.game.level();
        let cell_in = |state: &State| walkers(level, state).1.first().map(|entity| entity.pos);
        let mut seen = HashSet::from([self.walker()?]);
        let mut waiting = VecDeque::from([(self.game.state().clone(), Vec::new())]);
        for _ in 0..MOST_TURNS / Dir::ALL.len() {
            let (state, moves) = waiting.pop_front()?;
            if cell_in(&state) == Some(goal) {
                return Some(moves);
            }
            for input in Dir::ALL.map(Input::Move) {
                let mut next = state.clone();
                next.step(level, input);
                if cell_in(&next).is_some_and(|cell| seen.insert(cell)) {
                    waiting.push_back((next, [&moves[..], &[input]].concat()));
                }
            }
        }
        None
    }
}

/// The board that a standing makes of a map, while it is being laid out.
struct Board<'a> {
    map: &'a Level,
    standing: &'a Standing<'a>,
    reach: Reach<'a>,
    takes_changes: bool,
    file: LevelFile,
    markers: Vec<Marker>,
    entities: u32,
}

impl<'a> Board<'a> {
    fn new(map: &'a Level, standing: &'a Standing<'a>, takes_changes: bool) -> Board<'a> {
        let mut file = LevelFile { pieces: Vec::new(), solution: None, ..map.file.clone() };
        // A turn with nothing YOU in it must still count.
        file.options.blocked = Blocked::Wait;
        file.nouns.insert(LOCK.into(), NounDef::with_emoji(LOCK_EMOJI));
        file.given.push(format!("{LOCK} IS STOP"));
        Board { reach: Reach::new(map, standing), map, standing, takes_changes, file, markers: Vec::new(), entities: 0 }
    }

    fn lay_out(&mut self, catalog: &Catalog, at: Option<Pos>) {
        let source = &self.map.file;
        let (walks_by, walkers) = walkers(self.map, &State::new(self.map));
        if walks_by == BuiltIn::You && source.format >= Format::Two {
            self.file.given.push("LEVEL IS NOT STOP".into());
        }
        let locked = self.lock();
        let paved: HashSet<Pos> =
            source.in_play().filter(|it| is_path(source, it) && it.waypoint.is_none()).map(|it| it.pos).collect();
        let has_entrance = |cell: &Pos| waypoints(source).any(|(pos, it)| pos == *cell && it.opens.is_some());
        let at = at.filter(|cell| has_entrance(cell) && self.reach.has(*cell) && !locked.contains(cell));
        let walker = walkers.first().and_then(|walker| source.in_play().nth(walker.id as usize));
        for piece in &source.pieces {
            let waypoint = piece.waypoint.as_deref().cloned().unwrap_or_default();
            let is_way = is_path(source, piece) || waypoint.opens.is_some() || waypoint.gate.is_some();
            if walker.is_some_and(|walker| std::ptr::eq(walker, piece)) {
                self.put(Piece { pos: at.unwrap_or(piece.pos), ..piece.clone() });
            } else if waypoint.secret && !self.reach.has(piece.pos) {
            } else if is_way && locked.contains(&piece.pos) {
                // An entrance with a look of its own peeks out from behind its lock.
                if waypoint.opens.is_some() && !is_path(source, piece) {
                    self.put(piece.clone());
                }
            } else if let Some(id) = &waypoint.opens {
                self.put_entrance(piece, id, !paved.contains(&piece.pos), catalog);
            } else if waypoint.gate.is_some() && !is_path(source, piece) {
                self.pave(piece.pos, !paved.contains(&piece.pos));
            } else {
                self.put(piece.clone());
            }
        }
        let mut locked = Vec::from_iter(locked);
        locked.sort();
        locked.into_iter().for_each(|cell| _ = self.put(Piece::new(cell, Name::object(LOCK))));
    }

    /// Marks each gate and entrance that is seen and closed, and returns their cells.
    fn lock(&mut self) -> HashSet<Pos> {
        let here = &self.reach.here;
        let seen = waypoints(&self.map.file).filter(|(cell, waypoint)| !waypoint.secret || self.reach.has(*cell));
        let closed = seen.filter_map(|(home, waypoint)| {
            let gate = waypoint.gate.filter(|&gate| !self.standing.opens(gate, here));
            let gate = gate.map(|gate| Place::Gate { gate, has: self.standing.tally(gate.counts, here) });
            let level = waypoint.opens.as_ref().filter(|_| !self.reach.has(home));
            let place = gate.or_else(|| Some(self.entrance(level?, Access::Closed, false)))?;
            Some(Marker { place, home, entity: None })
        });
        self.markers = closed.collect();
        self.markers.iter().map(|marker| marker.home).collect()
    }

    fn entrance(&self, id: &str, access: Access, is_changed: bool) -> Place {
        let number = self.reach.here.iter().position(|own| *own == id).map(|place| place + 1);
        Place::Entrance { level: id.into(), number, access, is_changed }
    }

    /// Returns its entity's id, unless it is decoration.
    fn put(&mut self, piece: Piece) -> Option<u32> {
        let id = (!self.file.is_decoration(&piece)).then_some(self.entities);
        self.entities += u32::from(id.is_some());
        self.file.pieces.push(piece);
        id
    }

    fn pave(&mut self, cell: Pos, is_bare: bool) {
        if let Some(noun) = self.map.file.paths.first().filter(|_| is_bare) {
            self.put(Piece::new(cell, Name::object(noun)));
        }
    }

    fn put_entrance(&mut self, piece: &Piece, id: &str, is_bare: bool, catalog: &Catalog) {
        let Some(record) = self.standing.record(id) else {
            self.put(piece.clone());
            return;
        };
        let became = if self.takes_changes { &record.became[..] } else { &[] };
        let is_plain_path = became.is_empty() && is_path(&self.map.file, piece);
        self.pave(piece.pos, is_bare && !(is_plain_path && piece.name.text() != BuiltIn::Level.name()));
        // What a level has become may walk away, so then the way in stays where it was.
        let entity = became.is_empty().then(|| self.put(piece.clone())).flatten();
        for name in became {
            self.borrow_name(name.text(), id, catalog);
            self.put(Piece { facing: piece.facing, ..Piece::new(piece.pos, name.clone()) });
        }
        let access = if self.standing.is_done(id) { Access::Done } else { Access::Open };
        self.markers.push(Marker { place: self.entrance(id, access, !became.is_empty()), home: piece.pos, entity });
    }

    /// Gives the map a name that only the level `id` has.
    fn borrow_name(&mut self, name: &str, id: &str, catalog: &Catalog) {
        let Some(level) = self.standing.source(id).and_then(|source| source.read(catalog).0) else { return };
        if let Some(look) = level.file.nouns.get(name) {
            self.file.nouns.entry(name.into()).or_insert_with(|| look.clone());
        } else if level.file.inert.iter().any(|own| own == name) {
            self.file.inert.push(name.into());
        }
    }
}
