//! The last turn step by step, and why a rule did not match. The terminal prints this, and the Why panel shows it.
//!
//! It is for modders, so cells are spelled as files spell them: `(x, y)`, from 0.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};
use std::ops::Range;

use miau_engine::record::BlockReason;
use miau_engine::trace::{TraceStep, TracedMatch};
use miau_engine::why::{Answer, Explanation, PatternRule, Question};
use miau_engine::{Game, Input, Level, Name, Outcome, Pos, Property, TurnRecord};
use miau_language::{Text, text, tr};
use serde::Serialize;

use super::phrases::full_stop;
use super::turn::{changes, losses};

pub const NO_TURN: Text = text!("why-no-turn");

/// Whom a turn is explained to.
pub enum Reader {
    Author,
    /// Is told nothing of hidden things, or of the hidden rules at these places in the level's list.
    Player {
        secrets: Vec<usize>,
    },
}

impl Reader {
    fn may_know(&self, level: &Level, rule: &str) -> bool {
        match self {
            Reader::Author => true,
            Reader::Player { secrets } => secrets.iter().all(|&place| level.file.hidden[place].id != rule),
        }
    }

    /// The rules that this reader can ask about.
    pub fn rules(&self, level: &Level) -> Vec<NamedRule> {
        let all = Vec::from_iter(level.pattern_rules());
        let named = |pass: &[PatternRule]| {
            let name = |rule: &PatternRule| match pass.len() {
                1 => rule.pass.to_string(),
                _ => tr!("why-rule-of-pass", pass = rule.pass, number = rule.number),
            };
            Vec::from_iter(pass.iter().map(|rule| NamedRule { name: name(rule), rule: rule.clone() }))
        };
        let passes = all.chunk_by(|_, next| next.number > 1);
        passes.filter(|pass| !pass[0].is_hidden || self.may_know(level, &pass[0].pass)).flat_map(named).collect()
    }
}

#[derive(Clone, Serialize)]
pub struct NamedRule {
    /// The id of its pass, and its number if that has several rules.
    #[serde(skip)]
    pub name: String,
    #[serde(flatten)]
    pub rule: PatternRule,
}

/// A turn, told step by step.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Story {
    /// Such as `Move 3: right.`
    pub title: String,
    pub accepted: bool,
    /// How it ended, in a sentence.
    pub outcome: String,
    pub steps: Vec<Step>,
    pub steps_left_out: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    /// Its place among the steps of the [`Explanation`].
    #[serde(skip)]
    pub place: usize,
    /// The id of a pass or a reaction. `None` for the word rules.
    pub rule: Option<String>,
    pub hidden: bool,
    pub matches: Vec<Match>,
    pub matches_left_out: usize,
}

#[derive(Serialize)]
pub struct Match {
    /// The pattern, or what a hidden reaction does.
    pub text: Option<String>,
    /// The [`PatternRule::index`] of a pattern.
    pub rule: Option<usize>,
    pub cells: Vec<Pos>,
    pub direction: Option<miau_engine::Dir>,
    /// Whole sentences.
    pub changes: Vec<String>,
    pub skipped: Option<String>,
}

impl Story {
    /// `explanation` is that of `game`.
    pub fn new(game: &Game, explanation: &Explanation, reader: &Reader) -> Story {
        let (level, record) = (game.level(), &explanation.record);
        let mut things = Things::new(level, explanation, reader);
        let (rules, mut steps) = (reader.rules(level), Vec::new());
        for (place, step) in explanation.steps.iter().enumerate() {
            let matches = match &step.rule {
                None => Vec::from_iter(things.word_rules(&step.seqs)),
                Some(rule) if step.is_hidden && !reader.may_know(level, rule) => Vec::new(),
                Some(_) => {
                    let seen = step.matches.iter().filter(|found| !things.has_unseen(&found.cells));
                    seen.map(|found| Match::new(level, &rules, step, found)).collect()
                }
            };
            things.follow(&step.seqs);
            let (rule, matches_left_out) = (step.rule.as_deref().map(String::from), step.matches_left_out);
            if !matches.is_empty() {
                steps.push(Step { place, rule, hidden: step.is_hidden, matches, matches_left_out });
            }
        }
        let input = match explanation.input {
            Input::Second(dir) => tr!("why-second-input", direction = dir.shown()),
            input => super::phrases::input(input),
        };
        Story {
            title: tr!("why-title", number = game.inputs().len() + usize::from(!record.accepted), input),
            accepted: record.accepted,
            outcome: outcome(game, explanation, reader),
            steps,
            steps_left_out: explanation.left_out,
        }
    }

    /// Says so, if the turn had more steps than could be kept.
    pub fn shortfall(&self) -> Option<String> {
        (self.steps_left_out > 0).then(|| tr!("why-more-steps", count = self.steps_left_out))
    }
}

