//! Why the last turn went as it did: which rule matched which cells, and why a rule did not match.

use std::sync::Arc;

use miau_language::{text, tr};
use serde::Serialize;

use crate::data::quoted;
use crate::pattern::{Moment, Span};
use crate::rewrite::{Miss, Probe, Rule, Unmet};
use crate::trace::TraceStep;
use crate::{Dir, Game, Input, Level, Outcome, Pos, State, TurnRecord};

/// One rule of one pass.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PatternRule {
    /// What traces and questions know it by.
    pub index: usize,
    /// The id of its pass, as records spell it, and its number in that, counted from 1.
    pub pass: Arc<str>,
    pub number: usize,
    pub text: String,
    /// It is one of the level's hidden rules, which a player must not be shown.
    #[serde(rename = "hidden")]
    pub is_hidden: bool,
}

impl Level {
    /// The rules of all its passes, in the order in which a turn comes to them.
    pub fn pattern_rules(&self) -> impl Iterator<Item = PatternRule> {
        self.patterns.passes.iter().flat_map(|pass| {
            pass.rules.clone().zip(1..).map(|(index, number)| {
                let Rule { text, span, .. } = &self.patterns.rules[index];
                PatternRule {
                    index,
                    pass: pass.id.clone(),
                    number,
                    text: text[span.clone()].into(),
                    is_hidden: pass.hidden.is_some(),
                }
            })
        })
    }
}

/// Asks whether a rule matched with its first box on a cell. Any thing in that box may be the one in the cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Question {
    /// A [`PatternRule::index`].
    pub rule: usize,
    pub cell: Pos,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Answer {
    pub matched: bool,
    /// A whole sentence.
    pub reason: String,
    /// The part of [`PatternRule::text`] that failed, in bytes, in the try that came furthest.
    pub part: Option<Span>,
    /// The cell at which that failed, and the way that `>` pointed.
    pub cell: Option<Pos>,
    pub direction: Option<Dir>,
}

/// A turn, played again step by step.
#[derive(Clone, Debug)]
pub struct Explanation {
    pub input: Input,
    pub outcome: Outcome,
    /// It is in full, with what the turn's own record leaves out as redrawn. A turn that was too complex, or cancelled,
    /// has only the block that says so.
    pub record: TurnRecord,
    pub before: State,
    pub steps: Vec<TraceStep>,
    /// The steps after those, for which there was no more room.
    pub left_out: usize,
    pub answer: Option<Answer>,
}

impl Explanation {
    /// The board after one of the steps, to be looked at. `None` if that is past a limit.
    pub fn state_after(&self, level: &Level, step: usize) -> Option<State> {
        self.before.clone().with_board_after(level, self.steps.get(step)?)
    }
}

impl Game {
    /// Explains the step that was just refused, or else the last one that stands. `None` if there is none.
    pub fn why(&self, question: Option<Question>) -> Option<Explanation> {
        let (level, (input, before)) = (self.level(), self.last_step()?);
        let is_sound = |question: &Question| {
            level.pattern_rules().any(|rule| rule.index == question.rule)
                && level.size().shift(question.cell, (0, 0)).is_some()
        };
        let probe = question.filter(is_sound).map(|question| Probe::new(question.rule, question.cell));
        let mut record = TurnRecord::default();
        let (outcome, trace, probe) = before.clone().step_traced(level, input, &mut record, probe);
        record.accepted = outcome.is_accepted();
        let answer = probe.map(|probe| answer(level, &probe, &trace.steps));
        Some(Explanation { input, outcome, record, before, steps: trace.steps, left_out: trace.left_out, answer })
    }
}

fn answer(level: &Level, probe: &Probe, steps: &[TraceStep]) -> Answer {
    let plain = |reason: String| Answer { matched: probe.has_matched, reason, part: None, cell: None, direction: None };
    let rule = &level.patterns.rules[probe.rule];
    if probe.has_matched {
        let all = steps.iter().flat_map(|step| &step.matches);
        let there =
            Vec::from_iter(all.filter(|found| found.rule == Some(probe.rule) && found.cells.contains(&probe.cell)));
        let skips: Option<Vec<&String>> = there.iter().map(|found| found.skipped.as_ref()).collect();
        return plain(match skips.as_deref() {
            Some([first, ..]) => tr!("why-skipped", reason = first),
            _ => tr!("why-matched"),
        });
    }
    match (&probe.miss, rule.verb) {
        _ if !probe.was_tried => plain(why_idle(level, probe.rule)),
        (Some(miss), _) => Answer {
            part: Some(miss.span.start - rule.span.start..miss.span.end - rule.span.start),
            cell: miss.cell,
            direction: rule.is_directed.then_some(miss.dir),
            ..plain(describe(rule, miss))
        },
        (None, Some(verb)) => {
            let verb = miau_language::tile(level.lexicon.spell(crate::Word::Invented(verb)));
            plain(tr!("why-no-sentence", verb))
        }
        (None, None) => plain(tr!("why-unmatched")),
    }
}

fn why_idle(level: &Level, rule: usize) -> String {
    let pass = level.patterns.passes.iter().find(|pass| pass.rules.contains(&rule)).expect("the question was checked");
    let reason = match pass.moment {
        Moment::Start => text!("why-idle-start"),
        Moment::Intent => text!("why-idle-intent"),
        Moment::Step => text!("why-idle-step"),
        Moment::Blocked => text!("why-idle-blocked"),
        Moment::Moved => text!("why-idle-moved"),
        Moment::Act | Moment::Late => text!("why-idle-refused"),
    };
    let has_condition = |place: usize| level.file.hidden[place].condition != Default::default();
    tr!("why-idle", reason, is_conditional = pass.hidden.is_some_and(has_condition))
}

fn describe(rule: &Rule, miss: &Miss) -> String {
    let part = quoted(&rule.text[miss.span.clone()].split_whitespace().collect::<Vec<_>>().join(" "));
    let place = miss.cell.map_or_else(|| tr!("why-place-board"), |cell| tr!("why-place-cell", cell));
    let (is_turned, direction) = (rule.is_directed && (miss.has_begun || miss.unmet != Unmet::Thing), miss.dir.shown());
    match miss.unmet {
        Unmet::Thing => tr!("why-unmet-thing", place, part, is_turned, direction),
        Unmet::Arrow => tr!("why-unmet-arrow", place, part, is_turned, direction),
        Unmet::Facing => tr!("why-unmet-facing", place, part, is_turned, direction),
        Unmet::Float => tr!("why-unmet-float", place, part, is_turned, direction),
        Unmet::Absence => tr!("why-unmet-absence", part, place, is_turned, direction),
        Unmet::Edge => tr!("why-unmet-edge", part, is_turned, direction),
        Unmet::Heading => tr!("why-unmet-heading", part),
        Unmet::Order => tr!("why-unmet-order", part, is_turned, direction),
        Unmet::Comparison(left, right) => tr!("why-unmet-comparison", part, left, right, is_turned, direction),
    }
}
