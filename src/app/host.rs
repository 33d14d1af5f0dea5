//! What the game needs files for.

use std::sync::Arc;

use egui::Context;
use miau_content::library::Library;

use super::widgets::ErrorList;
use super::{Env, Go, HostRequest, Output};
use crate::session::LevelFiles;

/// What the screens may offer.
#[derive(Clone, Debug, Default)]
pub struct Abilities {
    pub has_editor: bool,
    /// There are mods with Lua, and a program to quit.
    pub is_desktop: bool,
    /// The path that is offered for a file of progress, where files have paths.
    pub progress_file: Option<String>,
}

pub trait Host {
    fn abilities(&self) -> Abilities;

    /// Called before each frame. Tells what has finished in the background, and returns content that was reloaded.
    fn poll(&mut self, env: &Env, out: &mut Output) -> Option<NewContent>;

    /// What stays on every screen until it is mended.
    fn errors(&self) -> Vec<ErrorList>;

    /// Lays out any bar of its own, below the screen.
    fn show_bar(&mut self, _: &Context, _: &Env) -> Option<Go> {
        None
    }

    fn carry_out(&mut self, request: HostRequest, env: &Env, out: &mut Output) -> Option<Go>;
}

pub struct NewContent {
    pub library: Arc<Library>,
    pub level_files: LevelFiles,
}
