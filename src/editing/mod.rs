//! The editor's screen: what connects `miau-editor` to files, the board renderer and the game.

mod autosave;
mod canvas;
mod disk;
mod level_list;
mod pack_check;
mod pictures;
mod test_list;

use std::path::PathBuf;
use std::sync::Arc;

use egui::Context;
use miau_editor::{Editor, Next, Request};
use miau_engine::{LevelFile, LevelSource};

use crate::app::play::{Keep, Play, SharedTestRun};
use crate::app::{DesktopRequest, Env, Go, Music, Output, Screen};
use crate::desktop::{Desktop, SharedDesktop};
use crate::draw::Theme;
use crate::files;
use crate::session::Origin;
use crate::store::Saved;
use autosave::Autosave;
use canvas::Canvas;
use disk::{Disk, Recent};
pub use pictures::Icons;

/// In the data folder.
const DRAFTS: &str = "drafts";

/// What the editor is opened on.
pub enum Subject {
    New,
    /// A level file, which need not exist yet.
    File(PathBuf),
    /// A level with no file that can be written: built in, packed, or built by Lua.
    CopyOf(LevelSource),
    Unsaved(Box<LevelFile>),
}

/// Also offers back any draft that an earlier run left unsaved.
pub fn open(subject: Subject, desktop: &SharedDesktop, env: &Env) -> Box<dyn Screen> {
    let data = desktop.borrow().data.clone();
    let drafts = data.path(DRAFTS);
    let mut screen = Editing {
        editor: Editor::new(with_default_settings(env), env.runner.clone()),
        canvas: Canvas::default(),
        recent: Saved::open(Arc::new(data)),
        desktop: desktop.clone(),
        autosave: Autosave::start(drafts.clone()),
        test: None,
        may_close: false,
    };
    let next = match subject {
        Subject::New => Next::New,
        Subject::File(path) => Next::File(files::absolute(&path)),
        Subject::CopyOf(source) => Next::Copy(source.into()),
        Subject::Unsaved(file) => Next::Adopt(LevelFile { id: None, ..*file }.into()),
    };
    screen.go(next);
    screen.editor.offer(drafts.map_or(Vec::new(), |folder| autosave::left_behind(&folder)));
    Box::new(screen)
}

/// A stored solution is for those, whatever its author has chosen as a player.
fn with_default_settings(env: &Env) -> miau_engine::Catalog {
    env.library.catalog.with_settings(&Default::default())
}

/// Says so if an earlier run left a draft unsaved.
pub fn tell_of_drafts(desktop: &Desktop, out: &mut Output) {
    if desktop.data.path(DRAFTS).is_some_and(|folder| !autosave::left_behind(&folder).is_empty()) {
        out.notify("A level was not saved when MIAU last closed. Open the Editor to get it back.");
    }
}

struct Editing {
    editor: Editor,
    canvas: Canvas,
    desktop: SharedDesktop,
    recent: Saved<Recent>,
    autosave: Autosave,
    /// Present while the draft is being played.
    test: Option<SharedTestRun>,
    /// The author has saved the draft or let it go.
    may_close: bool,
}

impl Editing {
    fn go(&mut self, next: Next) {
        self.editor.go(
            next,
            &mut Disk { desktop: &mut self.desktop.borrow_mut(), recent: &mut self.recent, autosave: &self.autosave },
        );
    }

    /// Takes up what a test run has left, if one has just ended.
    fn end_test(&mut self) {
        let Some(run) = self.test.take().map(|run| run.take()) else { return };
        self.editor.note_test_moves(run.with_refused());
        self.editor.end_test((run.keep == Some(Keep::Solution)).then_some(&run.inputs));
        if run.keep == Some(Keep::Test) {
            let desktop = &mut self.desktop.borrow_mut();
            self.editor.open_test_form(&Disk { desktop, recent: &mut self.recent, autosave: &self.autosave });
        }
    }

    fn keep_draft(&mut self) {
        self.autosave.keep((self.editor.is_unsaved() && !self.may_close).then(|| self.editor.snapshot()));
    }

    fn carry_out(&mut self, request: Request, env: &Env, out: &mut Output) -> Option<Go> {
        match request {
            Request::Test(level) => {
                let origin = Origin::Test { draft: level.file.clone().into(), owner: self.editor.snapshot().owner };
                let play = Play::new(level, origin, env, out);
                self.test = Some(play.test_run());
                return Go::push(play);
            }
            Request::Export(level, moves) => {
                let moves = moves.map(|moves| moves.into_iter().map(Into::into).collect());
                return Some(Go::Desktop(DesktopRequest::SavePicture { level, moves }));
            }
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
        let palette = self.editor.board().level().palette.clone();
        let mut pictures = Icons { textures: &mut out.icons, theme: env.theme, palette };
        let request = {
            let desktop = &mut self.desktop.borrow_mut();
            self.editor.show(
                ctx,
                &mut pictures,
                &mut Disk { desktop, recent: &mut self.recent, autosave: &self.autosave },
            )
        };
        self.canvas.draw(ctx, self.editor.board(), self.editor.camera(), env, &mut out.scene);
        self.keep_draft();
        if let Some(reason) = self.autosave.take_failure() {
            out.notify(format!("The draft cannot be autosaved: {reason}."));
        }
        self.carry_out(request?, env, out)
    }

    fn theme(&self, env: &Env) -> Theme {
        env.theme_of(&self.editor.board().level().palette)
    }

    fn music(&self) -> Option<Music<'_>> {
        Some(Music::Off)
    }

    fn takes_arrows(&self) -> bool {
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
            self.go(Next::Quit);
        }
        !must_ask
    }

    fn save(&mut self) {
        self.keep_draft();
        self.autosave.finish();
    }
}
