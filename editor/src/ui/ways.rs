//! The ways to win, and the one that the author means.

use egui::{Button, Label, ProgressBar, RichText, Ui};
use miau_engine::level::{Demand, Intended};
use miau_engine::solver::{Verdict, Way, Ways};
use miau_engine::{Pos, spell_moves};
use miau_language::tr;

use super::access::named;
use super::widgets::{self, GOOD, faint, note, section};
use crate::analysis::Survey;
use crate::editor::Editor;
use crate::model::Draft;

/// Untouched pieces that are listed.
const MOST_PIECES: usize = 24;

pub fn difficulty(survey: &Survey, ui: &mut Ui) {
    let text = match survey.difficulty {
        Some(difficulty) => tr!("editor-difficulty", difficulty, grade = difficulty.grade()),
        None if survey.is_estimating() => tr!("editor-difficulty.estimating"),
        None => return,
    };
    ui.label(text).on_hover_text(tr!("editor-difficulty.tip"));
}

/// Returns the cell of an untouched piece that was clicked.
pub fn show(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui) -> Option<Pos> {
    let found = editor.analysis.survey.ways.clone().unwrap_or_default();
    let can_search = editor.analysis.can_search_harder() && editor.verdict().is_final();
    if can_search || !found.ways.is_empty() || editor.analysis.survey.progress().is_some() {
        section(ui, &tr!("editor-ways"));
    }
    for (place, way) in found.ways.iter().enumerate() {
        ui.push_id(place, |ui| widgets::card(ui, |ui| one_way(editor, draft, way, &found, ui)));
    }
    match editor.analysis.survey.progress() {
        Some(progress) => searching(&mut editor.analysis.survey, progress, ui),
        None if found.ways.is_empty() => {}
        None => note(ui, found.certainty()),
    }
    if can_search && ui.button(tr!("editor-search-harder")).on_hover_text(tr!("editor-search-harder-tip")).clicked() {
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
        if ui.add(Button::new(tr!("editor-way-play", count = way.moves.len()))).clicked() {
            editor.play_way(&way.moves);
        }
        if (&draft.keys.intended, &draft.keys.solution) == (&meant, &moves) {
            ui.colored_label(GOOD, tr!("editor-way-is-meant"));
        } else if ui.button(tr!("editor-way-mark-as-meant")).clicked() {
            let keys = draft.keys_mut();
            keys.plain_win = way.forms.is_empty() && way.breaks.is_empty();
            (keys.intended, keys.solution) = (meant, moves);
        }
    });
}

fn searching(survey: &mut Survey, (states, most): (u64, u64), ui: &mut Ui) {
    widgets::from_right(ui, |ui| {
        if ui.button(tr!("editor-cancel")).clicked() {
            survey.cancel();
        }
        let bar = ProgressBar::new(states as f32 / most as f32).desired_height(8.0).fill(widgets::accent(ui));
        widgets::rest(ui, |ui| named(ui.add(bar), &tr!("editor-ways")));
    });
    let seen = format!("{:.1}", states as f64 / 1e6);
    note(ui, tr!("editor-ways-searching", seen, most = most / 1_000_000));
}

fn untouched(found: &Ways, ui: &mut Ui) -> Option<Pos> {
    if found.untouched.is_empty() {
        return None;
    }
    section(ui, &tr!("editor-untouched"));
    let mut clicked = None;
    ui.horizontal_wrapped(|ui| {
        for piece in found.untouched.iter().take(MOST_PIECES) {
            let shown = piece.name.shown();
            let button = ui.small_button(&shown).on_hover_text(tr!("editor-untouched-select", cell = piece.pos));
            if widgets::tip_if_translated(button, &shown, &piece.name.to_string()).clicked() {
                clicked = Some(piece.pos);
            }
        }
        if let Some(more) = found.untouched.len().checked_sub(MOST_PIECES).filter(|&more| more > 0) {
            note(ui, tr!("editor-and-more", count = more));
        }
    });
    clicked
}

fn claim(demand: Demand, sentence: &str) -> String {
    match demand {
        Demand::Forms => tr!("editor-intent-forms", sentence),
        Demand::Breaks => tr!("editor-intent-breaks", sentence),
        Demand::Never => tr!("editor-intent-never", sentence),
    }
}

fn intended(editor: &mut Editor, stated: &Intended, ui: &mut Ui) {
    if *stated == Intended::default() {
        return;
    }
    section(ui, &tr!("editor-intents"));
    let Some(intents) = editor.verdict().findings().map(|findings| findings.intents.clone()) else {
        return note(
            ui,
            if editor.verdict().is_final() { tr!("editor-intents-no-win") } else { tr!("editor-checking") },
        );
    };
    for intent in &intents {
        let shown = miau_language::sentence(&intent.sentence);
        let label = ui.add(Label::new(RichText::new(claim(intent.demand, &shown)).size(12.0)).wrap());
        widgets::tip_if_translated(label, &shown, &intent.sentence);
        ui.horizontal_wrapped(|ui| {
            match intent.verdict {
                Verdict::Proved => ui.colored_label(GOOD, tr!("editor-proved")),
                Verdict::Unknown => ui.colored_label(faint(ui), tr!("editor-intent-unknown")),
                Verdict::Refuted => ui.colored_label(ui.visuals().warn_fg_color, tr!("editor-intent-refuted")),
            };
            if let Some(moves) =
                intent.moves.as_ref().filter(|_| ui.button(tr!("editor-intent-play-exception")).clicked())
            {
                editor.play_way(moves);
            }
        });
    }
    note(ui, tr!("editor-intents-note"));
}
