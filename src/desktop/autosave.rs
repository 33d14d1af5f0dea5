//! Keeps unsaved work in the data folder, and finds what an earlier run left there.
//!
//! Each open editor has a file of its own, and holds a lock beside it. The system drops that lock when the process
//! ends in any way, so a draft whose lock is free has been left behind.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use miau_editor::RecoveredDraft;
use miau_editor::model::Snapshot;
use miau_engine::catalog::Sound;
use miau_language::tr;

use crate::editing::drafts::{self, Drafts};
use crate::files::{self, has_extension, reason};

const DELAY: Duration = Duration::from_millis((drafts::DELAY * 1000.0) as u64);
/// How long after a failure the write is tried again.
const RETRY: Duration = Duration::from_secs(2);

enum Order {
    /// `None` once there is nothing unsaved.
    Keep(Option<Snapshot>),
    /// Remove this file, once the next draft is safe.
    Supersede(PathBuf),
}

pub struct Autosave {
    folder: Option<PathBuf>,
    /// The draft's file.
    path: Option<PathBuf>,
    /// It is started by the first order.
    writer: Option<(Sender<Order>, JoinHandle<()>)>,
    failures: (Sender<String>, Receiver<String>),
}

impl Autosave {
    pub fn new(folder: Option<PathBuf>) -> Autosave {
        let name = format!("{}-{}.json", jiff::Timestamp::now().as_millisecond(), std::process::id());
        Autosave {
            path: folder.as_ref().map(|folder| folder.join(name)),
            folder,
            writer: None,
            failures: mpsc::channel(),
        }
    }

    fn order(&mut self, order: Order) {
        let (orders, _) = self.writer.get_or_insert_with(|| {
            let ((orders, inbox), report) = (mpsc::channel(), self.failures.0.clone());
            let mut writer = Writer { path: self.path.clone(), lock: None, music: None, superseded: Vec::new() };
            (orders, std::thread::spawn(move || writer.serve(&inbox, &report)))
        });
        let _ = orders.send(order);
    }
}

impl Drafts for Autosave {
    fn left_behind(&self) -> Vec<RecoveredDraft> {
        self.folder.as_deref().map_or(Vec::new(), left_behind)
    }

    fn keep(&mut self, unsaved: Option<Snapshot>) {
        self.order(Order::Keep(unsaved));
    }

    fn settle(&mut self, found: &RecoveredDraft, restored: bool) {
        if restored { self.order(Order::Supersede(found.key.clone())) } else { remove(&found.key) }
    }

    fn poll(&mut self, _: f64) -> Option<String> {
        self.failures.1.try_recv().ok()
    }

    fn finish(&mut self) {
        if let Some((orders, thread)) = self.writer.take() {
            drop(orders);
            let _ = thread.join();
        }
    }
}

struct Writer {
    path: Option<PathBuf>,
    lock: Option<File>,
    /// The fingerprint of the music that has been written.
    music: Option<u64>,
    superseded: Vec<PathBuf>,
}

