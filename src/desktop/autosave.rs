//! Keeps unsaved work in the data folder, and finds what an earlier run left there.
//!
//! Each open editor has a file of its own, and holds a lock beside it. The system drops that lock when the process
//! ends in any way, so a draft whose lock is free has been left behind.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use miau_editor::RecoveredDraft;
use miau_editor::model::Snapshot;
use miau_engine::LevelSource;
use miau_engine::catalog::{NounDef, Sound};
use serde::{Deserialize, Serialize};

use crate::files::{self, has_extension, reason};

const FORMAT: u32 = 1;
/// Edits are gathered for this long before they are written.
const DELAY: Duration = Duration::from_millis(400);
/// How long after a failure the write is tried again.
const RETRY: Duration = Duration::from_secs(2);

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    path: Option<PathBuf>,
    owner: Option<String>,
    text: String,
    /// The text that the draft started from.
    original: Option<String>,
    pictures: BTreeMap<String, Arc<[u8]>>,
    /// The name of its music. That is too large to write with each edit, so its bytes lie in a file of their own.
    #[serde(default)]
    music: Option<String>,
}

enum Order {
    /// `None` once there is nothing unsaved.
    Keep(Option<Snapshot>),
    /// Remove this file, once the next draft is safe.
    Supersede(PathBuf),
}

pub struct Autosave {
    writer: Option<(Sender<Order>, JoinHandle<()>)>,
    failures: Receiver<String>,
    kept: Option<Snapshot>,
}

impl Autosave {
    pub fn start(folder: Option<PathBuf>) -> Autosave {
        let ((orders, inbox), (report, failures)) = (mpsc::channel(), mpsc::channel());
        let name = format!("{}-{}.json", jiff::Timestamp::now().as_millisecond(), std::process::id());
        let mut writer =
            Writer { path: folder.map(|folder| folder.join(name)), lock: None, music: None, superseded: Vec::new() };
        let thread = std::thread::spawn(move || writer.serve(&inbox, &report));
        Autosave { writer: Some((orders, thread)), failures, kept: None }
    }

    fn order(&self, order: Order) {
        self.writer.as_ref().map(|(orders, _)| orders.send(order));
    }

    /// Cheap enough for every frame.
    pub fn keep(&mut self, unsaved: Option<Snapshot>) {
        let is_kept = match (&self.kept, &unsaved) {
            (Some(old), Some(new)) => old.draft == new.draft && Arc::ptr_eq(&old.original, &new.original),
            (old, new) => old.is_none() && new.is_none(),
        };
        if !is_kept {
            self.kept.clone_from(&unsaved);
            self.order(Order::Keep(unsaved));
        }
    }

    /// Removes a draft that was left behind: at once, or if it is `restored`, when this editor has written its own.
    pub fn settle(&self, found: &RecoveredDraft, restored: bool) {
        if restored { self.order(Order::Supersede(found.key.clone())) } else { remove(&found.key) }
    }

    pub fn take_failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }

    /// Returns when the last draft is written.
    pub fn finish(&mut self) {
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
                let pictures = draft.draft.keys.nouns.values().flat_map(NounDef::images);
                let stored = Stored {
                    format: FORMAT,
                    // JSON has no form for a path that is not Unicode, and the draft matters more than its place.
                    path: draft.path.clone().filter(|path| path.to_str().is_some()),
                    owner: draft.owner.clone(),
                    text: draft.text(),
                    original: draft.original.text.as_deref().map(String::from),
                    pictures: pictures.map(|image| (image.path.clone(), image.bytes.clone())).collect(),
                    music: music.map(|music| music.path.clone()),
                };
                let bytes = serde_json::to_vec(&stored).map_err(|error| error.to_string())?;
                files::write_atomically(path, &bytes).map_err(|error| reason(&error))?;
            }
            (Some(_), None) => return Err("there is no data folder".into()),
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

/// The drafts that no running editor holds, the latest first. One that cannot be read is left where it is.
pub fn left_behind(folder: &Path) -> Vec<RecoveredDraft> {
    let is_held = |draft: &Path| {
        File::open(lock_of(draft)).is_ok_and(|lock| matches!(lock.try_lock(), Err(fs::TryLockError::WouldBlock)))
    };
    let read = |key: PathBuf| {
        let mut stored =
            serde_json::from_slice::<Stored>(&fs::read(&key).ok()?).ok().filter(|it| it.format <= FORMAT)?;
        stored
            .pictures
            .extend(stored.music.take().and_then(|name| Some((name, fs::read(music_of(&key)).ok()?.into()))));
        let source = |text: &str| {
            let mut source = LevelSource::from_toml("a new level", text, &stored.pictures).ok()?;
            source.owner.clone_from(&stored.owner);
            Some(source)
        };
        let (draft, original) = (source(&stored.text)?, stored.original.as_deref().and_then(source));
        Some(RecoveredDraft { key, draft, original, path: stored.path })
    };
    let drafts = files::entries_of(folder).into_iter().rev().filter(|path| has_extension(path, "json"));
    drafts.filter(|draft| !is_held(draft)).filter_map(read).collect()
}

#[cfg(test)]
mod tests {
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
        let mut autosave = Autosave::start(Some(folder.path().into()));
        ["first", "last"].into_iter().for_each(|name| autosave.keep(named(name)));
        autosave.finish();
        let [found] = &left_behind(folder.path())[..] else { panic!("expected one draft") };
        assert_eq!(found.draft.title(), "last");
        assert_eq!(*Files::read(&found.draft, "a.wav").unwrap(), *b"last");

        let mut autosave = Autosave::start(Some(folder.path().into()));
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
