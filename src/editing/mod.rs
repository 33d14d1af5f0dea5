//! The editor's screen: what connects `miau-editor` to files, the board renderer and the game.

mod canvas;
mod disk;
pub mod drafts;
mod packs;
mod pictures;
mod sharing;
mod workshop;
mod workspace;

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use egui::Context;
use miau_content::link::Guest;
use miau_editor::model::Snapshot;
use miau_editor::{Editor, Next, Request, Storage, TestRun};
use miau_engine::{LevelFile, LevelSource};
use miau_language::{text, tr};

use crate::app::menus::LevelSelect;
use crate::app::play::{Keep, Play, SharedTestRun};
use crate::app::{Env, Go, Music, Output, Screen, WorkshopRequest, loading};
use crate::draw::Theme;
use crate::session::Origin;
use crate::store::Saved;
use canvas::Canvas;
use disk::Disk;
pub use packs::free_id;
pub use pictures::Icons;
pub use workshop::Workshop;
pub use workspace::{Delivery, FileSystem, Outbox, Upload, Workspace, unused_path, write_with_backup};

/// What the editor is opened on.
pub enum Subject {
    New,
    /// A level file, which need not exist yet.
    File(PathBuf),
    /// A level with no file that can be written: built in, packed, or built by Lua.
    CopyOf(LevelSource),
    Unsaved(Box<LevelFile>),
    /// By its id.
    Pack(String),
    /// A copy of what a link holds.
    Remix(Box<Guest>),
}

/// Also offers back any draft that an earlier run left unsaved.
pub fn open(subject: Subject, workspace: Rc<dyn Workspace>, env: &Env) -> Box<dyn Screen> {
    let mut screen = Editing {
        editor: Editor::new(with_default_settings(env), env.runner.clone()),
        canvas: Canvas::default(),
        disk: Disk { recent: Saved::open(workspace.saves()), drafts: workspace.start_drafts(), workspace },
        kept: None,
        test: None,
        may_close: false,
    };
    screen.go_to(subject);
    screen.editor.offer(screen.disk.drafts.left_behind());
    Box::new(screen)
}

/// A stored solution is for those, whatever its author has chosen as a player.
fn with_default_settings(env: &Env) -> miau_engine::Catalog {
    env.library.catalog.with_settings(&Default::default())
}

/// Says so if an earlier run left a draft unsaved.
pub fn tell_of_drafts(workspace: &dyn Workspace, out: &mut Output) {
    if !workspace.start_drafts().left_behind().is_empty() {
        out.notify(tr!("editor-draft-left-behind"));
    }
}

struct Editing {
    editor: Editor,
    canvas: Canvas,
    disk: Disk,
    /// The unsaved work that the disk's drafts were last told of.
    kept: Option<Snapshot>,
    /// Present while the draft is being played.
    test: Option<SharedTestRun>,
    /// The author has saved the draft or let it go.
    may_close: bool,
}

impl Editing {
    fn go_to(&mut self, subject: Subject) {
        let workspace = &*self.disk.workspace;
        let next = match subject {
            Subject::New => Ok(Next::New),
            Subject::File(path) => Ok(Next::File(workspace.files().absolute(&path))),
            Subject::CopyOf(source) => Ok(Next::Copy(source.into())),
            Subject::Unsaved(file) => Ok(Next::Adopt(LevelFile { id: None, ..*file }.into())),
            Subject::Remix(guest) => packs::remix(workspace, &guest),
            Subject::Pack(id) => {
                let pack = self.disk.packs().into_iter().find(|pack| pack.id == id);
                pack.map(|pack| Next::Pack(pack.into())).ok_or_else(|| tr!("editor-pack-does-not-load", id))
            }
        };
        if let Some(next) = self.editor.report(text!("editor-open-failed"), next) {
            self.editor.go(next, &mut self.disk);
        }
    }

    /// Takes up what a test run has left, if one has just ended.
    fn end_test(&mut self) {
        let Some(run) = self.test.take().map(|run| run.take()) else { return };
        self.editor.note_test_moves(run.with_refused());
        self.editor.end_test((run.keep == Some(Keep::Solution)).then_some(&run.inputs));
        if run.keep == Some(Keep::Test) {
            self.editor.open_test_form(&self.disk);
        }
        self.editor.resume_from(if run.is_won { Vec::new() } else { run.inputs });
    }

