//! What a test run hands back to the editor.

use std::cell::RefCell;
use std::rc::Rc;

use miau_engine::{Game, Input};

/// What the author chose to make of the moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    Solution,
    Test,
}

#[derive(Clone, Debug, Default)]
pub struct TestRun {
    /// The accepted inputs that were not undone, as of when the play screen was left.
    pub inputs: Vec<Input>,
    pub is_won: bool,
    pub keep: Option<Keep>,
    /// Each with the number of accepted inputs before it.
    refused: Vec<(usize, Input)>,
}

pub type SharedTestRun = Rc<RefCell<TestRun>>;

impl TestRun {
    /// Called after each command, with the input if that was refused.
    pub(super) fn follow(&mut self, game: &Game, refused: Option<Input>) {
        let turns = game.inputs().len();
        // An undo or a restart takes back what was refused since, too.
        self.refused.retain(|&(before, _)| before < turns || (before == turns && refused.is_some()));
        self.refused.extend(refused.map(|input| (turns, input)));
        // A key that is held against a wall counts once.
        self.refused.dedup();
    }

    /// The inputs with the refused ones in their places, since a test may be about a move that must not succeed.
    pub fn with_refused(&self) -> Vec<Input> {
        let mut all = self.inputs.clone();
        let fitting = self.refused.iter().rev().filter(|(before, _)| *before <= self.inputs.len());
        fitting.for_each(|&(before, input)| all.insert(before, input));
        all
    }
}
