//! What screens can do only where there are files.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use egui::Context;
use miau_engine::{Command, Game, Level};

use super::play::{Origin, Play};
use super::{App, Env, Go, Task};
use crate::draw::picture;
use crate::files;
use crate::mods::{Content, ModChoices, ModStatus, Registry, Reloader, read_level_file};
use crate::store::{DataFolder, Document, Saved, file_stem_for};

/// The side of a cell in a saved picture.
const PICTURE_CELL: u16 = 64;
const MAKING_GIF: &str = "Making the GIF…";
/// Seconds between two looks at the file of enabled mods.
const CHOICES_INTERVAL: f64 = 0.5;

pub struct Desktop {
    pub data: DataFolder,
    pub choices: Saved<ModChoices>,
    pub reloader: Reloader,
    /// The mods and followed files as they were last loaded. Its library is [`Env::library`].
    pub content: Content,
    /// When the file of `choices` was last changed, and the time at which that was looked at.
    choices_seen: (Option<SystemTime>, f64),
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
        Desktop { data, choices, reloader, content, choices_seen: (None, 0.0), chores: Vec::new() }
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
}

impl Env {
    /// Takes in what the reloader and the chores have finished. True if the content changed.
    pub(super) fn take_new_content(&mut self) -> bool {
        self.desktop.follow_choices(self.now);
        let mut finished = Vec::new();
        self.desktop.chores.retain_mut(|chore| chore.poll().map(|line| finished.push(line)).is_none());
        if !finished.is_empty() {
            self.notices.retract(MAKING_GIF);
        }
        finished.extend(self.desktop.choices.take_notice());
        finished.into_iter().for_each(|line| self.notify(line));
        let Some(content) = self.desktop.reloader.take() else { return false };
        (self.library, self.palette) = (content.library.clone(), content.library.catalog.palette());
        let before = std::mem::replace(&mut self.desktop.content, content);
        // A warning is for whoever has just saved the mod, so those that it started with are not told.
        let fresh = |status: &ModStatus| {
            let old = before.mods.iter().find(|old| old.enabled && old.key == status.key)?;
            let warning = status.problems.iter().find(|it| !it.is_error() && !old.problems.contains(it))?;
            Some(warning.to_string())
        };
        let warnings: Vec<String> = self.desktop.content.mods.iter().filter_map(fresh).collect();
        warnings.into_iter().for_each(|warning| self.notify(warning));
        self.icons.forget_thumbnails();
        true
    }

    /// Saves a PNG of the level's start, or a GIF of `moves`, in the background, and then says where it is.
    pub fn save_picture(&mut self, ctx: &Context, level: Arc<Level>, moves: Option<Vec<Command>>) {
        if !self.desktop.chores.is_empty() {
            return self.notify("The last picture is still being made.");
        }
        if moves.is_some() {
            self.notify(MAKING_GIF);
        }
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
