//! When a click changes the screen, the second half of a double click must not press what has appeared beneath it.

use egui::{Context, Id, LayerId, Order, Rect, Sense, Ui, UiBuilder, Vec2};

use super::widgets::HEADER_HEIGHT;

const SECONDS: f64 = 0.35;
/// The side of the square round the first click in which a second one is ignored.
const SIDE: f32 = 48.0;

#[derive(Default)]
pub(super) struct DoubleClickGuard {
    /// With the time at which it ends.
    covered: Option<(Rect, f64)>,
}

impl DoubleClickGuard {
    /// Call it in the frame that changed the screen. Back stays in its place, and may be clicked twice on purpose.
    pub fn arm(&mut self, ctx: &Context) {
        self.covered = ctx.input(|input| {
            let click =
                input.pointer.interact_pos().filter(|pos| input.pointer.any_click() && pos.y > HEADER_HEIGHT)?;
            Some((Rect::from_center_size(click, Vec2::splat(SIDE)), input.time + SECONDS))
        });
    }

    /// Covers the place with an unseen widget. egui finds what a press hits among the widgets of the frame before.
    pub fn guard(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        self.covered.take_if(|(_, until)| now >= *until);
        if let Some((rect, until)) = self.covered {
            let id = Id::new("double click guard");
            let on_top = UiBuilder::new().layer_id(LayerId::new(Order::Tooltip, id)).max_rect(rect);
            Ui::new(ctx.clone(), id, on_top).interact(rect, id.with("cover"), Sense::CLICK | Sense::DRAG);
            ctx.request_repaint_after_secs((until - now) as f32);
        }
    }
}
