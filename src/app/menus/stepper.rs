//! A number with two buttons, where a slider would trap the arrow keys.

use std::ops::RangeInclusive;

use egui::{Button, Label, RichText, Ui};

use crate::app::widgets;

/// Returns the new value, if one of the buttons was clicked. `shown` is how the present one reads.
pub(super) fn show(
    ui: &mut Ui,
    label: &str,
    shown: &str,
    value: u32,
    range: RangeInclusive<u32>,
    step: u32,
) -> Option<u32> {
    let mut new = None;
    widgets::row(ui, label, |ui| {
        let mut button = |ui: &mut Ui, sign: &str, to: u32| {
            // At the end of the range it only looks disabled, so that it keeps the focus.
            let to = to.clamp(*range.start(), *range.end());
            let sign = if to == value { RichText::new(sign).weak() } else { RichText::new(sign) };
            if widgets::reveal(ui.add_sized([36.0, 28.0], Button::new(sign))).clicked() {
                new = Some(to);
            }
        };
        button(ui, "−", value.saturating_sub(step));
        ui.add_sized([84.0, 28.0], Label::new(shown));
        button(ui, "+", value.saturating_add(step));
    });
    new
}
