//! What the editor works out about a draft, off the frame's thread wherever that can take long.

mod links;
mod preview;
mod verdict;
mod worker;

use std::sync::Arc;
use std::time::Duration;

use miau_engine::{Catalog, Level};

pub use preview::Preview;
pub use verdict::{Route, Verdict};
pub use worker::Worker;

use crate::model::Draft;

/// A board of up to this many cells is compiled within the frame, so that it never lags behind the pointer.
pub const SMALL_BOARD: usize = 4096;

/// How often it is worth looking for the result of a search.
pub const POLL: Duration = Duration::from_millis(100);

/// All that a preview and a verdict depend on.
#[derive(Clone, Debug)]
pub struct Subject {
    pub draft: Draft,
    pub catalog: Arc<Catalog>,
    pub owner: Option<String>,
}

impl Subject {
    fn plays_like(&self, other: &Subject) -> bool {
        Arc::ptr_eq(&self.catalog, &other.catalog) && self.owner == other.owner && self.draft.plays_like(&other.draft)
    }
}

/// Keeps a preview and a verdict up with the draft.
pub struct Analysis {
    subject: Subject,
    preview: Preview,
    previewer: Option<Worker<Preview>>,
    /// The search and its latest word, both always about `subject`.
    judge: Option<Worker<Verdict>>,
    verdict: Verdict,
}

impl Analysis {
    pub fn new(subject: Subject) -> Analysis {
        Analysis {
            preview: Preview::new(subject.clone()),
            subject,
            previewer: None,
            judge: None,
            verdict: Verdict::Searching,
        }
    }

    /// Catches up with `subject` without waiting. True if it plays differently from the last one.
    pub fn follow(&mut self, subject: Subject) -> bool {
        let changed = !self.subject.plays_like(&subject);
        if changed {
            (self.subject, self.judge, self.verdict) = (subject, None, Verdict::Searching);
        }
        if let Some(preview) = self.previewer.as_ref().and_then(Worker::latest) {
            (self.preview, self.previewer) = (preview, None);
        }
        if !self.is_current() && self.previewer.is_none() {
            let subject = self.subject.clone();
            match subject.draft.grid.size().area() <= SMALL_BOARD {
                true => self.preview = Preview::new(subject),
                false => self.previewer = Some(Worker::start(move |post| post.send(Preview::new(subject)))),
            }
        }
        if self.is_current() && self.judge.is_none() {
            match self.preview.playable.clone() {
                Some(level) => self.judge = Some(Worker::start(move |post| verdict::judge(&level, post))),
                None => self.verdict = Verdict::Invalid,
            }
        }
        if let Some(verdict) = self.judge.as_ref().and_then(Worker::latest) {
            self.verdict = verdict;
        }
        changed
    }

    /// How soon to call [`Analysis::follow`] again, unless all work is done.
    pub fn next_news(&self) -> Option<Duration> {
        let is_done = matches!(self.verdict, Verdict::Invalid) || self.verdict.findings().is_some();
        (!is_done).then_some(if self.is_current() { POLL } else { Duration::ZERO })
    }

    fn is_current(&self) -> bool {
        self.preview.subject.plays_like(&self.subject)
    }

    /// The draft last followed, if it loads. This waits for a large board.
    pub fn playable(&mut self) -> Option<Arc<Level>> {
        if !self.is_current() {
            (self.preview, self.previewer) = (Preview::new(self.subject.clone()), None);
        }
        self.preview.playable.clone()
    }

    /// On a large board it may be a few frames old.
    pub fn preview(&self) -> &Preview {
        &self.preview
    }

    /// Never about an older draft than the one last followed.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }
}
