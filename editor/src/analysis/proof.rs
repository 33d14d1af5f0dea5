//! The searches behind a verdict: first for a solution, and then the other checks of `miau check`.

use std::sync::Arc;

use miau_engine::check::{Findings, best_solution, check_with};
use miau_engine::job::{Runner, Task, done};
use miau_engine::solver::{Answer, Budget};
use miau_engine::{Input, Level};

use super::route::Route;
use super::verdict::{Missing, Verdict};

/// As many states as `miau check` allows itself, on one core.
pub const BUDGET: Budget = Budget { memory_bytes: 512 << 20, ..Budget::states(1_000_000) };

/// Dropping it stops its search.
pub struct Proof {
    level: Arc<Level>,
    missing: Option<Missing>,
    solving: Task<Answer>,
    checking: Option<Task<Findings>>,
    route: Option<Arc<Route>>,
}

impl Proof {
    pub fn start(level: Arc<Level>, missing: Option<Missing>, runner: &dyn Runner) -> Proof {
        let solving = Task::start(runner, best_solution(&level, BUDGET, BUDGET));
        Proof { level, missing, solving, checking: None, route: None }
    }

    /// Checks the level again, from an answer that is already there.
    pub fn resume(level: Arc<Level>, answer: Answer, runner: &dyn Runner) -> Proof {
        Proof { level, missing: None, solving: Task::start(runner, done(answer)), checking: None, route: None }
    }

    /// A better verdict than the last, if a search has ended. `other_wins` are the solutions that are known besides.
    pub fn poll(&mut self, other_wins: impl Iterator<Item = Vec<Input>>, runner: &dyn Runner) -> Option<Verdict> {
        if let Some(findings) = self.checking.as_ref().and_then(Task::poll) {
            let (answer, route) = (findings.answer.clone(), self.route.clone());
            return Some(Verdict::Answered { answer, route, findings: Some(findings.into()) });
        }
        let (mut answer, other_wins) = (self.solving.poll()?, Vec::from_iter(other_wins));
        let shortest = other_wins.iter().min_by_key(|moves| moves.len());
        if let Some(moves) = shortest.filter(|moves| answer.moves().is_none_or(|own| moves.len() < own.len())) {
            answer = Answer::Solved { moves: moves.clone(), optimal: false };
        }
        if let (Answer::Unsolvable, Some(missing)) = (&answer, self.missing) {
            return Some(Verdict::Unfinished(missing));
        }
        self.route = answer.moves().map(|moves| Route::new(&self.level, moves).into());
        self.checking = Some(Task::start(runner, check_with(&self.level, answer.clone(), other_wins, BUDGET)));
        Some(Verdict::Answered { answer, route: self.route.clone(), findings: None })
    }
}
