//! Why the last turn went as it did: which rule matched which cells, and why a rule did not match.

use std::sync::Arc;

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
            Some([first, ..]) => format!("It matched, but was skipped: {first}."),
            _ => "It matched.".into(),
        });
    }
    match (&probe.miss, rule.verb) {
        _ if !probe.was_tried => plain(format!("Its pass did not run: {}.", why_idle(level, probe.rule))),
        (Some(miss), _) => Answer {
            part: Some(miss.span.start - rule.span.start..miss.span.end - rule.span.start),
            cell: miss.cell,
            direction: rule.is_directed.then_some(miss.dir),
            ..plain(describe(rule, miss))
        },
        (None, Some(verb)) => {
            let verb = level.lexicon.spell(crate::Word::Invented(verb)).to_uppercase();
            plain(format!("No sentence with {verb} was about a thing that the rule could take as X."))
        }
        (None, None) => plain("It did not match.".into()),
    }
}

fn why_idle(level: &Level, rule: usize) -> String {
    let pass = level.patterns.passes.iter().find(|pass| pass.rules.contains(&rule)).expect("the question was checked");
    let reason = match pass.moment {
        Moment::Start => "no life began in this turn",
        Moment::Intent => "nothing made a move of its own",
        Moment::Step => "no step was planned",
        Moment::Blocked => "no mover was stuck",
        Moment::Moved => "nothing stepped",
        Moment::Act | Moment::Late => "the turn was refused before it",
    };
    let has_condition = |place: usize| level.file.hidden[place].condition != Default::default();
    format!("{reason}{}", if pass.hidden.is_some_and(has_condition) { ", or its `condition` did not hold" } else { "" })
}

fn describe(rule: &Rule, miss: &Miss) -> String {
    let part = quoted(&rule.text[miss.span.clone()].split_whitespace().collect::<Vec<_>>().join(" "));
    let place = miss.cell.map_or("on the board".into(), |cell| format!("at {cell}"));
    let cause = match miss.unmet {
        Unmet::Thing => format!("nothing {place} fits {part}"),
        Unmet::Arrow => format!("the thing {place} is not on the move as {part} asks"),
        Unmet::Facing => format!("the thing {place} does not face as {part} asks"),
        Unmet::Float => format!("the thing {place} fits {part}, but `&` asks for FLOAT to agree"),
        Unmet::Absence => format!("{part} does not hold, because of what is {place}"),
        Unmet::Edge => format!("the box {part} does not fit against the edge of the board"),
        Unmet::Heading => format!("{part} gives no such direction in this turn"),
        Unmet::Order => format!("{part} does not hold"),
        Unmet::Comparison(left, right) => format!("{part} does not hold: the numbers are {left} and {right}"),
    };
    let is_turned = rule.is_directed && (miss.has_begun || miss.unmet != Unmet::Thing) && miss.unmet != Unmet::Heading;
    if is_turned {
        format!("With the rule turned {}, {cause}.", miss.dir)
    } else {
        format!("{}{}.", cause[..1].to_uppercase(), &cause[1..])
    }
}
