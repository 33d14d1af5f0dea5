//! The proof and the difficulty of each level of a pack, found one level after another.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use miau_content::first_error;
use miau_content::proof::{Proof, QUICK_SEARCH, prove};
use miau_engine::job::{Boxed, Job, Runner, Stop, Task, done, then};
use miau_engine::solver::{Difficulty, estimate_difficulty};
use miau_engine::{Catalog, Level, LevelSource};
use miau_language::tr;

use super::proof::BUDGET;

#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    /// With why it does not load.
    Broken(String),
    Map,
    Puzzle {
        proof: Proof,
        difficulty: Option<Difficulty>,
    },
}

/// How much a level that has no stored solution is searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Depth {
    Quick,
    /// As much as while it is being edited.
    Full,
}

#[derive(Clone)]
struct Entry {
    finding: Finding,
    depth: Depth,
    /// The level's hash and its stored solution. While they stay the same, so does the finding.
    about: (String, Option<String>),
    /// The level or its mods may have changed since.
    is_stale: bool,
}

/// By [`LevelSource::entry`].
type Entries = Arc<Mutex<HashMap<String, Entry>>>;

fn locked(entries: &Entries) -> MutexGuard<'_, HashMap<String, Entry>> {
    entries.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Dropping it stops its search.
#[derive(Default)]
pub struct Audit {
    entries: Entries,
    running: Option<Task<()>>,
    /// While all levels are being checked: how deeply, and how many were left to do when that began.
    sweep: Option<(Depth, usize)>,
}

impl Finding {
    /// What is amiss, worded to follow the level's name.
    pub fn doubt(&self) -> Option<String> {
        match self {
            Finding::Broken(reason) => Some(tr!("editor-doubt-broken", reason)),
            Finding::Map => None,
            Finding::Puzzle { proof, .. } => proof.doubt(),
        }
    }
}

impl Audit {
    /// The latest, which may be about an older version for a moment.
    pub fn finding(&self, entry: &str) -> Option<Finding> {
        locked(&self.entries).get(entry).map(|known| known.finding.clone())
    }

    /// Has every finding confirmed or replaced when it is next wanted. What is under way can no longer add any.
    pub fn renew(&mut self) {
        let mut entries = locked(&self.entries).clone();
        entries.values_mut().for_each(|known| known.is_stale = true);
        (self.entries, self.running) = (Arc::new(entries.into()), None);
    }

    pub fn check_all(&mut self, depth: Depth) {
        (self.sweep, self.running) = (Some((depth, 0)), None);
    }

    pub fn cancel(&mut self) {
        (self.sweep, self.running) = (None, None);
    }

    /// While all levels are being checked: how many are done, and of how many.
    pub fn progress(&self) -> Option<(usize, usize)> {
        Some((self.running.as_ref().map_or(0, |task| task.progress() as usize), self.sweep?.1))
    }

    pub fn is_at_work(&self) -> bool {
        self.running.is_some() || self.sweep.is_some()
    }

    /// Goes on with `all` if that was asked for, and else with the levels `in_view`.
    pub fn follow<'a>(
        &mut self,
        in_view: impl Iterator<Item = &'a LevelSource>,
        all: impl Iterator<Item = &'a LevelSource>,
        catalog: &Arc<Catalog>,
        runner: &dyn Runner,
    ) {
        if self.running.as_ref().is_some_and(|task| task.poll().is_none()) {
            return;
        }
        let depth = self.sweep.map_or(Depth::Quick, |(depth, _)| depth);
        let entries = locked(&self.entries);
        let is_open =
            |level: &&LevelSource| entries.get(level.entry()).is_none_or(|it| it.is_stale || it.depth < depth);
        let waiting: VecDeque<LevelSource> = match self.sweep {
            Some(_) => all.filter(is_open).cloned().collect(),
            None => in_view.filter(is_open).cloned().collect(),
        };
        drop(entries);
        self.sweep = self.sweep.filter(|_| !waiting.is_empty()).map(|_| (depth, waiting.len()));
        let (entries, catalog) = (self.entries.clone(), catalog.clone());
        let round = Round { waiting, entries, catalog, depth, current: None, finished: 0 };
        self.running = (!round.waiting.is_empty()).then(|| Task::start(runner, round));
    }
}

struct Round {
    waiting: VecDeque<LevelSource>,
    entries: Entries,
    catalog: Arc<Catalog>,
    depth: Depth,
    current: Option<Boxed<Entry>>,
    finished: u64,
}

impl Round {
    fn begin(&self, source: &LevelSource) -> Boxed<Entry> {
        let settled = |finding| done(Entry { finding, depth: Depth::Full, about: Default::default(), is_stale: false });
        let level: Arc<Level> = match source.load(&self.catalog) {
            Ok(level) if level.file.is_map => return settled(Finding::Map),
            Ok(level) => level.into(),
            Err(problems) => return settled(Finding::Broken(first_error(problems).detail())),
        };
        let (about, depth) = ((level.fingerprint(), level.file.solution.clone()), self.depth);
        if let Some(known) =
            locked(&self.entries).get(source.entry()).filter(|it| it.about == about && it.depth >= depth)
        {
            return done(Entry { is_stale: false, ..known.clone() });
        }
        then(prove(&level, if depth == Depth::Quick { QUICK_SEARCH } else { BUDGET }), move |proof| {
            let depth = if proof.moves.is_some() || proof.is_unsolvable { Depth::Full } else { depth };
            let entry = move |difficulty| {
                done(Entry { finding: Finding::Puzzle { proof, difficulty }, depth, about, is_stale: false })
            };
            if proof.moves.is_some() { then(estimate_difficulty(&level), entry) } else { entry(None) }
        })
    }
}

impl Job for Round {
    type Output = ();

    fn progress(&self) -> u64 {
        self.finished
    }

    fn step(&mut self, stop: Stop) -> Option<()> {
        let Some(source) = self.waiting.front() else { return Some(()) };
        let mut current = self.current.take().unwrap_or_else(|| self.begin(source));
        match current.step(stop) {
            // A search that was cut short has found out nothing.
            Some(_) if stop() => return Some(()),
            Some(entry) => {
                locked(&self.entries).insert(source.entry().into(), entry);
                self.waiting.pop_front();
                self.finished += 1;
            }
            None => self.current = Some(current),
        }
        None
    }
}
