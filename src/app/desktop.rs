//! What screens can do only where there are files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::Context;
use miau_engine::{Command, Game, Level};

use super::play::{Origin, Play};
use super::{App, Env, Go, Task};
use crate::draw::picture;
use crate::files;
use crate::mods::{Content, ModChoices, Registry, Reloader, read_level_file};
use crate::store::{DataFolder, Saved, file_stem_for};

/// The side of a cell in a saved picture.
const PICTURE_CELL: u16 = 64;

pub struct Desktop {
    pub data: DataFolder,
    pub choices: Saved<ModChoices>,
    pub reloader: Reloader,
    /// The mods and followed files as they were last loaded. Its library is [`Env::library`].
    pub content: Content,
    /// Each ends with a line for the user.
    chores: Vec<Task<String>>,
}

impl Desktop {
    /// `content` is what has been loaded so far; the rest of the mods load in the background.
    pub fn start(
        ctx: &Context,
        data: DataFolder,
        choices: Saved<ModChoices>,
        registry: Registry,
        content: Content,
    ) -> Desktop {
        let ctx = ctx.clone();
        let reloader = Reloader::start(registry, choices.clone(), data.levels(), move || ctx.request_repaint());
        Desktop { data, choices, reloader, content, chores: Vec::new() }
    }

    /// Saves a change of mods, and has them reloaded.
    pub fn choose_mods(&mut self, change: impl Fn(&mut ModChoices) + Send + 'static) {
        self.choices.update(change);
        self.reloader.choose(self.choices.clone());
    }
}

impl Env {
    /// Takes in what the reloader and the chores have finished. True if the content changed.
    pub(super) fn take_new_content(&mut self) -> bool {
        let mut finished = Vec::new();
        self.desktop.chores.retain_mut(|chore| chore.poll().map(|line| finished.push(line)).is_none());
        finished
            .into_iter()
            .chain(self.desktop.choices.take_notice())
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|line| self.notify(line));
        let Some(content) = self.desktop.reloader.take() else { return false };
        (self.library, self.palette) = (content.library.clone(), content.library.catalog.palette());
        self.desktop.content = content;
        self.icons.forget_thumbnails();
        true
    }

    /// Saves a PNG of the level's start, or a GIF of `moves`, in the background, and then says where it is.
    pub fn save_picture(&mut self, ctx: &Context, level: Arc<Level>, moves: Option<Vec<Command>>) {
        let (folder, style) = (self.desktop.data.path("pictures"), self.style());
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
        let line = move |_: miau_engine::solver::Stop| {
            Some(save().map_or_else(
                |cause| format!("The picture was not saved: {cause}."),
                |path| format!("Saved {}", path.display()),
            ))
        };
        self.desktop.chores.push(Task::start(ctx, line));
    }
}

impl App {
    /// Acts on a file that was dropped on the window: a level is played, and anything else is added as a mod.
    pub fn take_dropped(&mut self, path: &Path) {
        if files::has_extension(path, "toml") {
            let origin = Origin::file(path, read_level_file(path), &mut self.env);
            let screen = Play::open(origin, &mut self.env);
            self.go(Go::Push(screen));
        } else {
            super::menus::add_mods(path, &mut self.env);
        }
    }
}

fn unused_name(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let name = |copy: u32| {
        folder.join(if copy == 1 { format!("{stem}.{extension}") } else { format!("{stem}-{copy}.{extension}") })
    };
    (1..u32::MAX).map(name).find(|path| !path.exists()).unwrap_or_else(|| name(1))
}
