//! A level in play, with its history. One function, [`Game::apply`], takes every command.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::record::{CounterChange, Movement, RuleChange, TurnKind, TurnRecord};
use crate::state::Snapshot;
use crate::{Command, Input, Level, Outcome, RuleRecord, State, limits};

/// The history keeps a state for every so many turns, and an undo replays from there. Turns are deterministic, so
/// that is exact, and it takes a small part of the memory.
const TURNS_PER_CHECKPOINT: usize = 16;

#[derive(Clone, Debug)]
pub struct Game {
    level: Arc<Level>,
    state: State,
    rules: Arc<[RuleRecord]>,
    /// The accepted inputs that lead from the start to here.
    inputs: Vec<Input>,
    /// Each with the number of inputs that lead to it.
    checkpoints: VecDeque<(usize, Snapshot)>,
    /// How many of the inputs are too old to undo.
    forgotten: usize,
    last_outcome: Outcome,
    /// The last command, if it was a step that was refused.
    refused: Option<Input>,
}

impl Game {
    pub fn new(level: Arc<Level>) -> Game {
        let state = State::new(&level);
        Game {
            rules: state.rules(&level).into(),
            checkpoints: [(0, state.snapshot(&level))].into(),
            inputs: Vec::new(),
            forgotten: 0,
            last_outcome: Outcome::Accepted,
            refused: None,
            level,
            state,
        }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The rule table as it stands.
    pub fn rules(&self) -> &Arc<[RuleRecord]> {
        &self.rules
    }

    /// The accepted inputs since the start, without those that were undone.
    pub fn inputs(&self) -> &[Input] {
        &self.inputs
    }

    /// Tells move histories apart (FNV-1a over [`Game::inputs`]). Saves hold it, so it must not change.
    pub(crate) fn history_hash(&self) -> u32 {
        // In a shared notebook, the same moves on another level are another history.
        let level = self.level.id.bytes().filter(|_| self.level.file.notebook.is_some()).map(u32::from);
        let steps = level.chain(self.inputs.iter().map(|input| input.index() as u32));
        steps.fold(0x811C_9DC5, |hash, step| (hash ^ step).wrapping_mul(0x0100_0193))
    }

    /// How many turns can be undone.
    pub fn undoable(&self) -> usize {
        self.inputs.len() - self.forgotten
    }

    /// Why the last step was, or was not, accepted.
    pub fn last_outcome(&self) -> Outcome {
        self.last_outcome
    }

    /// If the last command was refused as too complex: the limit that it passed, and the rule that is to blame.
    pub fn why_too_complex(&self) -> Option<String> {
        let Outcome::TooComplex(limit) = self.refused.map(|_| self.last_outcome)? else { return None };
        Some(self.state.last_turn().describe(limit, &self.level))
    }

    /// The step that was just refused, or else the last one that stands, with the state before it.
    pub(crate) fn last_step(&self) -> Option<(Input, State)> {
        if let Some(input) = self.refused {
            return Some((input, self.state.clone()));
        }
        let (&input, earlier) = self.inputs.split_last()?;
        let (turns, snapshot) = self.checkpoints.iter().rfind(|checkpoint| checkpoint.0 <= earlier.len())?;
        let mut state = self.state.clone();
        state.restore(&self.level, snapshot);
        earlier[*turns..].iter().for_each(|&input| _ = state.step(&self.level, input));
        Some((input, state))
    }

    /// Carries out one command, and tells what it did.
    pub fn apply(&mut self, command: Command) -> TurnRecord {
        let rules_before = self.rules.clone();
        self.refused = None;
        let mut record = match command {
            Command::Step(input) => self.step(input),
            Command::Undo => self.undo(),
            Command::Reset => {
                *self = Game::new(self.level.clone());
                TurnRecord { kind: TurnKind::Reset, accepted: true, ..TurnRecord::default() }
            }
        };
        if !Arc::ptr_eq(&rules_before, &self.rules) {
            record.rules_removed = only_in(&rules_before, &self.rules, &mut record);
            record.rules_added = only_in(&self.rules, &rules_before, &mut record);
        }
        (record.won, record.control_lost) = (self.state.won(), self.state.control_lost());
        record
    }

    /// Carries out commands one after another, and drops their records.
    pub fn play_all<T: Copy + Into<Command>>(&mut self, commands: &[T]) {
        for &command in commands {
            self.apply(command.into());
        }
    }

    fn step(&mut self, input: Input) -> TurnRecord {
        let (mut record, counters) = (TurnRecord::default(), self.state.counters(&self.level));
        self.last_outcome = self.state.step_recorded(&self.level, input, &mut record);
        record.accepted = self.last_outcome.is_accepted();
        let changed = counters.zip(self.state.counters(&self.level)).filter(|(before, after)| before.2 != after.2);
        record.counters.extend(changed.map(|((name, _, from), (.., to))| CounterChange {
            name: name.into(),
            from,
            to,
        }));
        record.drop_redrawn();
        self.refused = Some(input).filter(|_| matches!(self.last_outcome, Outcome::Blocked | Outcome::TooComplex(_)));
        if record.accepted {
            if self.state.last_turn().read_sentences {
                self.rules = self.state.rules(&self.level).into();
            }
            self.remember(input);
        }
        record
    }

    fn remember(&mut self, input: Input) {
        self.inputs.push(input);
        if self.inputs.len().is_multiple_of(TURNS_PER_CHECKPOINT) {
            self.checkpoints.push_back((self.inputs.len(), self.state.snapshot(&self.level)));
        }
        self.forgotten = self.forgotten.max(self.inputs.len().saturating_sub(limits::HISTORY));
        while self.checkpoints.get(1).is_some_and(|second| second.0 <= self.forgotten) {
            self.checkpoints.pop_front();
        }
    }

    fn undo(&mut self) -> TurnRecord {
        let mut record = TurnRecord { kind: TurnKind::Undo, ..TurnRecord::default() };
        let Some(undone) = (self.undoable() > 0).then(|| self.inputs.pop()).flatten() else { return record };
        self.checkpoints.pop_back_if(|newest| newest.0 > self.inputs.len());
        let (turns, snapshot) = self.checkpoints.back().expect("the oldest checkpoint is never undone");
        self.state.restore(&self.level, snapshot);
        for &input in &self.inputs[*turns..] {
            self.state.step(&self.level, input);
        }
        let mut forwards = TurnRecord::default();
        self.state.step_recorded(&self.level, undone, &mut forwards);
        self.state.take_back(&self.level);
        for movement in forwards.movements.into_iter().rev() {
            let seq = record.next_seq();
            record.movements.push(Movement { seq, from: movement.to, to: movement.from, ..movement });
        }
        self.rules = self.state.rules(&self.level).into();
        TurnRecord { accepted: true, ..record }
    }
}

fn only_in(one: &[RuleRecord], other: &[RuleRecord], record: &mut TurnRecord) -> Vec<RuleChange> {
    let other: FxHashSet<&str> = other.iter().map(|rule| rule.text.as_str()).collect();
    let missing = one.iter().filter(|rule| !other.contains(rule.text.as_str()));
    missing.map(|rule| RuleChange { seq: record.next_seq(), rule: rule.clone() }).collect()
}
