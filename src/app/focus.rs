//! Moving between buttons with the arrow keys or a gamepad.
//!
//! egui has a rule of its own for the arrow keys, but it leaves a dialog, chooses at random among buttons that are
//! equally near, and knows no gamepad. So the step is taken here, and egui's is overruled.

use egui::{Context, Event, Id, Key, Rangef, Rect, TextEdit, WidgetRect};
use miau_engine::Dir;

use super::controls::PadEvent;
use crate::store::Action;

const WAYS: [(Action, Key, Dir); 4] = [
    (Action::Up, Key::ArrowUp, Dir::Up),
    (Action::Right, Key::ArrowRight, Dir::Right),
    (Action::Down, Key::ArrowDown, Dir::Down),
    (Action::Left, Key::ArrowLeft, Dir::Left),
];

pub(super) fn clear(ctx: &Context) {
    ctx.memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
}

/// A text field has the keys.
pub(super) fn is_typing(ctx: &Context) -> bool {
    ctx.memory(|memory| memory.focused()).is_some_and(|id| TextEdit::load_state(ctx, id).is_some())
}

/// For a screen whose keys play: Tab may go to a button, and any of those keys comes back to the board.
pub(super) fn yield_to_board(ctx: &Context, actions: &[Action]) {
    if !actions.is_empty() {
        clear(ctx);
    }
}

#[derive(Default)]
pub(super) struct Focus {
    /// Where the last frame's step led. egui took its own after that frame was drawn.
    chosen: Option<Id>,
}

impl Focus {
    pub fn steer(&mut self, ctx: &Context, pad: &[PadEvent]) {
        self.chosen.take().into_iter().for_each(|id| ctx.memory_mut(|memory| memory.request_focus(id)));
        let of_key = |event: &Event| match event {
            Event::Key { key, pressed: true, .. } => WAYS.iter().find(|way| way.1 == *key),
            _ => None,
        };
        let of_pad = |event: &PadEvent| WAYS.iter().find(|way| *event == PadEvent::Pressed(way.0));
        let is_text_field = |id: Id| TextEdit::load_state(ctx, id).is_some();
        let focused = ctx.memory(|memory| memory.focused());
        let mut steps: Vec<_> = ctx.input(|input| input.events.iter().filter_map(of_key).collect());
        if is_typing(ctx) {
            // The others move the cursor.
            steps.retain(|way| matches!(way.2, Dir::Up | Dir::Down));
        }
        steps.extend(pad.iter().filter_map(of_pad));
        if steps.is_empty() {
            return;
        }
        let mut widgets: Vec<WidgetRect> = ctx
            .viewport(|viewport| viewport.prev_pass.widgets.layers().flat_map(|(_, layer)| layer.to_vec()).collect());
        widgets.retain(|widget| {
            // Scroll areas and their bars would take the focus too.
            let is_control = widget.sense.is_focusable() && (!widget.sense.senses_drag() || is_text_field(widget.id));
            widget.enabled && is_control && ctx.memory(|memory| memory.allows_interaction(widget.layer_id))
        });
        let start = widgets.iter().find(|widget| Some(widget.id) == focused);
        let end = steps.iter().fold(start, |from, way| nearest(&widgets, from.map(|it| it.rect), way.2).or(from));
        self.chosen = end.map(|widget| widget.id);
        self.chosen.into_iter().for_each(|id| ctx.memory_mut(|memory| memory.request_focus(id)));
        ctx.request_repaint();
    }
}

/// Among those that are equally near, and when there is nothing to start from, it is the first in reading order.
fn nearest(widgets: &[WidgetRect], from: Option<Rect>, heading: Dir) -> Option<&WidgetRect> {
    let cost = |to: Rect| from.map_or(Some(0.0), |from| distance(from, to, heading));
    let rank = |rect: Rect| Some([cost(rect)?, rect.top(), rect.left()].map(|points| points.round() as i64));
    widgets.iter().filter_map(|widget| Some((rank(widget.rect)?, widget))).min_by_key(|ranked| ranked.0).map(|it| it.1)
}

/// From edge to edge, with a way to the side counting for more. `None` if `to` does not lie that way.
fn distance(from: Rect, to: Rect, heading: Dir) -> Option<f32> {
    let apart = |one: Rangef, other: Rangef| (one.min - other.max).max(other.min - one.max);
    let (ahead, aside) = match heading {
        Dir::Up => (from.top() - to.bottom(), apart(from.x_range(), to.x_range())),
        Dir::Down => (to.top() - from.bottom(), apart(from.x_range(), to.x_range())),
        Dir::Left => (from.left() - to.right(), apart(from.y_range(), to.y_range())),
        Dir::Right => (to.left() - from.right(), apart(from.y_range(), to.y_range())),
    };
    let is_sideways = matches!(heading, Dir::Left | Dir::Right);
    let detour = match aside < 0.0 {
        true => 0.0,
        // Left and Right keep to their row for as long as that goes on.
        false if is_sideways => 1000.0 + 3.0 * aside,
        false => 20.0 + aside / 4.0,
    };
    (ahead > -1.0).then_some(ahead + detour)
}
