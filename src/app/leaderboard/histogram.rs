//! How many players took how many moves, with the player's own bar picked out.

use egui::{Align2, FontId, Rect, Sense, Ui, pos2, vec2};
use miau_content::leaderboard::{Bar, binned};
use miau_language::{list, tr};

use crate::app::{accessibility, widgets};
use crate::draw::Theme;

const MOST_BARS: u32 = 8;
const WIDEST_BAR: f32 = 56.0;
/// The room for a number above a bar, and for one below.
const LABEL: f32 = 14.0;

pub(super) fn show(ui: &mut Ui, theme: &Theme, histogram: &[Bar], own_moves: Option<u32>) {
    let bins = binned(histogram, MOST_BARS);
    let Some(tallest) = bins.iter().map(|bin| bin.2).max().filter(|&most| most > 0) else { return };
    let height = if widgets::is_small(ui.ctx()) { 56.0 } else { 72.0 };
    let (area, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (width, font) = ((area.width() / bins.len() as f32).min(WIDEST_BAR), FontId::proportional(11.0));
    for (place, &(from, to, players)) in bins.iter().enumerate() {
        let (middle, foot) =
            (area.center().x + (place as f32 + 0.5 - bins.len() as f32 / 2.0) * width, area.bottom() - LABEL);
        let top = foot - ((height - 2.0 * LABEL) * players as f32 / tallest as f32).max(1.0);
        let is_own = own_moves.is_some_and(|moves| (from..=to).contains(&moves));
        let (fill, ink) = if is_own { (theme.accent, theme.ink) } else { (theme.raised(0.25), theme.faint()) };
        let painter = ui.painter();
        painter.rect_filled(
            Rect::from_x_y_ranges(middle - width / 2.0 + 2.0..=middle + width / 2.0 - 2.0, top..=foot),
            3,
            fill,
        );
        let more = if to > from && place + 1 == bins.len() { "+" } else { "" };
        painter.text(pos2(middle, area.bottom()), Align2::CENTER_BOTTOM, format!("{from}{more}"), font.clone(), ink);
        if players > 0 {
            let mark = if is_own { "★ " } else { "" };
            painter.text(pos2(middle, top - 1.0), Align2::CENTER_BOTTOM, format!("{mark}{players}"), font.clone(), ink);
        }
    }
    let told = |&(from, to, count): &(u32, u32, u64)| {
        let moves = if from == to { from.to_string() } else { format!("{from}–{to}") };
        tr!("leaderboard-bar", moves, count)
    };
    accessibility::named(response, &list(bins.iter().filter(|bin| bin.2 > 0).map(told)));
}
