//! Walls, hedges, liquids and floors: one cell of a shape that runs on into its neighbours.

use egui::{Color32, Rect, pos2, vec2};
use miau_engine::catalog::{NounDef, Terrain};
use miau_engine::geometry::AROUND;
use resvg::tiny_skia::{Path, PathBuilder};

use super::art::{Canvas, circle, line, rounded, square};
use super::mix;

/// How many patterns each terrain has, so that a large shape does not repeat cell by cell.
pub(super) const PATTERNS: u8 = 4;

/// The `joins` of a cell. A corner counts only between two joined sides, which keeps the number of sprites low.
pub(super) fn joins_of(has: impl Fn((i32, i32)) -> bool) -> u8 {
    let joined = |&(dx, dy): &(i32, i32)| has((dx, dy)) && (dx == 0 || dy == 0 || (has((dx, 0)) && has((0, dy))));
    AROUND.iter().enumerate().filter(|(_, offset)| joined(offset)).map(|(bit, _)| 1 << bit).sum()
}

/// The cell's `body` with a bridge to each joined neighbour's.
fn shape(joins: u8, body: Rect, radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.push_path(&rounded(body, radius)?);
    for (_, &(dx, dy)) in AROUND.iter().enumerate().filter(|(bit, _)| joins >> bit & 1 == 1) {
        path.push_path(&rounded(body.union(body.translate(vec2(dx as f32, dy as f32))), radius)?);
    }
    path.finish()
}

pub(super) fn paint(
    canvas: &mut Canvas,
    terrain: Terrain,
    look: &NounDef,
    joins: u8,
    pattern: u8,
    color: Color32,
    ground: Color32,
) {
    let shade = |share: f32| mix(ground, color, share);
    let top = Rect::from_min_max(pos2(0.03, 0.03), pos2(0.97, 0.83));
    let (rim, face, body, radius) = match terrain {
        Terrain::Wall => (shade(0.2), shade(0.42), top, 0.16),
        Terrain::Thicket => (shade(0.2), shade(0.42), top, 0.36),
        Terrain::Liquid => (shade(0.95), shade(0.64), square(0.07), 0.26),
        Terrain::Floor => (shade(0.16), shade(0.16), square(0.03), 0.22),
    };
    canvas.fill(shape(joins, square(0.03), radius + 0.02), rim);
    canvas.fill(shape(joins, body, radius), face);
    canvas.clip_to(shape(joins, body, radius));
    let spots = [pos2(0.34, 0.36), pos2(0.64, 0.62), pos2(0.62, 0.3), pos2(0.36, 0.68)];
    let spot = |turn: u8| spots[usize::from((pattern + turn) % PATTERNS)];
    match terrain {
        Terrain::Wall => {
            // Two courses of bricks a cell. The joints run past its edges, so they meet those of the next.
            let courses = [(-0.1, 0.4, 0.25), (0.4, 0.9, 0.0), (0.9, 1.4, 0.25)];
            for (above, below, offset) in courses {
                canvas.stroke(line(&[(-0.1, below), (1.1, below)]), shade(0.34), 0.025);
                for x in [offset, offset + 0.5, offset + 1.0] {
                    canvas.stroke(line(&[(x, above), (x, below)]), shade(0.34), 0.025);
                }
            }
        }
        Terrain::Thicket => {
            for (turn, (size, share)) in [(0.2, 0.49), (0.15, 0.35), (0.11, 0.56)].into_iter().enumerate() {
                canvas.fill(circle(spot(turn as u8) - vec2(0.0, 0.06), size), shade(share));
            }
        }
        Terrain::Liquid if joins == 0 && canvas.picture(look, square(0.26)) => {}
        Terrain::Liquid => {
            let wave: Vec<_> = (-8..=8)
                .map(|step| step as f32)
                .map(|step| (spot(0).x + step * 0.022, spot(0).y + (step * 0.72).sin() * 0.028))
                .collect();
            canvas.stroke(line(&wave), shade(0.95), 0.04);
        }
        Terrain::Floor if look.emoji.is_none() && look.image.is_none() => {
            canvas.stroke(rounded(square(0.14), 0.1), shade(0.24), 0.03)
        }
        Terrain::Floor if joins == 0 => canvas.faint_picture(look, square(0.24), 0.7),
        Terrain::Floor => canvas.faint_picture(look, Rect::from_center_size(spot(0), vec2(0.36, 0.36)), 0.5),
    }
}
