//! What is drawn over the board: grid, cursor, selection, what is in hand, arrows and the solution.

use std::collections::{BTreeMap, BTreeSet};

use egui::accesskit::Role;
use egui::{
    Align2, Color32, CursorIcon, FontId, Id, Painter, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2,
};
use miau_engine::catalog::Vocabulary;
use miau_engine::{Dir, Pos};
use miau_language::tr;

use super::access;
use super::widgets::{self, GOOD, accent};
use crate::analysis::Route;
use crate::camera::Camera;
use crate::editor::Editor;
use crate::editor::panels::{Place, Tab};
use crate::host::Pictures;
use crate::model::{Region, Tool};

/// Pictures of what is in hand, and marks on placeholders, in one frame.
const MOST_MARKS: usize = 1000;
/// Things of one cell that are read out, from the top.
const MOST_TOLD: usize = 8;
const LINK: Color32 = Color32::from_rgb(0xc9, 0xa6, 0xff);

pub fn show(editor: &mut Editor, ui: &mut Ui, pictures: &mut dyn Pictures) {
    editor.canvas = ui.max_rect();
    let (editor, painter, camera) = (&*editor, ui.painter(), editor.camera());
    grid(editor, ui);
    if editor.walk.game.is_none() {
        let marks = editor.preview().unknown.iter().map(|&pos| camera.cell_rect(pos));
        for rect in marks.filter(|rect| editor.canvas.intersects(*rect)).take(MOST_MARKS) {
            painter.rect_stroke(rect.shrink(1.0), 4, (2.0, ui.visuals().error_fg_color), StrokeKind::Inside);
        }
        links(editor, painter);
        super::map::badges(editor, ui);
        selection(editor, ui);
        in_hand(editor, ui, pictures);
    }
    if let Some(route) = editor.route().filter(|_| editor.panels.shows_route || editor.walk.game.is_some()) {
        trail(route, editor.walked(), camera, painter);
    }
    handles(editor, ui);
    describe(editor, ui);
    if editor.preview().names.is_empty() && editor.bench.floating.is_none() && editor.hovered_cell().is_none() {
        caption(ui, &tr!("editor-first-steps"), editor.canvas.center(), Align2::CENTER_CENTER);
    }
    if let Some((notice, _)) = &editor.notice {
        caption(ui, notice, editor.canvas.center_bottom() - vec2(0.0, 14.0), Align2::CENTER_BOTTOM);
        access::announce(ui, "notice", editor.canvas, notice);
    }
}

/// Tells a screen reader of the board, and of the cell that the keys have moved the cursor to.
fn describe(editor: &Editor, ui: &Ui) {
    if !access::is_read(ui.ctx()) {
        return;
    }
    let (grid, cell) = (editor.bench.grid(), editor.bench.cursor());
    let board = ui.interact(editor.canvas, Id::new("board"), Sense::hover());
    let name = tr!("editor-board", width = grid.size().width, height = grid.size().height);
    board.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, &name));
    ui.ctx().accesskit_node_builder(board.id, |node| node.set_role(Role::Canvas));
    if editor.controls.on_keys {
        let text = match grid.at(cell) {
            [] => tr!("editor-cursor-on-nothing", cell),
            stack => {
                let things = miau_language::list(stack.iter().rev().take(MOST_TOLD).map(|thing| thing.name.shown()));
                tr!("editor-cursor-on", cell, things)
            }
        };
        access::announce(ui, "cursor", editor.camera().cell_rect(cell), &text);
    }
}

pub fn caption(ui: &Ui, text: &str, at: Pos2, anchor: Align2) {
    let color = ui.visuals().text_color();
    let galley = ui.painter().layout(text.into(), FontId::proportional(13.0), color, ui.max_rect().width() - 48.0);
    let rect = anchor.anchor_size(at, galley.size());
    let outline = (1.0, widgets::raised(ui, 0.22));
    ui.painter().rect(rect.expand2(vec2(10.0, 6.0)), 7, widgets::raised(ui, 0.08), outline, StrokeKind::Inside);
    ui.painter().galley(rect.min, galley, color);
}

