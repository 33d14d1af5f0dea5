//! Where the board is on the screen.

use egui::{Pos2, Rect, Vec2, vec2};
use miau_engine::{Pos, Size};

use crate::model::Region;

const SMALLEST_CELL: f32 = 1.0;
const LARGEST_CELL: f32 = 160.0;
const ZOOM_A_NOTCH: f32 = 1.2;
/// Room round a fitted board, for the handles on its edges.
const MARGIN: f32 = 24.0;

/// In egui's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The board's top left.
    pub origin: Pos2,
    pub cell: f32,
}

impl Camera {
    pub fn fitting(size: Size, canvas: Rect) -> Camera {
        let cells = vec2(size.width.into(), size.height.into());
        let exact = ((canvas.size() - Vec2::splat(2.0 * MARGIN)) / cells).min_elem().clamp(SMALLEST_CELL, 96.0);
        let cell = if exact < 8.0 { exact } else { exact.floor() };
        Camera { origin: (canvas.center() - cells * cell / 2.0).round(), cell }
    }

    /// The cell under a point, on the board or off it.
    pub fn spot(self, point: Pos2) -> (i32, i32) {
        let cells = ((point - self.origin) / self.cell).floor();
        (cells.x as i32, cells.y as i32)
    }

    pub fn cell_rect(self, pos: Pos) -> Rect {
        Rect::from_min_size(self.origin + vec2(pos.x.into(), pos.y.into()) * self.cell, Vec2::splat(self.cell))
    }

    pub fn rect(self, region: Region) -> Rect {
        self.cell_rect(region.min).union(self.cell_rect(region.max))
    }

    /// Zooms in by notches of a wheel, or out if they are negative. What is under `about` stays there.
    ///
    /// A cell is a whole number of points, so a part of a notch may be too little to change it. Then it returns false.
    pub(crate) fn zoom(&mut self, notches: f32, about: Pos2) -> bool {
        let growth = self.cell * (ZOOM_A_NOTCH.powf(notches) - 1.0);
        if growth.abs() < 1.0 && notches.abs() < 1.0 {
            return false;
        }
        let cell = (self.cell + growth.abs().max(1.0).copysign(notches)).round();
        let cell = cell.clamp(SMALLEST_CELL, LARGEST_CELL);
        *self = Camera { origin: (about + (self.origin - about) * cell / self.cell).round(), cell };
        true
    }

    /// Pans as little as it takes to bring `shown` into `canvas`.
    pub(crate) fn reveal(&mut self, shown: Rect, canvas: Rect) {
        self.origin += (canvas.min - shown.min).max(Vec2::ZERO) + (canvas.max - shown.max).min(Vec2::ZERO);
    }

    /// Pans back if the board has all but left the canvas.
    pub(crate) fn keep_in_sight(&mut self, board: Region, canvas: Rect) {
        let nearest = self.rect(board).clamp(canvas.center());
        self.reveal(Rect::from_center_size(nearest, Vec2::splat(2.0 * MARGIN)), canvas);
    }
}
