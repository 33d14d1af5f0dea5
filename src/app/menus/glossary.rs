//! Every word, and what it does.

use egui::{Context, Sense, Ui};
use miau_engine::{BuiltIn, Format};

use crate::app::{Env, Go, Icons, Output, Screen, widgets};
use crate::draw::{Art, WordClass, WordState};

pub(super) struct Glossary;

impl Screen for Glossary {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        let back = widgets::header(ctx, &env.theme, "Glossary", |_| {});
        widgets::page(ctx, 900.0, |ui| {
            widgets::faint(
                ui,
                &env.theme,
                "Words in a row or a column, read left to right or top to bottom, make a rule: ROCK IS PUSH. Every word can be pushed.",
            );
            for (heading, class) in [
                ("Properties", WordClass::Property),
                ("Verbs, operators and conditions", WordClass::Operator),
                ("Special nouns", WordClass::Noun),
            ] {
                let words = BuiltIn::all(Format::NEWEST)
                    .filter(|word| WordClass::from(word.class()) == class)
                    .map(|word| (word.name(), word.help()));
                section(ui, env, &mut out.icons, heading, class, &words.collect::<Vec<_>>());
            }
            for inventor in env.library.catalog.mods().iter().filter(|each| !each.properties.is_empty()) {
                let words = inventor.properties.iter().map(|(name, property)| (name.as_str(), property.help.as_str()));
                section(
                    ui,
                    env,
                    &mut out.icons,
                    &format!("From {}", inventor.name),
                    WordClass::Property,
                    &words.collect::<Vec<_>>(),
                );
            }
        });
        back
    }
}

fn section(ui: &mut Ui, env: &Env, icons: &mut Icons, heading: &str, class: WordClass, words: &[(&str, &str)]) {
    ui.add_space(10.0);
    widgets::caption(ui, &env.theme, heading);
    let columns = if ui.available_width() > 620.0 { 2 } else { 1 };
    for row in words.chunks(columns) {
        ui.columns(columns, |cells| {
            for (ui, (name, help)) in cells.iter_mut().zip(row) {
                ui.horizontal(|ui| {
                    // It can take the focus, so that the arrow keys scroll through the list.
                    let tile = widgets::reveal(
                        ui.allocate_response(egui::Vec2::splat(46.0), Sense::focusable_noninteractive()),
                    );
                    if ui.is_rect_visible(tile.rect) {
                        let art = Art::word(
                            name,
                            class,
                            WordState::Live,
                            None,
                            env.theme.word(&env.palette, name, class, None),
                            &env.theme,
                        );
                        icons.image(ui.ctx(), art, 46.0).paint_at(ui, tile.rect);
                    }
                    if tile.has_focus() {
                        ui.painter().rect_stroke(tile.rect, 9, (2.0, env.theme.accent), egui::StrokeKind::Outside);
                    }
                    ui.add(egui::Label::new(*help).wrap());
                });
            }
        });
    }
}