fn grid(editor: &Editor, ui: &Ui) {
    let (camera, grid) = (editor.camera(), editor.bench.grid());
    let shown = camera.rect(grid.whole()).intersect(editor.canvas);
    let stroke = Stroke::new(1.0, ui.visuals().strong_text_color().gamma_multiply(0.035));
    if camera.cell >= 12.0 && shown.is_positive() {
        let lines = |start: f32, cells: u16| (0..=cells).map(move |line| start + f32::from(line) * camera.cell);
        let columns = lines(camera.origin.x, grid.size().width).filter(|&x| shown.x_range().contains(x));
        let rows = lines(camera.origin.y, grid.size().height).filter(|&y| shown.y_range().contains(y));
        ui.painter().extend(columns.map(|x| Shape::vline(x, shown.y_range(), stroke)));
        ui.painter().extend(rows.map(|y| Shape::hline(shown.x_range(), y, stroke)));
    }
}

fn handles(editor: &Editor, ui: &Ui) {
    for edge in Dir::ALL {
        let is_touched = editor.touched_edge() == Some(edge);
        let color = if is_touched { accent(ui) } else { widgets::raised(ui, 0.3) };
        ui.painter().rect_filled(editor.handle(edge).shrink(5.5), 3, color);
        if is_touched {
            let sideways = matches!(edge, Dir::Left | Dir::Right);
            ui.ctx().set_cursor_icon(if sideways { CursorIcon::ResizeHorizontal } else { CursorIcon::ResizeVertical });
            let size = editor.bench.grid().size();
            let text = tr!("editor-drag-to-resize", width = size.width, height = size.height);
            caption(ui, &text, editor.canvas.center_top() + vec2(0.0, 14.0), Align2::CENTER_TOP);
        }
    }
}

fn selection(editor: &Editor, ui: &Ui) {
    let (bench, camera) = (&editor.bench, editor.camera());
    if let Some(source) = bench.floating.as_ref().and_then(|floating| floating.source) {
        ui.painter().rect_filled(camera.rect(source), 2, ui.visuals().panel_fill.gamma_multiply(0.8));
    } else if let Some(region) = bench.selection() {
        let tint = accent(ui).gamma_multiply(0.1);
        ui.painter().rect(camera.rect(region), 2, tint, (2.0, accent(ui)), StrokeKind::Middle);
    }
}

fn in_hand(editor: &Editor, ui: &Ui, pictures: &mut dyn Pictures) {
    let (bench, camera) = (&editor.bench, editor.camera());
    let keys = &bench.draft().keys;
    let mut nouns = keys.nouns.clone();
    nouns.extend(bench.floating.iter().flat_map(|floating| floating.nouns.clone()));
    let vocabulary =
        Vocabulary::new(&editor.catalog, keys.format, &nouns, editor.owner.as_deref(), keys.requires.keys());
    let mut ghost = ui.painter().clone();
    if let Some((floating, landing)) = bench.floating.as_ref().zip(bench.landing()) {
        let tint = ui.visuals().panel_fill.gamma_multiply(0.55);
        ghost.rect(camera.rect(landing), 3, tint, (2.0, accent(ui)), StrokeKind::Outside);
        let placed = |pos: Pos| camera.cell_rect(Pos::new(landing.min.x + pos.x, landing.min.y + pos.y));
        let things = floating.piece.things().map(|(pos, thing)| (placed(pos), thing));
        for (rect, thing) in things.filter(|(rect, _)| editor.canvas.intersects(*rect)).take(MOST_MARKS) {
            pictures.paint(&ghost, rect, &thing.name, &vocabulary);
        }
        return;
    }
    let hovered = editor.hovered_cell().filter(|_| bench.tool != Tool::Pan || editor.panels.aiming.is_some());
    let Some(cursor) = (if editor.controls.on_keys { Some(bench.cursor()) } else { hovered }) else { return };
    let rect = camera.rect(Region::between(cursor, cursor));
    let color = match bench.tool {
        _ if editor.panels.aiming.is_some() => LINK,
        Tool::Eraser => ui.visuals().error_fg_color,
        Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill => {
            ghost.set_opacity(0.55);
            pictures.paint(&ghost, rect, &bench.brush, &vocabulary);
            ui.visuals().strong_text_color()
        }
        Tool::Eyedropper | Tool::Select | Tool::Pan => ui.visuals().strong_text_color(),
    };
    ui.painter().rect_stroke(rect, 3, (2.0, color), StrokeKind::Middle);
}

