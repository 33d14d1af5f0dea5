//! Every mod that the game knows of, and the catalog of those that are switched on.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::mod_tests::{ModTest, TestRun};
use miau_engine::catalog::{Mod, Rejection};
use miau_engine::data::has_errors;
use miau_engine::{Catalog, LevelSource, Problem};
use miau_language::tr;
use serde::{Deserialize, Serialize};

use super::load::LoadedMod;
use super::package::{Location, Package, mods_at};
use super::warnings::{clash_warnings, join_warnings};
use crate::store::Document;
use crate::{files, sound};

const INSTALLED: &str = "installed/";

/// Which mods the player has added and switched on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ModChoices {
    /// By [`ModStatus::key`].
    pub enabled: BTreeSet<String>,
    /// Mods that stay where their author works on them.
    pub linked: BTreeSet<PathBuf>,
}

impl ModChoices {
    /// The key of a mod in the folder of installed ones. It stays the same if the data folder moves.
    pub fn installed_key(path: &Path) -> String {
        format!("{INSTALLED}{}", path.file_name().unwrap_or_default().display())
    }

    /// Switches a mod on or off, and adds it where it is if `link` gives its path.
    pub fn switch(&mut self, key: &str, link: Option<&Path>, on: bool) {
        self.linked.extend(link.map(PathBuf::from));
        self.enabled.retain(|enabled| enabled != key);
        self.enabled.extend(on.then(|| key.to_owned()));
    }

    /// Takes a mod that was added by its path off the list. Its files stay.
    pub fn forget(&mut self, key: &str, link: &Path) {
        self.linked.remove(link);
        self.enabled.remove(key);
    }

    /// Keeps a mod switched on when a zip is installed over its single file, or the other way round.
    pub fn carry_over(&mut self, installed: &Path) {
        let was_on =
            ["lua", "zip"].map(|kind| self.enabled.remove(&Self::installed_key(&installed.with_extension(kind))));
        self.switch(&Self::installed_key(installed), None, was_on.contains(&true));
    }
}

impl Document for ModChoices {
    const FILE: &str = "mods.json";
    const FORMAT: u32 = 1;
}

pub struct ModEntry {
    pub location: Location,
    /// What [`ModChoices`] knows it by.
    pub key: String,
    /// It was named on the command line, and so is on whatever was chosen.
    pub forced: bool,
    /// Present just while it is on. A mod that is off is never run.
    pub loaded: Option<LoadedMod>,
    /// The version that is played. It is an earlier one while the newest has a fault in its reactions or patterns, which
    /// shows only among the other mods.
    playing: Option<Arc<Mod>>,
}

impl ModEntry {
    fn newest(&self) -> Option<&Arc<Mod>> {
        self.loaded.as_ref()?.good.as_ref()
    }

    /// The newest version, unless that is the one that is played.
    fn unplayed(&self) -> Option<&Arc<Mod>> {
        self.newest().filter(|newest| !self.playing.as_ref().is_some_and(|playing| Arc::ptr_eq(playing, newest)))
    }
}

/// A mod as lists show it.
#[derive(Clone, Debug, PartialEq)]
pub struct ModStatus {
    pub key: String,
    pub id: String,
    pub location: Location,
    pub enabled: bool,
    pub forced: bool,
    /// The version that is in the catalog.
    pub active: Option<Arc<Mod>>,
    /// The tests of that version.
    pub tests: Arc<[ModTest]>,
    pub problems: Vec<Problem>,
    pub printed: Vec<String>,
    pub runs: u32,
}

impl ModStatus {
    pub fn is_broken(&self) -> bool {
        has_errors(&self.problems)
    }

    /// The job that plays its tests, given the catalog that it is in.
    pub fn test_run(&self, catalog: &Catalog) -> TestRun {
        TestRun::new(catalog, self.tests.clone())
    }
}

pub struct Registry {
    program: PathBuf,
    /// The folder of installed mods.
    installed: Option<PathBuf>,
    /// What `--mods` named.
    named: Vec<PathBuf>,
    core: LoadedMod,
    entries: Vec<ModEntry>,
}

impl Registry {
    /// Loads only the core. `program` is the `miau` executable, which runs the Lua of the others.
    pub fn new(program: PathBuf, installed: Option<PathBuf>, named: Vec<PathBuf>) -> Registry {
        Registry { core: LoadedMod::load(Location::core(), &program), program, installed, named, entries: Vec::new() }
    }

