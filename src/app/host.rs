//! What a desktop adds to the game. A browser has no host.

use std::sync::Arc;

use egui::Context;
use miau_content::library::Library;

use super::widgets::ErrorList;
use super::{DesktopRequest, Env, Go, Output};
use crate::session::LevelFiles;

pub trait Host {
    /// Called before each frame. Tells what has finished in the background, and returns content that was reloaded.
    fn poll(&mut self, now: f64, out: &mut Output) -> Option<NewContent>;

    /// What stays on every screen until it is mended.
    fn errors(&self) -> Vec<ErrorList>;

    /// Lays out any bar of its own, below the screen.
    fn show_bar(&mut self, ctx: &Context, env: &Env) -> Option<Go>;

    fn carry_out(&mut self, request: DesktopRequest, env: &Env, out: &mut Output) -> Option<Go>;
}

pub struct NewContent {
    pub library: Arc<Library>,
    pub level_files: LevelFiles,
}
