//! What is found out about a level once it is proved: how hard it is, and the ways to win it.

use std::sync::Arc;

use miau_engine::job::{Runner, Task};
use miau_engine::solver::{Budget, Difficulty, WaySearch, Ways, estimate_difficulty};
use miau_engine::{Input, Level};

use super::proof::BUDGET;

/// Each search that the author asks for has so many times the states of the last, up to the most.
const GROWTH: u64 = 10;
const MOST_STATES: u64 = 1_000_000_000;

/// Dropping it stops its searches.
#[derive(Default)]
pub struct Survey {
    pub difficulty: Option<Difficulty>,
    pub ways: Option<Arc<Ways>>,
    /// How many times the author has asked to search harder, not counting what was cancelled.
    effort: u32,
    has_begun: bool,
    estimating: Option<Task<Option<Difficulty>>>,
    searching: Option<Task<Ways>>,
}

impl Survey {
    /// Begins the searches that need no asking, unless that has been done. `wins` are the solutions that are known.
    pub(super) fn begin(&mut self, level: &Arc<Level>, wins: impl FnOnce() -> Vec<Vec<Input>>, runner: &dyn Runner) {
        if !std::mem::replace(&mut self.has_begun, true) {
            self.estimating = Some(Task::start(runner, estimate_difficulty(level)));
            if self.ways.is_none() && self.searching.is_none() {
                self.searching = Some(Task::start(runner, WaySearch::new(level, &wins(), BUDGET)));
            }
        }
    }

    pub(super) fn search_harder(&mut self, level: &Arc<Level>, wins: &[Vec<Input>], runner: &dyn Runner) {
        self.effort += 1;
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let budget = Budget { threads, ..Budget::states(self.states()) };
        self.searching = Some(Task::start(runner, WaySearch::new(level, wins, budget)));
    }

    /// What was found before stays.
    pub fn cancel(&mut self) {
        if self.searching.take().is_some() {
            self.effort = self.effort.saturating_sub(1);
        }
    }

    fn states(&self) -> u64 {
        BUDGET.states.saturating_mul(GROWTH.saturating_pow(self.effort)).min(MOST_STATES)
    }

    /// The ways, if their search has just ended.
    pub(super) fn poll(&mut self) -> Option<Arc<Ways>> {
        if let Some(difficulty) = self.estimating.as_ref().and_then(Task::poll) {
            (self.difficulty, self.estimating) = (difficulty, None);
        }
        (self.ways, self.searching) = (Some(self.searching.as_ref()?.poll()?.into()), None);
        self.ways.clone()
    }

    pub fn is_estimating(&self) -> bool {
        self.estimating.is_some()
    }

    /// While ways are being searched for: the states that were seen, and how many may be.
    pub fn progress(&self) -> Option<(u64, u64)> {
        Some((self.searching.as_ref()?.progress().min(self.states()), self.states()))
    }

    pub(super) fn wins(&self) -> impl Iterator<Item = Vec<Input>> {
        self.ways.iter().flat_map(|found| &found.ways).map(|way| way.moves.clone())
    }
}
