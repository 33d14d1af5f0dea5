//! Whether a level can be won, which its author should know before it goes to others.

use std::sync::Arc;

use miau_engine::Level;
use miau_engine::check::winning_stored_solution;
use miau_engine::job::{Boxed, done, then};
use miau_engine::solver::{Answer, Budget, Goal, Solver};
use miau_language::tr;

/// It is small, so that packing a mod stays quick.
pub const QUICK_SEARCH: Budget = Budget { states: 200_000, memory_bytes: 256 << 20, threads: 1 };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proof {
    /// The length of a win, if one is known.
    pub moves: Option<usize>,
    pub is_unsolvable: bool,
    /// It has a stored solution that does not win.
    pub is_misstated: bool,
}

/// A stored solution that wins is proof, and needs no search.
pub fn prove(level: &Arc<Level>, budget: Budget) -> Boxed<Proof> {
    if let Some(moves) = winning_stored_solution(level) {
        return done(Proof { moves: Some(moves.len()), is_unsolvable: false, is_misstated: false });
    }
    let is_misstated = level.solution().is_some();
    then(Solver::from_start(level, Goal::any(), budget), move |answer| {
        done(Proof { moves: answer.moves().map(<[_]>::len), is_unsolvable: answer == Answer::Unsolvable, is_misstated })
    })
}

impl Proof {
    /// What is amiss, worded to follow the level's name.
    pub fn doubt(self) -> Option<String> {
        match (self.moves, self.is_misstated) {
            _ if self.is_unsolvable => Some(tr!("doubt-unwinnable")),
            (Some(_), false) => None,
            (Some(_), true) => Some(tr!("doubt-misstated")),
            (None, false) => Some(tr!("doubt-unproved")),
            (None, true) => Some(tr!("doubt-unproved-misstated")),
        }
    }
}
