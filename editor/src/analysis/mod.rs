//! What the editor works out about a draft, off the frame's thread wherever that can take long.

mod audit;
mod preview;
mod proof;
mod route;
mod survey;
mod verdict;

use std::sync::Arc;
use std::time::Duration;

use miau_engine::check::winning_stored_solution;
use miau_engine::job::{self, Runner, Task};
use miau_engine::solver::Verdict::Unknown;
use miau_engine::solver::{Answer, Ways};
use miau_engine::{Input, Level};

pub use audit::{Audit, Depth, Finding};
pub use preview::{Preview, Subject};
use proof::Proof;
pub use route::Route;
pub use survey::Survey;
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
    /// It outlasts an edit that changes only what the level says about its solutions.
    pub survey: Survey,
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
            survey: Survey::default(),
        }
    }

    /// Catches up with `subject` without waiting. True if it plays differently from the last one.
    pub fn follow(&mut self, subject: Subject, now: f64, runner: &dyn Runner) -> bool {
        let changed = !self.subject.plays_like(&subject);
        if changed {
            if !self.subject.is_won_like(&subject) {
                self.survey = Survey::default();
            }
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
                Some(level) if level.file.is_map => self.verdict = Verdict::Map,
                Some(_) if now < self.changed_at + PAUSE => {}
                Some(level) => self.proof = Some(Proof::start(level, self.preview.missing(), runner)),
                None => self.verdict = Verdict::Invalid,
            }
        }
        if let Some(verdict) = self.proof.as_mut().and_then(|proof| proof.poll(self.survey.wins(), runner)) {
            self.verdict = verdict;
        }
        if let Some(route) = self.verdict.route().filter(|_| self.verdict.is_final()) {
            self.survey.begin(&route.level, || first_wins(&route.level, &self.verdict), runner);
        }
        if let Some(found) = self.survey.poll() {
            self.take_in(&found, runner);
        }
        changed
    }

    /// Checks the level again if these ways may change its verdict.
    fn take_in(&mut self, found: &Ways, runner: &dyn Runner) {
        let Some((level, answer)) = self.preview.playable.clone().zip(self.verdict.answer()) else { return };
        let length = answer.moves().map_or(usize::MAX, <[Input]>::len);
        let is_in_doubt =
            self.verdict.findings().is_some_and(|it| it.intents.iter().any(|intent| intent.verdict == Unknown));
        let answer = match found.ways.first() {
            None if found.is_complete => Answer::Unsolvable,
            Some(shortest) if is_in_doubt || shortest.moves.len() < length => answer.clone(),
            _ => return,
        };
        self.verdict =
            Verdict::Answered { answer: answer.clone(), route: self.verdict.route().cloned(), findings: None };
        self.proof = Some(Proof::resume(level, answer, runner));
    }

    /// Whether a longer search could find a solution, or more ways.
    pub fn can_search_harder(&self) -> bool {
        let is_open = self.verdict.answer().is_some_and(|answer| *answer != Answer::Unsolvable);
        is_open && self.survey.progress().is_none() && !self.survey.ways.as_ref().is_some_and(|found| found.is_complete)
    }

    pub fn search_harder(&mut self, runner: &dyn Runner) {
        if let Some(level) = self.preview.playable.as_ref().filter(|_| self.can_search_harder()) {
            let wins = Vec::from_iter(first_wins(level, &self.verdict).into_iter().chain(self.survey.wins()));
            self.survey.search_harder(level, &wins, runner);
        }
    }

    /// How soon to call [`Analysis::follow`] again, unless all work is done.
    pub fn next_news(&self) -> Option<Duration> {
        let is_at_work = !self.verdict.is_final() || self.survey.is_estimating() || self.survey.progress().is_some();
        is_at_work.then_some(if self.is_current() { POLL } else { Duration::ZERO })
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

/// The verdict's solution, and the stored one, which is likely to be the way that the author means.
fn first_wins(level: &Arc<Level>, verdict: &Verdict) -> Vec<Vec<Input>> {
    verdict.route().map(|route| route.moves.clone()).into_iter().chain(winning_stored_solution(level)).collect()
}
