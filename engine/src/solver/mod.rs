//! Search on the engine's own turn function. No rule of the game is repeated here.
//!
//! Nothing in a search depends on timing or on the number of threads, so a budget in states always gives the same
//! answer. The caller owns the clock: it passes a [`Stop`] that says when to give up.

mod bits;
mod codec;
mod expand;
mod fairness;
mod frontier;
mod hint;
mod index;
mod search;
mod shorten;
mod store;

use std::sync::Arc;

pub use fairness::{Fairness, Verdict, blind_route, discoverable, fairness, rules_matter};
pub use hint::{Hint, HintSearch};

pub use crate::job::{NEVER, Stop};
use crate::reaction::RuleSet;
use crate::{Game, Input, Level, State};
use frontier::{Frontier, Lens};
use search::{End, Search};
use shorten::Shortener;

/// The default mode begins breadth-first, which proves its result shortest, and then starts afresh with each lens in
/// turn. These are the states that the stages before the last may store, or a quarter of the budget if that is less.
const BREADTH_FIRST_STATES: u64 = 150_000;
const FIRST_LENS_STATES: u64 = 250_000;

/// What a search may use.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// It gives up once it has stored this many; the last batch may take it a little over.
    pub states: u64,
    pub memory_bytes: u64,
    pub threads: usize,
}

impl Budget {
    /// This many states, in 1 GB, on one thread.
    pub const fn states(states: u64) -> Budget {
        Budget { states, memory_bytes: 1 << 30, threads: 1 }
    }
}

/// Which solutions count.
#[derive(Clone, Copy, Debug, Default)]
pub struct Goal {
    /// Find a shortest one. Of several, it is the first in the order up, right, down, left, wait.
    pub optimal: bool,
    /// None longer than this; it implies `optimal`.
    pub max_moves: Option<usize>,
    /// None in which a turn changes the rule table.
    pub keep_rules: bool,
    /// None in which one of these hidden rules fires.
    pub(crate) avoid: RuleSet,
}

impl Goal {
    pub fn any() -> Goal {
        Goal::default()
    }

    pub fn shortest() -> Goal {
        Goal { optimal: true, ..Goal::default() }
    }

    pub fn within(self, moves: usize) -> Goal {
        Goal { max_moves: Some(moves), ..self }
    }

    pub fn keeping_rules(self) -> Goal {
        Goal { keep_rules: true, ..self }
    }

    /// No solution in which a hidden rule with one of these places fires.
    pub fn avoiding(mut self, hidden_rules: impl IntoIterator<Item = usize>) -> Goal {
        hidden_rules.into_iter().for_each(|rule| self.avoid.add(rule));
        self
    }

    /// Plays a turn. False, with the state as it was, if the turn is refused or this goal forbids it.
    #[inline]
    fn step(&self, level: &Level, state: &mut State, input: Input) -> bool {
        if !state.step(level, input).is_accepted() {
            return false;
        }
        let changed_rules =
            || state.scratch.replaced_table.as_ref().is_some_and(|before| !before.says_the_same(&state.table));
        let forbidden = (self.keep_rules && changed_rules())
            || (level.program.hidden > 0 && state.scratch.reactions.fired.meets(&self.avoid));
        if forbidden {
            state.take_back(level);
        }
        !forbidden
    }
}

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shortfall {
    Stopped,
    States,
    Memory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The moves have been replayed, and win. `optimal` means that they are known to be as few as can be.
    Solved {
        moves: Vec<Input>,
        optimal: bool,
    },
    /// Every state that the goal allows was seen, and none wins.
    Unsolvable,
    GaveUp(Shortfall),
}

impl Answer {
    pub fn moves(&self) -> Option<&[Input]> {
        if let Answer::Solved { moves, .. } = self { Some(moves) } else { None }
    }
}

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
    Solver::new(Game::new(level.clone()), goal, budget).run(stop)
}

impl Solver {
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

    pub fn run(&mut self, stop: Stop) -> Answer {
        loop {
            if let Some(answer) = self.advance(stop) {
                return answer;
            }
        }
    }

    /// Does one batch of work. Once it has given an answer, it must not be called again.
    pub fn advance(&mut self, stop: Stop) -> Option<Answer> {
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
        let (states, lens) = (search.states(), search.lens());
        self.bytes_per_state = search.bytes() as f64 / states as f64;
        self.ruled_out = self.ruled_out.max(search.ruled_out());
        let must_be_shortest = self.goal.optimal || self.goal.max_moves.is_some();
        self.stage = match end {
            Some(End::Won(moves)) if lens.is_none() => return Some(self.verified(true, moves)),
            Some(End::Won(moves)) => Stage::Shortening(Shortener::new(&self.start, self.goal, moves).into()),
            Some(End::Exhausted) => return Some(Answer::Unsolvable),
            Some(End::Short(shortfall)) => return Some(Answer::GaveUp(shortfall)),
            None => {
                let (most, next) = match lens {
                    None if !must_be_shortest => (BREADTH_FIRST_STATES, Lens::Cells),
                    Some(Lens::Cells) => (FIRST_LENS_STATES, Lens::Pairs),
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

    fn verified(&self, optimal: bool, moves: Vec<Input>) -> Answer {
        let mut game = self.start.clone();
        game.play_all(&moves);
        assert!(game.state().won(), "the search found moves that do not win: {}", crate::spell_moves(&moves));
        Answer::Solved { moves, optimal }
    }
}

impl crate::job::Job for Solver {
    type Output = Answer;

    fn step(&mut self, stop: crate::job::Stop) -> Option<Answer> {
        self.advance(stop)
    }

    fn progress(&self) -> u64 {
        self.states()
    }
}
