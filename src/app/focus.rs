//! Moving between buttons without a pointer. egui does it for the arrow keys once something has the focus.

use egui::{Context, Id, Key, Rect, Vec2, WidgetRect};

use super::PadEvent;
use crate::store::Action;

pub(super) fn clear(ctx: &Context) {
    ctx.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
}

/// Gives the first arrow key something to start from, keeps the arrows within a dialog, and moves the focus for a gamepad.
pub(super) fn steer(ctx: &Context, pad: &[PadEvent]) {
    const WAYS: [(Action, Key, Vec2); 4] = [
        (Action::Up, Key::ArrowUp, Vec2::UP),
        (Action::Right, Key::ArrowRight, Vec2::RIGHT),
        (Action::Down, Key::ArrowDown, Vec2::DOWN),
        (Action::Left, Key::ArrowLeft, Vec2::LEFT),
    ];
    let by_pad = WAYS.iter().find(|way| pad.contains(&PadEvent::Pressed(way.0))).map(|way| way.2);
    let by_key = WAYS.iter().find(|way| ctx.input(|input| input.key_pressed(way.1))).map(|way| way.2);
    let mut focused = ctx.memory(|memory| memory.focused());
    // egui's own step may land on a widget that a dialog covers. That step is taken again here.
    let last_step: Option<(Id, Vec2)> =
        ctx.data_mut(|data| std::mem::replace(data.get_temp_mut_or(Id::new("step"), None), focused.zip(by_key)));
    let layer = focused.and_then(|id| ctx.viewport(|viewport| Some(viewport.prev_pass.widgets.get(id)?.layer_id)));
    let strayed =
        last_step.filter(|_| layer.is_some_and(|layer| !ctx.memory(|memory| memory.allows_interaction(layer))));
    if let Some((from, _)) = strayed {
        ctx.memory_mut(|memory| memory.request_focus(*focused.insert(from)));
    }
    let heading = by_pad.or(strayed.map(|(_, heading)| heading));
    if heading.is_none() && !(by_key.is_some() && focused.is_none()) {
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