    /// Cheap enough for every frame.
    fn keep_draft(&mut self) {
        let unsaved = (self.editor.is_unsaved() && !self.may_close).then(|| self.editor.snapshot());
        let is_kept = match (&self.kept, &unsaved) {
            (Some(old), Some(new)) => old.draft == new.draft && Arc::ptr_eq(&old.original, &new.original),
            (old, new) => old.is_none() && new.is_none(),
        };
        if !is_kept {
            self.kept.clone_from(&unsaved);
            self.disk.drafts.keep(unsaved);
        }
    }

    fn start_test(
        &mut self,
        TestRun { level, moves, as_new_player }: TestRun,
        env: &Env,
        out: &mut Output,
    ) -> Option<Go> {
        let origin =
            Origin::Test { draft: level.file.clone().into(), owner: self.editor.snapshot().owner, as_new_player };
        if level.file.is_map {
            self.editor.end_test(None);
            return Some(Go::Push(loading::screen_for(level, origin, env, out)));
        }
        let mut play = Play::new(level, origin, env, out);
        play.go_on_from(moves, env, out);
        self.test = Some(play.test_run());
        Go::push(play)
    }

    fn carry_out(&mut self, request: Request, env: &Env, out: &mut Output) -> Option<Go> {
        match request {
            Request::Test(run) => return self.start_test(run, env, out),
            Request::PlayPack(id) => match LevelSelect::into_pack(&id, env, out) {
                Some(levels) => return Go::push(levels),
                None => self.editor.notify(tr!("editor-pack-not-loaded-yet")),
            },
            Request::Export(level, moves) => {
                let moves = moves.map(|moves| moves.into_iter().map(Into::into).collect());
                return Go::workshop(WorkshopRequest::SavePicture { level, moves });
            }
            Request::Upload(extensions) => self.disk.workspace.ask_for_upload(extensions),
            Request::Paste => out.wants_paste = true,
            Request::Leave | Request::Quit => {
                self.may_close = true;
                return Some(if matches!(request, Request::Quit) { Go::Quit } else { Go::Back });
            }
        }
        None
    }
}

impl Screen for Editing {
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go> {
        self.end_test();
        match self.disk.workspace.take_upload() {
            Some(Upload::File(path)) => self.editor.take_upload(path, &mut self.disk),
            Some(Upload::Pack(id)) => self.go_to(Subject::Pack(id)),
            None => {}
        }
        let mut pictures =
            Icons { textures: &mut out.icons, theme: env.theme, palette: self.editor.palette(), style: env.style() };
        let request = self.editor.show(ctx, &mut pictures, &mut self.disk);
        if self.editor.shows_board() {
            self.canvas.draw(ctx, self.editor.board(), self.editor.camera(), env, &mut out.scene);
        }
        self.keep_draft();
        if let Some(reason) = self.disk.drafts.poll(env.now) {
            out.notify(tr!("editor-autosave-failed", reason));
        }
        self.carry_out(request?, env, out)
    }

    fn theme(&self, env: &Env) -> Theme {
        env.theme_of(&self.editor.palette())
    }

    fn music(&self) -> Option<Music<'_>> {
        Some(Music::Off)
    }

    fn takes_arrows(&self) -> bool {
        true
    }

    fn takes_shortcuts(&self) -> bool {
        true
    }

    fn least_size(&self) -> egui::Vec2 {
        egui::vec2(780.0, 480.0)
    }

    fn content_changed(&mut self, env: &Env, _: &mut Output) {
        self.editor.set_catalog(&with_default_settings(env));
    }

    fn may_quit(&mut self) -> bool {
        let must_ask = self.editor.is_unsaved() && !self.may_close;
        if must_ask {
            self.editor.go(Next::Quit, &mut self.disk);
        }
        !must_ask && (self.may_close || self.editor.save_pack(&mut self.disk))
    }

    fn save(&mut self) {
        self.editor.save_pack(&mut self.disk);
        self.keep_draft();
        self.disk.drafts.finish();
    }
}
