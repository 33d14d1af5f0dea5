//! Forms for a level's own patterns and counters. A pattern is typed as text, and the engine says what is wrong with it.

use egui::text::LayoutJob;
use egui::{DragValue, Label, TextEdit, TextFormat, TextStyle, Ui, WidgetInfo, WidgetType};
use miau_engine::catalog::CounterDef;
use miau_engine::data::Path;
use miau_engine::pattern::{Moment, Passes};
use miau_engine::words::{check_new_name, fold};
use miau_engine::{LevelFile, Problem, limits};
use strum::VariantArray;

use super::check;
use super::widgets::{self, from_right, note, optional_text, rest, row, section, sign};

/// A pass that is sound at this moment and changes nothing, for the author to write over.
pub fn blank_pass(moment: Moment) -> &'static str {
    if moment.is_about_moves() { "[> you] -> [you]" } else { "[you] -> [you]" }
}

/// The field for a pass. The character at which one of `problems` points is marked.
pub fn pass_field(ui: &mut Ui, text: &mut String, problems: &[&Problem]) {
    let fault = problems.iter().find_map(|problem| problem.character);
    let mut layouter = |ui: &Ui, text: &str, width: f32| {
        let plain = TextFormat::simple(TextStyle::Monospace.resolve(ui.style()), ui.visuals().text_color());
        let marked = TextFormat { background: ui.visuals().error_fg_color.gamma_multiply(0.55), ..plain.clone() };
        let at_fault = fault.and_then(|fault| text.char_indices().take(fault + 1).last());
        let (start, end) = at_fault.map_or((0, 0), |(start, character)| (start, start + character.len_utf8()));
        let mut job = LayoutJob::default();
        job.append(&text[..start], 0.0, plain.clone());
        job.append(&text[start..end], 0.0, marked);
        job.append(&text[end..], 0.0, plain);
        job.wrap.max_width = width;
        ui.fonts(|fonts| fonts.layout_job(job))
    };
    let field = TextEdit::multiline(text).font(TextStyle::Monospace).layouter(&mut layouter).id_salt("pass");
    ui.add(field.margin(egui::vec2(6.0, 4.0)).desired_width(ui.available_width() - 12.0).desired_rows(2))
        .widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, "The pattern"));
}

pub fn show(keys: &mut LevelFile, problems: &[&Problem], ui: &mut Ui) {
    passes(&mut keys.patterns, problems, ui);
    counters(keys, ui);
}

fn passes(passes: &mut Passes, problems: &[&Problem], ui: &mut Ui) {
    section(ui, "Patterns");
    let mut paths = Vec::from_iter(passes.each(&Path::of("patterns")).map(|(.., path)| path)).into_iter();
    for (&moment, texts) in &mut passes.by_moment {
        let mut number = 0;
        texts.retain_mut(|text| {
            number += 1;
            let path = paths.next().unwrap_or_default();
            let own = Vec::from_iter(problems.iter().copied().filter(|problem| problem.path == path));
            let form = |ui: &mut Ui| {
                let keep = from_right(ui, |ui| {
                    let keep = !sign(ui, true, "✕", "Remove this pattern");
                    let name = Label::new(format!("level:{moment}:{number}")).truncate();
                    rest(ui, |ui| ui.add(name).on_hover_text(format!("It runs when {}.", moment.event())));
                    keep
                });
                pass_field(ui, text, &own);
                own.iter().for_each(|problem| _ = check::problem(ui, problem, problem.message.clone()));
                keep
            };
            ui.push_id((moment, number), |ui| widgets::card(ui, form)).inner
        });
    }
    passes.by_moment.retain(|_, texts| !texts.is_empty());
    if passes.is_empty() {
        note(ui, "Rules that show some cells before and after, such as [you | rock] -> [you | ].");
    } else {
        row(ui, "Order", |ui| ui.add(DragValue::new(&mut passes.order).range(-1000..=1000).speed(0.1)))
            .on_hover_text("Those with a lower order run before the patterns of words.");
    }
    let entries = |ui: &mut Ui| {
        let offer = |moment: &&Moment| widgets::option(ui, false, moment.key());
        let chosen = Moment::VARIANTS.iter().filter(offer).last();
        chosen.map(|&moment| passes.by_moment.entry(moment).or_default().push(blank_pass(moment).into())).is_some()
    };
    ui.push_id("add a pattern", |ui| widgets::menu(ui, "Add a pattern", entries));
}

fn counters(keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, "Counters");
    keys.counters.retain(|name, counter| {
        ui.push_id(("counter", name), |ui| widgets::card(ui, |ui| counter_form(name, counter, ui))).inner
    });
    let key = ui.id().with("new counter");
    let mut typed: String = ui.data(|data| data.get_temp(key)).unwrap_or_default();
    let is_added = from_right(ui, |ui| {
        let is_clicked = sign(ui, !typed.trim().is_empty(), "+", "Add the counter");
        let field = ui.add(widgets::line(ui, &mut typed, "A new counter's name").id(key));
        is_clicked || widgets::is_entered(&field)
    });
    let name = fold(typed.trim());
    match check_new_name(&name) {
        _ if name.is_empty() => {}
        Err(fault) => widgets::error(ui, fault),
        _ if keys.counters.contains_key(&name) => widgets::error(ui, "The level has this counter already."),
        _ if keys.counters.len() >= limits::COUNTERS => {
            widgets::error(ui, "The level has all the counters that it may.")
        }
        _ if is_added => {
            keys.counters.insert(name, CounterDef::default());
            typed.clear();
        }
        _ => {}
    }
    ui.data_mut(|data| data.insert_temp(key, typed));
}

/// Returns whether to keep the counter.
fn counter_form(name: &str, counter: &mut CounterDef, ui: &mut Ui) -> bool {
    let keep = from_right(ui, |ui| {
        let keep = !sign(ui, true, "✕", "Remove this counter");
        rest(ui, |ui| ui.add(Label::new(name).truncate()));
        keep
    });
    row(ui, "Label", |ui| optional_text(ui, &mut counter.label, name, 1));
    row(ui, "Emoji", |ui| optional_text(ui, &mut counter.emoji, "none", 1));
    row(ui, "Starts at", |ui| {
        ui.add(DragValue::new(&mut counter.start).range(0..=counter.max).speed(0.1));
        ui.add(DragValue::new(&mut counter.max).range(1..=u16::MAX).speed(0.1).prefix("at most "));
    });
    counter.start = counter.start.min(counter.max);
    row(ui, "", |ui| widgets::checkbox(ui, &mut counter.hidden, "Not shown in play"));
    keep
}
