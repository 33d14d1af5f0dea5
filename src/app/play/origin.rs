//! Where a level in play came from, which decides how it reloads, what is saved, and what follows it.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use jiff::civil::Date;
use miau_content::library::World;
use miau_engine::{Input, Level, LevelSource, Problem};

use crate::app::{Env, Go};

/// Where a test run leaves the winning moves, if the author chooses to keep them.
pub type TestResult = Rc<RefCell<Option<Vec<Input>>>>;

#[derive(Clone)]
pub enum Origin {
    /// A level of a world, by the world's id and the level's [`World::progress_key`].
    Listed { world: String, key: String },
    #[cfg(desktop)]
    File { path: std::path::PathBuf, key: String },
    /// From the generator; with a date, that day's challenge.
    Generated { key: String, daily: Option<Date> },
    /// The editor's draft. The author sees everything, and nothing is saved.
    Test { draft: Arc<miau_engine::LevelFile>, owner: Option<String>, result: TestResult },
}

impl Origin {
    pub fn listed(world: &World, level: &LevelSource) -> Origin {
        Origin::Listed { world: world.id.clone(), key: world.progress_key(level) }
    }

    pub fn generated(id: &str) -> Origin {
        Origin::Generated { key: id.into(), daily: crate::calendar::day_of(id) }
    }

    /// A level file, which is followed from now on.
    #[cfg(desktop)]
    pub fn file(path: &std::path::Path, source: Result<LevelSource, Problem>, env: &mut Env) -> Origin {
        env.desktop.reloader.follow(path);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let key = miau_content::library::loose_progress_key(source.as_ref().map_or(&stem, |source| &source.id));
        env.desktop.content.files.insert(path.into(), source);
        Origin::File { path: path.into(), key }
    }

    /// What the player's progress knows the level by; `None` if nothing is to be saved.
    pub fn key(&self) -> Option<&str> {
        match self {
            Origin::Listed { key, .. } | Origin::Generated { key, .. } => Some(key),
            #[cfg(desktop)]
            Origin::File { key, .. } => Some(key),
            Origin::Test { .. } => None,
        }
    }

    pub fn is_test(&self) -> bool {
        matches!(self, Origin::Test { .. })
    }

    /// The world that lists it, and its place there.
    pub fn place<'a>(&self, env: &'a Env) -> Option<(&'a World, usize)> {
        let Origin::Listed { world, key } = self else { return None };
        let world = env.library.worlds.iter().find(|candidate| candidate.id == *world)?;
        Some((world, world.levels.iter().position(|level| world.progress_key(level) == *key)?))
    }

    /// The level as its files have it now; `None` if there is nothing newer to be had.
    pub fn load(&self, env: &Env) -> Option<Result<Arc<Level>, Vec<Problem>>> {
        match self {
            Origin::Listed { key, .. } => {
                let gone = || vec![Problem::error(format!("{key} is no longer among the levels"))];
                Some(
                    self.place(env)
                        .ok_or_else(gone)
                        .and_then(|(world, place)| env.library.load(&world.levels[place], Some(world))),
                )
            }
            #[cfg(desktop)]
            Origin::File { path, .. } => {
                let source = env.desktop.content.files.get(path)?.as_ref();
                Some(source.map_err(|problem| vec![problem.clone()]).and_then(|source| env.library.load(source, None)))
            }
            Origin::Generated { .. } => None,
            Origin::Test { draft, owner, .. } => {
                Some(Level::compile((**draft).clone(), "draft", owner.as_deref(), &env.library.catalog).map(Arc::new))
            }
        }
    }

    /// The next level of its world, or else the first unsolved one of a later world that is open.
    pub fn next(&self, env: &Env) -> Option<Origin> {
        let (world, place) = self.place(env)?;
        let later = env.library.worlds.iter().skip_while(|other| other.id != world.id).skip(1);
        let open = later.filter(|other| other.kind == world.kind && crate::app::menus::is_open(other, env));
        let mut unsolved = open
            .flat_map(|other| other.levels.iter().map(move |level| (other, level)))
            .filter(|(other, level)| !env.progress.is_solved(&other.progress_key(level)));
        world
            .levels
            .get(place + 1)
            .map(|level| (world, level))
            .or_else(|| unsolved.next())
            .map(|(world, level)| Origin::listed(world, level))
    }

    /// The level's file, if it belongs to no mod.
    #[cfg(desktop)]
    pub fn loose_path(&self, env: &Env) -> Option<std::path::PathBuf> {
        if let Origin::File { path, .. } = self {
            return Some(path.clone());
        }
        let (world, place) =
            self.place(env).filter(|(world, _)| world.kind == miau_content::library::WorldKind::Loose)?;
        Some(world.levels[place].file.clone().into())
    }

    /// Goes to the editor, or back to it from a test run.
    #[cfg(desktop)]
    pub(super) fn edit(&self, level: &Arc<Level>, env: &mut Env) -> Option<Go> {
        if self.is_test() {
            return Some(Go::Back);
        }
        let source = self.place(env).map(|(world, place)| world.levels[place].clone());
        let in_mod = || crate::mods::Registry::level_path(&env.desktop.content.mods, source.as_ref()?);
        let subject = match (self.loose_path(env).or_else(in_mod), source) {
            (Some(path), _) => crate::editing::Subject::File(path),
            (None, Some(source)) => crate::editing::Subject::CopyOf(source),
            (None, None) => crate::editing::Subject::Unsaved(level.file.clone().into()),
        };
        Some(Go::Push(crate::editing::open(subject, env)))
    }

    #[cfg(not(desktop))]
    pub(super) fn edit(&self, _: &Arc<Level>, _: &mut Env) -> Option<Go> {
        None
    }
}
