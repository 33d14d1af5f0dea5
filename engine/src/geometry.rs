//! Cells and directions.

use miau_language::text;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// A direction, in the order in which movers go.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Dir {
    Up,
    #[default]
    Right,
    Down,
    Left,
}

impl Dir {
    pub const ALL: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

    /// In the current language. It displays as files spell it.
    pub fn shown(self) -> String {
        [text!("direction-up"), text!("direction-right"), text!("direction-down"), text!("direction-left")]
            [self as usize]
            .into()
    }

    pub fn opposite(self) -> Dir {
        Dir::ALL[(self as usize + 2) % 4]
    }

    /// After so many quarter turns clockwise, or anticlockwise for a negative number.
    pub fn turned(self, quarters: i64) -> Dir {
        Dir::ALL[(self as i64 + quarters).rem_euclid(4) as usize]
    }

    /// The change of `(x, y)` in one step; y grows downwards.
    pub fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }
}

/// A cell; (0, 0) is the top left. Cells compare in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pos {
    pub x: u8,
    pub y: u8,
}

impl Pos {
    pub const fn new(x: u8, y: u8) -> Pos {
        Pos { x, y }
    }
}

impl Ord for Pos {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        (self.y, self.x).cmp(&(other.y, other.x))
    }
}

impl PartialOrd for Pos {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl std::fmt::Display for Pos {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// A board's size in cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Size {
    pub width: u16,
    pub height: u16,
}

impl Size {
    pub const fn new(width: u16, height: u16) -> Size {
        Size { width, height }
    }

    pub fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The cell at `(x, y)`, if that is on the board.
    #[inline]
    pub fn cell(self, x: i32, y: i32) -> Option<Pos> {
        let inside = (x as u32) < u32::from(self.width) && (y as u32) < u32::from(self.height);
        inside.then_some(Pos::new(x as u8, y as u8))
    }

    /// The cell `(dx, dy)` away from `pos`, if that is on the board.
    #[inline]
    pub fn shift(self, pos: Pos, (dx, dy): (i32, i32)) -> Option<Pos> {
        self.cell(i32::from(pos.x) + dx, i32::from(pos.y) + dy)
    }

    /// The neighbour of `pos`, or `None` past the edge.
    #[inline]
    pub fn step(self, pos: Pos, dir: Dir) -> Option<Pos> {
        self.shift(pos, dir.offset())
    }

    /// The place of `pos` in reading order.
    pub fn index(self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos::new(x as u8, y as u8)))
    }
}

/// Offsets of the eight cells around one, in reading order.
pub const AROUND: [(i32, i32); 8] = [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
