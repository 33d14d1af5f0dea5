//! What every screen can read.

use std::sync::Arc;

use egui::{Context, Rect};
use miau_content::library::Library;
use miau_content::link::Guest;
use miau_engine::Level;
use miau_engine::catalog::{Mod, Palette, SettingValues};
use miau_engine::job::Runner;

use super::host::Abilities;
use crate::draw::{Style, Theme};
use crate::language::Languages;
use crate::leaderboard::Leaderboard;
use crate::platform::{Http, Storage};
use crate::session::{Campaign, LevelFiles, Origin, Session, Start};
use crate::store::{Action, Progress, ProgressWriter, Saved, Settings};

pub struct Env {
    /// With the values that are chosen for its mods' settings.
    pub library: Arc<Library>,
    /// The same without the guest.
    own_library: Arc<Library>,
    /// What the link holds that the game was opened with.
    guest: Option<Guest>,
    /// The id of the pack that a site is.
    featured: Option<String>,
    /// Those that the command line gave. They win over the player's, and are not saved.
    pub fixed_settings: SettingValues,
    pub level_files: LevelFiles,
    /// The colours outside any level.
    pub palette: Palette,
    pub settings: Saved<Settings>,
    pub runner: Arc<dyn Runner>,
    pub device: Device,
    pub(super) progress: ProgressWriter,
    pub abilities: Abilities,
    pub languages: Languages,
    pub leaderboard: Leaderboard,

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
        languages: Languages,
    ) -> Env {
        let palette = library.catalog.palette();
        let mut env = Env {
            level_files: LevelFiles::new(),
            progress: ProgressWriter::open(storage.clone()),
            leaderboard: Leaderboard::new(storage.clone(), Box::new(Http)),
            settings: Saved::open(storage),
            device: Device::default(),
            abilities: Abilities::default(),
            languages,
            own_library: library.clone(),
            guest: None,
            featured: None,
            now: 0.0,
            theme: Theme::new(&palette, false),
            actions: Vec::new(),
            is_repeat: false,
            library,
            fixed_settings,
            palette,
            runner,
        };
        env.settle_library();
        env
    }

    pub(super) fn settle_language(&self) {
        self.languages.apply(self.settings.language.as_deref(), &self.library.catalog);
    }

    /// Adds what a link holds to the library, or takes it out again.
    pub fn welcome(&mut self, guest: Option<Guest>) {
        self.guest = guest;
        self.settle_library();
    }

    pub fn guest(&self) -> Option<&Guest> {
        self.guest.as_ref()
    }

    /// Gives a pack the title screen, and the menus its colours.
    pub fn feature(&mut self, pack: Option<String>) {
        self.featured = pack;
        self.settle_library();
    }

    pub fn featured(&self) -> Option<&Arc<Mod>> {
        self.library.catalog.get(self.featured.as_ref()?)
    }

    pub(super) fn set_library(&mut self, library: Arc<Library>) {
        self.own_library = library;
        self.settle_library();
    }

    /// Gives the library its guest, and the values that are chosen now.
    pub(super) fn settle_library(&mut self) {
        let joined = self.guest.as_ref().and_then(|guest| guest.join(&self.own_library).ok());
        self.library = joined.map_or_else(|| self.own_library.clone(), Arc::new);
        if let Some(chosen) = self.settings.applied_to(&self.library, &self.fixed_settings) {
            self.library = chosen.into();
        }
        let mut palette = self.library.catalog.palette();
        self.featured().iter().for_each(|pack| palette.overlay(&pack.palette, true));
        self.palette = palette;
        self.settle_language();
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// For a visit to a map, and for loading a file of progress. All else is changed by a [`Session`].
    pub fn progress_writer(&self) -> &ProgressWriter {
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

    pub fn theme_of_pack(&self, pack: &Mod) -> Theme {
        let mut palette = self.palette.clone();
        palette.overlay(&pack.palette, true);
        self.theme_of(&palette)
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
        self.abilities.has_editor || action != Action::Edit
    }

    /// The name of the first key for an action, for labels. A player who uses a finger is shown none.
    pub fn key_name(&self, action: Action) -> Option<String> {
        let key = self.settings.keys_of(action).first().copied().filter(|_| !self.device.uses_touch)?;
        Some(super::controls::key_name(key))
    }
}