fn outcome(game: &Game, explanation: &Explanation, reader: &Reader) -> String {
    let block = explanation.record.blocks.first();
    let culprit = block.and_then(|block| block.rule.as_deref());
    let is_secret = culprit.is_some_and(|rule| !reader.may_know(game.level(), rule));
    match explanation.outcome {
        Outcome::TooComplex(limit) => {
            let cause = game.why_too_complex().filter(|_| !is_secret).unwrap_or_else(|| limit.to_string());
            tr!("why-too-complex", cause)
        }
        _ if block.is_some_and(|block| block.reason == BlockReason::Cancelled) => {
            culprit.filter(|_| !is_secret).map_or_else(|| tr!("why-cancelled"), |rule| tr!("why-cancelled-by", rule))
        }
        _ if !explanation.record.accepted => tr!("why-refused"),
        _ if game.state().won() => tr!("why-wins"),
        _ if explanation.record.died => tr!("why-died"),
        _ if game.state().control_lost() => tr!("why-nothing-is-you"),
        _ => tr!("why-stands"),
    }
}

impl Step {
    pub fn title(&self) -> String {
        match &self.rule {
            Some(rule) if self.hidden => tr!("why-hidden-rule", rule),
            Some(rule) => rule.clone(),
            None => tr!("why-word-rules"),
        }
    }

    /// The matches of each rule in turn, with its text.
    pub fn by_rule(&self) -> impl Iterator<Item = (Option<&str>, &[Match])> {
        self.matches.chunk_by(|one, next| one.rule == next.rule).map(|matches| (matches[0].text.as_deref(), matches))
    }

    pub fn shortfall(&self) -> Option<String> {
        let more = self.matches_left_out;
        (more > 0).then(|| tr!("why-more-matches", count = more))
    }
}

impl Match {
    fn new(level: &Level, rules: &[NamedRule], step: &TraceStep, found: &TracedMatch) -> Match {
        let hidden = &level.file.hidden;
        let text = match found.rule {
            Some(index) => rules.iter().find(|it| it.rule.index == index).map(|it| it.rule.text.clone()),
            None => hidden
                .iter()
                .find(|rule| step.is_hidden && Some(&*rule.id) == step.rule.as_deref())
                .map(|rule| rule.describe(hidden)),
        };
        Match {
            text,
            rule: found.rule,
            cells: found.cells.clone(),
            direction: found.direction,
            changes: found.changes.iter().map(|change| full_stop(&change.to_string())).collect(),
            skipped: found.skipped.clone(),
        }
    }

    /// Where a pattern matched, such as `At (0, 0) (1, 0), turned right:`.
    pub fn heading(&self) -> Option<String> {
        const MOST_CELLS: usize = 9;
        self.rule?;
        let mut cells = Vec::from_iter(self.cells.iter().take(MOST_CELLS).map(Pos::to_string)).join(" ");
        if self.cells.len() > MOST_CELLS {
            cells = tr!("why-cells-and-more", cells);
        }
        Some(match self.direction {
            Some(dir) => tr!("why-match-turned", cells, direction = dir.shown()),
            None => tr!("why-match", cells),
        })
    }

    /// What came of it, a sentence a line.
    pub fn lines(&self) -> Vec<String> {
        match &self.skipped {
            Some(reason) => vec![tr!("why-match-skipped", reason)],
            None if self.changes.is_empty() => vec![tr!("why-nothing-changes")],
            None => self.changes.clone(),
        }
    }
}

/// What each thing is called and where it is, as the steps go by.
struct Things<'a> {
    record: &'a TurnRecord,
    /// Only of those that the reader can see.
    names: BTreeMap<u32, Name>,
    places: BTreeMap<u32, Pos>,
    unseen: Vec<u32>,
}

