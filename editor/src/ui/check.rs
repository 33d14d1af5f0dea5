//! The verdict, the solution, the problems and the rules.

use egui::{Label, RichText, Sense, Slider, Ui};
use miau_engine::data::has_errors;
use miau_engine::solver::{self, Answer, Fairness};
use miau_engine::{Pos, Problem, spell_moves};
use miau_language::{text, tr};

use super::access::named;
use super::bars::verdict_color;
use super::ways;
use super::widgets::{self, GOOD, faint, note, section};
use crate::analysis::{Missing, Verdict};
use crate::editor::Editor;
use crate::model::{Draft, Region};

/// Problems, and rules, that are listed.
const MOST_LINES: usize = 100;

pub fn show(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui) {
    ui.add_space(4.0);
    widgets::card(ui, |ui| {
        verdict(editor.verdict(), ui);
        ways::difficulty(&editor.analysis.survey, ui);
        solution(editor, draft, ui);
    });
    let untouched = ways::show(editor, draft, ui);
    if !draft.keys.hidden.is_empty() {
        fairness(editor.verdict(), ui);
    }
    problems_and_rules(editor, draft, untouched, ui);
}

/// Selects the cell of a problem that is clicked, or else `pointed_at`.
pub fn problems_and_rules(editor: &mut Editor, draft: &Draft, pointed_at: Option<Pos>, ui: &mut Ui) {
    let pointed_at = problems(editor, ui).or(pointed_at);
    rules(editor, ui);
    if let Some(cell) = pointed_at.filter(|&cell| draft.grid.whole().contains(cell)) {
        editor.bench.select(Some(Region::between(cell, cell)));
        editor.reveal(cell);
    }
}

pub fn verdict(verdict: &Verdict, ui: &mut Ui) {
    let color = verdict_color(ui, verdict);
    ui.label(RichText::new(verdict.to_string()).heading().color(color));
    let meaning = match verdict {
        Verdict::Invalid => tr!("editor-meaning-invalid"),
        Verdict::Unfinished(missing) => return next_steps(*missing, ui),
        Verdict::Map => tr!("editor-meaning-map"),
        Verdict::Searching => tr!("editor-meaning-searching"),
        Verdict::Answered { answer, .. } => match answer {
            Answer::Solved { optimal: true, .. } => tr!("editor-meaning-shortest"),
            Answer::Solved { .. } => tr!("editor-meaning-solvable"),
            Answer::Unsolvable => tr!("editor-meaning-unsolvable"),
            Answer::GaveUp(_) => tr!("editor-meaning-gave-up"),
        },
    };
    note(ui, meaning);
}

fn next_steps(missing: Missing, ui: &mut Ui) {
    if missing.player {
        note(ui, tr!("editor-needs-player"));
    }
    if missing.goal {
        note(ui, tr!("editor-needs-goal"));
    }
}

fn solution(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui) {
    let Some(route) = editor.route().cloned() else { return };
    let (mut step, length) = (editor.walked(), route.moves.len());
    ui.horizontal(|ui| {
        step -= usize::from(widgets::sign(ui, step > 0, "◀", &tr!("editor-solution-back")));
        step += usize::from(widgets::sign(ui, step < length, "▶", &tr!("editor-solution-next")));
        ui.spacing_mut().slider_width = ui.available_width() - 34.0;
        named(
            ui.add(Slider::new(&mut step, 0..=length).show_value(false).trailing_fill(true)),
            &tr!("editor-solution-step"),
        );
        ui.label(step.to_string());
    });
    if step != editor.walked() {
        editor.walk_to(step);
    }
    widgets::checkbox(ui, &mut editor.panels.shows_route, &tr!("editor-solution-draw"));
    let drawn = route.next_moves(step);
    if (editor.panels.shows_route || step > 0) && drawn.end < length {
        note(ui, tr!("editor-solution-arrows-end", number = drawn.end));
    }
    let moves = Some(spell_moves(&route.moves));
    if draft.keys.solution != moves && ui.button(tr!("editor-solution-keep")).clicked() {
        draft.keys_mut().solution = moves;
    }
}

