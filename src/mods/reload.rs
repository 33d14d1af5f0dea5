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

use super::loose::LooseLevel;
use super::registry::{ModChoices, ModStatus, Registry};
use super::watch::Watch;
use crate::files::{self, has_extension};

/// The name of the world of the player's own levels. It is translated as an author's text is.
pub(super) const OWN_WORLD: &str = "Your levels";
/// A burst of events is over after this much quiet, or after the longest wait.
const QUIET: Duration = Duration::from_millis(20);
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// How often sizes and times are compared. Network and WSL mounts accept a watch, and then send no events.
const POLL: Duration = Duration::from_millis(500);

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
            let mut loaded = Loaded { registry, choices, own_levels, followed: BTreeSet::new(), loose: Vec::new() };
            let mut watch = Watch::new(move |paths| _ = events.send(Request::Touched(paths)));
            let mut is_first = true;
            loop {
                watch.poll();
                if loaded.refresh() | std::mem::take(&mut is_first) && outbox.send(loaded.content()).is_ok() {
                    wake();
                }
                // A file may have changed before its watch began, so new watches call for another look.
                if !watch.cover(loaded.watched()) && !loaded.wait(&inbox, &mut watch) {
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
struct Loaded {
    registry: Registry,
    choices: ModChoices,
    own_levels: Option<PathBuf>,
    followed: BTreeSet<PathBuf>,
    /// The player's own levels, and then the followed files.
    loose: Vec<LooseLevel>,
}

impl Loaded {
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
            (!own.is_empty()).then(|| World { blurb: unreadable.join("\n"), ..World::loose(OWN_WORLD, readable) });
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
        let (mut first_event, mut next_poll) = (None::<Instant>, Instant::now() + POLL);
        loop {
            let timeout = match first_event {
                Some(since) if since.elapsed() > LONGEST_WAIT => return true,
                Some(_) => QUIET,
                None if Instant::now() < next_poll => next_poll.saturating_duration_since(Instant::now()),
                None if watch.poll() => return true,
                None => {
                    next_poll = Instant::now() + POLL;
                    POLL
                }
            };
            match inbox.recv_timeout(timeout) {
                Ok(Request::Touched(paths)) if !watch.concerns(&paths) => continue,
                Ok(Request::Touched(_)) => {}
                Ok(Request::Choose(choices)) => self.choices = choices,
                Ok(Request::Follow(path)) => _ = self.followed.insert(path),
                Err(RecvTimeoutError::Timeout) if first_event.is_none() => continue,
                Err(RecvTimeoutError::Timeout) => return true,
                Ok(Request::Stop) | Err(RecvTimeoutError::Disconnected) => return false,
            }
            first_event.get_or_insert_with(Instant::now);
        }
    }
}
