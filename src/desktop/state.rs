//! The data folder, and the mods and level files as they reload.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::SystemTime;

use egui::Context;
use miau_engine::job::Threads;

use super::test_runs::TestRuns;
use crate::app::{NewContent, Output};
use crate::mods::{Content, ModChoices, ModStatus, Registry, Reloader};
use crate::platform::DataFolder;
use crate::store::{Document, Saved};

/// Seconds between two looks at the file of enabled mods.
const CHOICES_INTERVAL: f64 = 0.5;

/// Held by the app's host, the editor and the Mods screen. None of them keeps it borrowed while it calls another.
pub type SharedDesktop = Rc<RefCell<Desktop>>;

pub struct Desktop {
    pub data: DataFolder,
    pub choices: Saved<ModChoices>,
    pub reloader: Reloader,
    /// The mods and followed files as they were last loaded.
    pub content: Content,
    pub tests: TestRuns,
    /// The screen with a mod's tests is open.
    pub shows_tests: bool,
    /// When the file of `choices` was last changed, and the time at which that was looked at.
    choices_seen: (Option<SystemTime>, f64),
}

impl Desktop {
    /// `content` is what has been loaded so far; the rest of the mods load in the background.
    pub fn start(
        ctx: &Context,
        data: DataFolder,
        choices: Saved<ModChoices>,
        registry: Registry,
        content: Content,
    ) -> SharedDesktop {
        let waker = ctx.clone();
        let wake = move || waker.request_repaint();
        let tests = TestRuns::new(Threads::new(wake.clone()));
        let reloader = Reloader::start(registry, choices.clone(), data.levels(), wake);
        Rc::new(
            Desktop { data, choices, reloader, content, tests, shows_tests: false, choices_seen: (None, 0.0) }.into(),
        )
    }

    /// Saves a change of mods, and has them reloaded.
    pub fn choose_mods(&mut self, change: impl Fn(&mut ModChoices) + Send + 'static) {
        self.choices.update(change);
        self.reloader.choose(self.choices.clone());
    }

    /// Notices what `miau mod enable` and the like do while the game runs.
    fn follow_choices(&mut self, now: f64) {
        if now - self.choices_seen.1 < CHOICES_INTERVAL {
            return;
        }
        let changed = self.data.path(ModChoices::FILE).and_then(|path| path.metadata().ok()?.modified().ok());
        if std::mem::replace(&mut self.choices_seen, (changed, now)).0 != changed {
            let before = ModChoices::clone(&self.choices);
            self.choices.reload();
            if *self.choices != before {
                self.reloader.choose(self.choices.clone());
            }
        }
    }

    /// Takes in what the reloader has finished, if anything.
    pub fn take_new_content(&mut self, now: f64, out: &mut Output) -> Option<NewContent> {
        self.follow_choices(now);
        self.choices.take_notice().into_iter().for_each(|line| out.notify(line));
        self.tests.poll(out);
        let before = std::mem::replace(&mut self.content, self.reloader.take()?);
        self.tests.follow(&self.content);
        // A warning is for whoever has just saved the mod, so those that it started with are not told.
        let fresh = |status: &ModStatus| {
            let old = before.mods.iter().find(|old| old.enabled && old.key == status.key)?;
            let warning = status.problems.iter().find(|it| !it.is_error() && !old.problems.contains(it))?;
            Some(warning.headline())
        };
        self.content.mods.iter().filter_map(fresh).for_each(|warning| out.notify(warning));
        Some(NewContent { library: self.content.library.clone(), level_files: self.content.files.clone() })
    }
}
