//! The floor of a board, and what it shows of the rules for the empty cells and for the level as a whole.

use egui::{Color32, Rect, Vec2};
use miau_engine::{Level, Property, Size};
use rustc_hash::FxHashMap;

use super::figures::{Brush, heading};
use super::layout::{Layout, place_of};
use super::{Art, WordClass, mix, terrain};

pub(super) fn draw(brush: &mut Brush, level: &Level, layout: &Layout) {
    let size = level.size();
    let (cell, theme, board) = (brush.camera.cell, brush.theme, brush.camera.board(size));
    let rim = (cell * 0.14).max(2.0);
    if layout.level_itself.has(Property::YOU) {
        brush.scene.fill_rounded(board.expand(rim + (cell * 0.05).max(1.0)), 2.3 * rim, theme.accent);
    }
    brush.scene.fill_rounded(board.expand(rim), 2.0 * rim, theme.board);
    if cell < 2.0 * brush.scene.smallest_cell {
        return;
    }
    let shade = mix(theme.board, theme.ink, if theme.high_contrast { 0.09 } else { 0.02 });
    for pos in size.cells().filter(|pos| (pos.x ^ pos.y) & 1 == 1) {
        let square = Rect::from_center_size(brush.camera.centre(place_of(pos)), Vec2::splat(cell));
        if brush.scene.viewport.intersects(square) {
            brush.scene.fill(square, shade);
        }
    }
    decorate(brush, level);
    mark_empty_cells(brush, layout);
    point_the_way(brush, size, layout);
}

/// In a puzzle, decoration is small and faint, so that nobody takes it for a thing to use. On a map it is the scenery.
fn decorate(brush: &mut Brush, level: &Level) {
    let (camera, theme, visible) = (brush.camera, brush.theme, brush.scene.viewport.expand(brush.camera.cell));
    let (size, opacity) = if level.file.is_map { (0.8, 0.85) } else { (0.62, 0.45) };
    for each in &level.decor {
        let color = theme.word(&level.palette, &each.noun, WordClass::Noun, Some(&each.look));
        let (art, mut sprites) = (Art::object(&each.noun, &each.look, color, &theme), FxHashMap::default());
        let side = camera.cell * if matches!(art, Art::Object { .. }) { size } else { 1.0 };
        for &pos in each.cells.iter().filter(|&&pos| visible.contains(camera.centre(place_of(pos)))) {
            let has = |offset| level.size().shift(pos, offset).is_some_and(|it| each.cells.binary_search(&it).is_ok());
            let (joins, pattern) = match art {
                Art::Terrain(_) => (terrain::joins_of(has), terrain::pattern_at(pos)),
                _ => (0, 0),
            };
            let sprite = *sprites.entry((joins, pattern)).or_insert_with(|| match art.clone() {
                Art::Terrain(tile) => brush.scene.sprites.get(Art::Terrain(tile.joined(joins, pattern, false)), side),
                art => brush.scene.sprites.get(art, side),
            });
            brush.scene.put(sprite, camera.centre(place_of(pos)), side, Color32::WHITE.gamma_multiply(opacity), 0.0);
        }
    }
}

/// Each gets a small ring, in the colour of YOU or else of its first property.
fn mark_empty_cells(brush: &mut Brush, layout: &Layout) {
    let Some(property) = layout.empty_properties.iter().next() else { return };
    let (color, side) = match property {
        Property::YOU => (brush.theme.accent.gamma_multiply(0.5), 0.4),
        _ => (brush.looks.paint_of(property, &brush.theme).gamma_multiply(0.4), 0.26),
    };
    let visible = brush.scene.viewport.expand(brush.camera.cell);
    for place in layout.empty_cells.iter().map(|&pos| place_of(pos)) {
        if visible.contains(brush.camera.centre(place)) {
            brush.shape(Art::Ring, place, side, color, 0.0);
        }
    }
}

/// Arrows on the edge that the level faces.
fn point_the_way(brush: &mut Brush, size: Size, layout: &Layout) {
    let Some(way) = layout.level_facing.map(heading) else { return };
    let half = Vec2::new(size.width.into(), size.height.into()) / 2.0;
    let edge = half - Vec2::splat(0.5) + way * (half + Vec2::splat(0.12));
    for along in [-0.5, 0.0, 0.5] {
        brush.shape(Art::Arrow, edge + way.rot90() * half * along, 0.4, Color32::WHITE, way.angle());
    }
}
