//! A board of stacks. Copies share their rows, so an undo step costs only the rows that it changed.

use std::sync::Arc;

use miau_engine::level::{Order, Piece, Waypoint, map};
use miau_engine::{Dir, Name, Pos, Size};

/// A word or an object in a cell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub name: Name,
    pub facing: Dir,
    pub label: Option<String>,
    pub waypoint: Option<Box<Waypoint>>,
    /// Its place in the file's `objects`. Ids decide ties in a turn, so that order is kept.
    rank: Option<u32>,
    /// The lowest layer of the map that it may be on, for the same reason.
    layer: usize,
}

impl Thing {
    pub fn new(name: Name, facing: Dir) -> Thing {
        Thing { name, facing, label: None, waypoint: None, rank: None, layer: 0 }
    }

    /// It is written under `objects`, and so comes after all that is in the map.
    pub fn is_listed(&self) -> bool {
        self.rank.is_some() || self.label.is_some() || self.waypoint.is_some()
    }

    fn order(&self) -> Option<u32> {
        self.is_listed().then(|| self.rank.unwrap_or(u32::MAX))
    }
}

/// A rectangle of cells, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub min: Pos,
    pub max: Pos,
}

impl Region {
    pub fn between(one: Pos, other: Pos) -> Region {
        Region {
            min: Pos::new(one.x.min(other.x), one.y.min(other.y)),
            max: Pos::new(one.x.max(other.x), one.y.max(other.y)),
        }
    }

    /// It must lie within the largest board.
    pub fn at(min: Pos, size: Size) -> Region {
        Region { min, max: Pos::new(min.x + (size.width - 1) as u8, min.y + (size.height - 1) as u8) }
    }

    pub fn size(self) -> Size {
        Size::new(u16::from(self.max.x - self.min.x) + 1, u16::from(self.max.y - self.min.y) + 1)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (self.min.x..=self.max.x).contains(&pos.x) && (self.min.y..=self.max.y).contains(&pos.y)
    }

    pub fn cells(self) -> impl Iterator<Item = Pos> {
        self.size().cells().map(move |pos| Pos::new(self.min.x + pos.x, self.min.y + pos.y))
    }
}

/// A way to turn a piece of a board over or round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    FlipAcross,
    FlipDown,
    Clockwise,
    /// Rows become columns, so a sentence still reads.
    Transpose,
}

impl Transform {
    pub fn size(self, size: Size) -> Size {
        if matches!(self, Transform::Clockwise | Transform::Transpose) {
            Size::new(size.height, size.width)
        } else {
            size
        }
    }

    /// Where a cell of a piece of this size goes.
    pub fn cell(self, Pos { x, y }: Pos, size: Size) -> Pos {
        let last = Region::at(Pos::default(), size).max;
        match self {
            Transform::FlipAcross => Pos::new(last.x - x, y),
            Transform::FlipDown => Pos::new(x, last.y - y),
            Transform::Clockwise => Pos::new(last.y - y, x),
            Transform::Transpose => Pos::new(y, x),
        }
    }

    fn facing(self, dir: Dir) -> Dir {
        match (self, dir) {
            (Transform::FlipAcross, Dir::Left | Dir::Right) | (Transform::FlipDown, Dir::Up | Dir::Down) => {
                dir.opposite()
            }
            (Transform::Clockwise, _) => Dir::ALL[(dir as usize + 1) % 4],
            _ => dir,
        }
    }
}

/// Never `Some` of an empty stack.
type Cell = Option<Arc<Vec<Thing>>>;

fn cell_of(mut things: Vec<Thing>) -> Cell {
    things.sort_by_key(Thing::order);
    (!things.is_empty()).then(|| things.into())
}

/// A board, or a piece of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    rows: Vec<Arc<Vec<Cell>>>,
}

impl Grid {
    pub fn new(size: Size) -> Grid {
        Grid::from_cells(size, |_| None)
    }

    fn from_cells(size: Size, cell: impl Fn(Pos) -> Cell) -> Grid {
        let row = |y: u16| Arc::new((0..size.width).map(|x| cell(Pos::new(x as u8, y as u8))).collect());
        Grid { size, rows: (0..size.height).map(row).collect() }
    }

    /// The last `listed` pieces stay out of the map, as do all that a map cannot hold in their order.
    pub fn from_pieces(size: Size, pieces: &[Piece], order: Order, listed: usize) -> Grid {
        let layers = order.layers(&pieces[..pieces.len().saturating_sub(listed)]);
        let mut grid = Grid::new(size);
        for (index, Piece { pos, name, facing, label, waypoint }) in pieces.iter().cloned().enumerate() {
            let rank = index.checked_sub(layers.len()).map(|rank| rank as u32);
            let layer = layers.get(index).copied().unwrap_or(0);
            Arc::make_mut(grid.cell_mut(pos).get_or_insert_default()).push(Thing {
                name,
                facing,
                label,
                waypoint,
                rank,
                layer,
            });
        }
        grid
    }

    /// As map text would give it back: with no labels or waypoints, and nothing listed.
    pub fn unlabelled(&self) -> Grid {
        let plain = |thing: &Thing| Thing::new(thing.name.clone(), thing.facing);
        Grid::from_cells(self.size, |pos| cell_of(self.at(pos).iter().map(plain).collect()))
    }

