//! What every screen can read.

use std::sync::Arc;

use egui::{Context, Rect};
use miau_content::library::Library;
use miau_engine::Level;
use miau_engine::catalog::Palette;
use miau_engine::job::Runner;

use crate::draw::{Style, Theme};
use crate::platform::Storage;
use crate::session::{Campaign, LevelFiles, Origin, Session, Start};
use crate::store::{Action, Progress, ProgressWriter, Saved, Settings};

pub struct Env {
    pub library: Arc<Library>,
    pub level_files: LevelFiles,
    /// The colours outside any level.
    pub palette: Palette,
    pub settings: Saved<Settings>,
    pub runner: Arc<dyn Runner>,
    pub device: Device,
    pub(super) progress: ProgressWriter,
    pub(super) is_desktop: bool,

    /// This frame's time in seconds, its colours, and what keys and gamepad asked for in it, in order.
    pub now: f64,
    pub theme: Theme,
    pub actions: Vec<Action>,
    /// This frame's action comes from a key that is being held.
    pub is_repeat: bool,
}

/// What the platform knows about the screen and the hands on it. It keeps this up to date.
#[derive(Clone, Copy, Default)]
pub struct Device {
    pub reduces_motion: bool,
    /// The player is using a finger, and so may have no keys.
    pub uses_touch: bool,
    /// Asks for a text in the system's own way, which brings up a phone's keyboard.
    pub ask_for_text: Option<fn(question: &str, text: &str) -> Option<String>>,
    /// Beyond this interface scale, the window has no room to grow.
    pub largest_scale_percent: Option<u32>,
}

impl Env {
    pub fn new(library: Arc<Library>, storage: Arc<dyn Storage>, runner: Arc<dyn Runner>) -> Env {
        let palette = library.catalog.palette();
        Env {
            level_files: LevelFiles::new(),
            progress: ProgressWriter::open(storage.clone()),
            settings: Saved::open(storage),
            device: Device::default(),
            is_desktop: false,
            now: 0.0,
            theme: Theme::new(&palette, false),
            actions: Vec::new(),
            is_repeat: false,
            library,
            palette,
            runner,
        }
    }

    /// There is an editor, and there are mods and files.
    pub fn is_desktop(&self) -> bool {
        self.is_desktop
    }

    /// Only a [`Session`] changes it.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn campaign(&self) -> Campaign<'_> {
        Campaign { library: &self.library, progress: &self.progress, all_worlds_open: self.settings.all_worlds_open }
    }

    /// Picks up where the player left off, if they did.
    pub fn start_session(&self, level: Arc<Level>, origin: Origin) -> Session {
        Session::start(level, origin, Start::Resume, self.progress.clone(), self.runner.clone())
    }

    pub fn style(&self) -> Style {
        self.settings.style(self.device.reduces_motion)
    }

    pub fn theme_of(&self, palette: &Palette) -> Theme {
        Theme::new(palette, self.settings.high_contrast)
    }

    pub fn usual_theme(&self) -> Theme {
        self.theme_of(&self.palette)
    }

    /// A rectangle of egui's in the scene's pixels.
    pub fn pixels(ctx: &Context, rect: Rect) -> Rect {
        rect * ctx.pixels_per_point()
    }

    /// False for an action that does nothing on this platform.
    pub fn offers(&self, action: Action) -> bool {
        self.is_desktop || action != Action::Edit
    }

    /// The name of the first key for an action, for labels. A player who uses a finger is shown none.
    pub fn key_name(&self, action: Action) -> Option<&'static str> {
        let key = self.settings.keys_of(action).first().copied().filter(|_| !self.device.uses_touch)?;
        Some(super::controls::key_name(key))
    }
}
