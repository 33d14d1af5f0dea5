//! Forms for a level's own patterns and counters. A pattern is typed as text, and the engine says what is wrong with it.

use egui::text::LayoutJob;
use egui::{DragValue, Label, TextEdit, TextFormat, TextStyle, Ui};
use miau_engine::catalog::CounterDef;
use miau_engine::data::Path;
use miau_engine::pattern::{Moment, Passes};
use miau_engine::words::{check_new_name, fold};
use miau_engine::{LevelFile, Problem, limits};
use miau_language::{text, tr};
use strum::VariantArray;

use super::access::named;
use super::widgets::{self, from_right, note, optional_text, rest, row, section, sign};
use super::{check, terms};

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
    let field = field.margin(egui::vec2(6.0, 4.0)).desired_width(ui.available_width() - 12.0).desired_rows(2);
    named(ui.add(field), &tr!("editor-pattern-field"));
}

pub fn show(keys: &mut LevelFile, problems: &[&Problem], ui: &mut Ui) {
    passes(&mut keys.patterns, problems, ui);
    counters(keys, ui);
}

fn passes(passes: &mut Passes, problems: &[&Problem], ui: &mut Ui) {
    section(ui, &tr!("editor-patterns"));
    let mut paths = Vec::from_iter(passes.each(&Path::of("patterns")).map(|(.., path)| path)).into_iter();
    for (&moment, texts) in &mut passes.by_moment {
        let mut number = 0;
        texts.retain_mut(|text| {
            number += 1;
            let path = paths.next().unwrap_or_default();
            let own = Vec::from_iter(problems.iter().copied().filter(|problem| problem.path == path));
            let form = |ui: &mut Ui| {
                let keep = from_right(ui, |ui| {
                    let keep = !sign(ui, true, "✕", &tr!("editor-pattern-remove"));
                    let name = Label::new(format!("level:{moment}:{number}")).truncate();
                    rest(ui, |ui| ui.add(name).on_hover_text(tr!("editor-pattern-runs-when", event = moment.event())));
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
        note(ui, tr!("editor-patterns.note"));
    } else {
        row(ui, text!("editor-pattern-order"), |ui| {
            ui.add(DragValue::new(&mut passes.order).range(-1000..=1000).speed(0.1))
        })
        .on_hover_text(tr!("editor-pattern-order.tip"));
    }
    let entries = |ui: &mut Ui| {
        let offer = |moment: &&Moment| widgets::option(ui, false, terms::moment(moment).to_string());
        let chosen = Moment::VARIANTS.iter().filter(offer).last();
        chosen.map(|&moment| passes.by_moment.entry(moment).or_default().push(blank_pass(moment).into())).is_some()
    };
    ui.push_id("add a pattern", |ui| widgets::lone_menu(ui, &tr!("editor-pattern-add"), entries));
}

fn counters(keys: &mut LevelFile, ui: &mut Ui) {
    section(ui, &tr!("editor-counters"));
    keys.counters.retain(|name, counter| {
        ui.push_id(("counter", name), |ui| widgets::card(ui, |ui| counter_form(name, counter, ui))).inner
    });
    let key = ui.id().with("new counter");
    let mut typed: String = ui.data(|data| data.get_temp(key)).unwrap_or_default();
    let is_added = from_right(ui, |ui| {
        let is_clicked = sign(ui, !typed.trim().is_empty(), "+", &tr!("editor-counter-add"));
        let field = widgets::lone_line(ui, key, &mut typed, &tr!("editor-counter-name"));
        is_clicked || widgets::is_entered(&field)
    });
    let name = fold(typed.trim());
    match check_new_name(&name) {
        _ if name.is_empty() => {}
        Err(fault) => widgets::error(ui, fault),
        _ if keys.counters.contains_key(&name) => widgets::error(ui, tr!("editor-counter-exists")),
        _ if keys.counters.len() >= limits::COUNTERS => widgets::error(ui, tr!("editor-counters-full")),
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
        let keep = !sign(ui, true, "✕", &tr!("editor-counter-remove"));
        rest(ui, |ui| ui.add(Label::new(name).truncate()));
        keep
    });
    row(ui, text!("editor-counter-label"), |ui| optional_text(ui, &mut counter.label, name, 1));
    row(ui, text!("editor-counter-emoji"), |ui| {
        optional_text(ui, &mut counter.emoji, &tr!("editor-counter-emoji.hint"), 1)
    });
    row(ui, text!("editor-counter-start"), |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.add(DragValue::new(&mut counter.start).range(0..=counter.max).speed(0.1));
            let most = DragValue::new(&mut counter.max).range(1..=u16::MAX).speed(0.1);
            let most = most.prefix(tr!("editor-counter-most.before")).suffix(tr!("editor-counter-most.after"));
            named(ui.add(most), &tr!("editor-counter-most"));
        });
    });
    counter.start = counter.start.min(counter.max);
    widgets::unlabelled(ui, |ui| widgets::checkbox(ui, &mut counter.hidden, &tr!("editor-counter-hidden")));
    keep
}
