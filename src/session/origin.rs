//! Where a level in play came from, which decides how it reloads and what is saved.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::civil::Date;
use miau_content::library::{Library, World, WorldKind, loose_progress_key};
use miau_engine::generate::{Recipe, Style};
use miau_engine::{Level, LevelFile, LevelSource, Problem};
use miau_language::tr;

use crate::calendar;
use crate::store::Progress;

/// Level files as they were last read, by the path that was asked for.
pub type LevelFiles = BTreeMap<PathBuf, Result<LevelSource, Problem>>;

#[derive(Clone)]
pub enum Origin {
    /// A level of a world, by the world's id and the level's [`World::progress_key`]. A loose one also has its file.
    Listed {
        world: String,
        key: String,
        path: Option<PathBuf>,
    },
    /// A level file, with what was last read from it.
    File {
        path: PathBuf,
        key: String,
        source: Box<Result<LevelSource, Problem>>,
    },
    Generated(Generated),
    /// The editor's draft. Nothing is saved, and every setting has its default.
    Test {
        draft: Arc<LevelFile>,
        owner: Option<String>,
        /// Without this, the author sees everything.
        as_new_player: bool,
    },
}

/// A level from the generator, as the player asked for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    pub recipe: Recipe,
    /// The date of the challenge that it counts for.
    pub daily: Option<Date>,
    /// The word that was typed for its seed.
    pub seed_word: Option<String>,
}

impl Generated {
    pub fn daily(date: Date) -> Generated {
        Generated { recipe: calendar::recipe_for(date), daily: Some(date), seed_word: None }
    }

    /// It is a Daily Challenge if it is today's, or was begun on its own day.
    pub fn of(recipe: Recipe, progress: &Progress) -> Generated {
        let (saved, today) = (progress.level(&recipe.id()), calendar::today());
        let begun_on = saved.daily.as_ref().and_then(|date| date.parse().ok());
        let daily = begun_on.or((calendar::recipe_for(today) == recipe).then_some(today));
        Generated { recipe, daily, seed_word: saved.seed_word.clone() }
    }

    /// Those that were left half played, the latest first.
    pub fn unfinished(progress: &Progress) -> Vec<Generated> {
        let overview = progress.overview();
        let ids = overview.unfinished_generated.iter().filter(|id| progress.is_unfinished(id));
        ids.filter_map(|id| Some(Generated::of(Recipe::from_id(id)?, progress))).collect()
    }

    /// Such as `the Daily Challenge of 2027-03-14` or `seed “fish”: words, world 2, difficulty 3`.
    pub fn describe(&self) -> String {
        let Recipe { version, seed, style, world, difficulty, .. } = self.recipe;
        let kind = match style == Style::Hidden {
            true => tr!("origin-hidden-rules", is_compact = version != 1),
            false => tr!("origin-words", is_compact = version != 1),
        };
        let seed = self.seed_word.as_ref().map_or(seed.to_string(), |word| tr!("origin-seed-word", word));
        match self.daily {
            Some(date) => tr!("origin-daily", date),
            None => tr!("origin-seed", seed, kind, world, difficulty),
        }
    }

    /// In Endless mode, the next seed follows.
    pub fn next(&self) -> Option<Generated> {
        let recipe = Recipe { seed: self.recipe.seed.wrapping_add(1), ..self.recipe };
        self.daily.is_none().then_some(Generated { recipe, daily: None, seed_word: None })
    }
}

impl Origin {
    pub fn listed(world: &World, level: &LevelSource) -> Origin {
        let path = (world.kind == WorldKind::Loose).then(|| level.file.clone().into());
        Origin::Listed { world: world.id.clone(), key: world.progress_key(level), path }
    }

    pub fn file(path: &Path, source: Result<LevelSource, Problem>) -> Origin {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let key = loose_progress_key(source.as_ref().map_or(&stem, |source| &source.id));
        Origin::File { path: path.into(), key, source: source.into() }
    }

    /// What the player's progress knows the level by; `None` if nothing is to be saved.
    pub fn key(&self) -> Option<String> {
        match self {
            Origin::Listed { key, .. } | Origin::File { key, .. } => Some(key.clone()),
            Origin::Generated(generated) => Some(generated.recipe.id()),
            Origin::Test { .. } => None,
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self, Origin::Test { .. })
    }

    /// Hidden rules and things are shown.
    pub fn is_for_author(&self) -> bool {
        matches!(self, Origin::Test { as_new_player: false, .. })
    }

    pub fn generated(&self) -> Option<&Generated> {
        if let Origin::Generated(generated) = self { Some(generated) } else { None }
    }

    /// The level's file, if it belongs to no mod.
    pub fn loose_path(&self) -> Option<&Path> {
        match self {
            Origin::Listed { path, .. } => path.as_deref(),
            Origin::File { path, .. } => Some(path),
            Origin::Generated(_) | Origin::Test { .. } => None,
        }
    }

    /// The world that lists it, and its level or map there.
    pub fn place<'a>(&self, library: &'a Library) -> Option<(&'a World, &'a LevelSource)> {
        let Origin::Listed { world, key, .. } = self else { return None };
        let own = library.worlds.iter().filter(|candidate| candidate.id == *world);
        // An author may have moved a pack's level into another of its worlds.
        let mut worlds = own.chain(library.worlds.iter().filter(|other| other.pack.is_some()));
        worlds.find_map(|world| {
            Some((world, world.levels.iter().chain(world.maps()).find(|level| world.progress_key(level) == *key)?))
        })
    }

    /// Takes up a newer reading of its file.
    pub fn refresh(&mut self, files: &LevelFiles) {
        if let Origin::File { path, source, .. } = self
            && let Some(newer) = files.get(path)
        {
            **source = newer.clone();
        }
    }

    /// The level as its files have it now; `None` for a generated one, which has no files.
    pub fn load(&self, library: &Library) -> Option<Result<Arc<Level>, Vec<Problem>>> {
        Some(match self {
            Origin::Listed { key, .. } => match self.place(library) {
                Some((world, source)) => library.load(source, Some(world)),
                None => Err(vec![Problem::error(tr!("origin-gone", level = key))]),
            },
            Origin::File { source, .. } => match &**source {
                Ok(source) => library.load(source, None),
                Err(problem) => Err(vec![problem.clone()]),
            },
            Origin::Generated(_) => return None,
            Origin::Test { draft, owner, .. } => {
                let catalog = library.catalog.with_settings(&Default::default());
                Level::compile((**draft).clone(), "draft", owner.as_deref(), &catalog).map(Arc::new)
            }
        })
    }
}
