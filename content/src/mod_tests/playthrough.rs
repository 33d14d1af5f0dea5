//! A game that remembers which of its moves were refused.

use std::sync::Arc;

use miau_engine::{Command, Game, Level, Outcome};
use miau_language::tr;

pub(super) struct Playthrough {
    pub game: Game,
    pub played: usize,
    /// Each with the number of its move, counted from 1.
    pub refusals: Vec<(usize, Outcome)>,
    /// The last move cost a life.
    pub died: bool,
}

impl Playthrough {
    pub fn new(level: Arc<Level>) -> Playthrough {
        Playthrough { game: Game::new(level), played: 0, refusals: Vec::new(), died: false }
    }

    pub fn play(&mut self, command: Command) {
        let record = self.game.apply(command);
        (self.played, self.died) = (self.played + 1, record.died);
        if matches!(command, Command::Step(_)) && !record.accepted {
            self.refusals.push((self.played, self.game.last_outcome()));
        }
    }

    /// A line for the first few moves that did nothing, as those often explain a failure.
    pub fn notes(&self) -> Vec<String> {
        const MOST: usize = 3;
        let mut refusals = self.refusals.clone();
        refusals.dedup_by(|later, earlier| later.1 == earlier.1 && later.1 != Outcome::Blocked);
        let note = |&(number, outcome): &(usize, Outcome)| match outcome {
            Outcome::AlreadyWon => tr!("test-already-won", number),
            Outcome::Ended => tr!("test-already-ended", number),
            Outcome::TooComplex(limit) => tr!("test-too-complex", number, limit),
            Outcome::Blocked | Outcome::Accepted => tr!("test-blocked", number),
        };
        refusals.iter().take(MOST).map(note).collect()
    }
}
