//! The editor's screen: what connects `miau-editor` to files, the board renderer and the game.

use std::path::PathBuf;

use egui::Context;
use miau_engine::{LevelFile, LevelSource};

use crate::app::{Env, Go, Screen, widgets};

/// What the editor is opened on.
pub enum Subject {
    New,
    /// A level file, which need not exist yet, and the mod that lists it.
    File {
        path: PathBuf,
        owner: Option<String>,
    },
    /// A level with no file that can be written: built in, packed, or built by Lua.
    CopyOf(LevelSource),
    Unsaved(Box<LevelFile>),
}

pub fn open(_subject: Subject, _env: &mut Env) -> Box<dyn Screen> {
    Box::new(Editing)
}

struct Editing;

impl Screen for Editing {
    fn show(&mut self, ctx: &Context, env: &mut Env) -> Option<Go> {
        widgets::header(ctx, &env.theme, "Editor", |_| {})
    }
}