    /// This program, even if its file has been replaced since it started.
    pub fn own_program() -> PathBuf {
        let running = Path::new("/proc/self/exe");
        if running.exists() { running.into() } else { std::env::current_exe().unwrap_or_else(|_| "miau".into()) }
    }

    /// The mods that are on, the core first.
    pub fn loaded(&self) -> impl Iterator<Item = &LoadedMod> {
        std::iter::once(&self.core).chain(self.entries.iter().filter_map(|entry| entry.loaded.as_ref()))
    }

    /// The files and folders in which a change may matter.
    pub fn watched(&self) -> impl Iterator<Item = &PathBuf> {
        self.loaded().flat_map(LoadedMod::watched).chain(&self.named).chain(&self.installed)
    }

    /// Looks for mods, and brings those that are on up to date with their files. True if anything changed.
    pub fn refresh(&mut self, choices: &ModChoices) -> bool {
        let mut former = std::mem::take(&mut self.entries);
        let listed = |entries: &[ModEntry]| {
            entries.iter().map(|entry| (entry.key.clone(), entry.loaded.is_some())).collect::<Vec<_>>()
        };
        let before = listed(&former);
        for mut entry in self.discover(choices, &former) {
            let is_on = entry.forced || choices.enabled.contains(&entry.key);
            if let Some(old) = former.iter_mut().find(|old| is_on && old.location == entry.location) {
                (entry.loaded, entry.playing) = (old.loaded.take(), old.playing.take());
            }
            self.entries.push(entry);
        }
        let program = &self.program;
        let update = |entry: &mut ModEntry| match &mut entry.loaded {
            Some(loaded) => loaded.refresh(program),
            None => {
                let is_on = entry.forced || choices.enabled.contains(&entry.key);
                entry.loaded = is_on.then(|| LoadedMod::load(entry.location.clone(), program));
                is_on
            }
        };
        // A few at a time, so that one mod that hangs does not keep the others waiting.
        let queue = std::sync::Mutex::new(self.entries.iter_mut());
        let next = || queue.lock().ok()?.next();
        let changed = std::thread::scope(|scope| {
            let workers = [(); 4]
                .map(|()| scope.spawn(|| std::iter::from_fn(next).map(update).filter(|&changed| changed).count()));
            workers.into_iter().filter_map(|worker| worker.join().ok()).sum::<usize>()
        });
        self.take_up_new_versions();
        changed > 0 || before != listed(&self.entries)
    }

    fn take_up_new_versions(&mut self) {
        let could_fall_back = |entry: &ModEntry| entry.playing.is_some() && entry.unplayed().is_some();
        let rejections =
            if self.entries.iter().any(could_fall_back) { self.build(ModEntry::newest).1 } else { Vec::new() };
        let is_faulty = |version: &Arc<Mod>| {
            let mut own = rejections.iter().filter(|rejection| Arc::ptr_eq(&rejection.rejected, version));
            own.any(Rejection::is_for_its_words)
        };
        for entry in &mut self.entries {
            if entry.playing.is_none() || !entry.newest().is_some_and(is_faulty) {
                entry.playing = entry.newest().cloned();
            }
        }
    }

    /// An author's working copy stands in for the installed one.
    fn stand_in(&self, entry: &ModEntry) -> Option<&Arc<Mod>> {
        let id = &entry.newest().filter(|_| !entry.forced)?.id;
        self.entries.iter().filter(|named| named.forced).filter_map(ModEntry::newest).find(|named| named.id == *id)
    }

    fn build(&self, version: impl Fn(&ModEntry) -> Option<&Arc<Mod>>) -> (Catalog, Vec<Rejection>) {
        let running = self.entries.iter().filter(|entry| self.stand_in(entry).is_none()).filter_map(version);
        Catalog::build(self.core.good.iter().chain(running).cloned().collect())
    }

