//! The bar that stays at the foot of the window while a test fails.

use egui::{Align, Context, Label, Layout, RichText, Sense, TopBottomPanel, Ui};
use miau_language::tr;

use crate::app::{Go, HostRequest, widgets};
use crate::desktop::{Desktop, ModResults};
use crate::draw::{Theme, mix};

/// One line for the first mod whose tests fail. While a mod has an error, only that is shown.
pub fn failure_bar(ctx: &Context, theme: &Theme, desktop: &mut Desktop) -> Option<Go> {
    let is_broken = desktop.content.mods.iter().any(|status| status.is_broken());
    let is_told = |each: &&mut ModResults| each.is_shown && each.failures().next().is_some();
    let failing = desktop.tests.mods.iter_mut().find(is_told).filter(|_| !is_broken && !desktop.shows_tests)?;
    let frame = widgets::bar(theme).fill(mix(theme.panel, theme.accent, 0.1));
    let panel = TopBottomPanel::bottom("failing tests").frame(frame).show_separator_line(false);
    panel.show(ctx, |ui| ui.horizontal(|ui| line(ui, theme, failing)).inner).inner
}

fn line(ui: &mut Ui, theme: &Theme, failing: &mut ModResults) -> Option<Go> {
    // They take no focus, which belongs to the screen above. The Mods screen leads to the tests by keys.
    let button = |ui: &mut Ui, text: String| ui.add(egui::Button::new(text).sense(Sense::CLICK)).clicked();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        failing.is_shown = !button(ui, tr!("results-hide"));
        let shows =
            button(ui, if widgets::is_narrow(ui.ctx()) { tr!("results-show") } else { tr!("results-show-difference") });
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            let heading = widgets::strong(format!("{}: {}", failing.id, failing.tally()), 14.5).color(theme.accent);
            ui.add(Label::new(heading).truncate());
            if let Some(first) = failing.failures().next().filter(|_| ui.available_width() > 60.0) {
                let cause = tr!("results-first-failure", test = first.name, cause = first.cause().unwrap_or_default());
                ui.add(Label::new(RichText::new(cause).color(theme.ink)).truncate());
            }
        });
        shows.then(|| Go::Host(HostRequest::Tests(failing.key.clone())))
    })
    .inner
}
