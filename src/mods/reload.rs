//! Hot reload: a thread that keeps mods and loose levels in step with their files.
//!
//! An event only says that it is worth looking. What changed is found by comparing contents, so it does not matter how
//! an editor saves, and reading files cannot set off a loop.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use miau_content::library::{Library, World};
use miau_engine::{LevelSource, Problem};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::{LooseLevel, ModChoices, ModStatus, Registry};
use crate::files::{self, has_extension};

/// A burst of events is over after this much quiet, or after the longest wait.
const QUIET: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// How often files are looked at where the system refuses to watch them.
const POLL: Duration = Duration::from_millis(200);
/// Folders above a file that are watched, so that deleting or renaming one of them is seen.
const FOLDERS_ABOVE: usize = 3;

/// All that was loaded, as of one moment.
#[derive(Clone, Default)]
pub struct Content {
    pub library: Arc<Library>,
    pub mods: Vec<ModStatus>,
    /// The level files that are followed, by the path that was asked for.
    pub files: BTreeMap<PathBuf, Result<LevelSource, Problem>>,
}

enum Request {
    Choose(ModChoices),
    Follow(PathBuf),
    Touched(Vec<PathBuf>),
    Stop,
}

pub struct Reloader {
    requests: Sender<Request>,
    updates: Receiver<Content>,
}

impl Reloader {
    /// Starts the thread. It sends a first update once the mods are loaded, and calls `wake` after each.
    pub fn start(
        registry: Registry,
        choices: ModChoices,
        own_levels: Option<PathBuf>,
        wake: impl Fn() + Send + 'static,
    ) -> Reloader {
        let ((requests, inbox), (outbox, updates)) = (mpsc::channel(), mpsc::channel());
        let events = requests.clone();
        std::thread::spawn(move || {
            let mut shelves = Shelves { registry, choices, own_levels, followed: BTreeSet::new(), loose: Vec::new() };
            let (mut watch, mut is_first) = (Watch::new(events), true);
            loop {
                if shelves.refresh() | std::mem::take(&mut is_first) && outbox.send(shelves.content()).is_ok() {
                    wake();
                }
                // A file may have changed before its watch began, so new watches call for another look.
                if !watch.cover(shelves.watched()) && !shelves.wait(&inbox, &mut watch) {
                    return;
                }
            }
        });
        Reloader { requests, updates }
    }

    pub fn choose(&self, choices: ModChoices) {
        let _ = self.requests.send(Request::Choose(choices));
    }

    /// From now on [`Content::files`] has this level file.
    pub fn follow(&self, path: &Path) {
        let _ = self.requests.send(Request::Follow(path.into()));
    }

    /// The newest content, if there is any that has not been taken.
    pub fn take(&self) -> Option<Content> {
        self.updates.try_iter().last()
    }

    pub fn wait(&self, timeout: Duration) -> Option<Content> {
        self.updates.recv_timeout(timeout).ok()
    }
}

impl Drop for Reloader {
    fn drop(&mut self) {
        let _ = self.requests.send(Request::Stop);
    }
}

/// What the thread has loaded.
struct Shelves {
    registry: Registry,
    choices: ModChoices,
    own_levels: Option<PathBuf>,
    followed: BTreeSet<PathBuf>,
    /// The player's own levels, and then the followed files.
    loose: Vec<LooseLevel>,
}

impl Shelves {
    fn refresh(&mut self) -> bool {
        let own = self
            .own_levels
            .iter()
            .flat_map(|folder| files::entries_of(folder))
            .filter(|path| has_extension(path, "toml"));
        let loose: Vec<LooseLevel> =
            own.chain(self.followed.iter().cloned()).map(|path| LooseLevel::read(&path)).collect();
        let levels_changed = loose != self.loose;
        self.loose = loose;
        self.registry.refresh(&self.choices) | levels_changed
    }

    fn content(&self) -> Content {
        let (own, followed) = self.loose.split_at(self.loose.len() - self.followed.len());
        let unreadable: Vec<String> =
            own.iter().filter_map(|level| Some(level.source.as_ref().err()?.to_string())).collect();
        let readable = own.iter().filter_map(|level| level.source.clone().ok()).collect();
        let own_world =
            (!own.is_empty()).then(|| World { blurb: unreadable.join("\n"), ..World::loose("Your levels", readable) });
        let (catalog, mods) = self.registry.catalog();
        let library = Library::new(catalog, miau_content::built_in::worlds().into_iter().chain(own_world).collect());
        Content {
            library: library.into(),
            mods,
            files: followed.iter().map(|level| (level.path.clone(), level.source.clone())).collect(),
        }
    }

