//! The commands that open the window.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{Context, Failure, Options, Outcome};
use crate::app::menus::LevelSelect;
use crate::app::play::{self, Origin};
use crate::app::{App, Desktop, Env, Screen};
use crate::editing::{self, Subject};
use crate::mods::{Content, Registry};

#[derive(Args)]
pub struct Play {
    level: PathBuf,
    /// Play in the terminal, with each turn told in words
    #[arg(long)]
    text: bool,
}

#[derive(Args)]
pub struct Edit {
    /// A level, or a new file to make
    level: Option<PathBuf>,
}

impl Context {
    /// Everything that the screens need. Mods that are not loaded yet load in the background.
    pub fn into_env(self, ctx: &egui::Context) -> Env {
        let (library, shelf) = (Arc::new(self.library), Arc::new(self.data.clone()));
        let content = Content { library: library.clone(), mods: self.mods, files: Default::default() };
        let mut env =
            Env::new(library, shelf, Desktop::start(ctx, self.data.clone(), self.choices, self.registry, content));
        if let Err(reason) = self.data.check_writable() {
            env.notify(format!("Nothing can be saved: {reason}. You can still play."));
        }
        env
    }

    /// Opens the window, with the screens that `above` makes on top of the title.
    pub(super) fn open_window(self, above: impl FnOnce(&mut Env) -> Vec<Box<dyn Screen>> + 'static) -> Outcome {
        let start = |ctx: &egui::Context| {
            let mut env = self.into_env(ctx);
            let screens = above(&mut env);
            App::new(env, screens)
        };
        crate::window::open(start).map_err(Failure::unusable)
    }
}

pub(super) fn open_menu(options: &Options) -> Outcome {
    Context::bare(options)?.open_window(|env| {
        editing::tell_of_drafts(env);
        Vec::new()
    })
}

impl Play {
    pub fn run(self, options: &Options) -> Outcome {
        let context = Context::new(options)?;
        let found = context.find(&self.level)?;
        let level = context.load(&found)?;
        if self.text {
            return super::terminal::play(&context, &found, level);
        }
        context.open_window(move |env| {
            let origin = match (&found.world, &found.path) {
                (Some(world), _) => Origin::listed(world, &found.source),
                (None, Some(path)) => Origin::file(path, Ok(found.source), env),
                (None, None) => Origin::generated(&level.id),
            };
            vec![Box::new(LevelSelect::default()), Box::new(play::Play::new(level, origin, env))]
        })
    }
}

impl Edit {
    pub fn run(self, options: &Options) -> Outcome {
        let context = Context::new(options)?;
        let subject = match self.level.map(|name| (context.find(&name), name)) {
            None => Subject::New,
            Some((Ok(found), _)) => match found.path.or_else(|| Registry::level_path(&context.mods, &found.source)) {
                Some(path) => Subject::File(path),
                None => Subject::CopyOf(found.source),
            },
            Some((Err(_), path)) if !path.exists() && crate::files::has_extension(&path, "toml") => Subject::File(path),
            Some((Err(failure), _)) => return Err(failure),
        };
        context.open_window(|env| vec![editing::open(subject, env)])
    }
}
