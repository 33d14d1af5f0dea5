//! The pointer on the board: a swipe or a drag moves, and resting on a cell lists what is there.

use egui::{Context, Event, Id, LayerId, Order, PointerButton, Pos2, Rect, RichText};
use miau_engine::{Game, Property};
use miau_language::{authored, tr};

use super::board_view::BoardView;
use crate::app::{Env, Icons, widgets};
use crate::draw::{Art, Audience, Camera, WordState};
use crate::store::Action;

/// How far the pointer has to go for the first move, in points.
const SWIPE: f32 = 24.0;
/// However far it goes within this time, a swipe is one move. After that it is a drag, a move for each cell.
const SWIPE_SECONDS: f64 = 0.25;
const MOST_LISTED: usize = 12;

#[derive(Default)]
pub(super) struct Swipe {
    /// Where the board was drawn last.
    board: Option<(Rect, Camera)>,
    /// Where the pointer was at its press or its last move.
    anchor: Option<Pos2>,
    first_move_at: Option<f64>,
    /// Where the last swipe that made a move was let go.
    end: Option<Pos2>,
}

/// A tooltip does not count as covering the board: a finger can land on one without having moved it away first.
fn is_on_board(ctx: &Context, area: Rect, point: Pos2) -> bool {
    let is_clear = |layer: LayerId| layer == LayerId::background() || layer.order == Order::Tooltip;
    area.contains(point) && ctx.layer_id_at(point).is_none_or(is_clear)
}

impl Swipe {
    pub fn place_on(&mut self, area: Rect, camera: Camera) {
        self.board = Some((area, camera));
    }

    /// Reads the events one by one, so that a swipe that begins and ends within a frame still counts.
    pub fn read(&mut self, ctx: &Context) -> Vec<Action> {
        let Some((area, camera)) = self.board else { return Vec::new() };
        let (now, events) = ctx.input(|input| (input.time, input.events.clone()));
        let stride = (camera.cell / ctx.pixels_per_point()).max(1.5 * SWIPE);
        let mut moves = Vec::new();
        for event in events {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                    *self = Swipe {
                        anchor: is_on_board(ctx, area, pos).then_some(pos),
                        board: self.board,
                        ..Swipe::default()
                    };
                }
                Event::PointerButton { pos, button: PointerButton::Primary, .. } => {
                    moves.extend(self.follow(pos, now, stride));
                    (self.anchor, self.end) = (None, self.first_move_at.and(Some(pos)));
                }
                Event::PointerMoved(pos) => moves.extend(self.follow(pos, now, stride)),
                _ => {}
            }
        }
        moves
    }

    /// Where the board was just clicked or tapped, with no move made of it.
    pub fn tap(&self, ctx: &Context, area: Rect) -> Option<Pos2> {
        let tap = ctx.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
        tap.filter(|&point| self.first_move_at.is_none() && is_on_board(ctx, area, point))
    }

    /// The pointer is where a swipe left it, which is no question about that cell.
    pub fn has_just_ended(&self, ctx: &Context) -> bool {
        self.end.is_some() && self.end == ctx.pointer_hover_pos()
    }

    fn follow(&mut self, pos: Pos2, now: f64, stride: f32) -> Option<Action> {
        let anchor = self.anchor.as_mut()?;
        let way = pos - *anchor;
        let is_still_swiping = self.first_move_at.is_some_and(|first| now - first < SWIPE_SECONDS);
        if !is_still_swiping && way.abs().max_elem() < self.first_move_at.map_or(SWIPE, |_| stride) {
            return None;
        }
        *anchor = pos;
        self.first_move_at.get_or_insert(now);
        (!is_still_swiping).then_some(match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => Action::Right,
            (true, false, _) => Action::Left,
            (false, _, true) => Action::Down,
            (false, _, false) => Action::Up,
        })
    }
}

/// Lists the cell under a resting pointer, top first. It names no property: one may come from a hidden rule.
pub(super) fn describe_cell(
    ctx: &Context,
    env: &Env,
    icons: &mut Icons,
    (game, board): (&Game, &BoardView),
    area: Rect,
    camera: Camera,
) {
    let (pointer, level) = (ctx.input(|input| input.pointer.clone()), game.level());
    let Some(point) = pointer.hover_pos().filter(|&point| is_on_board(ctx, area, point) && !pointer.any_down()) else {
        return;
    };
    let rested = pointer.time_since_last_movement();
    let pointed_at = env.now - f64::from(rested.min(pointer.time_since_last_click()));
    // The times are rounded, and a click that made a move or opened the level must not count.
    let is_latest = pointed_at > board.last_turn_at + 0.001;
    let Some(cell) = camera.cell_at(point * ctx.pixels_per_point(), level.size()).filter(|_| is_latest) else { return };
    if rested < 0.3 {
        return ctx.request_repaint_after_secs(0.3 - rested);
    }
    let mut stack: Vec<_> = game
        .state()
        .entities_at(cell)
        .filter(|(_, properties)| board.audience == Audience::Author || !properties.has(Property::HIDDEN))
        .collect();
    stack.sort_by_key(|(entity, properties)| {
        std::cmp::Reverse((properties.has(Property::YOU), entity.kind.is_word(), entity.id))
    });
    if stack.is_empty() {
        return;
    }
    egui::show_tooltip_at_pointer(ctx, LayerId::background(), Id::new("cell"), |ui| {
        for (entity, properties) in stack.iter().take(MOST_LISTED) {
            let label = level.lexicon.noun(entity.kind.noun()).look.label.as_deref().map(authored);
            let facing = level
                .facing_shows(entity.kind, *properties)
                .then(|| tr!("cell-facing", direction = entity.facing.shown()));
            let flags = [(Property::LOCKED, tr!("cell-locked")), (Property::HIDDEN, tr!("cell-hidden"))]
                .map(|(flag, text)| properties.has(flag).then_some(text));
            let help = entity.kind.as_word().and_then(|word| level.lexicon.help(word));
            let notes: Vec<String> = facing.into_iter().chain(flags.into_iter().flatten()).chain(help).collect();
            ui.horizontal(|ui| {
                ui.add(icons.image(ctx, Art::of(level, entity.kind, WordState::Live, &env.theme), 30.0));
                ui.label(widgets::strong(label.unwrap_or_else(|| level.lexicon.name(entity.kind).shown()), 14.5));
                ui.add(
                    egui::Label::new(RichText::new(miau_language::list(&notes)).size(12.5).color(env.theme.faint()))
                        .wrap(),
                );
            });
        }
        if stack.len() > MOST_LISTED {
            ui.weak(tr!("and-more", count = stack.len() - MOST_LISTED));
        }
    });
}
