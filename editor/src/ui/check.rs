//! The verdict, the solution, the problems and the rules.

use egui::{Label, RichText, Sense, Slider, Ui};
use miau_engine::data::has_errors;
use miau_engine::solver::{self, Answer, Fairness};
use miau_engine::{Pos, Problem, spell_moves};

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
        Verdict::Invalid => "Mend the problems below.",
        Verdict::Unfinished(missing) => return next_steps(*missing, ui),
        Verdict::Map => "Players walk on it to choose levels.",
        Verdict::Searching => "The solver runs after every edit.",
        Verdict::Answered { answer, .. } => match answer {
            Answer::Solved { optimal: true, .. } => "No solution is shorter.",
            Answer::Solved { .. } => "There may be a shorter one.",
            Answer::Unsolvable => "Every state was searched.",
            Answer::GaveUp(_) => "Search harder, or play it and keep your win as proof.",
        },
    };
    note(ui, meaning);
}

fn next_steps(missing: Missing, ui: &mut Ui) {
    if missing.player {
        note(ui, "It needs a player: the sentence MIAU IS YOU, say, and a cat.");
    }
    if missing.goal {
        note(ui, "It needs a goal: the sentence FLAG IS WIN, say, and a flag.");
    }
}

fn solution(editor: &mut Editor, draft: &mut Draft, ui: &mut Ui) {
    let Some(route) = editor.route().cloned() else { return };
    let (mut step, length) = (editor.walked(), route.moves.len());
    ui.horizontal(|ui| {
        step -= usize::from(widgets::sign(ui, step > 0, "◀", "Move back (,)"));
        step += usize::from(widgets::sign(ui, step < length, "▶", "Next move (.)"));
        ui.spacing_mut().slider_width = ui.available_width() - 34.0;
        ui.add(Slider::new(&mut step, 0..=length).show_value(false).trailing_fill(true));
        ui.label(step.to_string());
    });
    if step != editor.walked() {
        editor.walk_to(step);
    }
    widgets::checkbox(ui, &mut editor.panels.shows_route, "Draw it on the board");
    let drawn = route.next_moves(step);
    if (editor.panels.shows_route || step > 0) && drawn.end < length {
        note(ui, format!("The arrows go as far as move {}. Step on for the rest.", drawn.end));
    }
    let moves = Some(spell_moves(&route.moves));
    if draft.keys.solution != moves && ui.button("Keep as the solution").clicked() {
        draft.keys_mut().solution = moves;
    }
}

pub fn fairness(verdict: &Verdict, ui: &mut Ui) {
    section(ui, "Fairness");
    let found: Option<&Fairness> = verdict.findings().and_then(|findings| findings.fairness.as_ref());
    let (bad, unsure) = (ui.visuals().error_fg_color, ui.visuals().warn_fg_color);
    let (yes, no) = (("✔ proved", GOOD), ("✘ refuted", bad));
    // A level is sound with or without a blind route, so neither answer is marked as good or bad.
    let (some, none) = (("there is one", ui.visuals().text_color()), ("there is none", ui.visuals().text_color()));
    let lines = [
        ("Solvable", "Some moves win.", found.map(|all| all.solvable), yes, no),
        ("Discoverable", "Every rule can show itself twice before a win.", found.map(|all| all.discoverable), yes, no),
        ("Rules matter", "The hidden rules change the shortest solution.", found.map(|all| all.rules_matter), yes, no),
        ("Blind route", "A way to win with no hidden rule firing.", found.map(|all| all.blind_route), some, none),
    ];
    for (name, meaning, found, proved, refuted) in lines {
        let (text, color) = match (found, verdict) {
            (Some(solver::Verdict::Proved), _) => proved,
            (Some(solver::Verdict::Refuted), _) => refuted,
            (Some(solver::Verdict::Unknown), _) => ("? unknown", unsure),
            (None, Verdict::Invalid) => ("does not load", faint(ui)),
            (None, Verdict::Unfinished(_)) => ("not yet", faint(ui)),
            (None, _) => ("searching…", faint(ui)),
        };
        ui.spacing_mut().interact_size.y = 16.0;
        widgets::from_right(ui, |ui| {
            ui.colored_label(color, text);
            widgets::rest(ui, |ui| ui.label(name).on_hover_text(meaning));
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
    problem.line.map_or_else(|| problem.detail(), |line| format!("line {line}: {}", problem.message))
}

/// Those of loading and those of the checks.
pub fn current_problems(editor: &Editor) -> impl Iterator<Item = &Problem> {
    let checked = editor.verdict().findings().into_iter().flat_map(|findings| &findings.problems);
    editor.preview().problems.iter().chain(checked)
}

/// Returns the cell of a problem that was clicked.
fn problems(editor: &Editor, ui: &mut Ui) -> Option<Pos> {
    let mut clicked = None;
    section(ui, "Problems");
    let advice = "tick “Needs no rule change” under Level";
    let plain_win = editor.verdict().findings().and_then(|findings| findings.plain_win_warning(advice));
    for each in current_problems(editor).chain(&plain_win).take(MOST_LINES) {
        if problem(ui, each, each.detail()) {
            clicked = each.cell;
        }
    }
    if current_problems(editor).chain(&plain_win).next().is_none() {
        note(ui, if editor.verdict().is_final() { "None." } else { "Checking…" });
    }
    if !editor.original.problems.is_empty() {
        section(ui, "In the file");
        for each in &editor.original.problems {
            problem(ui, each, with_line(each));
        }
        if has_errors(&editor.original.problems) {
            note(ui, "The game refuses a file with an error. Mend it in a text editor, and it reloads here.");
        }
    }
    clicked
}

fn rules(editor: &Editor, ui: &mut Ui) {
    section(ui, "Rules");
    let rules = editor.board().rules();
    for rule in rules.iter().take(MOST_LINES) {
        let text =
            RichText::new(if rule.axis.is_none() { format!("{} (given)", rule.text) } else { rule.text.clone() });
        ui.label(if rule.overruled { text.strikethrough().color(faint(ui)) } else { text });
    }
    match rules.len() {
        0 => note(ui, "No words form a sentence yet."),
        all if all > MOST_LINES => note(ui, format!("and {} more", all - MOST_LINES)),
        _ => {}
    }
}