    /// Map text that needs no legend.
    pub fn to_text(&self) -> String {
        let (mapped, listed) = self.pieces(Order::Rows);
        map::format(self.size, mapped.iter().chain(&listed), &map::Legend::new())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn whole(&self) -> Region {
        Region::at(Pos::default(), self.size)
    }

    /// The cell of the board that is nearest to `(x, y)`.
    pub fn nearest(&self, (x, y): (i32, i32)) -> Pos {
        let last = self.whole().max;
        Pos::new(x.clamp(0, last.x.into()) as u8, y.clamp(0, last.y.into()) as u8)
    }

    fn cell(&self, pos: Pos) -> &Cell {
        &self.rows[usize::from(pos.y)][usize::from(pos.x)]
    }

    fn cell_mut(&mut self, pos: Pos) -> &mut Cell {
        &mut Arc::make_mut(&mut self.rows[usize::from(pos.y)])[usize::from(pos.x)]
    }

    /// A cell's stack, from the bottom.
    pub fn at(&self, pos: Pos) -> &[Thing] {
        self.cell(pos).as_ref().map_or(&[], |things| things)
    }

    pub fn set(&mut self, pos: Pos, things: Vec<Thing>) {
        self.put(pos, &cell_of(things));
    }

    fn put(&mut self, pos: Pos, cell: &Cell) {
        if self.cell(pos) != cell {
            self.cell_mut(pos).clone_from(cell);
        }
    }

    /// Sets each of `cells` to what `change` makes of its stack in `before`.
    pub fn repaint(
        &mut self,
        before: &Grid,
        cells: impl Iterator<Item = Pos>,
        change: impl Fn(&[Thing]) -> Vec<Thing>,
    ) {
        let mut last: Option<(&Cell, Cell)> = None;
        for pos in cells {
            let same = last.take().filter(|(old, _)| *old == before.cell(pos));
            let (_, new) = last.insert(same.unwrap_or_else(|| (before.cell(pos), cell_of(change(before.at(pos))))));
            self.put(pos, new);
        }
    }

    /// Empties as much of `region` as is on the board.
    pub fn clear(&mut self, region: Region) {
        let board = self.whole();
        region.cells().filter(|&pos| board.contains(pos)).for_each(|pos| self.put(pos, &None));
    }

    /// Everything, in reading order.
    pub fn things(&self) -> impl Iterator<Item = (Pos, &Thing)> {
        self.size.cells().flat_map(|pos| self.at(pos).iter().map(move |thing| (pos, thing)))
    }

    /// What goes into `map`, and what goes into `objects`. Together they are in the order of their ids.
    pub fn pieces(&self, order: Order) -> (Vec<Piece>, Vec<Piece>) {
        let (mut listed, mapped): (Vec<_>, Vec<_>) = self.things().partition(|(_, thing)| thing.is_listed());
        listed.sort_by_key(|(_, thing)| thing.order());
        let piece = |(pos, thing): (Pos, &Thing)| Piece {
            pos,
            name: thing.name.clone(),
            facing: thing.facing,
            label: thing.label.clone(),
            waypoint: thing.waypoint.clone(),
        };
        let mut layered: Vec<(usize, Piece)> = Vec::with_capacity(mapped.len());
        for (pos, thing) in mapped {
            let above_last = layered.last().filter(|(_, below)| below.pos == pos).map_or(0, |(layer, _)| layer + 1);
            layered.push((thing.layer.max(above_last), piece((pos, thing))));
        }
        (order.arrange(layered), listed.into_iter().map(piece).collect())
    }

    /// The board as seen through a window of `size` whose top left is at `corner`. Outside it is empty.
    pub fn window(&self, corner: (i32, i32), size: Size) -> Grid {
        Grid::from_cells(size, |pos| self.cell(self.size.shift(pos, corner)?).clone())
    }

    pub fn copy(&self, region: Region) -> Grid {
        self.window((region.min.x.into(), region.min.y.into()), region.size())
    }

    /// Lays a piece that fits on the board. Its empty cells change nothing.
    pub fn stamp(&mut self, corner: Pos, piece: &Grid, stack: bool) {
        for (from, to) in piece.size.cells().zip(Region::at(corner, piece.size).cells()) {
            match piece.cell(from) {
                None => {}
                Some(things) if stack && self.cell(to).is_some() => self.set(to, [self.at(to), things].concat()),
                cell => self.put(to, cell),
            }
        }
    }

    /// An object turns with its cell if it `is_directed`, or has been given a facing. Words keep theirs.
    pub fn turned(&self, turn: Transform, is_directed: &dyn Fn(&Name) -> bool) -> Grid {
        let face = |thing: &Thing| {
            let turns = !thing.name.is_word() && (thing.facing != Dir::default() || is_directed(&thing.name));
            Thing { facing: if turns { turn.facing(thing.facing) } else { thing.facing }, ..thing.clone() }
        };
        let mut turned = Grid::new(turn.size(self.size));
        for pos in self.size.cells() {
            turned.set(turn.cell(pos, self.size), self.at(pos).iter().map(face).collect());
        }
        turned
    }
}
