//! The searches behind a verdict: first for a solution, and then the other checks of `miau check`.

use std::sync::Arc;

use miau_engine::Level;
use miau_engine::check::{Findings, best_solution, check_with};
use miau_engine::job::{Runner, Task};
use miau_engine::solver::{Answer, Budget};

use super::route::Route;
use super::verdict::{Missing, Verdict};

/// As many states as `miau check` allows itself, on one core.
const BUDGET: Budget = Budget { memory_bytes: 512 << 20, ..Budget::states(1_000_000) };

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
        let solving = Task::start(runner, best_solution(&level, BUDGET));
        Proof { level, missing, solving, checking: None, route: None }
    }

    /// A better verdict than the last, if a search has ended.
    pub fn poll(&mut self, runner: &dyn Runner) -> Option<Verdict> {
        if let Some(findings) = self.checking.as_ref().and_then(Task::poll) {
            let (answer, route) = (findings.answer.clone(), self.route.clone());
            return Some(Verdict::Answered { answer, route, findings: Some(findings.into()) });
        }
        let answer = self.solving.poll()?;
        if let (Answer::Unsolvable, Some(missing)) = (&answer, self.missing) {
            return Some(Verdict::Unfinished(missing));
        }
        self.route = answer.moves().map(|moves| Route::new(&self.level, moves).into());
        self.checking = Some(Task::start(runner, check_with(&self.level, answer.clone(), BUDGET)));
        Some(Verdict::Answered { answer, route: self.route.clone(), findings: None })
    }
}
