//! The search for a solution: breadth-first for a while, then two searches side by side, and then shortening.

use std::sync::Arc;

use super::explore::Explorer;
use super::frontier::{Features, Frontier};
use super::search::{End, Search};
use super::shorten::Shortener;
use super::terms::{Answer, Budget, Goal, Shortfall};
use crate::job::{Job, Stop};
use crate::{Game, Input, Level};

/// The complete search begins breadth-first, which proves its result shortest, and then starts afresh with each kind of novelty
/// in turn. These are the states that its stages before the last may store, or a quarter of the budget if that is less.
const BREADTH_FIRST_STATES: u64 = 150_000;
const CELL_NOVELTY_STATES: u64 = 250_000;
/// While at least this many in a thousand of the states that the explorer looks at are new, it gets most of the time. Once it
/// has seen nearly all, a proof is the likelier end.
const FRESH: u64 = 100;
/// The turns of the explorer for each state of the complete search while it is fresh, and the other way round after that.
const ODDS: u64 = 12;

/// A search that goes on a few milliseconds at a time, so that it can also share a thread with drawing.
pub struct Solver {
    start: Game,
    goal: Goal,
    budget: Budget,
    /// It drops no state, so it alone can prove that there is no solution. Each is `None` while it is not at work.
    complete: Option<Box<Search>>,
    explorer: Option<Box<Explorer>>,
    shortener: Option<Box<Shortener>>,
    /// Above 0, the explorer has had more than its share.
    lead: i64,
    /// States of the searches that have ended.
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
        Solver {
            complete: Some(Search::new(&start, goal.clone(), budget, Frontier::breadth_first()).into()),
            explorer: None,
            shortener: None,
            lead: 0,
            spent: 0,
            ruled_out: 0,
            bytes_per_state: 0.0,
            start,
            goal,
            budget,
        }
    }

    /// The states that each stage of the complete search has stored, and those that the explorer has played through.
    pub fn states(&self) -> u64 {
        self.spent
            + self.complete.as_ref().map_or(0, |it| it.states())
            + self.explorer.as_ref().map_or(0, |it| it.turns)
    }

    /// The memory that the complete search has reserved, for each state that it holds.
    pub fn bytes_per_state(&self) -> f64 {
        self.bytes_per_state
    }

    fn verified(&self, moves: Vec<Input>) -> Answer {
        let mut game = self.start.clone();
        game.play_all(&moves);
        assert!(game.state().won(), "the search found moves that do not win: {}", crate::spell_moves(&moves));
        Answer::Solved { optimal: moves.len() <= self.ruled_out + 1, moves }
    }

    fn advance_complete(&mut self, mut search: Box<Search>, stop: Stop) -> Option<End> {
        let taken = self.explorer.as_ref().map_or(0, |explorer| explorer.bytes());
        let (before, states_left) = (search.states(), self.budget.states.saturating_sub(self.states()));
        let end = search.advance(
            Budget { states: states_left, memory_bytes: self.budget.memory_bytes.saturating_sub(taken), ..self.budget },
            stop,
        );
        let states = search.states();
        let is_fresh = self.explorer.as_ref().is_some_and(|explorer| explorer.freshness >= FRESH);
        self.lead -= ((states - before) * if is_fresh { ODDS * ODDS } else { ODDS }) as i64;
        self.bytes_per_state = search.bytes() as f64 / states as f64;
        self.ruled_out = self.ruled_out.max(search.ruled_out());
        let next = match search.novelty_of() {
            _ if end.is_some() || self.goal.optimal || self.goal.max_moves.is_some() => None,
            None => Some((BREADTH_FIRST_STATES, Features::Cells)),
            Some(Features::Cells) => Some((CELL_NOVELTY_STATES, Features::Pairs)),
            Some(Features::Pairs) => None,
        };
        match next.filter(|&(most, _)| states >= most.min(self.budget.states / 4)) {
            Some((_, features)) => {
                drop(search);
                if features == Features::Cells {
                    self.explorer = Explorer::new(&self.start, self.goal.clone(), self.budget.threads, 0).map(Box::new);
                    self.lead = 0;
                }
                let frontier = Frontier::novelty(features);
                self.complete = Some(Search::new(&self.start, self.goal.clone(), self.budget, frontier).into());
                self.spent += states;
            }
            None if end.is_some() => self.spent += states,
            None => self.complete = Some(search),
        }
        end
    }

    fn advance_explorer(&mut self, mut explorer: Box<Explorer>, stop: Stop) -> Option<End> {
        let (before, taken) = (explorer.turns, self.complete.as_ref().map_or(0, |search| search.bytes()));
        let end = match self.states() + before >= self.budget.states {
            true => Some(End::Short(Shortfall::States)),
            false => explorer.advance(self.budget.memory_bytes.saturating_sub(taken), stop),
        };
        self.lead +=
            ((explorer.turns - before + 1) * if explorer.freshness >= FRESH { ODDS } else { ODDS * ODDS }) as i64;
        match end {
            Some(_) => self.spent += explorer.turns,
            None => self.explorer = Some(explorer),
        }
        end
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
        if let Some(shortener) = &mut self.shortener {
            let moves = shortener.advance(stop)?;
            return Some(self.verified(moves));
        }
        let end = match self.explorer.take_if(|_| self.lead <= 0 || self.complete.is_none()) {
            Some(explorer) => self.advance_explorer(explorer, stop)?,
            None => self.complete.take().and_then(|search| self.advance_complete(search, stop))?,
        };
        match end {
            End::Won(moves) if moves.len() <= self.ruled_out + 1 => Some(self.verified(moves)),
            End::Won(moves) => {
                (self.spent, self.complete, self.explorer) = (self.states(), None, None);
                self.shortener = Some(Shortener::new(&self.start, self.goal.clone(), moves, self.budget.states).into());
                None
            }
            End::Exhausted => Some(Answer::Unsolvable),
            // What one search has given up, the other can use.
            End::Short(Shortfall::Memory) if self.complete.is_some() || self.explorer.is_some() => None,
            End::Short(shortfall) => Some(Answer::GaveUp(shortfall)),
        }
    }
}
