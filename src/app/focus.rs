//! Moving between buttons without a pointer. egui does it for the arrow keys once something has the focus.

use egui::{Context, Key, Rect, Vec2, WidgetRect};

use super::PadEvent;
use crate::store::Action;

pub(super) fn clear(ctx: &Context) {
    ctx.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
}

/// Gives the first arrow key something to start from, and moves the focus for a gamepad.
pub(super) fn steer(ctx: &Context, pad: &[PadEvent]) {
    let heading = pad.iter().find_map(|event| match event {
        PadEvent::Pressed(Action::Up) => Some(Vec2::UP),
        PadEvent::Pressed(Action::Right) => Some(Vec2::RIGHT),
        PadEvent::Pressed(Action::Down) => Some(Vec2::DOWN),
        PadEvent::Pressed(Action::Left) => Some(Vec2::LEFT),
        _ => None,
    });
    let focused = ctx.memory(|memory| memory.focused());
    let arrows = [Key::ArrowUp, Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft];
    let arrow_pressed = ctx.input(|input| arrows.iter().any(|&key| input.key_pressed(key)));
    if heading.is_none() && !(arrow_pressed && focused.is_none()) {
        return;
    }
    let mut widgets: Vec<WidgetRect> = ctx
        .viewport(|viewport| viewport.prev_pass.widgets.layers().flat_map(|(_, widgets)| widgets.to_vec()).collect());
    ctx.memory(|memory| {
        widgets.retain(|widget| {
            widget.enabled && widget.sense.is_focusable() && memory.allows_interaction(widget.layer_id)
        })
    });
    let from = widgets.iter().find(|widget| Some(widget.id) == focused).map(|widget| widget.rect);
    let distance = |to: Rect| match from.zip(heading) {
        None => Some(to.left() + 10.0 * to.top()),
        Some((from, heading)) => {
            let way = to.center() - from.center();
            (way.dot(heading) > 1.0).then(|| way.dot(heading) + 3.0 * way.dot(heading.rot90()).abs())
        }
    };
    let nearest = widgets
        .iter()
        .filter_map(|widget| Some((distance(widget.rect)?, widget.id)))
        .min_by(|one, other| one.0.total_cmp(&other.0));
    nearest.into_iter().for_each(|(_, id)| ctx.memory_mut(|memory| memory.request_focus(id)));
}
