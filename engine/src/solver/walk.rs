//! A plain breadth-first walk over a level's states, for the checks that want to see every turn and not only a win.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::expand::Worker;
use super::terms::Budget;
use crate::job::Stop;
use crate::{Input, Level, Outcome, State};

/// Bytes that these searches spend on a state besides its packed form.
const OVERHEAD: usize = 96;
/// Entities in the states of one slice of work, added up.
const SLICE: usize = 40_000;

/// Counts stored states against a budget.
pub(super) struct Meter {
    left: Budget,
    pub states: u64,
}

impl Meter {
    pub fn new(budget: Budget) -> Meter {
        Meter { left: budget, states: 0 }
    }

    /// `None` once the budget is spent.
    pub fn charge(&mut self, packed_bytes: usize) -> Option<()> {
        self.states += 1;
        self.left.states = self.left.states.checked_sub(1)?;
        self.left.memory_bytes = self.left.memory_bytes.checked_sub((2 * packed_bytes + OVERHEAD) as u64)?;
        Some(())
    }
}

/// How many states of this level make a few milliseconds of work.
pub(super) fn slice_of(level: &Level) -> usize {
    (SLICE / (100 + level.start.len())).max(1)
}

/// One turn that a walk tried.
pub(super) struct Tried<'a> {
    pub outcome: Outcome,
    pub state: &'a State,
    pub input: Input,
    /// For [`Walk::moves_to`].
    pub from: usize,
}

pub(super) enum WalkEnd<T> {
    Found(T),
    /// Every turn was tried.
    Complete,
    GaveUp,
}

pub(super) struct Walk {
    level: Arc<Level>,
    worker: Worker,
    pub meter: Meter,
    /// A state is expanded once for each history that reaches it, up to this many.
    most_visits: u8,
    visits: FxHashMap<Vec<u8>, u8>,
    queue: VecDeque<(Vec<u8>, usize)>,
    /// For each visit but the first, the visit before it and the input between.
    trail: Vec<(usize, Input)>,
}

impl Walk {
    pub fn new(level: &Arc<Level>, budget: Budget, most_visits: u8) -> Walk {
        let worker = Worker::new(level);
        let start = worker.codec.key(level, &worker.state);
        Walk {
            level: level.clone(),
            worker,
            meter: Meter::new(budget),
            most_visits,
            visits: FxHashMap::from_iter([(start.clone(), 1)]),
            queue: [(start, 0)].into(),
            trail: Vec::new(),
        }
    }

    pub fn moves_to(&self, visit: usize) -> Vec<Input> {
        let before = |visit: usize| Some(self.trail[visit.checked_sub(1)?]);
        let mut moves: Vec<_> =
            std::iter::successors(before(visit), |step| before(step.0)).map(|step| step.1).collect();
        moves.reverse();
        moves
    }

    /// Does a slice of the walk, and shows `see` each turn of it.
    pub fn advance<T>(&mut self, stop: Stop, mut see: impl FnMut(Tried) -> ControlFlow<T>) -> Option<WalkEnd<T>> {
        let (level, Worker { state, codec }) = (&*self.level, &mut self.worker);
        for _ in 0..slice_of(level) {
            let Some((packed, from)) = self.queue.pop_front() else { return Some(WalkEnd::Complete) };
            if stop() {
                return Some(WalkEnd::GaveUp);
            }
            codec.unpack(level, &packed, state);
            for &input in level.inputs() {
                let outcome = state.step(level, input);
                if let ControlFlow::Break(found) = see(Tried { outcome, state, input, from }) {
                    return Some(WalkEnd::Found(found));
                }
                if !outcome.is_accepted() {
                    continue;
                }
                let key = codec.key(level, state);
                let visits = self.visits.get(&key).copied().unwrap_or(0);
                if !state.won() && visits < self.most_visits {
                    if visits == 0 && self.meter.charge(key.len()).is_none() {
                        return Some(WalkEnd::GaveUp);
                    }
                    self.visits.insert(key.clone(), visits + 1);
                    self.trail.push((from, input));
                    self.queue.push_back((key, self.trail.len()));
                }
                state.take_back(level);
            }
        }
        None
    }
}
