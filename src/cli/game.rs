//! The commands that open the window.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;
use miau_engine::generate::Recipe;
use miau_engine::job::Threads;

use super::host::DesktopHost;
use super::{Context, Failure, Found, Options, Outcome};
use crate::app::menus::LevelSelect;
use crate::app::{App, Env, Go, Output, Screen, play};
use crate::desktop::{Desktop, SharedDesktop};
use crate::editing::{self, Subject};
use crate::mods::{Content, Registry};
use crate::session::{Generated, Origin};
use crate::store::{Progress, ProgressWriter};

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
    /// The game at its title, and the desktop that it runs on. Mods that are not loaded yet load in the background.
    pub fn start(self, ctx: &egui::Context) -> (App, SharedDesktop) {
        let (library, data, waker) = (Arc::new(self.library), self.data, ctx.clone());
        data.clear_leftovers();
        let content = Content { library: library.clone(), mods: self.mods, files: Default::default() };
        let desktop = Desktop::start(ctx, data.clone(), self.choices, self.registry, content);
        let runner = Arc::new(Threads::new(move || waker.request_repaint()));
        let env = Env::new(library, self.fixed_settings, Arc::new(data.clone()), runner);
        let mut app = App::new(env, Some(Box::new(DesktopHost::new(desktop.clone()))));
        if let Err(reason) = data.check_writable() {
            app.out.notify(format!("Nothing can be saved: {reason}. You can still play."));
        }
        (app, desktop)
    }

    /// Opens the window, with the screens that `above` makes on top of the title.
    pub(super) fn open_window(
        self,
        above: impl FnOnce(&SharedDesktop, &Env, &mut Output) -> Vec<Box<dyn Screen>> + 'static,
    ) -> Outcome {
        let start = |ctx: &egui::Context| {
            let (mut app, desktop) = self.start(ctx);
            above(&desktop, &app.env, &mut app.out).into_iter().for_each(|screen| app.go(Go::Push(screen)));
            app
        };
        crate::window::open(start).map_err(Failure::unusable)
    }
}

pub(super) fn open_menu(options: &Options) -> Outcome {
    let context = if options.set.is_empty() { Context::bare(options)? } else { Context::new(options)? };
    context.open_window(|desktop, _, out| {
        editing::tell_of_drafts(&desktop.borrow(), out);
        Vec::new()
    })
}

fn origin_of(found: Found, progress: &Progress) -> Origin {
    match (found.world, found.path, Recipe::from_id(&found.source.id)) {
        (Some(world), ..) => Origin::listed(&world, &found.source),
        (None, None, Some(recipe)) => Origin::Generated(Generated::of(recipe, progress)),
        (None, path, _) => Origin::file(&path.unwrap_or_default(), Ok(found.source)),
    }
}

impl Play {
    pub fn run(self, options: &Options) -> Outcome {
        let mut context = Context::new(options)?;
        context.use_saved_settings();
        let found = context.find(&self.level)?;
        let level = context.load(&found)?;
        if self.text {
            let progress = ProgressWriter::open(Arc::new(context.data));
            return super::terminal::play(level, &context.library.catalog, origin_of(found, &progress), progress);
        }
        context.open_window(move |desktop, env, out| {
            found.path.iter().for_each(|path| desktop.borrow().reloader.follow(path));
            let origin = origin_of(found, env.progress());
            vec![Box::new(LevelSelect::default()), Box::new(play::Play::new(level, origin, env, out))]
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
        context.open_window(|desktop, env, _| vec![editing::open(subject, desktop, env)])
    }
}
