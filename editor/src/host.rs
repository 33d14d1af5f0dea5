//! What the editor needs from the program round it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::{Painter, Rect};
use miau_engine::catalog::{Asset, Files, Mod, Picture, Vocabulary};
use miau_engine::job::{Runner, Task};
use miau_engine::{Catalog, Input, Level, LevelFile, LevelSource, Name};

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
    /// The view of a whole pack.
    Pack(Box<Pack>),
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
    /// The table that its Lua returned.
    pub manifest: Arc<serde_json::Value>,
}

/// What is handed to others.
#[derive(Clone, Debug)]
pub enum Shared {
    /// With the id of the mod that it belongs to.
    Level(Arc<Level>, Option<String>),
    /// With its folder.
    Pack(Arc<Mod>, PathBuf),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parcel {
    /// One page that plays from the disk.
    Page,
    /// A zip of a site.
    Site,
    /// What another MIAU can play and edit: a level's file, or a zip of a pack's folder.
    Source,
}

/// A way to play the draft.
#[derive(Clone, Debug)]
pub struct TestRun {
    pub level: Arc<Level>,
    /// The moves of the last run, to be played first as far as they go.
    pub moves: Vec<Input>,
    /// Hidden rules are to be discovered, not shown.
    pub as_new_player: bool,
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

impl RecoveredDraft {
    /// The file name to read its text under, which is its title if it has neither a name nor an id.
    pub const UNNAMED: &str = "a new level";
}

/// What the editor asks the program to do next.
#[derive(Clone, Debug)]
pub enum Request {
    /// Play this, and then call [`crate::Editor::end_test`].
    Test(TestRun),
    /// Play the pack with this id, as its players will.
    PlayPack(String),
    /// Ask for a file with one of these extensions, and then call [`crate::Editor::take_upload`].
    Upload(&'static [&'static str]),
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

    fn paint_picture(&mut self, painter: &Painter, rect: Rect, picture: &Picture);

    /// A site has only some.
    fn has_emoji(&self, emoji: &str) -> bool;

    /// Draws a level's start, now or in a later frame. `key` tells it from others, and `load` is called only if needed.
    fn paint_level(&mut self, painter: &Painter, rect: Rect, key: String, load: &dyn Fn() -> Option<Level>);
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

    /// Makes a mod with no levels yet, and switches it on. Its id comes from `name`.
    fn create_pack(&mut self, name: &str) -> Result<Pack, String>;

    /// The files in a pack's folder.
    fn files_of(&self, pack: &Pack) -> Box<dyn Files>;

    /// Adds the name of a file to the `tests` of the pack's manifest, and changes nothing else in it.
    fn list_test(&mut self, pack: &Pack, entry: &str) -> Result<(), String>;

    /// Starts to make a file for others, against `catalog`. It ends with a line that says where that is.
    ///
    /// Its progress is above 0 only while the web player has to be built first, and counts the parts of that.
    fn share(
        &mut self,
        what: &Shared,
        parcel: Parcel,
        catalog: &Catalog,
        runner: &dyn Runner,
    ) -> Task<Result<String, String>>;

    /// The address that opens it on `site`, which is remembered.
    fn link(&mut self, what: &Shared, site: &str, catalog: &Catalog) -> Result<String, String>;

    /// The site that links were last made for, or else the one that the editor is on.
    fn site(&self) -> String;

    /// There, files come by upload and no Lua runs.
    fn is_in_browser(&self) -> bool;

    /// Deals with a recovered draft for good: it has become the current one, or it is not wanted.
    fn resolve_recovered(&mut self, found: &RecoveredDraft, restored: bool);
}
