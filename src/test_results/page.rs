//! The screen that lists a mod's tests, with the difference of each that fails. It follows every reload.

use egui::{Align, Context, Label, Layout, RichText, Ui};
use miau_content::mod_tests::TestResult;
use miau_engine::Catalog;
use miau_language::tr;

use super::boards;
use crate::app::play::Watch;
use crate::app::{Env, Go, Output, Screen, widgets};
use crate::desktop::SharedDesktop;
use crate::draw::Theme;
use crate::editing::Icons;

/// Failures that are shown in full. Of the others there are only the names.
const MOST_IN_FULL: usize = 20;

pub struct TestsPage {
    desktop: SharedDesktop,
    /// The mod's [`crate::mods::ModStatus::key`].
    key: String,
}

impl TestsPage {
    pub fn new(desktop: SharedDesktop, key: String) -> TestsPage {
        desktop.borrow_mut().shows_tests = true;
        TestsPage { desktop, key }
    }
}

impl Drop for TestsPage {
    fn drop(&mut self) {
        self.desktop.borrow_mut().shows_tests = false;
    }
}

impl Screen for TestsPage {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let (desktop, theme) = (self.desktop.borrow(), env.theme);
        let Some(tested) = desktop.tests.of(&self.key) else {
            let back = widgets::header(ctx, &theme, &tr!("results-title"), |_| {});
            widgets::page(ctx, 900.0, |ui| widgets::faint(ui, &theme, tr!("results-none")));
            return back;
        };
        let mut go = widgets::header(ctx, &theme, &tr!("results-title-of", id = tested.id), |ui| {
            ui.label(widgets::strong(tested.tally(), 16.0));
        });
        widgets::page(ctx, 900.0, |ui| {
            for result in tested.failures().take(MOST_IN_FULL) {
                let watch = failure(ui, &theme, result, (&tested.id, &tested.catalog), out);
                go = go.take().or(watch);
            }
            let passed = tested.results.iter().filter(|result| result.passed());
            list(ui, &theme, &tr!("results-also-failing"), tested.failures().skip(MOST_IN_FULL).collect());
            list(ui, &theme, &tr!("results-passing"), passed.collect());
            widgets::faint(ui, &theme, tr!("results-run-again"));
        });
        go
    }
}

fn list(ui: &mut Ui, theme: &Theme, heading: &str, results: Vec<&TestResult>) {
    if results.is_empty() {
        return;
    }
    widgets::group(ui, theme, heading, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for result in results {
            ui.add(Label::new(format!("{} {}", if result.passed() { "✓" } else { "✗" }, result.name)).wrap());
            widgets::problems(ui, &result.problems, 3);
        }
    });
}

fn failure(
    ui: &mut Ui,
    theme: &Theme,
    result: &TestResult,
    (owner, catalog): (&str, &Catalog),
    out: &mut Output,
) -> Option<Go> {
    let mut go = None;
    widgets::card(theme).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if let Some(level) = result.level.as_ref().filter(|_| !result.moves.is_empty())
                    && widgets::reveal(ui.button(tr!("results-watch"))).clicked()
                {
                    go = Go::push(Watch::new(level.clone(), result.moves.clone()));
                }
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(widgets::strong(format!("✗ {}", result.name), 16.0)).truncate());
                });
            });
        });
        widgets::problems(ui, &result.problems, 5);
        let Some(level) = &result.level else { return };
        widgets::faint(ui, theme, format!("{}, {}", result.place(), result.moment()));
        result.differences.iter().for_each(|line| _ = ui.add(Label::new(line).wrap()));
        result.notes.iter().for_each(|line| _ = ui.add(Label::new(RichText::new(line).color(theme.faint())).wrap()));
        if let Some(comparison) = &result.boards {
            let mut pictures = Icons {
                textures: &mut out.icons,
                theme: *theme,
                palette: level.palette.clone(),
                style: Default::default(),
            };
            ui.add_space(4.0);
            boards::show(ui, comparison, &mut pictures, &level.file.vocabulary_for_pieces(catalog, Some(owner)));
        }
    });
    go
}
