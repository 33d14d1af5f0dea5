//! What a screen is, and where it can send the user.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Vec2};
use miau_engine::{Command, Level};

use super::env::Env;
use super::output::Output;
use crate::draw::Theme;
use crate::session::Origin;

/// The least that any screen needs, in points.
pub const PHONE: Vec2 = Vec2::splat(320.0);

/// One phase of the program. Only the top one of the stack is shown.
///
/// A screen reads an [`Env`] and writes to an [`Output`]. Anything else that it needs, such as a play session or the
/// desktop's files, it is given when it is made.
pub trait Screen {
    /// Lays out the panels, and draws any board into `out.scene`.
    fn show(&mut self, ctx: &Context, env: &Env, out: &mut Output) -> Option<Go>;

    fn theme(&self, env: &Env) -> Theme {
        env.usual_theme()
    }

    /// `None` leaves the music to the screens beneath.
    fn music(&self) -> Option<Music<'_>> {
        None
    }

    /// The arrow keys are its own, and do not move the focus from button to button.
    fn takes_arrows(&self) -> bool {
        false
    }

    /// The next key is its own, whatever that is bound to.
    fn takes_any_key(&self) -> bool {
        false
    }

    /// Keys with Ctrl, and F5, are its own while it is in the stack. A browser would otherwise act on them too.
    fn takes_shortcuts(&self) -> bool {
        false
    }

    /// The points that it needs. The interface is scaled no further than leaves it those.
    fn least_size(&self) -> Vec2 {
        PHONE
    }

    /// The interface scale to draw it at, if that is not the setting.
    fn scale_percent(&self) -> Option<u32> {
        None
    }

    /// Called on each frame in which another screen is on top.
    fn tick_beneath(&mut self, _: &Context, _: &Env) {}

    /// Mods or followed level files were reloaded, or a mod's setting was changed. Every screen of the stack is told.
    fn content_changed(&mut self, _: &Env, _: &mut Output) {}

    /// The window is being closed. To return false is to stay, on top, and ask the user first.
    fn may_quit(&mut self) -> bool {
        true
    }

    /// Saves what would be lost. Called on leaving, on quitting, and after a panic.
    fn save(&mut self) {}
}

pub enum Music<'a> {
    Off,
    Of(&'a Level),
}

/// Where a screen sends the user.
pub enum Go {
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Replaces the top screen with this level.
    NextLevel(Box<Origin>),
    Back,
    /// Each in turn.
    Several(Vec<Go>),
    Settings,
    Host(HostRequest),
    /// Asks each screen first.
    Quit,
}

impl Go {
    pub fn push(screen: impl Screen + 'static) -> Option<Go> {
        Some(Go::Push(Box::new(screen)))
    }

    pub fn workshop(request: WorkshopRequest) -> Option<Go> {
        Some(Go::Host(HostRequest::Workshop(request)))
    }

    pub fn replace(screen: impl Screen + 'static) -> Option<Go> {
        Some(Go::Replace(Box::new(screen)))
    }
}

/// What takes files, and so is left to the [`super::Host`].
pub enum HostRequest {
    /// Offer these only where [`super::Abilities::has_editor`].
    Workshop(WorkshopRequest),
    /// Each with the path that was typed. A browser has none, and downloads or asks for the file.
    SaveProgress(String),
    LoadProgress(String),
    /// This and the rest are only for a desktop.
    Mods,
    /// The tests of the mod that has this key.
    Tests(String),
    /// A level file is played, progress is loaded, and anything else is added as a mod.
    Open(PathBuf),
}

pub enum WorkshopRequest {
    NewLevel,
    Edit {
        origin: Box<Origin>,
        level: Arc<Level>,
    },
    /// Make what the link holds the user's own, and edit that in place of the top screen.
    Remix,
    /// A PNG of the level's start, or a GIF of `moves`.
    SavePicture {
        level: Arc<Level>,
        moves: Option<Vec<Command>>,
    },
}
