//! The rules in force, each in the colours of its words.

use egui::text::LayoutJob;
use egui::{Color32, FontId, Frame, Label, Margin, Stroke, TextFormat, Ui, Vec2, vec2};
use miau_engine::words::fold;
use miau_engine::{Kind, Level, RuleRecord, Word};
use miau_language::{tile, tr};

use crate::app::{Icons, widgets};
use crate::draw::{Art, Theme, WordState, mix};
use crate::narration;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RuleState {
    Holding,
    New,
    Overruled,
    Broken,
}

/// A row each, behind the picture of its subject.
pub(super) fn in_rows<'a>(
    ui: &mut Ui,
    theme: &Theme,
    icons: &mut Icons,
    level: &Level,
    rules: impl Iterator<Item = (&'a RuleRecord, RuleState)>,
) {
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (2.0, 26.0);
        for (rule, state) in rules {
            let fill =
                if state == RuleState::New { mix(theme.panel, theme.accent, 0.16) } else { Color32::TRANSPARENT };
            Frame::new().fill(fill).corner_radius(7).inner_margin(Margin::symmetric(4, 0)).show(ui, |ui| {
                ui.set_width(ui.available_width());
                ui.horizontal(|ui| {
                    let subject = level.lexicon.word(&fold(&rule.subject));
                    match level.lexicon.nouns().find(|(noun, _)| subject == Some(Word::Noun(*noun))) {
                        Some((noun, _)) => {
                            _ = ui.add(icons.image(
                                ui.ctx(),
                                Art::of(level, Kind::object(noun), WordState::Live, theme),
                                22.0,
                            ))
                        }
                        None => _ = ui.allocate_space(Vec2::splat(22.0)),
                    }
                    ui.add(Label::new(text_of(theme, level, rule, state, 14.5)).wrap());
                });
            });
        }
    });
}

/// As many to a line as fit, for a phone.
pub(super) fn flowing<'a>(
    ui: &mut Ui,
    theme: &Theme,
    level: &Level,
    rules: impl Iterator<Item = (&'a RuleRecord, RuleState)>,
) {
    ui.scope(|ui| {
        (ui.spacing_mut().item_spacing, ui.spacing_mut().interact_size.y) = (vec2(14.0, 2.0), 14.0);
        let width = ui.available_width();
        ui.horizontal_wrapped(|ui| {
            for (rule, state) in rules {
                let mut job = text_of(theme, level, rule, state, 13.0);
                job.wrap.max_width = width;
                // A galley moves to the next line whole, where a text would be broken.
                ui.label(ui.fonts(|fonts| fonts.layout_job(job)));
            }
        });
    });
}

fn text_of(theme: &Theme, level: &Level, rule: &RuleRecord, state: RuleState, size: f32) -> LayoutJob {
    let (mut job, is_struck) = (LayoutJob::default(), matches!(state, RuleState::Overruled | RuleState::Broken));
    for (text, word) in narration::words_of(level, rule) {
        let color = word.map_or(theme.ink, |word| Art::of(level, Kind::word(word), WordState::Live, theme).color());
        // BLACK would be lost on the panel.
        let color = if egui::Rgba::from(color).intensity() < 0.1 { theme.faint() } else { color };
        let mut format = TextFormat::simple(
            FontId::new(size, widgets::bold()),
            if is_struck { mix(theme.panel, color, 0.6) } else { color },
        );
        format.strikethrough = if is_struck { Stroke::new(1.5, theme.danger) } else { Stroke::NONE };
        let text = if word.is_some() { tile(text) } else { text.into() };
        job.append(&format!("{}{text}", if job.is_empty() { "" } else { " " }), 0.0, format);
    }
    let note = match state {
        RuleState::Holding => return job,
        RuleState::New => tr!("side-rule-new"),
        RuleState::Overruled => tr!("side-rule-overruled"),
        RuleState::Broken => tr!("side-rule-broken"),
    };
    let format = TextFormat::simple(FontId::proportional(11.0), if is_struck { theme.faint() } else { theme.accent });
    job.append(&format!(" {note}"), 3.0, TextFormat { valign: egui::Align::Center, ..format });
    job
}
