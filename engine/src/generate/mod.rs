//! Makes levels from a [`Recipe`], and proves each one fair before it is handed out.
//!
//! A recipe gives the same level on every machine and in every release. So nothing here may depend on floats, on hash
//! values, on the width of `usize`, on mods or on how the solver is tuned, and a change that would give some recipe
//! another level must be made only for a new [`Recipe::version`].

mod compact;
mod draft;
mod fallback;
mod floor;
mod proof;
mod puzzles;
mod recipe;
mod scale;
mod sentences;
mod survey;

pub use crate::random::Mulberry32;
pub use recipe::{Recipe, Style};

use crate::LevelFile;
use crate::job::{Job, NEVER, Stop};
use compact::Climb;
use proof::{Progress, Proof};
use scale::Scale;

/// Candidates before the fallback, counting those whose puzzles found no room.
const TRIES: u16 = 400;

/// Makes a level in one go.
pub fn generate(recipe: Recipe) -> LevelFile {
    Generator::new(recipe).run(NEVER)
}

/// Makes a level a few milliseconds at a time, so that it can share a thread with drawing.
pub struct Generator {
    recipe: Recipe,
    tries: u16,
    /// The candidates that failed their proof.
    setbacks: u16,
    proof: Option<Proof>,
    /// From version 2, the search that comes up with a candidate.
    climb: Option<Box<Climb>>,
}

impl Generator {
    /// An input that [`Recipe::check`] refuses is taken as the nearest that it accepts.
    pub fn new(recipe: Recipe) -> Generator {
        Generator { recipe: recipe.clamped(), tries: 0, setbacks: 0, proof: None, climb: None }
    }

    /// Version 1 strings puzzles along a route through rooms.
    fn lay_out_rooms(&mut self) -> Option<Proof> {
        let scale = Scale::of(&self.recipe, self.setbacks);
        let candidate = puzzles::candidate(&self.recipe, &scale, self.tries);
        self.tries += 1;
        candidate.map(|candidate| Proof::new(candidate, scale))
    }

    /// Version 2 improves one small board by search.
    fn climb_on(&mut self) -> Option<Proof> {
        let climb = self.climb.get_or_insert_with(|| Climb::new(&self.recipe, self.tries).into());
        let summit = climb.advance()?;
        (self.climb, self.tries) = (None, self.tries + 1);
        summit.map(|(file, moves)| Proof::of_compact(file, moves))
    }

    fn hand_out(&mut self, file: LevelFile, is_fallback: bool) -> LevelFile {
        *self = Generator::new(self.recipe);
        let Recipe { version, seed, style, world, difficulty, rules } = self.recipe;
        let entries = [
            ("version", Some(version.into())),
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

impl Job for Generator {
    type Output = LevelFile;

    /// It gives the level once that is proved, and cannot be stopped short of it. Steps after that start over.
    fn step(&mut self, _: Stop) -> Option<LevelFile> {
        let Some(proof) = &mut self.proof else {
            if self.tries == TRIES {
                return Some(self.hand_out(fallback::level(self.recipe.style), true));
            }
            self.proof = if self.recipe.version == 1 { self.lay_out_rooms() } else { self.climb_on() };
            return None;
        };
        match proof.advance() {
            Progress::Going => {}
            Progress::Refuted => (self.proof, self.setbacks) = (None, self.setbacks + 1),
            Progress::Proved(file) => return Some(self.hand_out(*file, false)),
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Level;
    use crate::check::check;
    use crate::solver::Budget;

    #[test]
    fn after_the_last_try_comes_a_marked_level_that_passes_its_check() {
        for style in [Style::Hidden, Style::Words] {
            let recipe = Recipe { seed: 7, style, world: 2, difficulty: 3, ..Recipe::default() };
            let file = Generator { tries: TRIES, ..Generator::new(recipe) }.step(NEVER).unwrap();
            assert_eq!(file.generator.as_ref().unwrap()["fallback"], true);
            assert_eq!(file.id, Some(recipe.id()));
            let level = Level::from_toml(&file.to_toml(), &proof::CATALOG).unwrap();
            assert_eq!(check(&level.into(), Budget::states(100_000)).run(NEVER).problems_in_file(), []);
        }
    }
}
