//! An expected board and the actual one as pictures, with a frame round each cell that differs.

use egui::{Align2, FontId, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use miau_content::mod_tests::{Board, Cell, Comparison};
use miau_editor::Pictures;
use miau_engine::Pos;
use miau_engine::catalog::Vocabulary;
use miau_language::tr;

use crate::app::widgets;
use crate::editing::Icons;

/// The side of a cell, in points. Of a board that does not fit, the part round the first difference is shown.
const SMALLEST: f32 = 22.0;
const LARGEST: f32 = 48.0;
const TALLEST_BOARD: f32 = 400.0;
const GAP: f32 = 20.0;
/// Things that are drawn of one stack.
const MOST_THINGS: usize = 4;

/// The cells that are drawn.
#[derive(Clone, Copy)]
struct View {
    corner: [u16; 2],
    cells: [u16; 2],
    side: f32,
}

impl View {
    fn fitting(comparison: &Comparison, room: Vec2) -> View {
        let (one, other) = (comparison.expected.size, comparison.actual.size);
        let size = [one.width.max(other.width), one.height.max(other.height)];
        let side = (room / Vec2::from(size.map(f32::from))).min_elem().floor().clamp(SMALLEST, LARGEST);
        let first = comparison.differing.first().copied().unwrap_or_default();
        let cells = [0, 1].map(|axis| size[axis].min((room[axis] / side) as u16).max(1));
        let start = |axis: usize| u16::from([first.x, first.y][axis]).saturating_sub(cells[axis] / 2);
        View { corner: [0, 1].map(|axis| start(axis).min(size[axis].saturating_sub(cells[axis]))), cells, side }
    }

    /// Each with its place, from the view's top left.
    fn cells(self) -> impl Iterator<Item = (Pos, Vec2)> {
        let cell = move |x: u16, y: u16| {
            let pos = Pos::new((self.corner[0] + x) as u8, (self.corner[1] + y) as u8);
            (pos, vec2(x.into(), y.into()) * self.side)
        };
        (0..self.cells[1]).flat_map(move |y| (0..self.cells[0]).map(move |x| cell(x, y)))
    }
}

pub(super) fn show(ui: &mut Ui, comparison: &Comparison, pictures: &mut Icons, vocabulary: &Vocabulary) {
    let view = View::fitting(comparison, vec2((ui.available_width() - GAP) / 2.0, TALLEST_BOARD));
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        for (heading, board) in
            [(tr!("results-expected"), &comparison.expected), (tr!("results-actual"), &comparison.actual)]
        {
            ui.vertical(|ui| {
                widgets::caption(ui, &pictures.theme, &heading);
                one_board(ui, board, &comparison.differing, view, pictures, vocabulary);
            });
        }
    });
    let size = comparison.actual.size;
    if view.cells[0] < size.width || view.cells[1] < size.height {
        let [x, y] = view.corner;
        widgets::faint(ui, &pictures.theme, tr!("results-part-of-board", x, y));
    }
}

fn one_board(ui: &mut Ui, board: &Board, differing: &[Pos], view: View, pictures: &mut Icons, names: &Vocabulary) {
    let (area, response) = ui.allocate_exact_size(Vec2::from(view.cells.map(f32::from)) * view.side, Sense::hover());
    if !ui.is_rect_visible(area) {
        return;
    }
    let (painter, theme) = (ui.painter(), pictures.theme);
    for (pos, offset) in view.cells() {
        let Some(cell) = board.cell(pos) else { continue };
        let rect = Rect::from_min_size(area.min + offset, Vec2::splat(view.side));
        painter.rect_filled(rect.shrink(0.5), 2, theme.background);
        one_cell(painter, rect.shrink(view.side / 14.0), cell, pictures, names);
        if differing.binary_search(&pos).is_ok() {
            painter.rect_stroke(rect, 4, Stroke::new(2.0, theme.danger), StrokeKind::Inside);
        }
        if response.hover_pos().is_some_and(|pointer| rect.contains(pointer)) {
            response.clone().on_hover_text_at_pointer(format!("{pos}  {cell}"));
        }
    }
}

/// The things of a stack stand side by side, so that none hides another.
fn one_cell(painter: &Painter, rect: Rect, cell: &Cell, pictures: &mut Icons, names: &Vocabulary) {
    const CORNERS: [Align2; MOST_THINGS] =
        [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM];
    let theme = pictures.theme;
    let size = rect.size() * [1.0, 1.0, 0.62, 0.5][(cell.things.len() + usize::from(cell.is_open)).min(3)];
    let mut places = CORNERS.into_iter().map(|corner| corner.align_size_within_rect(size, rect));
    for (thing, place) in cell.things.iter().zip(&mut places) {
        pictures.paint(painter, place, &thing.name, names);
        if let Some(facing) = thing.facing {
            let (x, y) = facing.offset();
            let way = vec2(x as f32, y as f32) * rect.width() * 0.11;
            let tip = place.center() + vec2(x as f32, y as f32) * place.width() * 0.56;
            let corners = vec![tip, tip - way * 1.7 + way.rot90() * 1.2, tip - way * 1.7 - way.rot90() * 1.2];
            painter.add(egui::Shape::convex_polygon(corners, theme.accent, Stroke::new(1.0, theme.background)));
        }
    }
    if let Some(place) = places.next().filter(|_| cell.is_open) {
        let font = FontId::proportional(place.height() * 0.6);
        painter.text(place.center(), Align2::CENTER_CENTER, "?", font, theme.faint());
    }
}
