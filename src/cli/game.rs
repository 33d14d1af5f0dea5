//! The commands that open the window.

use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use clap::Args;
use miau_content::link::{Guest, Offer};
use miau_engine::generate::Recipe;
use miau_engine::job::Threads;
use miau_language::tr;

use super::context::open_link;
use super::host::DesktopHost;
use super::paths::{is_mod, levels_and_mods};
use super::{Context, Failure, Found, Options, Outcome};
use crate::app::menus::{LevelSelect, LinkPage};
use crate::app::{App, Env, Go, Output, Screen, loading};
use crate::desktop::{Desktop, DesktopWorkspace, SharedDesktop};
use crate::editing::{self, Subject, Workspace};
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
    /// A level, a new file to make, a pack by its folder or id, or a link to remix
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
        let mut env = Env::new(library, self.fixed_settings, Arc::new(data.clone()), runner, self.speech.languages);
        env.welcome(self.guest);
        let mut app = App::new(env, Box::new(DesktopHost::new(desktop.clone())));
        if let Err(reason) = data.check_writable() {
            app.out.notify(tr!("desktop-cannot-save", reason));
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
    let mut context = Context::bare(options)?;
    // Mods load in the background, unless an option has to be checked against them.
    if !options.set.is_empty() || (options.lang.is_some() && context.speech.needs_mods()) {
        context = Context::new(options)?;
    }
    context.open_window(|desktop, _, out| {
        editing::tell_of_drafts(&DesktopWorkspace(desktop.clone()), out);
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
        if let Some((guest @ Guest { offer: Offer::Pack(_), .. }, None)) = open_link(&self.level).transpose()?
            && !self.text
        {
            guest.library()?;
            context.guest = Some(guest);
            return context.open_window(|_, _, _| vec![Box::new(LinkPage)]);
        }
        let found = context.find(&self.level)?;
        let level = context.load(&found)?;
        context.guest.clone_from(&found.guest);
        if self.text {
            let (progress, library) =
                (ProgressWriter::open(Arc::new(context.data.clone())), context.library_of(&found)?);
            return super::terminal::play(level, &library.catalog, origin_of(found, &progress), progress);
        }
        context.open_window(move |desktop, env, out| {
            found.path.iter().for_each(|path| desktop.borrow().reloader.follow(path));
            let origin = origin_of(found, env.progress());
            vec![Box::new(LevelSelect::default()), loading::screen_for(level, origin, env, out)]
        })
    }
}

impl Edit {
    pub fn run(self, options: &Options) -> Outcome {
        let Some(name) = self.level else { return Context::new(options)?.open_editor(Subject::New) };
        if let Some((guest, _)) = open_link(&name).transpose()? {
            guest.library()?;
            return Context::new(options)?.open_editor(Subject::Remix(guest.into()));
        }
        if let [folder] = &levels_and_mods(std::slice::from_ref(&name), options)?[..]
            && is_mod(folder)
        {
            let context = Context::new(&Options {
                mods: [std::slice::from_ref(folder), &options.mods[..]].concat(),
                ..options.clone()
            })?;
            let status = context.mod_at(folder);
            let Some(status) =
                status.filter(|it| it.active.is_some() && it.location.path().is_some_and(|path| path.is_dir()))
            else {
                return Err(Failure::unusable(tr!("desktop-cannot-edit-mod", name = name.display())));
            };
            let subject = Subject::Pack(status.id.clone());
            return context.open_editor(subject);
        }
        let context = Context::new(options)?;
        let subject = match context.find(&name) {
            Ok(found) => match found.path.or_else(|| Registry::level_path(&context.mods, &found.source)) {
                Some(path) => Subject::File(path),
                None => Subject::CopyOf(found.source),
            },
            Err(_) if !name.exists() && crate::files::has_extension(&name, "toml") => Subject::File(name),
            Err(failure) => return Err(failure),
        };
        context.open_editor(subject)
    }
}

impl Context {
    fn open_editor(self, subject: Subject) -> Outcome {
        self.open_window(|desktop, env, _| {
            let workspace: Rc<dyn Workspace> = Rc::new(DesktopWorkspace(desktop.clone()));
            vec![editing::open(subject, workspace, env)]
        })
    }
}
