//! What every screen can reach.

use std::sync::Arc;

use egui::{Context, Rect};
use miau_content::library::Library;
use miau_engine::catalog::Palette;

use super::Icons;
use super::notices::Notices;
use crate::draw::{Scene, Style, Theme};
use crate::sound::Cue;
use crate::store::{Action, Progress, Saved, Settings, Shelf};

pub struct Env {
    pub library: Arc<Library>,
    /// The colours outside any level.
    pub palette: Palette,
    pub shelf: Arc<dyn Shelf>,
    pub progress: Saved<Progress>,
    pub settings: Saved<Settings>,
    pub system_reduces_motion: bool,
    /// Set while the player is using a finger, and so may have no keys: asks for a text in the system's own way.
    pub ask_for_text: Option<fn(question: &str, text: &str) -> Option<String>>,
    pub icons: Icons,
    pub(super) notices: Notices,
    #[cfg(desktop)]
    pub desktop: super::Desktop,

    /// This frame's time in seconds, its colours, and what keys and gamepad asked for in it, in order.
    pub now: f64,
    pub theme: Theme,
    pub actions: Vec<Action>,

    /// What this frame draws under the panels, sounds, and says to a screen reader. The shell takes the last two.
    pub scene: Scene,
    pub cues: Vec<Cue>,
    pub narration: Vec<String>,
    /// Asks the shell for the clipboard, which then comes as a paste.
    pub wants_paste: bool,
}

impl Env {
    pub fn new(library: Arc<Library>, shelf: Arc<dyn Shelf>, #[cfg(desktop)] desktop: super::Desktop) -> Env {
        let palette = library.catalog.palette();
        Env {
            progress: Saved::open(shelf.clone()),
            settings: Saved::open(shelf.clone()),
            system_reduces_motion: false,
            ask_for_text: None,
            icons: Icons::default(),
            notices: Notices::default(),
            #[cfg(desktop)]
            desktop,
            now: 0.0,
            theme: Theme::new(&palette, false),
            actions: Vec::new(),
            scene: Scene::default(),
            cues: Vec::new(),
            narration: Vec::new(),
            wants_paste: false,
            library,
            palette,
            shelf,
        }
    }

    pub fn style(&self) -> Style {
        self.settings.style(self.system_reduces_motion)
    }

    pub fn theme_of(&self, palette: &Palette) -> Theme {
        Theme::new(palette, self.settings.high_contrast)
    }

    pub fn usual_theme(&self) -> Theme {
        self.theme_of(&self.palette)
    }

    /// Tries once more to save what a full or locked disk refused.
    pub(super) fn flush(&mut self) {
        self.progress.flush();
        self.settings.flush();
    }

    /// Shows a line over the screen for a few seconds.
    pub fn notify(&mut self, text: impl Into<String>) {
        let text = text.into();
        self.narration.push(text.clone());
        self.notices.add(text);
    }

    /// Puts a result's line on the clipboard.
    pub fn copy_result(&mut self, ctx: &Context, line: String) {
        ctx.copy_text(line);
        self.notify("Copied. A friend can check it by pasting it after: miau replay --verify");
    }

    /// A rectangle of egui's in the scene's pixels.
    pub fn pixels(ctx: &Context, rect: Rect) -> Rect {
        rect * ctx.pixels_per_point()
    }

    /// The name of the first key for an action, for labels.
    pub fn key_name(&self, action: Action) -> Option<&'static str> {
        self.settings.keys_of(action).first().map(|&key| super::widgets::key_name(key))
    }
}
