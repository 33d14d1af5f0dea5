//! Walls, hedges, liquids and floors: one cell of a shape that runs on into its neighbours.

use std::sync::Arc;

use egui::{Color32, Pos2, Rect, pos2, vec2};
use miau_engine::Pos;
use miau_engine::catalog::{NounDef, Still, Terrain};
use miau_engine::geometry::AROUND;
use resvg::tiny_skia::{Path, PathBuilder};

use super::canvas::{Canvas, circle, line, rounded, square};
use super::theme::mix;

/// Where a cell's decoration goes. Cells take different ones, so that a large shape does not repeat cell by cell.
const SPOTS: [Pos2; 4] = [pos2(0.34, 0.36), pos2(0.64, 0.62), pos2(0.62, 0.3), pos2(0.36, 0.68)];

/// The `joins` of a cell. A corner counts only between two joined sides, which keeps the number of sprites low.
pub(super) fn joins_of(has: impl Fn((i32, i32)) -> bool) -> u8 {
    let joined = |&(dx, dy): &(i32, i32)| has((dx, dy)) && (dx == 0 || dy == 0 || (has((dx, 0)) && has((0, dy))));
    AROUND.iter().enumerate().filter(|(_, offset)| joined(offset)).map(|(bit, _)| 1 << bit).sum()
}

/// The `pattern` of the cell at `pos`.
pub(super) fn pattern_at(pos: Pos) -> u8 {
    let (x, y) = (usize::from(pos.x), usize::from(pos.y));
    ((7 * x + 13 * y + x * y) % SPOTS.len()) as u8
}

/// The steps to the neighbours that `joins` names.
fn neighbours(joins: u8) -> impl Iterator<Item = (i32, i32)> {
    AROUND.into_iter().enumerate().filter(move |(bit, _)| joins >> bit & 1 == 1).map(|(_, offset)| offset)
}

/// One cell of terrain.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TerrainTile {
    terrain: Terrain,
    name: Arc<str>,
    pub(super) picture: Option<Still>,
    pub(super) color: Color32,
    pub(super) ground: Color32,
    /// A bit for each neighbour of its kind, in the order of [`AROUND`].
    joins: u8,
    pattern: u8,
    /// It shows which noun it is, so that colour is never all that tells two shapes apart.
    has_emblem: bool,
}

impl TerrainTile {
    pub(super) fn alone(
        terrain: Terrain,
        name: &str,
        picture: Option<Still>,
        color: Color32,
        ground: Color32,
    ) -> TerrainTile {
        let has_emblem = terrain == Terrain::Liquid && picture.is_some();
        TerrainTile { terrain, name: name.into(), picture, color, ground, joins: 0, pattern: 0, has_emblem }
    }

    /// Whether a noun with this look is painted like this tile, but for its colour.
    pub(super) fn resembles(&self, look: &NounDef) -> bool {
        let shows_picture = self.terrain == Terrain::Floor && (self.picture.is_some() || look.icon().is_some());
        look.terrain == Some(self.terrain) && !shows_picture
    }

    /// The tile as part of a board. `has_twin` says that it resembles another noun of the level.
    pub(super) fn joined(self, joins: u8, pattern: u8, has_twin: bool) -> TerrainTile {
        // Every shape has a cell with no neighbour above it or to its left.
        let is_corner = !neighbours(joins).any(|offset| offset == (0, -1) || offset == (-1, 0));
        let has_emblem = is_corner && (self.has_emblem || has_twin);
        let pattern = if self.terrain == Terrain::Wall { 0 } else { pattern };
        TerrainTile { joins, pattern, has_emblem, ..self }
    }

