//! What a host with an editor does for the game's screens.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use miau_content::library::WorldKind;
use miau_engine::job::{self, Task};
use miau_engine::{Command, Game, Level};
use miau_language::tr;

use super::disk::level_path;
use super::workspace::{Delivery, Workspace};
use super::{Subject, open};
use crate::app::{Env, Go, Output, WorkshopRequest};
use crate::draw::picture;
use crate::session::Origin;
use crate::store::file_stem_for;

/// The side of a cell in a saved picture.
const PICTURE_CELL: u16 = 64;

pub struct Workshop {
    workspace: Rc<dyn Workspace>,
    /// The picture that is being saved. It ends with a line for the user.
    picture: Option<Task<String>>,
}

impl Workshop {
    pub fn new(workspace: Rc<dyn Workspace>) -> Workshop {
        Workshop { workspace, picture: None }
    }

    pub fn poll(&mut self, out: &mut Output) {
        if let Some(line) = self.picture.as_ref().and_then(Task::poll) {
            self.picture = None;
            out.retract(&tr!("editor-making-gif"));
            out.notify(line);
        }
    }

    pub fn carry_out(&mut self, request: WorkshopRequest, env: &Env, out: &mut Output) -> Option<Go> {
        let subject = match request {
            WorkshopRequest::NewLevel => Subject::New,
            WorkshopRequest::Edit { origin, level } if !is_from_the_link(&origin, env) => {
                self.subject_of(&origin, &level, env)
            }
            WorkshopRequest::Edit { .. } | WorkshopRequest::Remix => {
                out.dismisses_guest = true;
                return Some(Go::Replace(open(
                    Subject::Remix(env.guest()?.clone().into()),
                    self.workspace.clone(),
                    env,
                )));
            }
            WorkshopRequest::SavePicture { level, moves } => {
                self.save_picture(level, moves, env, out);
                return None;
            }
        };
        Some(Go::Push(open(subject, self.workspace.clone(), env)))
    }

    fn subject_of(&self, origin: &Origin, level: &Level, env: &Env) -> Subject {
        let (workspace, source) = (&*self.workspace, origin.place(&env.library).map(|(_, source)| source));
        // The loose levels of a site have no file in the workspace.
        let own = origin.loose_path().filter(|path| source.is_none() || workspace.files().stamp(path).is_some());
        match (own.map(PathBuf::from).or_else(|| level_path(workspace, &workspace.mods(), source?)), source) {
            (Some(path), _) => Subject::File(path),
            (None, Some(source)) => Subject::CopyOf(source.clone()),
            (None, None) => Subject::Unsaved(level.file.clone().into()),
        }
    }

    fn save_picture(&mut self, level: Arc<Level>, moves: Option<Vec<Command>>, env: &Env, out: &mut Output) {
        if self.picture.is_some() {
            return out.notify(tr!("editor-picture-busy"));
        }
        if moves.is_some() {
            out.notify(tr!("editor-making-gif"));
        }
        let (outbox, style) = (self.workspace.outbox(Delivery::Picture), env.style());
        let save = move || {
            let (extension, bytes) = match &moves {
                Some(moves) => ("gif", picture::gif(&level, moves, PICTURE_CELL, style)?),
                None => ("png", picture::png(&Game::new(level.clone()), PICTURE_CELL, style)?),
            };
            outbox.deliver(&format!("{}.{extension}", file_stem_for(&level.id)), &bytes)
        };
        let line = move || save().unwrap_or_else(|cause| tr!("editor-picture-not-saved", cause));
        self.picture = Some(Task::start(&*env.runner, job::once(line)));
    }
}

fn is_from_the_link(origin: &Origin, env: &Env) -> bool {
    let Some((guest, (world, _))) = env.guest().zip(origin.place(&env.library)) else { return false };
    world.kind == WorldKind::Linked || guest.mods.iter().any(|each| world.is_of(&each.id))
}
