//! Lines that are shown over every screen for a few seconds.

use egui::{Area, Context, Id, Order, Rect, TextStyle, pos2, vec2};

use super::output::Notice;
use super::widgets;
use crate::draw::Theme;

const WIDEST: f32 = 540.0;
const GAP: f32 = 6.0;
/// Keeps notices clear of the buttons at the bottom.
const BOTTOM_MARGIN: f32 = 68.0;

/// `bottom` is where the screen ends, above any errors. They are painted, and are no widgets, so a click goes through to what is beneath.
///
/// A dialog, and the lower part of a small screen, are full of buttons. Then they go to the top.
pub(super) fn show(ctx: &Context, notices: &mut Vec<Notice>, theme: &Theme, now: f64, bottom: f32) {
    notices.retain(|notice| notice.until.is_none_or(|until| now < until));
    if notices.is_empty() {
        return widgets::keep_dialogs_below(ctx, 0.0);
    }
    let layer = Area::new(Id::new("notices")).order(Order::Tooltip).interactable(false).fixed_pos(pos2(0.0, 0.0));
    let painter = ctx.layer_painter(layer.show(ctx, |_| {}).response.layer_id);
    let (screen, frame) = (ctx.screen_rect(), widgets::banner(theme, theme.raised(0.35)));
    let (font, margin) = (TextStyle::Body.resolve(&ctx.style()), frame.total_margin().sum());
    let width = (screen.width() - 24.0).min(WIDEST) - margin.x;
    let mut galleys = Vec::new();
    for Notice { text, until } in notices {
        // A longer line stays longer.
        let until = *until.get_or_insert(now + 3.0 + text.len() as f64 / 18.0);
        ctx.request_repaint_after_secs((until - now) as f32);
        galleys.push(painter.layout(text.clone(), font.clone(), theme.ink, width));
    }
    let height: f32 = galleys.iter().map(|galley| galley.size().y + margin.y + GAP).sum();
    let has_dialog = ctx.memory(|memory| memory.top_modal_layer().is_some());
    let is_at_top = has_dialog || widgets::is_small(ctx);
    let mut top = if is_at_top { GAP } else { bottom - BOTTOM_MARGIN - height + GAP };
    for galley in galleys {
        let left = if is_at_top { (screen.width() - galley.size().x - margin.x) / 2.0 } else { 12.0 };
        let text = Rect::from_min_size((pos2(left, top) + margin / 2.0).round(), galley.size());
        top += (galley.size() + margin + vec2(0.0, GAP)).y;
        painter.add(frame.paint(text));
        painter.galley(text.min, galley, theme.ink);
    }
    widgets::keep_dialogs_below(ctx, if is_at_top { top } else { 0.0 });
}
