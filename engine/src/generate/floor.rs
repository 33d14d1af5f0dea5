//! The floor plan: a route of rooms joined by doorways, with side rooms off it.

use super::Mulberry32;
use crate::geometry::AROUND;
use crate::{Dir, Pos, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    Outside,
    Wall,
    Free,
    /// Empty, and kept so because the player needs to pass.
    Passage,
    Taken,
}

/// A rectangle of floor. Both corners are inside it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub first: Pos,
    pub last: Pos,
    /// Its place on the route; for a side room, that of the room that it opens from.
    pub stage: usize,
}

impl Room {
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (self.first.y..=self.last.y).flat_map(move |y| (self.first.x..=self.last.x).map(move |x| Pos::new(x, y)))
    }

    pub fn corners(self) -> [Pos; 4] {
        [self.first, Pos::new(self.last.x, self.first.y), self.last, Pos::new(self.first.x, self.last.y)]
    }

    /// The cells that touch none of its walls.
    pub fn middle(self) -> Room {
        let (first, last) = (Pos::new(self.first.x + 1, self.first.y + 1), Pos::new(self.last.x - 1, self.last.y - 1));
        Room { first, last, ..self }
    }

    /// The row or column of its cells that lies along one wall.
    pub fn side(self, dir: Dir) -> Room {
        let [first, top_right, last, bottom_left] = self.corners();
        let (first, last) =
            [(first, top_right), (top_right, last), (bottom_left, last), (first, bottom_left)][dir as usize];
        Room { first, last, ..self }
    }
}

/// The wall between two rooms.
#[derive(Clone, Debug)]
pub(super) struct Link {
    pub wall: Vec<Pos>,
    pub door: Pos,
    /// The way through, going on from the start.
    pub dir: Dir,
}

pub(super) struct Floor {
    pub size: Size,
    /// The route in order, and then the side rooms.
    pub rooms: Vec<Room>,
    /// By stage: the way out of each room of the route but the last.
    pub links: Vec<Link>,
    ground: Vec<Ground>,
}

/// A room's column and row, and the room and direction that it is entered from.
type Plot = (Pos, Option<(usize, Dir)>);

impl Floor {
    /// `None` if the route walks into a dead end.
    pub fn new(random: &mut Mulberry32, route: usize, side_rooms: usize, sides: (u8, u8)) -> Option<Floor> {
        let plots = (0..8).find_map(|_| lay_plots(random, route, side_rooms))?;
        let mut edges = |along: fn(&Plot) -> u8, most: u8| {
            let (first, last) = (plots.iter().map(along).min()?, plots.iter().map(along).max()?);
            let mut edges = vec![0; usize::from(first) + 1];
            for index in first..=last {
                edges.push(edges[usize::from(index)] + 1 + random.between(sides.0, most));
            }
            Some(edges)
        };
        let (xs, ys) = (edges(|plot| plot.0.x, sides.1)?, edges(|plot| plot.0.y, sides.1.min(4))?);
        let size = Size::new(u16::from(*xs.last()?) + 1, u16::from(*ys.last()?) + 1);
        let mut floor =
            Floor { size, rooms: Vec::new(), links: Vec::new(), ground: vec![Ground::Outside; size.area()] };
        for (index, &(plot, from)) in plots.iter().enumerate() {
            let (column, row) = (usize::from(plot.x), usize::from(plot.y));
            floor.add_room(Room {
                first: Pos::new(xs[column] + 1, ys[row] + 1),
                last: Pos::new(xs[column + 1] - 1, ys[row + 1] - 1),
                stage: from.filter(|_| index >= route).map_or(index, |from| from.0),
            });
            if let Some((room, dir)) = from {
                let wall: Vec<Pos> = floor.rooms[room].side(dir).cells().map(|cell| toward(cell, dir)).collect();
                let door = random.pick(&wall)?;
                floor.open(door, dir);
                floor.links.extend((index < route).then_some(Link { wall, door, dir }));
            }
        }
        Some(floor)
    }

