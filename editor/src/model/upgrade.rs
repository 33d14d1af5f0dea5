//! Takes a level to the newest format, with its names meaning what they did.

use miau_engine::catalog::Meaning;
use miau_engine::{Catalog, Format, Game, Level};

use super::Draft;

/// What an upgrade makes of a level's stored solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SolutionFate {
    /// The level has none, or none that wins.
    NoneToKeep,
    StillWins,
    NoLongerWins,
}

pub struct Upgrade {
    pub draft: Draft,
    /// The names that would have become built-in words, and are now held by `nouns` or `requires`.
    pub pinned: Vec<String>,
    pub solution: SolutionFate,
}

impl Upgrade {
    pub fn of(old: &Draft, catalog: &Catalog, owner: Option<&str>) -> Upgrade {
        let mut draft = old.clone();
        draft.keys_mut().format = Format::NEWEST;
        let unpinned = draft.to_file();
        let (before, after) = (old.keys.vocabulary(catalog, owner), unpinned.vocabulary(catalog, owner));
        let mut pinned = Vec::new();
        for name in old.names() {
            let is_taken = after.get(&name).is_some_and(|entry| matches!(entry.meaning, Meaning::BuiltIn(_)));
            let Some(entry) = before.get(&name).filter(|_| is_taken) else { continue };
            match (entry.source.filter(|_| entry.borrowed), entry.meaning) {
                (Some(lender), _) => {
                    draft.keys_mut().requires.insert(lender.id.clone(), format!("^{}", lender.version));
                }
                (None, Meaning::Noun(look)) => drop(draft.keys_mut().nouns.insert(name.clone(), look.clone())),
                (None, _) => continue,
            }
            pinned.push(name);
        }
        let solution = match [old, &draft].map(|draft| is_won_by_its_solution(draft, catalog, owner)) {
            [_, true] => SolutionFate::StillWins,
            [true, false] => SolutionFate::NoLongerWins,
            [false, false] => SolutionFate::NoneToKeep,
        };
        Upgrade { draft, pinned, solution }
    }
}

fn is_won_by_its_solution(draft: &Draft, catalog: &Catalog, owner: Option<&str>) -> bool {
    let Ok(level) = Level::compile(draft.to_file(), "draft", owner, catalog) else { return false };
    let Some(moves) = level.solution() else { return false };
    let mut game = Game::new(level.into());
    game.play_all(&moves);
    game.state().won()
}
