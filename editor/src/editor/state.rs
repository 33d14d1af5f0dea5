//! The editor as a whole: a workbench, the file that it belongs to, and what is on screen.

use std::path::PathBuf;
use std::sync::Arc;

use egui::Rect;
use miau_engine::job::{Runner, Task};
use miau_engine::{Catalog, Game, Input, LevelFile, Size, spell_moves};
use miau_language::tr;

use super::controls::Controls;
use super::dialog::Dialog;
use super::open_pack::OpenPack;
use super::panels::{Panels, Tab};
use super::walk::Walk;
use crate::analysis::{Analysis, Preview, Subject, Verdict};
use crate::camera::Camera;
use crate::host::{Request, TestRun};
use crate::model::{Draft, Original, Snapshot, Workbench};

pub(super) const NEW_LEVEL: Size = Size::new(13, 9);
/// Seconds for which a notice is shown.
const NOTICE_TIME: f64 = 6.0;

pub struct Editor {
    pub(crate) bench: Workbench,
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) analysis: Analysis,
    pub(crate) original: Arc<Original>,
    pub(crate) path: Option<PathBuf>,
    pub(crate) owner: Option<String>,
    /// The file's [`crate::Storage::stamp`] when it was last looked at, and the time of that.
    pub(crate) stamp: Option<u64>,
    pub(crate) stamped_at: f64,
    /// The draft that is being played.
    pub(crate) tested: Option<Draft>,
    /// The draft that was played last, and the moves that were made.
    pub(crate) last_run: Option<(Draft, Vec<Input>)>,
    pub(crate) runner: Arc<dyn Runner>,
    pub(crate) generating: Option<Task<LevelFile>>,
    pub(crate) request: Option<Request>,
    pub(crate) dialog: Option<Dialog>,
    pub(crate) panels: Panels,
    /// With the time at which it goes.
    pub(crate) notice: Option<(String, f64)>,
    pub(crate) now: f64,
    pub(crate) canvas: Rect,
    /// `None` while the board is fitted to the canvas.
    pub(crate) camera: Option<Camera>,
    pub(crate) controls: Controls,
    pub(crate) walk: Walk,
    /// The moves that the next test run goes on from.
    pub(crate) kept_moves: Vec<Input>,
    /// The pack that was viewed last. It stays while its levels are edited.
    pub(crate) pack: Option<OpenPack>,
    pub(crate) shows_pack: bool,
    pub(crate) was_told_of_failure: bool,
    pub(crate) is_in_browser: bool,
}

impl Editor {
    /// With a new, empty level. The solver and the generator work on `runner`.
    pub fn new(catalog: Catalog, runner: Arc<dyn Runner>) -> Editor {
        let (draft, catalog) = (Draft::blank(NEW_LEVEL), Arc::new(catalog));
        Editor {
            bench: Workbench::new(draft.clone()),
            analysis: Analysis::new(Subject { draft: draft.clone(), catalog: catalog.clone(), owner: None }),
            original: Original::unwritten(draft).into(),
            catalog,
            path: None,
            owner: None,
            stamp: None,
            stamped_at: 0.0,
            tested: None,
            last_run: None,
            runner,
            generating: None,
            request: None,
            dialog: None,
            panels: Panels::default(),
            notice: None,
            now: 0.0,
            canvas: Rect::ZERO,
            camera: None,
            controls: Controls::default(),
            walk: Walk::default(),
            kept_moves: Vec::new(),
            pack: None,
            shows_pack: false,
            was_told_of_failure: false,
            is_in_browser: false,
        }
    }

    pub(crate) fn follow_draft(&mut self) {
        let subject = Subject { draft: self.draft().clone(), catalog: self.catalog.clone(), owner: self.owner.clone() };
        if self.analysis.follow(subject, self.now, &*self.runner) {
            self.walk = Walk::default();
        }
    }

    /// Takes up reloaded mods. The draft stays as it is.
    pub fn set_catalog(&mut self, catalog: &Catalog) {
        let (old, new) = (self.catalog.mods(), catalog.mods());
        if !old.iter().map(Arc::as_ptr).eq(new.iter().map(Arc::as_ptr)) {
            self.catalog = catalog.clone().into();
            self.pack.iter_mut().for_each(OpenPack::note_new_catalog);
        }
    }

    pub fn draft(&self) -> &Draft {
        self.bench.draft()
    }

    pub fn workbench(&mut self) -> &mut Workbench {
        &mut self.bench
    }

    pub fn preview(&self) -> &Preview {
        self.analysis.preview()
    }

    pub fn verdict(&self) -> &Verdict {
        self.analysis.verdict()
    }

    /// What the canvas shows. Its level is the same `Arc` for as long as the draft stays the same.
    pub fn board(&self) -> &Game {
        self.walk.game.as_ref().unwrap_or(&self.preview().game)
    }

    pub fn camera(&self) -> Camera {
        self.camera.unwrap_or_else(|| Camera::fitting(self.bench.grid().size(), self.canvas))
    }

    /// Whether closing now would lose something.
    pub fn is_unsaved(&self) -> bool {
        *self.draft() != self.original.draft
            || (self.path.is_some() && self.original.text.is_some() && self.stamp.is_none())
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            draft: self.draft().clone(),
            original: self.original.clone(),
            catalog: Catalog::clone(&self.catalog),
            owner: self.owner.clone(),
            path: self.path.clone(),
        }
    }

    /// The file's name, or else the level's.
    pub fn title(&self) -> String {
        let file = self.path.as_ref().and_then(|path| Some(path.file_name()?.display().to_string()));
        file.or_else(|| self.draft().keys.name.clone()).unwrap_or_else(|| tr!("editor-untitled"))
    }

    /// Shows a line over the board for a few seconds.
    pub fn notify(&mut self, notice: impl Into<String>) {
        self.notice = Some((notice.into(), self.now + NOTICE_TIME));
    }

    pub(super) fn test(&mut self) {
        self.bench.release();
        self.follow_draft();
        match self.analysis.playable() {
            Some(level) => {
                let mut level = Arc::unwrap_or_clone(level);
                level.name = self.draft().keys.name.clone().unwrap_or_else(|| self.title());
                let keys = &self.draft().keys;
                (level.file.hints, level.file.story) = (keys.hints.clone(), keys.story.clone());
                let (moves, as_new_player) = (self.kept_moves.clone(), self.panels.tests_as_new_player);
                self.request = Some(Request::Test(TestRun { level: level.into(), moves, as_new_player }));
                self.tested = Some(self.draft().clone());
            }
            None => {
                self.panels.reveal(Tab::Check);
                self.notify(tr!("editor-level-does-not-load"));
            }
        }
    }

    /// Has the next test run go on from these moves.
    pub fn resume_from(&mut self, moves: Vec<Input>) {
        self.kept_moves = moves;
    }

    /// Comes back from a test. Moves that the author has kept become the solution, if the draft is the one played.
    pub fn end_test(&mut self, kept: Option<&[Input]>) {
        self.controls = Controls::default();
        let is_same = self.tested.take().is_some_and(|tested| tested == *self.draft());
        if let Some(moves) = kept.filter(|_| is_same) {
            self.bench.document.edit(|draft| draft.keys_mut().solution = Some(spell_moves(moves)));
            self.notify(tr!("editor-solution-kept", count = moves.len()));
        }
    }
}
