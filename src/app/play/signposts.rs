//! The entrances and gates of a map: their badges, their descriptions, and finding one.

use egui::{Align2, Color32, Context, FontId, LayerId, Pos2, Rect, vec2};
use miau_content::map::{Access, Place};
use miau_engine::level::Tally;
use miau_engine::{Input, Pos};
use miau_language::tr;

use crate::app::Env;
use crate::app::widgets::{self, FINGER};
use crate::draw::{Camera, Theme, mix};
use crate::narration;
use crate::session::MapVisit;

/// Each look for a way may play thousands of turns.
const MOST_WAYS_TRIED: usize = 8;
/// In points.
const ROOMY_CELL: f32 = 28.0;

/// Why the player cannot go to a cell, if there is a lock on it.
pub(super) fn closed_at(visit: &MapVisit, cell: Pos) -> Option<String> {
    visit.walk.markers.iter().filter(|marker| marker.home == cell).find_map(|marker| match &marker.place {
        Place::Gate { gate, has } => Some(match (gate.counts, gate.needs) {
            (Tally::Wins, count) => tr!("gate-wins", count, has),
            (Tally::WinsHere, count) => tr!("gate-wins-here", count, has),
            (Tally::Bonuses, count) => tr!("gate-bonuses", count, has),
            (Tally::Maps, count) => tr!("gate-maps", count, has),
        }),
        Place::Entrance { access: Access::Closed, .. } => Some(tr!("walk-closed")),
        Place::Entrance { .. } => None,
    })
}

/// The entrances that are open, with their cells, their levels and whether those are won.
fn open_entrances(visit: &MapVisit) -> impl Iterator<Item = (Pos, &str, bool)> {
    visit.walk.shown().into_iter().filter_map(|(cell, marker)| match &marker.place {
        Place::Entrance { level, access, .. } if *access != Access::Closed => {
            Some((cell, level.as_str(), *access == Access::Done))
        }
        _ => None,
    })
}

/// A cell in words, with where it leads or why it is closed.
pub(super) fn contents(visit: &MapVisit, cell: Pos) -> String {
    let game = &visit.walk.game;
    let is_marked = game.state().entities_at(cell).next().is_some();
    let entrance = || {
        let (_, level, is_done) = open_entrances(visit).find(|entrance| entrance.0 == cell)?;
        let name = visit.pack.level(level)?.shown_title();
        Some(if is_done { tr!("walk-leads-to-done", name) } else { tr!("walk-leads-to", name) })
    };
    let more = closed_at(visit, cell).or_else(|| is_marked.then(entrance)?);
    narration::cell_contents(game, cell) + &more.map_or(String::new(), |more| format!(" {more}"))
}

/// The entrance after the one at `from` or underfoot, in the order of the map's file, and the way there.
pub(super) fn next_entrance(visit: &MapVisit, from: Option<Pos>, is_forward: bool) -> Option<(Pos, Vec<Input>)> {
    let mut cells = Vec::from_iter(open_entrances(visit).map(|entrance| entrance.0));
    if !is_forward {
        cells.reverse();
    }
    let from = from.or(visit.walk.walker());
    let start = cells.iter().position(|&cell| Some(cell) == from).map_or(0, |place| place + 1);
    cells.rotate_left(start);
    cells.into_iter().take(MOST_WAYS_TRIED).find_map(|cell| Some((cell, visit.walk.way_to(cell)?)))
}

/// The cell of a click. However small the cells are, an entrance or a gate has a finger's room.
pub(super) fn cell_meant(ctx: &Context, env: &Env, visit: &MapVisit, camera: Camera, point: Pos2) -> Option<Pos> {
    let scale = ctx.pixels_per_point();
    let offset = |cell: Pos| camera.centre(vec2(cell.x.into(), cell.y.into())) / scale - point;
    let marked = visit.walk.shown().into_iter().map(|(cell, _)| cell).filter(|_| env.device.uses_touch);
    let near = marked.filter(|&cell| offset(cell).abs().max_elem() <= FINGER / 2.0);
    near.min_by_key(|&cell| offset(cell).length_sq() as u32).or(camera.cell_at(point * scale, visit.map.size()))
}

/// A number on each entrance, which is filled once that is won, and on each gate how far the player has got.
pub(super) fn draw_badges(ctx: &Context, visit: &MapVisit, theme: &Theme, area: Rect, camera: Camera) {
    let (painter, cell) =
        (ctx.layer_painter(LayerId::background()).with_clip_rect(area), camera.cell / ctx.pixels_per_point());
    let font = FontId::new((cell * 0.22).clamp(9.0, 16.0), widgets::bold());
    for (pos, marker) in visit.walk.shown().into_iter().filter(|_| cell >= 14.0) {
        let (text, is_done) = match &marker.place {
            Place::Gate { gate, has } => (format!("{has}/{}", gate.needs), false),
            // In small cells a badge hides its entrance, so only those that say much are drawn.
            Place::Entrance { number: None, access: Access::Open, .. }
            | Place::Entrance { access: Access::Closed, .. }
                if cell < ROOMY_CELL =>
            {
                continue;
            }
            Place::Entrance { number, access, .. } => {
                let tick = if *access == Access::Done { "✓" } else { "" };
                (number.map_or(format!("{tick}→"), |number| format!("{tick}{number}")), *access == Access::Done)
            }
        };
        let (fill, ink) = if is_done {
            (theme.accent, mix(theme.accent, Color32::BLACK, 0.88))
        } else {
            (theme.raised(0.16), theme.ink)
        };
        let foot = camera.centre(vec2(pos.x.into(), f32::from(pos.y) + 0.5)) / ctx.pixels_per_point();
        let galley = painter.layout_no_wrap(text, font.clone(), ink);
        let label = Align2::CENTER_CENTER.anchor_size(foot, galley.size());
        painter.rect(
            label.expand2(vec2(font.size * 0.45, 1.0)),
            40,
            fill,
            (1.5, theme.board),
            egui::StrokeKind::Outside,
        );
        painter.galley(label.min, galley, ink);
    }
}
