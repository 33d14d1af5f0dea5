//! Keeps unsaved work in the page's storage.

use std::path::PathBuf;

use macroquad::miniquad::date;
use miau_editor::RecoveredDraft;
use miau_editor::model::Snapshot;

use crate::editing::drafts::{self, DELAY, Drafts};
use crate::platform::{LocalStorage, Storage};

const FOLDER: &str = "drafts";

pub(super) struct StoredDrafts {
    name: String,
    /// What is still to be written, and from when on.
    waiting: Option<(Option<Snapshot>, Option<f64>)>,
    /// Drafts to remove, once the next is safe.
    superseded: Vec<PathBuf>,
    has_failed: bool,
}

impl StoredDrafts {
    pub fn new() -> StoredDrafts {
        let name = format!("{FOLDER}/{}.json", (date::now() * 1000.0) as u64);
        StoredDrafts { name, waiting: None, superseded: Vec::new(), has_failed: false }
    }

    /// Gives the reason for a failure, unless the last write had one too.
    fn write(&mut self) -> Option<String> {
        let failure = match self.waiting.take()?.0 {
            Some(draft) => LocalStorage.write(&self.name, &drafts::encode(&draft)).err(),
            None => {
                LocalStorage.remove(&self.name);
                None
            }
        };
        if failure.is_none() {
            self.superseded.drain(..).for_each(|key| LocalStorage.remove(&key.to_string_lossy()));
        }
        let has_failed = std::mem::replace(&mut self.has_failed, failure.is_some());
        failure.filter(|_| !has_failed)
    }
}

impl Drafts for StoredDrafts {
    fn left_behind(&self) -> Vec<RecoveredDraft> {
        let mut names = Vec::from_iter(LocalStorage.list(FOLDER).iter().map(|name| format!("{FOLDER}/{name}")));
        names.sort();
        let read = |name: &String| drafts::decode(name.into(), &LocalStorage.read(name).ok()??, || None);
        names.iter().rev().filter_map(read).collect()
    }

    fn keep(&mut self, unsaved: Option<Snapshot>) {
        self.waiting = Some((unsaved, self.waiting.take().and_then(|(_, due)| due)));
    }

    fn settle(&mut self, found: &RecoveredDraft, restored: bool) {
        if restored {
            self.superseded.push(found.key.clone())
        } else {
            LocalStorage.remove(&found.key.to_string_lossy())
        }
    }

    fn poll(&mut self, now: f64) -> Option<String> {
        let due = *self.waiting.as_mut()?.1.get_or_insert(now + DELAY);
        if now >= due { self.write() } else { None }
    }

    fn finish(&mut self) {
        self.write();
    }
}