pub fn fairness(verdict: &Verdict, ui: &mut Ui) {
    section(ui, &tr!("editor-fairness"));
    let found: Option<&Fairness> = verdict.findings().and_then(|findings| findings.fairness.as_ref());
    let (bad, unsure) = (ui.visuals().error_fg_color, ui.visuals().warn_fg_color);
    let (yes, no) = ((text!("editor-proved"), GOOD), (text!("editor-fairness-refuted"), bad));
    // A level is sound with or without a blind route, so neither answer is marked as good or bad.
    let (some, none) = (
        (text!("editor-fairness-blind-route.some"), ui.visuals().text_color()),
        (text!("editor-fairness-blind-route.none"), ui.visuals().text_color()),
    );
    let lines = [
        (
            text!("editor-fairness-solvable"),
            text!("editor-fairness-solvable.tip"),
            found.map(|all| all.solvable),
            yes,
            no,
        ),
        (
            text!("editor-fairness-discoverable"),
            text!("editor-fairness-discoverable.tip"),
            found.map(|all| all.discoverable),
            yes,
            no,
        ),
        (
            text!("editor-fairness-rules-matter"),
            text!("editor-fairness-rules-matter.tip"),
            found.map(|all| all.rules_matter),
            yes,
            no,
        ),
        (
            text!("editor-fairness-blind-route"),
            text!("editor-fairness-blind-route.tip"),
            found.map(|all| all.blind_route),
            some,
            none,
        ),
    ];
    for (name, meaning, found, proved, refuted) in lines {
        let (text, color) = match (found, verdict) {
            (Some(solver::Verdict::Proved), _) => proved,
            (Some(solver::Verdict::Refuted), _) => refuted,
            (Some(solver::Verdict::Unknown), _) => (text!("editor-fairness-unknown"), unsure),
            (None, Verdict::Invalid) => (text!("editor-fairness-invalid"), faint(ui)),
            (None, Verdict::Unfinished(_)) => (text!("editor-fairness-unfinished"), faint(ui)),
            (None, _) => (text!("editor-fairness-searching"), faint(ui)),
        };
        ui.spacing_mut().interact_size.y = 16.0;
        widgets::from_right(ui, |ui| {
            ui.colored_label(color, text.to_string());
            widgets::rest(ui, |ui| ui.add(Label::new(name.to_string()).truncate()).on_hover_text(meaning.to_string()));
        });
        ui.spacing_mut().interact_size.y = 24.0;
    }
}

/// Returns whether it was clicked.
pub fn problem(ui: &mut Ui, problem: &Problem, text: String) -> bool {
    let color = if problem.is_error() { ui.visuals().error_fg_color } else { ui.visuals().warn_fg_color };
    let line = |ui: &mut Ui| {
        ui.colored_label(color, if problem.is_error() { "✘" } else { "⚠" });
        let sense = if problem.cell.is_some() { Sense::click() } else { Sense::hover() };
        ui.add(Label::new(RichText::new(text).size(12.0)).wrap().sense(sense)).clicked()
    };
    ui.horizontal_top(line).inner
}

/// A problem of the file. Its path is left out, as that counts entries which the draft does not have.
pub fn with_line(problem: &Problem) -> String {
    problem.line.map_or_else(|| problem.detail(), |line| tr!("editor-problem-in-line", line, problem = problem.message))
}

/// Those of loading and those of the checks.
pub fn current_problems(editor: &Editor) -> impl Iterator<Item = &Problem> {
    let checked = editor.verdict().findings().into_iter().flat_map(|findings| &findings.problems);
    editor.preview().problems.iter().chain(checked)
}

/// Returns the cell of a problem that was clicked.
fn problems(editor: &Editor, ui: &mut Ui) -> Option<Pos> {
    let mut clicked = None;
    section(ui, &tr!("editor-problems"));
    let advice = tr!("editor-plain-win-advice");
    let plain_win = editor.verdict().findings().and_then(|findings| findings.plain_win_warning(&advice));
    for each in current_problems(editor).chain(&plain_win).take(MOST_LINES) {
        if problem(ui, each, each.detail()) {
            clicked = each.cell;
        }
    }
    if current_problems(editor).chain(&plain_win).next().is_none() {
        note(ui, if editor.verdict().is_final() { tr!("editor-problems-none") } else { tr!("editor-checking") });
    }
    if !editor.original.problems.is_empty() {
        section(ui, &tr!("editor-problems-in-file"));
        for each in &editor.original.problems {
            problem(ui, each, with_line(each));
        }
        if has_errors(&editor.original.problems) {
            note(ui, tr!("editor-problems-in-file.note"));
        }
    }
    clicked
}

fn rules(editor: &Editor, ui: &mut Ui) {
    section(ui, &tr!("editor-rules"));
    let rules = editor.board().rules();
    for rule in rules.iter().take(MOST_LINES) {
        let sentence = miau_language::sentence(&rule.text);
        let text =
            RichText::new(if rule.axis.is_none() { tr!("editor-rule-given", sentence) } else { sentence.clone() });
        let label = ui.label(if rule.overruled { text.strikethrough().color(faint(ui)) } else { text });
        widgets::tip_if_translated(label, &sentence, &rule.text);
    }
    match rules.len() {
        0 => note(ui, tr!("editor-rules-none")),
        all if all > MOST_LINES => note(ui, tr!("editor-and-more", count = all - MOST_LINES)),
        _ => {}
    }
}
