//! What the editor works out about a draft, off the frame's thread wherever that can take long.

mod preview;
mod proof;
mod route;
mod verdict;

use std::sync::Arc;
use std::time::Duration;

use miau_engine::Level;
use miau_engine::job::{self, Runner, Task};

pub use preview::{Preview, Subject};
use proof::Proof;
pub use route::Route;
pub use verdict::{Missing, Verdict};

/// A board of up to this many cells is compiled within the frame, so that it never lags behind the pointer.
pub const SMALL_BOARD: usize = 4096;

/// How often it is worth looking for the result of a search.
pub const POLL: Duration = Duration::from_millis(100);

/// Seconds that a search waits for the next edit, so that a stroke does not start one in every cell.
const PAUSE: f64 = 0.12;

/// Keeps a preview and a verdict up with the draft.
pub struct Analysis {
    subject: Subject,
    changed_at: f64,
    preview: Preview,
    next_preview: Option<Task<Preview>>,
    /// These two are always about `subject`.
    proof: Option<Proof>,
    verdict: Verdict,
}

impl Analysis {
    pub fn new(subject: Subject) -> Analysis {
        Analysis {
            preview: Preview::new(subject.clone()),
            subject,
            changed_at: 0.0,
            next_preview: None,
            proof: None,
            verdict: Verdict::Searching,
        }
    }

    /// Catches up with `subject` without waiting. True if it plays differently from the last one.
    pub fn follow(&mut self, subject: Subject, now: f64, runner: &dyn Runner) -> bool {
        let changed = !self.subject.plays_like(&subject);
        if changed {
            (self.subject, self.changed_at, self.proof, self.verdict) = (subject, now, None, Verdict::Searching);
        }
        if let Some(preview) = self.next_preview.as_ref().and_then(Task::poll) {
            (self.preview, self.next_preview) = (preview, None);
        }
        if !self.is_current() && self.next_preview.is_none() {
            let subject = self.subject.clone();
            match subject.draft.grid.size().area() <= SMALL_BOARD {
                true => self.preview = Preview::new(subject),
                false => self.next_preview = Some(Task::start(runner, job::once(move || Preview::new(subject)))),
            }
        }
        if self.is_current() && self.proof.is_none() {
            match self.preview.playable.clone() {
                Some(_) if now < self.changed_at + PAUSE => {}
                Some(level) => self.proof = Some(Proof::start(level, self.preview.missing(), runner)),
                None => self.verdict = Verdict::Invalid,
            }
        }
        if let Some(verdict) = self.proof.as_mut().and_then(|proof| proof.poll(runner)) {
            self.verdict = verdict;
        }
        changed
    }

    /// How soon to call [`Analysis::follow`] again, unless all work is done.
    pub fn next_news(&self) -> Option<Duration> {
        (!self.verdict.is_final()).then_some(if self.is_current() { POLL } else { Duration::ZERO })
    }

    fn is_current(&self) -> bool {
        self.preview.subject.plays_like(&self.subject)
    }

    /// The draft last followed, if it loads. This waits for a large board.
    pub fn playable(&mut self) -> Option<Arc<Level>> {
        if !self.is_current() {
            (self.preview, self.next_preview) = (Preview::new(self.subject.clone()), None);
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