impl Writer {
    fn serve(&mut self, inbox: &Receiver<Order>, report: &Sender<String>) {
        let (mut draft, mut due, mut has_failed) = (None, None::<Instant>, false);
        loop {
            let order =
                inbox.recv_timeout(due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now())));
            let is_last = matches!(order, Err(mpsc::RecvTimeoutError::Disconnected));
            if let Ok(order) = order {
                match order {
                    Order::Keep(newer) => draft = newer,
                    Order::Supersede(path) => self.superseded.push(path),
                }
                due.get_or_insert_with(|| Instant::now() + DELAY);
            }
            if due.is_some_and(|due| is_last || due <= Instant::now()) {
                let failure = self.write(draft.as_ref()).err();
                due = failure.as_ref().map(|_| Instant::now() + RETRY);
                if !std::mem::replace(&mut has_failed, failure.is_some()) {
                    failure.map(|failure| report.send(failure));
                }
            }
            if is_last {
                return;
            }
        }
    }

    fn write(&mut self, draft: Option<&Snapshot>) -> Result<(), String> {
        match (draft, &self.path) {
            (Some(draft), Some(path)) => {
                if self.lock.is_none() {
                    fs::create_dir_all(files::folder_of(path)).map_err(|error| reason(&error))?;
                    self.lock = File::create(lock_of(path)).ok().filter(|lock| lock.try_lock().is_ok());
                }
                let music = draft.draft.keys.music.as_ref().and_then(Sound::file);
                if let Some(music) = music.filter(|music| self.music != Some(music.fingerprint)) {
                    files::write_atomically(&music_of(path), &music.bytes).map_err(|error| reason(&error))?;
                    self.music = Some(music.fingerprint);
                }
                files::write_atomically(path, &drafts::encode(draft)).map_err(|error| reason(&error))?;
            }
            (Some(_), None) => return Err(tr!("desktop-no-data-folder")),
            (None, path) => {
                (self.lock, self.music) = (None, None);
                path.iter().for_each(|path| remove(path));
            }
        }
        self.superseded.drain(..).for_each(|path| remove(&path));
        Ok(())
    }
}

fn music_of(draft: &Path) -> PathBuf {
    draft.with_extension("music")
}

fn lock_of(draft: &Path) -> PathBuf {
    draft.with_extension("lock")
}

/// A draft that cannot be removed is only offered once more.
fn remove(draft: &Path) {
    let _ = (fs::remove_file(draft), fs::remove_file(lock_of(draft)), fs::remove_file(music_of(draft)));
}

/// The drafts that no running editor holds.
fn left_behind(folder: &Path) -> Vec<RecoveredDraft> {
    let is_held = |draft: &Path| {
        File::open(lock_of(draft)).is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
    };
    let read = |key: PathBuf| drafts::decode(key.clone(), &fs::read(&key).ok()?, || fs::read(music_of(&key)).ok());
    let drafts = files::entries_of(folder).into_iter().rev().filter(|path| has_extension(path, "json"));
    drafts.filter(|draft| !is_held(draft)).filter_map(read).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::sync::Arc;

    use miau_editor::Editor;
    use miau_engine::Catalog;
    use miau_engine::catalog::{Asset, AssetKind, Files};

    use super::*;

    fn named(name: &str) -> Option<Snapshot> {
        let mut snapshot =
            Editor::new(Catalog::default(), std::sync::Arc::new(miau_engine::job::Queue::default())).snapshot();
        snapshot.draft.keys_mut().name = Some(name.into());
        let files = BTreeMap::from([("a.wav".to_owned(), Arc::from(name.as_bytes()))]);
        snapshot.draft.keys_mut().music = Asset::load(AssetKind::Music, "a.wav", &files).ok().map(Sound::File);
        Some(snapshot)
    }

    #[test]
    fn finishing_as_after_a_panic_writes_the_last_draft_and_restoring_it_leaves_no_second_copy() {
        let folder = tempfile::tempdir().unwrap();
        let mut autosave = Autosave::new(Some(folder.path().into()));
        ["first", "last"].into_iter().for_each(|name| autosave.keep(named(name)));
        autosave.finish();
        let [found] = &left_behind(folder.path())[..] else { panic!("expected one draft") };
        assert_eq!(found.draft.title(), "last");
        assert_eq!(*Files::read(&found.draft, "a.wav").unwrap(), *b"last");

        let mut autosave = Autosave::new(Some(folder.path().into()));
        autosave.settle(found, true);
        autosave.keep(named("last"));
        autosave.keep(None);
        autosave.finish();
        assert_eq!(files::entries_of(folder.path()), [] as [PathBuf; 0]);
    }

    #[test]
    fn the_draft_of_a_running_editor_is_not_offered() {
        let folder = tempfile::tempdir().unwrap();
        let mut writer =
            Writer { path: Some(folder.path().join("a.json")), lock: None, music: None, superseded: Vec::new() };
        writer.write(named("mine").as_ref()).unwrap();
        assert!(left_behind(folder.path()).is_empty());
    }
}
