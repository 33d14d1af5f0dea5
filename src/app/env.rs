//! What every screen can read.

use std::sync::Arc;

use egui::{Context, Rect};
use miau_content::library::Library;
use miau_engine::Level;
use miau_engine::catalog::{Palette, SettingValues};
use miau_engine::job::Runner;

use crate::draw::{Style, Theme};
use crate::platform::Storage;
use crate::session::{Campaign, LevelFiles, Origin, Session, Start};
use crate::store::{Action, Progress, ProgressWriter, Saved, Settings};

pub struct Env {
    /// With the values that are chosen for its mods' settings.
    pub library: Arc<Library>,
    /// Those that the command line gave. They win over the player's, and are not saved.
    pub fixed_settings: SettingValues,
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
    pub fn new(
        library: Arc<Library>,
        fixed_settings: SettingValues,
        storage: Arc<dyn Storage>,
        runner: Arc<dyn Runner>,
    ) -> Env {
        let palette = library.catalog.palette();
        let mut env = Env {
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
            fixed_settings,
            palette,
            runner,
        };
        env.apply_mod_settings();
        env
    }

    /// Gives the library the values that are chosen now.
    pub(super) fn apply_mod_settings(&mut self) {
        let mut values = self.settings.mod_values(&self.library.catalog);
        values.extend(self.fixed_settings.clone());
        if self.library.catalog.mods().iter().any(|each| !each.settings.is_empty()) {
            self.library = self.library.with_settings(&values).into();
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
        Session::start(level, &self.library.catalog, origin, Start::Resume, self.progress.clone(), self.runner.clone())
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

    /// Asks for a frame at this time. egui would bring it one frame early, and then go on drawing until it is due.
    pub fn wake_at(&self, ctx: &Context, time: f64) {
        ctx.request_repaint_after_secs((time - self.now) as f32 + ctx.input(|input| input.predicted_dt));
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
