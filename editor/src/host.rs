//! What the editor needs from the program round it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Painter, Rect};
use miau_engine::catalog::{Asset, Vocabulary};
use miau_engine::job::{Runner, Task};
use miau_engine::{Input, Level, LevelFile, LevelSource, Name};

/// Something that takes the place of the draft.
#[derive(Clone, Debug)]
pub enum Next {
    New,
    /// A level file, which need not exist yet.
    File(PathBuf),
    /// A level that has no file to save to.
    Copy(Box<LevelSource>),
    /// A level that has no text yet.
    Adopt(Box<LevelFile>),
    Restore(Box<RecoveredDraft>),
    Leave,
    Quit,
}

/// A world of the game, with each level's title and the way to open it.
pub struct LevelGroup {
    pub name: String,
    pub levels: Vec<(String, Next)>,
}

/// A mod's folder that levels can be saved into.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Pack {
    pub id: String,
    pub name: String,
    pub folder: PathBuf,
    /// Its level files in order, as its manifest names them.
    pub levels: Vec<String>,
    /// The ids of its levels that have no file.
    pub table_ids: Vec<String>,
}

/// Unsaved work that an earlier run left behind.
#[derive(Clone, Debug)]
pub struct RecoveredDraft {
    /// What the host knows it by.
    pub key: PathBuf,
    pub draft: LevelSource,
    /// The text that the draft started from.
    pub original: Option<LevelSource>,
    pub path: Option<PathBuf>,
}

/// What the editor asks the program to do next.
#[derive(Clone, Debug)]
pub enum Request {
    /// Play this, and then call [`crate::Editor::end_test`].
    Test(Arc<Level>),
    /// Save a PNG of the level, or with moves a GIF of them.
    Export(Arc<Level>, Option<Vec<Input>>),
    /// Send the clipboard's text as an [`egui::Event::Paste`].
    Paste,
    /// Close the editor. Its work is saved, or the author has let it go.
    Leave,
    /// The same for the whole program.
    Quit,
}

/// The game's own pictures.
pub trait Pictures {
    /// Draws a word or an object as the board would. The name may be one that `vocabulary` lacks.
    fn paint(&mut self, painter: &Painter, rect: Rect, name: &Name, vocabulary: &Vocabulary);

    fn paint_emoji(&mut self, painter: &Painter, rect: Rect, emoji: &str);
}

/// Files and mods. Every error is a reason that can be shown to the author.
pub trait Storage {
    /// A level file, with its `owner` set if a mod lists it.
    fn read_level(&self, path: &Path) -> Result<LevelSource, String>;

    fn read_text(&self, path: &Path) -> Result<String, String>;

    /// A PNG or SVG from anywhere, under a name that the level in the file `level` can know it by.
    fn read_picture(&self, path: &Path, level: Option<&Path>) -> Result<Asset, String>;

    /// Writes `text` to `path`, all or nothing, with a backup of what was there.
    ///
    /// `assets` are the pictures and the music that are new to this file. They are copied to where it will look for them.
    fn write_level(&mut self, path: &Path, text: &str, assets: &[&Asset]) -> Result<(), String>;

    /// Takes a level's file away, and leaves it as the backup that a save would have made.
    fn remove_level(&mut self, path: &Path) -> Result<(), String>;

    /// Changes when the file does; `None` if there is none.
    fn stamp(&self, path: &Path) -> Option<u64>;

    /// A path as people type or paste it.
    fn typed_path(&self, text: &str) -> PathBuf;

    fn is_folder(&self, path: &Path) -> bool;

    /// What a folder holds, sorted.
    fn entries(&self, folder: &Path) -> Vec<PathBuf>;

    /// Folders worth a shortcut, by name. New levels go into the first.
    fn places(&self) -> Vec<(String, PathBuf)>;

    /// Files opened or saved, the latest first.
    fn recent(&self) -> Vec<PathBuf>;

    fn add_recent(&mut self, path: &Path);

    /// The game's levels, by world.
    fn worlds(&self) -> Vec<LevelGroup>;

    fn packs(&self) -> Vec<Pack>;

    /// Makes a mod with no levels yet, and switches it on.
    fn create_pack(&mut self, name: &str) -> Result<Pack, String>;

    /// Makes the pack's manifest list `levels`. It fails if that would drop a level that `pack` does not know of.
    fn list_levels(&mut self, pack: &Pack, levels: &[String]) -> Result<(), String>;

    /// Adds the name of a file to the `tests` of the pack's manifest, and changes nothing else in it.
    fn list_test(&mut self, pack: &Pack, entry: &str) -> Result<(), String>;

    /// Starts to look for what would let a player of the pack down, such as a level that cannot be won.
    fn check_pack(&self, pack: &Pack, runner: &dyn Runner) -> Task<Vec<String>>;

    /// Writes the pack as one file that others can install.
    fn zip_pack(&mut self, pack: &Pack, path: &Path) -> Result<(), String>;

    /// Deals with a recovered draft for good: it has become the current one, or it is not wanted.
    fn resolve_recovered(&mut self, found: &RecoveredDraft, restored: bool);
}
