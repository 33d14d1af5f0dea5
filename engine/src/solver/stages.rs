//! The search for a solution: one stage after another, and then shortening.

use std::sync::Arc;

use super::frontier::{Features, Frontier};
use super::search::{End, Search};
use super::shorten::Shortener;
use super::terms::{Answer, Budget, Goal};
use crate::job::{Job, Stop};
use crate::{Game, Input, Level};

/// The default mode begins breadth-first, which proves its result shortest, and then starts afresh with each kind of novelty in
/// turn. These are the states that the stages before the last may store, or a quarter of the budget if that is less.
const BREADTH_FIRST_STATES: u64 = 150_000;
const CELL_NOVELTY_STATES: u64 = 250_000;

enum Stage {
    Searching(Box<Search>),
    Shortening(Box<Shortener>),
}

/// A search that goes on a few milliseconds at a time, so that it can also share a thread with drawing.
pub struct Solver {
    start: Game,
    goal: Goal,
    budget: Budget,
    stage: Stage,
    /// States of the stages that have ended.
    spent: u64,
    /// No solution has this many moves, or fewer.
    ruled_out: usize,
    bytes_per_state: f64,
}

/// Searches from the level's start to the end.
pub fn solve(level: &Arc<Level>, goal: Goal, budget: Budget, stop: Stop) -> Answer {
    Solver::from_start(level, goal, budget).run(stop)
}

impl Solver {
    pub fn from_start(level: &Arc<Level>, goal: Goal, budget: Budget) -> Solver {
        Solver::new(Game::new(level.clone()), goal, budget)
    }

    /// A search from where `start` stands.
    pub fn new(start: Game, goal: Goal, budget: Budget) -> Solver {
        let stage = Stage::Searching(Search::new(&start, goal, budget, Frontier::breadth_first()).into());
        Solver { start, goal, budget, stage, spent: 0, ruled_out: 0, bytes_per_state: 0.0 }
    }

    /// Different states stored so far, counted once in each stage.
    pub fn states(&self) -> u64 {
        match &self.stage {
            Stage::Searching(search) => self.spent + search.states(),
            Stage::Shortening(_) => self.spent,
        }
    }

    /// The memory that the search has reserved, for each state that it holds.
    pub fn bytes_per_state(&self) -> f64 {
        self.bytes_per_state
    }

    fn verified(&self, optimal: bool, moves: Vec<Input>) -> Answer {
        let mut game = self.start.clone();
        game.play_all(&moves);
        assert!(game.state().won(), "the search found moves that do not win: {}", crate::spell_moves(&moves));
        Answer::Solved { moves, optimal }
    }
}

impl Job for Solver {
    type Output = Answer;

    fn progress(&self) -> u64 {
        self.states()
    }

    /// Does one batch of work.
    fn step(&mut self, stop: Stop) -> Option<Answer> {
        if self.start.state().won() {
            return Some(Answer::Solved { moves: Vec::new(), optimal: true });
        }
        let search = match &mut self.stage {
            Stage::Searching(search) => search,
            Stage::Shortening(shortener) => {
                let moves = shortener.advance(stop)?;
                return Some(self.verified(moves.len() <= self.ruled_out + 1, moves));
            }
        };
        let end = search.advance(stop);
        let (states, novelty_of) = (search.states(), search.novelty_of());
        self.bytes_per_state = search.bytes() as f64 / states as f64;
        self.ruled_out = self.ruled_out.max(search.ruled_out());
        let must_be_shortest = self.goal.optimal || self.goal.max_moves.is_some();
        self.stage = match end {
            Some(End::Won(moves)) if novelty_of.is_none() => return Some(self.verified(true, moves)),
            Some(End::Won(moves)) => Stage::Shortening(Shortener::new(&self.start, self.goal, moves).into()),
            Some(End::Exhausted) => return Some(Answer::Unsolvable),
            Some(End::Short(shortfall)) => return Some(Answer::GaveUp(shortfall)),
            None => {
                let (most, next) = match novelty_of {
                    None if !must_be_shortest => (BREADTH_FIRST_STATES, Features::Cells),
                    Some(Features::Cells) => (CELL_NOVELTY_STATES, Features::Pairs),
                    _ => return None,
                };
                if states < most.min(self.budget.states / 4) {
                    return None;
                }
                let rest = Budget { states: self.budget.states.saturating_sub(self.spent + states), ..self.budget };
                Stage::Searching(Search::new(&self.start, self.goal, rest, Frontier::novelty(next)).into())
            }
        };
        self.spent += states;
        None
    }
}