    fn watched(&self) -> impl Iterator<Item = &PathBuf> {
        self.registry.watched().chain(&self.own_levels).chain(self.loose.iter().flat_map(|level| &level.watched))
    }

    /// Returns when it is time to look again, or with false when it is time to end.
    fn wait(&mut self, inbox: &Receiver<Request>, watch: &mut Watch) -> bool {
        let mut stirred: Option<Instant> = None;
        loop {
            let patience = match stirred {
                Some(since) if since.elapsed() > LONGEST_WAIT => return true,
                Some(_) => QUIET,
                None if watch.is_incomplete => POLL,
                None => Duration::MAX,
            };
            match inbox.recv_timeout(patience) {
                Ok(Request::Touched(paths)) if !watch.concerns(&paths) => continue,
                Ok(Request::Touched(_)) => {}
                Ok(Request::Choose(choices)) => self.choices = choices,
                Ok(Request::Follow(path)) => _ = self.followed.insert(path),
                Err(RecvTimeoutError::Timeout) => return true,
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
            }
            stirred.get_or_insert_with(Instant::now);
        }
    }
}

/// Watches folders, never files: a watch on a file ends at the first save by rename.
struct Watch {
    watcher: Option<RecommendedWatcher>,
    targets: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    is_incomplete: bool,
}

impl Watch {
    fn new(events: Sender<Request>) -> Watch {
        let forward = move |event: notify::Result<notify::Event>| match event {
            Ok(event) if event.kind.is_access() => {}
            // No paths means that events were lost.
            event => _ = events.send(Request::Touched(event.map_or(Vec::new(), |event| event.paths))),
        };
        Watch {
            watcher: notify::recommended_watcher(forward).ok(),
            targets: BTreeSet::new(),
            folders: BTreeSet::new(),
            is_incomplete: false,
        }
    }

    /// Watches all that it takes to see `targets` change, appear or vanish. True if a watch was added.
    fn cover<'a>(&mut self, targets: impl Iterator<Item = &'a PathBuf>) -> bool {
        // A link can change, and so can what it leads to.
        let both = |path: &PathBuf| {
            [files::absolute(files::folder_of(path)).join(path.file_name().unwrap_or_default()), files::absolute(path)]
        };
        self.targets = targets.flat_map(both).collect();
        let around = |target: &PathBuf| {
            target
                .ancestors()
                .filter(|folder| folder.is_dir())
                .take(FOLDERS_ABOVE)
                .map(PathBuf::from)
                .collect::<Vec<_>>()
        };
        let wanted: BTreeSet<PathBuf> = self.targets.iter().flat_map(around).collect();
        let Some(watcher) = &mut self.watcher else {
            self.is_incomplete = true;
            return false;
        };
        self.folders.difference(&wanted).for_each(|folder| _ = watcher.unwatch(folder));
        self.folders.retain(|folder| wanted.contains(folder));
        let before = self.folders.len();
        let missing: Vec<&PathBuf> = wanted.difference(&self.folders).collect();
        let added: Vec<PathBuf> = missing
            .into_iter()
            .filter(|folder| watcher.watch(folder, RecursiveMode::NonRecursive).is_ok())
            .cloned()
            .collect();
        self.folders.extend(added);
        self.is_incomplete = self.folders.len() < wanted.len();
        self.folders.len() > before
    }

    /// Whether an event on these paths can matter. A watched folder among them may be a new one, and is watched anew.
    fn concerns(&mut self, paths: &[PathBuf]) -> bool {
        self.folders.retain(|folder| !paths.iter().any(|path| folder.starts_with(path)));
        let matters = |path: &PathBuf| {
            let holds_target = self.targets.range(path.clone()..).next().is_some_and(|target| target.starts_with(path));
            holds_target || path.ancestors().skip(1).take(2).any(|folder| self.targets.contains(folder))
        };
        paths.is_empty() || paths.iter().any(matters)
    }
}