    pub(super) fn paint(&self, canvas: &mut Canvas) {
        let top = Rect::from_min_max(pos2(0.03, 0.03), pos2(0.97, 0.83));
        let (rim, face, body, radius) = match self.terrain {
            Terrain::Wall => (0.2, 0.42, top, 0.16),
            Terrain::Thicket => (0.2, 0.42, top, 0.36),
            Terrain::Liquid => (0.95, 0.64, square(0.07), 0.26),
            Terrain::Floor => (0.16, 0.16, square(0.03), 0.22),
        };
        canvas.fill(self.outline(square(0.03), radius + 0.02), self.shade(rim));
        canvas.fill(self.outline(body, radius), self.shade(face));
        canvas.clip_to(self.outline(body, radius));
        match self.terrain {
            Terrain::Wall => self.paint_bricks(canvas),
            Terrain::Thicket => self.paint_leaves(canvas),
            Terrain::Liquid if self.has_emblem => {}
            Terrain::Liquid if self.color.r() > self.color.b() => self.paint_bubbles(canvas),
            Terrain::Liquid => self.paint_wave(canvas),
            Terrain::Floor => self.paint_floor(canvas),
        }
        if self.has_emblem {
            let area = Rect::from_center_size(body.center(), vec2(0.44, 0.44));
            canvas.fill(circle(area.center(), 0.31), self.shade(0.26));
            if !canvas.picture(self.picture.as_ref(), area) {
                canvas.initials(&self.name, area, mix(self.color, Color32::WHITE, 0.4));
            }
        }
    }

    fn shade(&self, share: f32) -> Color32 {
        mix(self.ground, self.color, share)
    }

    fn spot(&self, index: usize) -> Pos2 {
        SPOTS[(usize::from(self.pattern) + index) % SPOTS.len()]
    }

    /// The cell's `body` with a bridge to each joined neighbour's.
    fn outline(&self, body: Rect, radius: f32) -> Option<Path> {
        let mut path = PathBuilder::new();
        path.push_path(&rounded(body, radius)?);
        for (dx, dy) in neighbours(self.joins) {
            path.push_path(&rounded(body.union(body.translate(vec2(dx as f32, dy as f32))), radius)?);
        }
        path.finish()
    }

    /// Two courses a cell. The joints run past its edges, so they meet those of the next.
    fn paint_bricks(&self, canvas: &mut Canvas) {
        for (above, below, offset) in [(-0.1, 0.4, 0.25), (0.4, 0.9, 0.0), (0.9, 1.4, 0.25)] {
            canvas.stroke(line(&[(-0.1, below), (1.1, below)]), self.shade(0.34), 0.025);
            for x in [offset, offset + 0.5, offset + 1.0] {
                canvas.stroke(line(&[(x, above), (x, below)]), self.shade(0.34), 0.025);
            }
        }
    }

    fn paint_leaves(&self, canvas: &mut Canvas) {
        for (index, (size, share)) in [(0.2, 0.49), (0.15, 0.35), (0.11, 0.56)].into_iter().enumerate() {
            canvas.fill(circle(self.spot(index) - vec2(0.0, 0.06), size), self.shade(share));
        }
    }

    /// For a liquid of a warm colour.
    fn paint_bubbles(&self, canvas: &mut Canvas) {
        for (index, radius) in [(0, 0.1), (1, 0.06)] {
            canvas.fill(circle(self.spot(index), radius), self.shade(0.4));
            canvas.stroke(circle(self.spot(index), radius), mix(self.color, Color32::WHITE, 0.25), 0.035);
        }
    }

    /// For a liquid of a cool colour.
    fn paint_wave(&self, canvas: &mut Canvas) {
        let middle = self.spot(0);
        let point = |step: f32| (middle.x + step * 0.022, middle.y + (step * 0.72).sin() * 0.028);
        let wave: Vec<_> = (-8..=8).map(|step| point(step as f32)).collect();
        canvas.stroke(line(&wave), self.shade(0.95), 0.04);
    }

    fn paint_floor(&self, canvas: &mut Canvas) {
        if self.picture.is_none() {
            canvas.stroke(rounded(square(0.14), 0.1), self.shade(0.24), 0.03);
        } else if self.joins == 0 {
            canvas.faint_picture(self.picture.as_ref(), square(0.24), 0.7);
        } else {
            canvas.faint_picture(self.picture.as_ref(), Rect::from_center_size(self.spot(0), vec2(0.36, 0.36)), 0.5);
        }
    }
}