fn arrow(painter: &Painter, from: Pos2, to: Pos2, cell: f32, color: Color32) {
    let (along, width) = ((to - from).normalized(), (cell * 0.055).clamp(2.0, 4.0));
    let (head, wing) = (to - along * width * 4.0, along.rot90() * width * 2.2);
    let shadow = Color32::from_black_alpha(color.a() / 2);
    painter.line_segment([from, head], (width + 2.0, shadow));
    painter.line_segment([from, head], (width, color));
    painter.add(Shape::convex_polygon(vec![to, head + wing, head - wing], color, (0.5, shadow)));
}

/// From each cause to each target, for the open rule or, with none open, for all.
fn links(editor: &Editor, painter: &Painter) {
    let (panels, camera) = (&editor.panels, editor.camera());
    let is_shown =
        |index: usize| panels.tab == Tab::Hidden && panels.unfolded.is_none_or(|open| open == Place::Hidden(index));
    let (centre, mut badges) = (|pos: &Pos| camera.cell_rect(*pos).center(), BTreeMap::<Pos, f32>::new());
    for (index, link) in editor.preview().links.iter().enumerate().filter(|(index, _)| is_shown(*index)) {
        for target in &link.targets {
            painter.rect_stroke(camera.cell_rect(*target).shrink(1.0), 5, (1.5, LINK), StrokeKind::Inside);
        }
        // Each cause points at its nearest target and each target is pointed at, without an arrow for every pair.
        let nearest = |of: &Pos, among: &[Pos]| {
            among
                .iter()
                .filter(|other| *other != of)
                .min_by_key(|other| centre(other).distance(centre(of)) as u32)
                .copied()
        };
        let onwards = link.causes.iter().filter_map(|cause| Some((*cause, nearest(cause, &link.targets)?)));
        let backwards = link.targets.iter().filter(|target| !link.causes.contains(target));
        for (from, to) in onwards.chain(backwards.filter_map(|target| Some((nearest(target, &link.causes)?, *target))))
        {
            let inset = (centre(&to) - centre(&from)).normalized() * camera.cell * 0.3;
            arrow(painter, centre(&from) + inset, centre(&to) - inset, camera.cell, LINK);
        }
        for cause in &link.causes {
            let earlier = *badges.entry(*cause).and_modify(|count| *count += 1.0).or_default();
            let badge =
                Rect::from_min_size(camera.cell_rect(*cause).min + vec2(14.0 * earlier, 0.0), Vec2::splat(15.0));
            painter.circle_filled(badge.center(), 7.5, LINK);
            painter.text(badge.center(), Align2::CENTER_CENTER, index + 1, FontId::proportional(10.0), Color32::BLACK);
        }
    }
}

/// A faint line wherever the solution goes, and arrows for the moves that come next. They keep to the right of their
/// way, so that there and back both show.
fn trail(route: &Route, walked: usize, camera: Camera, painter: &Painter) {
    let centre = |pos| camera.cell_rect(pos).center();
    let is_step = |from: Pos, to: Pos| from.x.abs_diff(to.x).saturating_add(from.y.abs_diff(to.y)) == 1;
    let steps = (0..route.moves.len()).filter_map(|index| route.leg(index)).filter(|&(from, to)| is_step(from, to));
    for (from, to) in steps.map(|(from, to)| (from.min(to), from.max(to))).collect::<BTreeSet<_>>() {
        painter.line_segment([centre(from), centre(to)], (1.5, GOOD.gamma_multiply(0.22)));
    }
    for (from, to) in route.next_moves(walked).filter_map(|index| route.leg(index)) {
        let (start, end) = (centre(from), centre(to));
        let along = (end - start).normalized() * camera.cell;
        let (aside, gap) = (along.rot90() * -0.12, along * 0.14);
        if is_step(from, to) {
            arrow(painter, start + aside + gap, end + aside - gap, camera.cell, GOOD);
        } else if from == to {
            painter.circle_stroke(start, camera.cell * 0.16, (2.0, GOOD));
        } else {
            painter.extend(Shape::dashed_line(&[start, end], (2.0, GOOD), 5.0, 5.0));
        }
    }
}
