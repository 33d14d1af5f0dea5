//! A guess at how hard a level is, from how much trying it takes to come upon a win.
//!
//! The explorer tries ideas much as a player might, and pays little for walking. So its effort says more than the length
//! of a solution, or the states of a complete search, which an empty room inflates.

use std::sync::Arc;

use miau_language::text;

use super::explore::Explorer;
use super::search::End;
use super::terms::Goal;
use crate::job::{Job, Stop};
use crate::{Game, Level};

/// The turns within which a try must win to count as each grade but the last.
const TURNS: [u64; 4] = [200, 2000, 20_000, 200_000];
/// The middle one of so many tries counts, as a single one can be lucky.
const TRIES: u32 = 5;
const MEMORY_BYTES: u64 = 256 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
pub enum Difficulty {
    VeryEasy,
    Easy,
    Medium,
    Hard,
    VeryHard,
}

impl std::fmt::Display for Difficulty {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = match self {
            Difficulty::VeryEasy => text!("difficulty-very-easy"),
            Difficulty::Easy => text!("difficulty-easy"),
            Difficulty::Medium => text!("difficulty-medium"),
            Difficulty::Hard => text!("difficulty-hard"),
            Difficulty::VeryHard => text!("difficulty-very-hard"),
        };
        std::fmt::Display::fmt(&name, f)
    }
}

impl Difficulty {
    /// From 1 to 5.
    pub fn grade(self) -> u8 {
        self as u8 + 1
    }

    fn of(turns: u64) -> Difficulty {
        <Difficulty as strum::VariantArray>::VARIANTS[TURNS.partition_point(|&most| most < turns)]
    }
}

/// For a level that is known to be winnable. It gives `None` if the board is too large for the explorer, or if it is stopped.
pub fn estimate_difficulty(level: &Arc<Level>) -> impl Job<Output = Option<Difficulty>> + use<> {
    Estimate { start: Game::new(level.clone()), explorer: None, grades: Vec::new(), spent: 0 }
}

struct Estimate {
    start: Game,
    explorer: Option<Explorer>,
    grades: Vec<Difficulty>,
    spent: u64,
}

impl Job for Estimate {
    type Output = Option<Difficulty>;

    fn progress(&self) -> u64 {
        self.spent + self.explorer.as_ref().map_or(0, |explorer| explorer.turns)
    }

    fn step(&mut self, stop: Stop) -> Option<Option<Difficulty>> {
        let seed = self.grades.len() as u32;
        let explorer = self.explorer.take().or_else(|| Explorer::new(&self.start, Goal::any(), 1, seed));
        let Some(mut explorer) = explorer.filter(|_| !stop()) else { return Some(None) };
        let grade = match explorer.advance(MEMORY_BYTES, stop) {
            Some(End::Won(_)) => Difficulty::of(explorer.turns),
            None if Difficulty::of(explorer.turns) < Difficulty::VeryHard => {
                self.explorer = Some(explorer);
                return None;
            }
            _ => Difficulty::VeryHard,
        };
        self.spent += explorer.turns;
        self.grades.push(grade);
        self.grades.sort();
        let has_majority = self.grades.iter().filter(|&&other| other == grade).count() as u32 > TRIES / 2;
        (has_majority || self.grades.len() as u32 == TRIES).then(|| Some(self.grades[self.grades.len() / 2]))
    }
}
