//! A number with two buttons, where a slider would trap the arrow keys.

use std::ops::RangeInclusive;

use egui::{Label, RichText, Ui};
use miau_language::tr;

use crate::app::accessibility::named;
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
        let mut button = |ui: &mut Ui, sign: &str, name: String, to: u32| {
            // At the end of the range it only looks disabled, so that it keeps the focus.
            let to = to.clamp(*range.start(), *range.end());
            let sign = if to == value { RichText::new(sign).weak() } else { RichText::new(sign) };
            if named(widgets::fitted_button(ui, egui::vec2(36.0, 28.0), sign), &name).clicked() {
                new = Some(to);
            }
        };
        button(ui, "−", tr!("stepper-less", label, shown), value.saturating_sub(step));
        ui.add_sized([84.0, 28.0], Label::new(widgets::fitted(ui, shown.into(), 84.0)));
        button(ui, "+", tr!("stepper-more", label, shown), value.saturating_add(step));
    });
    new
}
