//! The ways to win, and the one that the author means.

use egui::{Button, Label, ProgressBar, RichText, Ui};
use miau_engine::level::{Demand, Intended};
use miau_engine::solver::{Verdict, Way, Ways};
use miau_engine::{Pos, spell_moves};

use super::widgets::{self, GOOD, faint, note, section};
use crate::analysis::Survey;
use crate::editor::Editor;
use crate::model::Draft;

/// Untouched pieces that are listed.
const MOST_PIECES: usize = 24;

pub fn difficulty(survey: &Survey, ui: &mut Ui) {
    let text = match survey.difficulty {
        Some(difficulty) => format!("Difficulty: {difficulty} ({} of 5)", difficulty.grade()),
        None if survey.is_estimating() => "Difficulty: estimating…".into(),
        None => return,
    };
    ui.label(text).on_hover_text("An estimate, from how much the solver has to try before it comes upon a win.");
}

/// Returns the cell of an untouched piece that was clicked.
pub fn show(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui) -> Option<Pos> {
    let found = editor.analysis.survey.ways.clone().unwrap_or_default();
    let can_search = editor.analysis.can_search_harder() && editor.verdict().is_final();
    if can_search || !found.ways.is_empty() || editor.analysis.survey.progress().is_some() {
        section(ui, "Ways to win");
    }
    for (place, way) in found.ways.iter().enumerate() {
        ui.push_id(place, |ui| widgets::card(ui, |ui| one_way(editor, draft, way, &found, ui)));
    }
    match editor.analysis.survey.progress() {
        Some(progress) => searching(&mut editor.analysis.survey, progress, ui),
        None if found.ways.is_empty() => {}
        None => note(ui, found.certainty()),
    }
    if can_search && ui.button("Search harder").on_hover_text("Ten times as long, on every core (F6)").clicked() {
        editor.analysis.search_harder(&*editor.runner);
    }
    let clicked = untouched(&found, ui);
    intended(editor, &draft.keys.intended, ui);
    clicked
}

fn one_way(editor: &mut Editor, draft: &mut Draft, way: &Way, all: &Ways, ui: &mut Ui) {
    let is_shown = editor.route().is_some_and(|route| route.moves == way.moves);
    let color = if is_shown { ui.visuals().strong_text_color() } else { ui.visuals().text_color() };
    ui.add(Label::new(RichText::new(&way.summary).size(12.0).color(color)).wrap());
    let (meant, moves) = (way.as_intended(&all.ways), Some(spell_moves(&way.moves)));
    ui.horizontal_wrapped(|ui| {
        let length = way.moves.len();
        if ui.add(Button::new(format!("▶ Play {length} move{}", if length == 1 { "" } else { "s" }))).clicked() {
            editor.play_way(&way.moves);
        }
        if (&draft.keys.intended, &draft.keys.solution) == (&meant, &moves) {
            ui.colored_label(GOOD, "✔ meant");
        } else if ui.button("This is the one that I meant").clicked() {
            let keys = draft.keys_mut();
            keys.plain_win = way.forms.is_empty() && way.breaks.is_empty();
            (keys.intended, keys.solution) = (meant, moves);
        }
    });
}

fn searching(survey: &mut Survey, (states, most): (u64, u64), ui: &mut Ui) {
    widgets::from_right(ui, |ui| {
        if ui.button("Cancel").clicked() {
            survey.cancel();
        }
        let bar = ProgressBar::new(states as f32 / most as f32).desired_height(8.0).fill(widgets::accent(ui));
        widgets::rest(ui, |ui| ui.add(bar));
    });
    note(ui, format!("Searching: {:.1} of {} million states.", states as f64 / 1e6, most / 1_000_000));
}

fn untouched(found: &Ways, ui: &mut Ui) -> Option<Pos> {
    if found.untouched.is_empty() {
        return None;
    }
    section(ui, "No way touches");
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        for piece in found.untouched.iter().take(MOST_PIECES) {
            if ui.small_button(piece.name.to_string()).on_hover_text(format!("Select {}", piece.pos)).clicked() {
                clicked = Some(piece.pos);
            }
        }
        if let Some(more) = found.untouched.len().checked_sub(MOST_PIECES).filter(|&more| more > 0) {
            note(ui, format!("and {more} more"));
        }
    });
    clicked
}

pub fn heading(demand: Demand) -> &'static str {
    match demand {
        Demand::Forms => "Forms",
        Demand::Breaks => "Breaks",
        Demand::Never => "Never forms",
    }
}

fn intended(editor: &mut Editor, stated: &Intended, ui: &mut Ui) {
    if *stated == Intended::default() {
        return;
    }
    section(ui, "Every win, as intended");
    let Some(intents) = editor.verdict().findings().map(|findings| findings.intents.clone()) else {
        return note(ui, if editor.verdict().is_final() { "There is no win to check yet." } else { "Checking…" });
    };
    for intent in &intents {
        ui.add(Label::new(RichText::new(format!("{} {}", heading(intent.demand), intent.sentence)).size(12.0)).wrap());
        ui.horizontal(|ui| {
            match intent.verdict {
                Verdict::Proved => ui.colored_label(GOOD, "✔ proved"),
                Verdict::Unknown => ui.colored_label(faint(ui), "no exception found, but no proof"),
                Verdict::Refuted => ui.colored_label(ui.visuals().warn_fg_color, "⚠ not every win"),
            };
            if let Some(moves) = intent.moves.as_ref().filter(|_| ui.button("▶ Play the exception").clicked()) {
                editor.play_way(moves);
            }
        });
    }
    note(ui, "The Level tab has these sentences to change.");
}
