//! The floor of a board, and what it shows of the rules for the empty cells and for the level as a whole.

use egui::{Color32, Rect, Vec2};
use miau_engine::{Level, Property, Size};

use super::figures::{Brush, heading};
use super::layout::{Layout, place_of};
use super::{Art, WordClass, mix};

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

/// Decoration is small and faint, so that nobody takes it for a thing to use.
fn decorate(brush: &mut Brush, level: &Level) {
    let (camera, theme, visible) = (brush.camera, brush.theme, brush.scene.viewport.expand(brush.camera.cell));
    for each in &level.decor {
        let color = theme.word(&level.palette, &each.noun, WordClass::Noun, Some(&each.look));
        let art = Art::object(&each.noun, &each.look, color, &theme);
        let side = camera.cell * if matches!(art, Art::Object { .. }) { 0.62 } else { 1.0 };
        let sprite = brush.scene.sprites.get(art, side);
        for centre in each.cells.iter().map(|&pos| camera.centre(place_of(pos))).filter(|&it| visible.contains(it)) {
            brush.scene.put(sprite, centre, side, Color32::WHITE.gamma_multiply(0.45), 0.0);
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