    fn add_room(&mut self, room: Room) {
        let size = self.size;
        for cell in room.cells().flat_map(|cell| AROUND.into_iter().filter_map(move |by| size.shift(cell, by))) {
            if self.at(cell) == Ground::Outside {
                self.set(cell, Ground::Wall);
            }
        }
        room.cells().for_each(|cell| self.set(cell, Ground::Free));
        self.rooms.push(room);
    }

    /// Makes a doorway, and keeps the cells before and behind it clear.
    pub fn open(&mut self, door: Pos, dir: Dir) {
        self.set(door, Ground::Passage);
        for cell in [toward(door, dir), toward(door, dir.opposite())] {
            if self.is_free(cell) {
                self.set(cell, Ground::Passage);
            }
        }
    }

    pub fn at(&self, cell: Pos) -> Ground {
        self.size.shift(cell, (0, 0)).map_or(Ground::Outside, |cell| self.ground[self.size.index(cell)])
    }

    pub fn is_free(&self, cell: Pos) -> bool {
        self.at(cell) == Ground::Free
    }

    /// It is floor with nothing on it.
    pub fn is_open(&self, cell: Pos) -> bool {
        matches!(self.at(cell), Ground::Free | Ground::Passage)
    }

    /// It is free, and whatever stands beside it keeps another open side.
    pub fn can_be_wall(&self, cell: Pos) -> bool {
        let keeps_a_side = |dir: Dir| {
            let next = toward(cell, dir);
            self.at(next) != Ground::Taken || across(dir).into_iter().any(|side| self.is_open(toward(next, side)))
        };
        self.is_free(cell) && Dir::ALL.into_iter().all(keeps_a_side)
    }

    pub fn is_wall(&self, cell: Pos) -> bool {
        self.at(cell) == Ground::Wall
    }

    pub fn set(&mut self, cell: Pos, ground: Ground) {
        self.ground[self.size.index(cell)] = ground;
    }

    pub fn free_cells(&self, room: Room) -> Vec<Pos> {
        room.cells().filter(|&cell| self.is_free(cell)).collect()
    }
}

/// A walk that never crosses itself, and then side rooms beside it.
fn lay_plots(random: &mut Mulberry32, route: usize, side_rooms: usize) -> Option<Vec<Plot>> {
    let grid = match route + side_rooms {
        0..=2 => Size::new(2, 1),
        3 => random.one_of([Size::new(3, 1), Size::new(2, 2)]),
        4 | 5 => Size::new(3, 2),
        6 => random.one_of([Size::new(3, 2), Size::new(4, 2)]),
        7 => random.one_of([Size::new(4, 2), Size::new(3, 3)]),
        _ => Size::new(4, 3),
    };
    let mut plots: Vec<Plot> = vec![(random.pick(&grid.cells().collect::<Vec<_>>())?, None)];
    for count in 1..route + side_rooms {
        let parents = if count < route { count - 1..count } else { 0..route };
        let options: Vec<Plot> = parents
            .flat_map(|parent| Dir::ALL.map(|dir| (parent, dir)))
            .filter_map(|(parent, dir)| Some((grid.step(plots[parent].0, dir)?, Some((parent, dir)))))
            .filter(|option| plots.iter().all(|plot| plot.0 != option.0))
            .collect();
        plots.push(random.pick(&options)?);
    }
    Some(plots)
}

/// The next cell. Past the top or the left it wraps to one that is on no board.
pub(super) fn toward(cell: Pos, dir: Dir) -> Pos {
    let (dx, dy) = dir.offset();
    Pos::new(cell.x.wrapping_add_signed(dx as i8), cell.y.wrapping_add_signed(dy as i8))
}

/// Three cells in a line.
pub(super) fn line(first: Pos, dir: Dir) -> [Pos; 3] {
    [first, toward(first, dir), toward(toward(first, dir), dir)]
}

/// The two directions at a right angle to this one.
pub(super) fn across(dir: Dir) -> [Dir; 2] {
    [1, 3].map(|turns| Dir::ALL[(dir as usize + turns) % 4])
}

pub(super) fn distance(one: Pos, other: Pos) -> u32 {
    u32::from(one.x.abs_diff(other.x)) + u32::from(one.y.abs_diff(other.y))
}
