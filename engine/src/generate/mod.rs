//! Makes levels from a [`Recipe`], and proves each one fair before it is handed out.
//!
//! A recipe gives the same level on every machine, for as long as [`VERSION`] stays the same. So nothing here may
//! depend on floats, on hash values, on the width of `usize`, on mods or on how the solver is tuned.

mod draft;
mod fallback;
mod floor;
mod proof;
mod puzzles;
mod random;
mod recipe;
mod scale;
mod sentences;
mod survey;

pub use random::Mulberry32;
pub use recipe::{Recipe, Style};

use crate::LevelFile;
use proof::{Progress, Proof};
use scale::Scale;

/// It must go up with any change that gives some recipe another level.
pub const VERSION: u32 = 1;

/// Candidates before the fallback, counting those whose puzzles found no room.
const TRIES: u16 = 400;

/// Makes a level in one go.
pub fn generate(recipe: Recipe) -> LevelFile {
    let mut generator = Generator::new(recipe);
    loop {
        if let Some(level) = generator.advance() {
            return level;
        }
    }
}

/// Makes a level a few milliseconds at a time, so that it can share a thread with drawing.
pub struct Generator {
    recipe: Recipe,
    tries: u16,
    /// The candidates that failed their proof.
    setbacks: u16,
    proof: Option<Proof>,
}

impl Generator {
    /// An input that [`Recipe::check`] refuses is taken as the nearest that it accepts.
    pub fn new(recipe: Recipe) -> Generator {
        Generator { recipe: recipe.clamped(), tries: 0, setbacks: 0, proof: None }
    }

    /// Does a small piece of the work, and returns the level once it is proved. Calls after that start over.
    pub fn advance(&mut self) -> Option<LevelFile> {
        let Some(proof) = &mut self.proof else {
            if self.tries == TRIES {
                return Some(self.hand_out(fallback::level(self.recipe.style), true));
            }
            let scale = Scale::of(&self.recipe, self.setbacks);
            let candidate = puzzles::candidate(&self.recipe, &scale, self.tries);
            self.proof = candidate.map(|candidate| Proof::new(candidate, scale));
            self.tries += 1;
            return None;
        };
        match proof.advance() {
            Progress::Going => {}
            Progress::Refuted => (self.proof, self.setbacks) = (None, self.setbacks + 1),
            Progress::Proved(file) => return Some(self.hand_out(*file, false)),
        }
        None
    }

    fn hand_out(&mut self, file: LevelFile, is_fallback: bool) -> LevelFile {
        *self = Generator::new(self.recipe);
        let Recipe { seed, style, world, difficulty, rules } = self.recipe;
        let entries = [
            ("version", Some(VERSION.into())),
            ("kind", Some(style.to_string().into())),
            ("seed", Some(seed.into())),
            ("world", Some(world.into())),
            ("difficulty", Some(difficulty.into())),
            ("rules", rules.map(Into::into)),
            ("fallback", is_fallback.then_some(true.into())),
        ];
        let table = entries.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect();
        LevelFile { id: Some(self.recipe.id()), generator: Some(table), ..file }
    }
}

impl crate::job::Job for Generator {
    type Output = LevelFile;

    fn step(&mut self, _: crate::job::Stop) -> Option<LevelFile> {
        self.advance()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;
    use crate::check::check;
    use crate::solver::{Budget, NEVER};

    #[test]
    fn after_the_last_try_comes_a_marked_level_that_passes_its_check() {
        for style in [Style::Hidden, Style::Words] {
            let recipe = Recipe { seed: 7, style, world: 2, difficulty: 3, rules: None };
            let file = Generator { tries: TRIES, ..Generator::new(recipe) }.advance().unwrap();
            assert_eq!(file.generator.as_ref().unwrap()["fallback"], true);
            assert_eq!(file.id, Some(recipe.id()));
            let level = Level::from_toml(&file.to_toml(), &proof::CATALOG).unwrap();
            assert_eq!(check(&level.into(), Budget::states(100_000), NEVER).problems, []);
        }
    }
}
