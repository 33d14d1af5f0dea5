//! Joins the game's screens to the editor, the mods and the files of a desktop.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_engine::job::{self, Task};
use miau_engine::{Command, Game, Level, Problem};

use crate::app::widgets::ErrorList;
use crate::app::{DesktopRequest, Env, Go, Host, NewContent, Output, loading};
use crate::desktop::{Drops, ModsPage, SharedDesktop};
use crate::draw::picture;
use crate::editing::{self, Subject};
use crate::files;
use crate::mods::{ModStatus, Registry, is_pack_level, read_level_file};
use crate::session::Origin;
use crate::store::file_stem_for;
use crate::test_results::{TestsPage, failure_bar};

/// The side of a cell in a saved picture.
const PICTURE_CELL: u16 = 64;
const MAKING_GIF: &str = "Making the GIF…";

pub(super) struct DesktopHost {
    desktop: SharedDesktop,
    /// The picture that is being saved. It ends with a line for the user.
    picture: Option<Task<String>>,
    drops: Drops,
}

impl DesktopHost {
    pub fn new(desktop: SharedDesktop) -> DesktopHost {
        DesktopHost { desktop, picture: None, drops: Drops::default() }
    }

    fn subject_of(&self, origin: &Origin, level: &Level, env: &Env) -> Subject {
        let source = origin.place(&env.library).map(|(world, place)| world.levels[place].clone());
        let in_mod = || Registry::level_path(&self.desktop.borrow().content.mods, source.as_ref()?);
        match (origin.loose_path().map(PathBuf::from).or_else(in_mod), source) {
            (Some(path), _) => Subject::File(path),
            (None, Some(source)) => Subject::CopyOf(source),
            (None, None) => Subject::Unsaved(level.file.clone().into()),
        }
    }

    fn save_picture(&mut self, level: Arc<Level>, moves: Option<Vec<Command>>, env: &Env, out: &mut Output) {
        if self.picture.is_some() {
            return out.notify("The last picture is still being made.");
        }
        if moves.is_some() {
            out.notify(MAKING_GIF);
        }
        let (folder, style) = (self.desktop.borrow().data.path("pictures"), env.style());
        let save = move || {
            let (extension, bytes) = match &moves {
                Some(moves) => ("gif", picture::gif(&level, moves, PICTURE_CELL, style)?),
                None => ("png", picture::png(&Game::new(level.clone()), PICTURE_CELL, style)?),
            };
            let path =
                unused_name(folder.as_deref().ok_or("there is no data folder")?, &file_stem_for(&level.id), extension);
            files::write(&path, bytes).map_err(|problem| problem.message)?;
            Ok::<_, String>(path)
        };
        let line = move || match save() {
            Ok(path) => format!("Saved {}", path.display()),
            Err(cause) => format!("The picture was not saved: {cause}."),
        };
        self.picture = Some(Task::start(&*env.runner, job::once(line)));
    }
}

impl Host for DesktopHost {
    fn poll(&mut self, now: f64, out: &mut Output) -> Option<NewContent> {
        if let Some(line) = self.picture.as_ref().and_then(Task::poll) {
            self.picture = None;
            out.retract(MAKING_GIF);
            out.notify(line);
        }
        self.drops.poll(&mut self.desktop.borrow_mut(), out);
        self.desktop.borrow_mut().take_new_content(now, out)
    }

    fn errors(&self) -> Vec<ErrorList> {
        let list = |status: &ModStatus| {
            let consequence =
                if status.active.is_some() { "its last good version is running" } else { "it is left out" };
            let problems = status.problems.iter().filter(|problem| Problem::is_error(problem)).cloned().collect();
            ErrorList { heading: format!("The mod {} has an error; {consequence}", status.id), problems }
        };
        self.desktop.borrow().content.mods.iter().filter(|status| status.is_broken()).take(2).map(list).collect()
    }

    fn show_bar(&mut self, ctx: &egui::Context, env: &Env) -> Option<Go> {
        failure_bar(ctx, &env.theme, &mut self.desktop.borrow_mut())
    }

    fn carry_out(&mut self, request: DesktopRequest, env: &Env, out: &mut Output) -> Option<Go> {
        let edit = |subject| Some(Go::Push(editing::open(subject, &self.desktop, env)));
        match request {
            DesktopRequest::NewLevel => edit(Subject::New),
            DesktopRequest::Edit { origin, level } => edit(self.subject_of(&origin, &level, env)),
            DesktopRequest::Mods => Go::push(ModsPage::new(self.desktop.clone())),
            DesktopRequest::Tests(key) => Go::push(TestsPage::new(self.desktop.clone(), key)),
            DesktopRequest::SavePicture { level, moves } => {
                self.save_picture(level, moves, env, out);
                None
            }
            DesktopRequest::Open(path) if files::has_extension(&path, "toml") || is_pack_level(&path) => {
                self.desktop.borrow().reloader.follow(&path);
                Some(Go::Push(loading::open(Origin::file(&path, read_level_file(&path)), env, out)))
            }
            DesktopRequest::Open(path) => {
                self.drops.start(path, &mut self.desktop.borrow_mut(), &*env.runner, out);
                None
            }
        }
    }
}

fn unused_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let name = |copy: u32| {
        folder.join(if copy == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{copy}.{extension}") })
    };
    (1..u32::MAX).map(name).find(|path| !path.exists()).unwrap_or_else(|| name(1))
}
