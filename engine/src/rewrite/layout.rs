//! From the cells of a rule to those of the board.

use super::compiled::{Area, Rule, Spot};
use crate::pattern::syntax::Arrow;
use crate::{Dir, limits};

/// A cell that may be off the board.
pub(super) type Point = (i32, i32);

/// Where a box lies: its first cell, and the length of its gap. They compare in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    pub y: i16,
    pub x: i16,
    pub gap: u16,
}

/// How a rule lies on the board.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub dir: Dir,
    pub star: Option<Dir>,
    pub places: [Place; limits::BOXES],
}

impl Layout {
    #[inline(always)]
    pub fn offset(&self, along: i32, across: i32) -> Point {
        let (dx, dy) = self.dir.offset();
        (along * dx - across * dy, along * dy + across * dx)
    }

    #[inline(always)]
    pub fn point_at(&self, area: usize, along: i32, across: i32) -> Point {
        let (Place { x, y, .. }, (dx, dy)) = (self.places[area], self.offset(along, across));
        (i32::from(x) + dx, i32::from(y) + dy)
    }

    #[inline(always)]
    pub fn along(&self, area: &Area, spot: Spot) -> i32 {
        let is_past_gap = area.gap.is_some_and(|column| spot.column >= column);
        i32::from(spot.column) + if is_past_gap { self.places[usize::from(spot.area)].gap.into() } else { 0 }
    }

    #[inline(always)]
    pub fn point(&self, rule: &Rule, spot: Spot) -> Point {
        self.point_at(spot.area.into(), self.along(&rule.areas[usize::from(spot.area)], spot), spot.row.into())
    }

    pub fn gap_points(self, rule: &Rule, area: usize) -> impl DoubleEndedIterator<Item = Point> + use<> {
        let first = i32::from(rule.areas[area].gap.unwrap_or(0));
        (first..first + i32::from(self.places[area].gap)).map(move |along| self.point_at(area, along, 0))
    }

    /// `None` for a star that stands for nothing yet.
    #[inline(always)]
    pub fn way(&self, arrow: Arrow) -> Option<Dir> {
        match arrow {
            Arrow::Turned(quarters) => Some(Dir::ALL[(self.dir as usize + usize::from(quarters)) % 4]),
            Arrow::Star => self.star,
            Arrow::Fixed(dir) => Some(dir),
        }
    }

    pub fn first_cell(&self) -> (i16, i16) {
        (self.places[0].y, self.places[0].x)
    }
}

impl Rule {
    /// The cells of a box, without those of its gap.
    pub(super) fn spots(&self, area: usize) -> impl Iterator<Item = Spot> + use<> {
        let Area { columns, rows, .. } = self.areas[area];
        (0..rows).flat_map(move |row| (0..columns).map(move |column| Spot { area: area as u8, column, row }))
    }
}