impl<'a> Things<'a> {
    fn new(level: &Level, explanation: &'a Explanation, reader: &Reader) -> Things<'a> {
        let record = &explanation.record;
        let first = explanation.before.entities();
        let first = first.map(|(it, has)| (it.id, level.lexicon.name(it.kind), it.pos, has.has(Property::HIDDEN)));
        let made =
            record.creations.iter().map(|made| &made.entity).map(|it| (it.id, it.name.clone(), it.pos, it.hidden));
        let mut things = Things { record, names: BTreeMap::new(), places: BTreeMap::new(), unseen: Vec::new() };
        for (id, name, pos, is_hidden) in first.chain(made) {
            things.places.insert(id, pos);
            match is_hidden && !matches!(reader, Reader::Author) {
                true => things.unseen.push(id),
                false => _ = things.names.insert(id, name),
            }
        }
        things
    }

    fn has_unseen(&self, cells: &[Pos]) -> bool {
        self.unseen.iter().any(|id| cells.contains(&self.places[id]))
    }

    fn follow(&mut self, seqs: &Range<u32>) {
        self.places.extend(self.record.movements.iter().filter(|it| seqs.contains(&it.seq)).map(|it| (it.id, it.to)));
        for changed in self.record.transformations.iter().filter(|it| seqs.contains(&it.seq)) {
            self.names.entry(changed.id).and_modify(|name| *name = changed.to.clone());
        }
    }

    /// `None` if they did nothing that can be told.
    fn word_rules(&self, seqs: &Range<u32>) -> Option<Match> {
        let (record, names) = (self.record, &self.names);
        let is_told = |seq: u32, id: u32| seqs.contains(&seq) && names.contains_key(&id);
        let mut told = changes(record, names, seqs, |pos| pos.to_string());
        let moved = record.movements.iter().filter(|it| is_told(it.seq, it.id));
        let mut cells = Vec::from_iter(moved.flat_map(|it| [it.from, it.to]));
        cells.extend(record.transformations.iter().filter(|it| is_told(it.seq, it.id)).map(|it| it.at));
        cells.extend(record.creations.iter().filter(|it| is_told(it.seq, it.entity.id)).map(|it| it.entity.pos));
        cells.extend(record.destructions.iter().filter(|it| is_told(it.seq, it.id)).map(|it| it.at));
        let stuck = record.blocks.iter().filter_map(|block| {
            let id = block.id.filter(|&id| is_told(block.seq, id))?;
            if matches!(block.reason, BlockReason::TooComplex | BlockReason::Cancelled) {
                return None;
            }
            let last_move =
                record.movements.iter().rfind(|it| it.id == id && (seqs.start..block.seq).contains(&it.seq));
            let place = last_move.map(|it| it.to).or(self.places.get(&id).copied())?;
            cells.push(place);
            let (thing, cell, direction) = (names[&id].shown(), place, block.dir?.shown());
            Some(match block.blocker_id.and_then(|id| names.get(&id)) {
                _ if block.reason == BlockReason::Bounds => tr!("why-blocked-by-edge", thing, cell, direction),
                Some(other) => tr!("why-blocked-by", thing, cell, direction, other = other.shown()),
                None => tr!("why-blocked-by-something", thing, cell, direction),
            })
        });
        told.extend(super::phrases::some_of(stuck));
        told.extend(losses(record, seqs, |gone| names.contains_key(&gone.id)));
        cells.sort_unstable();
        cells.dedup();
        (!told.is_empty()).then_some(Match {
            text: None,
            rule: None,
            cells,
            direction: None,
            changes: told,
            skipped: None,
        })
    }
}

/// Whether a rule matched at a cell in the last turn, and if not, which part of it failed.
#[derive(Serialize)]
pub struct Finding {
    pub rule: NamedRule,
    pub at: Pos,
    #[serde(flatten)]
    pub answer: Answer,
}

impl Finding {
    /// `None` if there is no last turn, or the cell is off the board.
    pub fn new(game: &Game, rule: &NamedRule, at: Pos) -> Option<Finding> {
        let answer = game.why(Some(Question { rule: rule.rule.index, cell: at }))?.answer?;
        Some(Finding { rule: rule.clone(), at, answer })
    }

    pub fn title(&self) -> String {
        tr!("why-rule-at", rule = self.rule.name, cell = self.at)
    }
}

/// The lines of a rule without their indents. Each is cut in three, and the middle piece is its share of `part`.
pub fn marked_lines(text: &str, part: Option<Range<usize>>) -> impl Iterator<Item = [&str; 3]> {
    let (part, mut end) = (part.unwrap_or_default(), 0);
    text.split_inclusive('\n').filter_map(move |whole| {
        end += whole.len();
        let (start, line) = (end - whole.trim_start().len(), whole.trim());
        let [from, to] = [part.start, part.end].map(|offset| offset.saturating_sub(start).min(line.len()));
        (!line.is_empty()).then(|| [&line[..from], &line[from..to], &line[to..]])
    })
}

fn write_rule(f: &mut Formatter, text: &str, part: Option<Range<usize>>) -> fmt::Result {
    marked_lines(text, part).try_for_each(|[before, marked, after]| {
        write!(f, "\n    {before}{marked}{after}")?;
        match marked.chars().count() {
            0 => Ok(()),
            width => write!(f, "\n    {}{}", " ".repeat(before.chars().count()), "^".repeat(width)),
        }
    })
}

impl Display for Story {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.title)?;
        for (number, step) in (1..).zip(&self.steps) {
            write!(f, "\n{number:>2}. {}", step.title())?;
            for (text, matches) in step.by_rule() {
                write_rule(f, text.unwrap_or_default(), None)?;
                for found in matches {
                    let heading = found.heading();
                    let indent = if heading.is_some() { "      " } else { "    " };
                    heading.iter().try_for_each(|heading| write!(f, "\n    {heading}"))?;
                    found.lines().iter().try_for_each(|line| write!(f, "\n{indent}{line}"))?;
                }
            }
            step.shortfall().iter().try_for_each(|line| write!(f, "\n    {line}"))?;
        }
        self.shortfall().iter().chain([&self.outcome]).try_for_each(|line| write!(f, "\n{line}"))
    }
}

impl Display for Finding {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&self.title())?;
        write_rule(f, &self.rule.rule.text, self.answer.part.clone())?;
        write!(f, "\n    {}", self.answer.reason)
    }
}
