//! Sets of cells, as one machine word a row.

use std::ops::{BitAnd, BitOr, Sub};

use crate::words::set_bits;
use crate::{Dir, Pos, Size};

/// With a row to spare above and below the board.
const ROWS: usize = 24;

/// A cell of the board, or of the border round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    pub const COUNT: usize = ROWS * 64;

    #[inline(always)]
    pub fn at(pos: Pos) -> Cell {
        Cell((u16::from(pos.y) + 1) * 64 + u16::from(pos.x) + 1)
    }

    /// The cell must be on the board.
    pub fn pos(self) -> Pos {
        Pos::new((self.0 % 64 - 1) as u8, (self.0 / 64 - 1) as u8)
    }

    #[inline(always)]
    pub fn next(self, dir: Dir) -> Cell {
        self.ahead(dir, 1)
    }

    #[inline(always)]
    pub fn ahead(self, dir: Dir, steps: usize) -> Cell {
        Cell(self.0.wrapping_add_signed([-64, 1, 64, -1][dir as usize] * steps as i16))
    }

    /// This cell and those beyond it.
    #[inline]
    pub fn ray(self, dir: Dir) -> impl Iterator<Item = Cell> + Clone {
        std::iter::successors(Some(self), move |cell| Some(cell.next(dir)))
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([u64; ROWS]);

impl Cells {
    /// `None` for a board that is too large to sketch.
    pub fn of_board(size: Size) -> Option<Cells> {
        let row = |y: usize| if (1..=size.height.into()).contains(&y) { (2 << size.width) - 2 } else { 0 };
        (size.width <= 62 && usize::from(size.height) <= ROWS - 2).then(|| Cells(std::array::from_fn(row)))
    }

    #[inline]
    pub fn only(cell: Cell) -> Cells {
        Cells::from_iter([cell])
    }

    #[inline(always)]
    pub fn has(&self, cell: Cell) -> bool {
        self.0.get(cell.index() / 64).is_some_and(|row| row >> (cell.0 % 64) & 1 != 0)
    }

    #[inline(always)]
    pub fn add(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.0 % 64);
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, row| any | row) == 0
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    /// In reading order.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Cell> {
        self.0.iter().enumerate().flat_map(|(y, &row)| set_bits(row).map(move |x| Cell((64 * y + x) as u16)))
    }

    pub fn nth(&self, mut place: usize) -> Option<Cell> {
        let holds_it =
            |row: &u64| *row != 0 && place.checked_sub(row.count_ones() as usize).map(|rest| place = rest).is_none();
        let y = self.0.iter().position(holds_it)?;
        set_bits(self.0[y]).nth(place).map(|x| Cell((64 * y + x) as u16))
    }

    #[inline]
    pub fn digest(&self) -> u64 {
        self.0.iter().fold(0, |hash: u64, row| (hash.rotate_left(29) ^ row).wrapping_mul(0x517C_C1B7_2722_0A95))
    }

    /// Each cell moved one step.
    #[inline(always)]
    pub fn moved(&self, dir: Dir) -> Cells {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        Cells(match dir {
            Dir::Up => std::array::from_fn(|y| row(y + 1)),
            Dir::Right => std::array::from_fn(|y| self.0[y] << 1),
            Dir::Down => std::array::from_fn(|y| row(y.wrapping_sub(1))),
            Dir::Left => std::array::from_fn(|y| self.0[y] >> 1),
        })
    }

    /// These cells and all beside them.
    #[inline]
    pub fn grown(&self) -> Cells {
        let mut grown = Cells::default();
        for y in 1..ROWS - 1 {
            grown.0[y] = self.0[y - 1] | self.0[y + 1] | self.0[y] | self.0[y] << 1 | self.0[y] >> 1;
        }
        grown
    }

    /// These cells and all that follow them in a straight line of `open` ones.
    #[inline(always)]
    pub fn slid(mut self, dir: Dir, open: &Cells) -> Cells {
        match dir {
            Dir::Up => (1..ROWS).rev().for_each(|y| self.0[y - 1] |= self.0[y] & open.0[y - 1]),
            Dir::Right => (0..ROWS).for_each(|y| self.0[y] = slid_right(self.0[y], open.0[y])),
            Dir::Down => (1..ROWS).for_each(|y| self.0[y] |= self.0[y - 1] & open.0[y]),
            Dir::Left => (0..ROWS).for_each(|y| self.0[y] = slid_left(self.0[y], open.0[y])),
        }
        self
    }

    /// These cells and all that they reach by way of `open` ones.
    pub fn flooded(mut self, open: &Cells) -> Cells {
        // One bit for each row that has gained cells and not yet passed them on.
        let mut pending = (1..ROWS - 1).fold(0u32, |rows, y| rows | u32::from(self.0[y] != 0) << y);
        while pending != 0 {
            let y = (pending.trailing_zeros() as usize).clamp(1, ROWS - 2);
            pending &= pending - 1;
            self.0[y] = slid_right(self.0[y], open.0[y]) | slid_left(self.0[y], open.0[y]);
            for beside in [y - 1, y + 1] {
                let gained = self.0[y] & open.0[beside] & !self.0[beside];
                self.0[beside] |= gained;
                pending |= u32::from(gained != 0) << beside;
            }
        }
        self
    }
}

impl FromIterator<Cell> for Cells {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Cell>>(members: I) -> Cells {
        let mut cells = Cells::default();
        members.into_iter().for_each(|cell| cells.add(cell));
        cells
    }
}

/// An addition carries a bit along a run of ones.
#[inline(always)]
fn slid_right(cells: u64, open: u64) -> u64 {
    let entering = cells << 1 & open;
    cells | entering | (open.wrapping_add(entering) ^ open) & open
}

#[inline(always)]
fn slid_left(mut cells: u64, mut open: u64) -> u64 {
    for distance in [1, 2, 4, 8, 16, 32] {
        cells |= cells >> distance & open;
        open &= open >> distance;
    }
    cells
}

macro_rules! row_by_row {
    ($($trait:ident, $method:ident, $combine:expr;)*) => {$(
        impl $trait for Cells {
            type Output = Cells;

            #[inline(always)]
            fn $method(self, other: Cells) -> Cells {
                Cells(std::array::from_fn(|y| $combine(self.0[y], other.0[y])))
            }
        }
    )*};
}

row_by_row! {
    BitAnd, bitand, u64::bitand;
    BitOr, bitor, u64::bitor;
    Sub, sub, |kept: u64, dropped: u64| kept & !dropped;
}