    /// Those named on the command line come first.
    fn discover(&self, choices: &ModChoices, former: &[ModEntry]) -> Vec<ModEntry> {
        let entry = |location: Location, forced: bool| {
            let installed_as =
                location.path().zip(self.installed.as_ref()).and_then(|(path, folder)| path.strip_prefix(folder).ok());
            let key = match (&location, installed_as) {
                (_, Some(name)) => ModChoices::installed_key(name),
                (Location::Path(path), _) => files::absolute(path).display().to_string(),
                (built_in, _) => built_in.to_string(),
            };
            ModEntry { location, key, forced, loaded: None, playing: None }
        };
        // A mod whose files have just gone is most likely being saved, so it keeps its place and its last good version.
        let is_named = |path: &Path| {
            self.named.iter().any(|named| path == named || path.parent() == Some(named) || named.parent() == Some(path))
        };
        let vanished = former
            .iter()
            .filter(|old| old.forced && old.location.path().is_some_and(is_named))
            .map(|old| old.location.clone());
        let named =
            self.named.iter().flat_map(|path| mods_at(path)).chain(vanished).map(|location| entry(location, true));
        let enabled_names = choices.enabled.iter().filter_map(|key| key.strip_prefix(INSTALLED));
        let enabled_installed =
            enabled_names.filter_map(|name| Some(Location::Path(self.installed.as_ref()?.join(name))));
        let installed = self.installed.iter().flat_map(|folder| mods_at(folder)).chain(enabled_installed);
        let others = choices.linked.iter().cloned().map(Location::Path).chain(installed).chain(Location::examples());
        let mut seen = BTreeSet::new();
        let is_new = |entry: &ModEntry| {
            seen.insert(entry.location.path().map_or_else(|| entry.key.clone().into(), files::absolute))
        };
        named.chain(others.map(|location| entry(location, false))).filter(is_new).collect()
    }

    /// The catalog of the mods that are on, and how each known mod fares. The core is in the catalog but not the list.
    pub fn catalog(&self) -> (Catalog, Vec<ModStatus>) {
        let (catalog, rejections) = self.build(|entry| entry.playing.as_ref());
        let status = |entry: &ModEntry| {
            let (loaded, good) = (entry.loaded.as_ref(), entry.playing.as_ref());
            let is_it = |other: &Arc<Mod>| good.is_some_and(|good| Arc::ptr_eq(good, other));
            let active = catalog.mods().iter().find(|each| is_it(each));
            let mut problems = loaded.map_or(Vec::new(), |loaded| loaded.problems.clone());
            if let Some(partial) = loaded.and_then(|loaded| loaded.partial.as_ref()).or(entry.unplayed()) {
                problems.extend(catalog.further_problems(partial, &problems));
            } else {
                let rejection = rejections.iter().find(|rejection| is_it(&rejection.rejected));
                problems.extend(rejection.into_iter().flat_map(|rejection| rejection.problems.clone()));
                problems.extend(active.into_iter().flat_map(|active| catalog.palette_slips(active)));
                problems.extend(active.into_iter().flat_map(|active| clash_warnings(&catalog, active)));
                problems.extend(active.into_iter().flat_map(|active| sound::key_warnings(&catalog, active)));
                problems.extend(active.into_iter().flat_map(|active| join_warnings(&catalog, active)));
            }
            loaded.into_iter().for_each(|loaded| loaded.locator.locate(&mut problems));
            problems.extend(self.stand_in(entry).map(|named| {
                let message = tr!("mod-stand-in", file = named.file);
                Problem::warning(message).in_file(entry.location.to_string())
            }));
            ModStatus {
                key: entry.key.clone(),
                id: good.map_or_else(|| entry.location.apparent_id(), |good| good.id.clone()),
                location: entry.location.clone(),
                enabled: loaded.is_some(),
                forced: entry.forced,
                active: active.cloned(),
                tests: active.and(loaded).map(|loaded| loaded.tests.clone()).unwrap_or_default(),
                problems,
                printed: loaded.map_or(Vec::new(), |loaded| loaded.printed().to_vec()),
                runs: loaded.map_or(0, |loaded| loaded.runs),
            }
        };
        let statuses = self.entries.iter().map(status).collect();
        (catalog, statuses)
    }

    /// The running mod that lists this file, and its level there.
    pub fn listing<'a>(statuses: &'a [ModStatus], file: &Path) -> Option<(&'a ModStatus, &'a LevelSource)> {
        let file = files::absolute(file);
        let is_it =
            |level: &&LevelSource| Registry::level_path(statuses, level).is_some_and(|it| files::absolute(&it) == file);
        statuses.iter().find_map(|status| Some((status, status.active.as_ref()?.levels.iter().find(is_it)?)))
    }

    /// The file on disk of a mod's level, unless the mod is packed or Lua built the level.
    pub fn level_path(statuses: &[ModStatus], level: &LevelSource) -> Option<PathBuf> {
        let owner =
            statuses.iter().find(|status| status.active.is_some() && Some(&status.id) == level.owner.as_ref())?;
        owner.location.path().filter(|path| !files::has_extension(path, "zip"))?;
        Package::open(&owner.location).ok()?.path_of(level.path_in_mod.as_ref()?)
    }
}
