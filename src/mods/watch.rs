//! Noticing that files may have changed: at once by the system's events, and by a poll where those do not come.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::SystemTime;

use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::files;

/// Folders above a file that are watched, so that deleting or renaming one of them is seen.
const FOLDERS_ABOVE: usize = 3;

/// A file's size, and when it was last changed.
type Stamp = (u64, Option<SystemTime>);

/// Watches folders, never files: a watch on a file ends at the first save by rename.
pub(super) struct Watch {
    watcher: Option<RecommendedWatcher>,
    targets: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    /// As of the last poll.
    stamps: BTreeMap<PathBuf, Stamp>,
}

impl Watch {
    /// `on_event` gets the paths of each event that the system sends.
    pub fn new(on_event: impl Fn(Vec<PathBuf>) + Send + 'static) -> Watch {
        let forward = move |event: notify::Result<notify::Event>| match event {
            Ok(event) if event.kind.is_access() => {}
            // No paths means that events were lost.
            event => on_event(event.map_or(Vec::new(), |event| event.paths)),
        };
        Watch {
            watcher: notify::recommended_watcher(forward).ok(),
            targets: BTreeSet::new(),
            folders: BTreeSet::new(),
            stamps: BTreeMap::new(),
        }
    }

    /// Watches all that it takes to see `targets` change, appear or vanish. True if a watch was added.
    pub fn cover<'a>(&mut self, targets: impl Iterator<Item = &'a PathBuf>) -> bool {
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
        let Some(watcher) = &mut self.watcher else { return false };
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
        self.folders.len() > before
    }

    /// Whether any target, or anything directly in one, has another size or time than at the last poll.
    pub fn poll(&mut self) -> bool {
        let paths =
            self.targets.iter().flat_map(|target| files::entries_of(target).into_iter().chain([target.clone()]));
        let stamp = |path: PathBuf| path.metadata().ok().map(|found| (path, (found.len(), found.modified().ok())));
        let stamps = paths.filter_map(stamp).collect();
        std::mem::replace(&mut self.stamps, stamps) != self.stamps
    }

    /// Whether an event on these paths can matter. A watched folder among them may be a new one, and is watched anew.
    pub fn concerns(&mut self, paths: &[PathBuf]) -> bool {
        self.folders.retain(|folder| !paths.iter().any(|path| folder.starts_with(path)));
        let matters = |path: &PathBuf| {
            let holds_target = self.targets.range(path.clone()..).next().is_some_and(|target| target.starts_with(path));
            holds_target || path.ancestors().skip(1).take(2).any(|folder| self.targets.contains(folder))
        };
        paths.is_empty() || paths.iter().any(matters)
    }
}
