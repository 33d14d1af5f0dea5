//! The solver's word on a draft, with the checks of `miau check`.

use std::sync::Arc;
use std::time::Duration;

use miau_engine::check::{Findings, best_solution, check_with};
use miau_engine::solver::{Answer, Budget};
use miau_engine::{Game, Input, Level, Pos, Property};

use super::worker::Post;

/// As many states as `miau check` allows itself, on one core.
const BUDGET: Budget = Budget { memory_bytes: 512 << 20, ..Budget::states(1_000_000) };
/// A search waits this long for the next edit, so that a stroke does not start one in every cell.
const PAUSE: Duration = Duration::from_millis(120);

#[derive(Clone, Debug)]
pub enum Verdict {
    /// The level does not load.
    Invalid,
    Searching,
    Answered {
        answer: Answer,
        route: Option<Arc<Route>>,
        /// `None` while the other checks still run.
        findings: Option<Arc<Findings>>,
    },
}

impl Verdict {
    pub fn route(&self) -> Option<&Arc<Route>> {
        if let Verdict::Answered { route, .. } = self { route.as_ref() } else { None }
    }

    pub fn findings(&self) -> Option<&Findings> {
        if let Verdict::Answered { findings, .. } = self { findings.as_deref() } else { None }
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Verdict::Invalid => f.write_str("Does not load"),
            Verdict::Searching => f.write_str("Still searching"),
            Verdict::Answered { answer: Answer::Solved { moves, .. }, .. } => write!(f, "Solvable in {}", moves.len()),
            Verdict::Answered { answer: Answer::Unsolvable, .. } => f.write_str("Unsolvable"),
            Verdict::Answered { answer: Answer::GaveUp(_), .. } => f.write_str("No solution found"),
        }
    }
}

/// A solution, and where it takes the player.
#[derive(Debug)]
pub struct Route {
    pub level: Arc<Level>,
    pub moves: Vec<Input>,
    /// The cell of the first YOU, before any move and after each.
    pub trail: Vec<Option<Pos>>,
}

impl Route {
    fn new(level: &Arc<Level>, moves: &[Input]) -> Route {
        let mut game = Game::new(level.clone());
        let you = |game: &Game| game.state().entities().find(|(_, has)| has.has(Property::YOU)).map(|(you, _)| you.pos);
        let mut trail = vec![you(&game)];
        for &input in moves {
            game.apply(input.into());
            trail.push(you(&game));
        }
        Route { level: level.clone(), moves: moves.into(), trail }
    }
}

pub(super) fn judge(level: &Arc<Level>, post: &Post<Verdict>) {
    std::thread::sleep(PAUSE);
    let stop = || post.is_unwanted();
    if stop() {
        return;
    }
    let answer = best_solution(level, BUDGET, &stop);
    let route = answer.moves().map(|moves| Arc::new(Route::new(level, moves)));
    post.send(Verdict::Answered { answer: answer.clone(), route: route.clone(), findings: None });
    if !stop() {
        let findings = check_with(level, answer.clone(), BUDGET, &stop);
        post.send(Verdict::Answered { answer, route, findings: Some(findings.into()) });
    }
}
