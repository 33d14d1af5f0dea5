//! The tests of the mods that are on. They are run again in the background whenever any mod changes.

use std::sync::Arc;

use miau_content::mod_tests::TestResult;
use miau_engine::Catalog;
use miau_engine::job::{Task, Threads};
use miau_language::tr;

use crate::app::Output;
use crate::mods::{Content, ModStatus};
use crate::narration::test_tally;

/// How the tests of one mod went.
pub struct ModResults {
    /// Its [`ModStatus::key`].
    pub key: String,
    pub id: String,
    /// Those of the last run that has ended, so that nothing blinks while another is under way.
    pub results: Arc<[TestResult]>,
    /// What those were run against.
    pub catalog: Catalog,
    /// Its author is at work on it, and has not waved these results away. A mere player is not told of tests.
    pub is_shown: bool,
    running: Option<Running>,
}

struct Running {
    task: Task<Vec<TestResult>>,
    catalog: Catalog,
    /// The mod itself has just been saved.
    follows_save: bool,
}

impl ModResults {
    pub fn failures(&self) -> impl Iterator<Item = &TestResult> {
        self.results.iter().filter(|result| !result.passed())
    }

    /// Such as `1 of 3 tests fails`.
    pub fn tally(&self) -> String {
        if self.results.is_empty() {
            tr!("results-running")
        } else {
            test_tally(self.results.len(), self.failures().count())
        }
    }
}

pub struct TestRuns {
    runner: Threads,
    /// The catalog for which tests were last started.
    catalog: Catalog,
    pub mods: Vec<ModResults>,
}

impl TestRuns {
    pub(super) fn new(runner: Threads) -> TestRuns {
        TestRuns { runner, catalog: Catalog::default(), mods: Vec::new() }
    }

    pub fn of(&self, key: &str) -> Option<&ModResults> {
        self.mods.iter().find(|each| each.key == key)
    }

    /// Starts all tests again, unless the mods are just as they were. Runs that are under way are given up.
    pub(super) fn follow(&mut self, content: &Content) {
        let (before, catalog) = (std::mem::take(&mut self.catalog), &content.library.catalog);
        self.catalog = catalog.clone();
        if before.mods().iter().map(Arc::as_ptr).eq(catalog.mods().iter().map(Arc::as_ptr)) {
            return;
        }
        let mut earlier = std::mem::take(&mut self.mods);
        let start = |status: &ModStatus| {
            let last = earlier.iter().position(|last| last.key == status.key).map(|place| earlier.swap_remove(place));
            let is_saved = before.get(&status.id).zip(status.active.as_ref()).is_some_and(|(a, b)| !Arc::ptr_eq(a, b));
            let was_saved = last.as_ref().and_then(|last| last.running.as_ref()).is_some_and(|it| it.follows_save);
            let task = Task::start(&self.runner, status.test_run(catalog));
            let running = Some(Running { task, catalog: catalog.clone(), follows_save: is_saved || was_saved });
            let (results, catalog, is_shown) = last
                .map_or((Arc::default(), catalog.clone(), status.forced), |it| (it.results, it.catalog, it.is_shown));
            ModResults { key: status.key.clone(), id: status.id.clone(), results, catalog, is_shown, running }
        };
        self.mods = content.mods.iter().filter(|status| !status.tests.is_empty()).map(start).collect();
    }

    /// Takes in the runs that have ended. A pass is told for a moment, and a failure is left for the bar to show.
    pub(super) fn poll(&mut self, out: &mut Output) {
        for each in &mut self.mods {
            let Some(results) = each.running.as_ref().and_then(|running| running.task.poll()) else { continue };
            let Some(Running { catalog, follows_save, .. }) = each.running.take() else { continue };
            (each.results, each.catalog) = (results.into(), catalog);
            each.is_shown |= follows_save;
            let (passed, line) = (format!("✓ {}: ", each.id), format!("{}: {}.", each.id, each.tally()));
            out.retract(&passed);
            match each.failures().next() {
                None if follows_save => out.notify(format!("✓ {line}")),
                Some(_) if each.is_shown => out.narration.push(line),
                _ => {}
            }
        }
    }
}
