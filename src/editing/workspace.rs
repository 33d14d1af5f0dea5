//! Where the editor keeps levels and packs: on a desktop's disk, or in a browser's storage.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::library::Library;
use miau_engine::catalog::{Files, Mod};
use miau_engine::data::decode_text;
use miau_engine::job::Boxed;
use miau_engine::{LevelSource, Problem};

use super::drafts::Drafts;
use crate::platform::Storage;
use crate::share::Player;

pub trait FileSystem {
    fn read(&self, path: &Path) -> Result<Vec<u8>, Problem>;

    /// All or nothing. It makes the folders that are missing.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem>;

    fn rename(&self, from: &Path, to: &Path) -> Result<(), Problem>;

    /// Changes when the file or folder does; `None` if there is none.
    fn stamp(&self, path: &Path) -> Option<u64>;

    fn is_folder(&self, path: &Path) -> bool;

    /// What a folder holds, sorted.
    fn entries(&self, folder: &Path) -> Vec<PathBuf>;

    /// The same file from anywhere.
    fn absolute(&self, path: &Path) -> PathBuf;

    /// A path as people type or paste it.
    fn typed_path(&self, text: &str) -> PathBuf;

    /// The files that a manifest or a level can name, with pictures checked as they are read.
    fn beside(&self, file: &Path) -> Box<dyn Files>;

    /// Where one of those is, unless its name leads outside the folder.
    fn path_beside(&self, file: &Path, name: &str) -> Option<PathBuf>;

    fn read_text(&self, path: &Path) -> Result<String, Problem> {
        decode_text(&self.read(path)?).map_err(|problem| problem.in_file(path.display().to_string()))
    }

    /// A level that belongs to no mod.
    fn read_level(&self, path: &Path) -> Result<LevelSource, Problem> {
        LevelSource::from_toml(&path.display().to_string(), &self.read_text(path)?, &*self.beside(path))
    }
}

/// Where a file for the user goes.
pub trait Outbox: Send {
    /// It replaces no other file. Returns a line that says where this one is.
    fn deliver(&self, name: &str, bytes: &[u8]) -> Result<String, String>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Picture,
    ForOthers,
}

/// What the user has brought into a browser's storage.
pub enum Upload {
    File(PathBuf),
    /// By its id.
    Pack(String),
}

pub trait Workspace {
    fn files(&self) -> &dyn FileSystem;

    /// What the editor remembers goes where the player's saves do.
    fn saves(&self) -> Arc<dyn Storage>;

    /// Folders worth a shortcut, by name. New levels go into the first.
    fn places(&self) -> Vec<(String, PathBuf)>;

    fn library(&self) -> Arc<Library>;

    /// The mods in use whose files can be written, each with its manifest's file.
    fn mods(&self) -> Vec<(Arc<Mod>, PathBuf)>;

    /// Whether there is a mod with this id, in use or not.
    fn has_mod(&self, id: &str) -> bool;

    /// Where new packs are made.
    fn packs_folder(&self) -> Option<PathBuf>;

    /// Has a pack that was just made there loaded.
    fn switch_on(&self, folder: &Path);

    /// A pack's folder as a zip.
    fn zip(&self, folder: &Path) -> Result<Vec<u8>, Problem>;

    /// The text of a pack's `mod.lua` with one more file among its tests.
    fn with_test(&self, lua: &str, entry: &str) -> Result<String, String>;

    fn start_drafts(&self) -> Box<dyn Drafts>;

    fn outbox(&self, delivery: Delivery) -> Box<dyn Outbox>;

    /// A web player to export with. Its progress is above 0 only while it has to be built.
    fn player(&self) -> Boxed<Result<Player, Vec<Problem>>>;

    /// The address of the site that the editor is on, which a desktop's is not. The rest is only for such a one.
    fn site(&self) -> Option<String> {
        None
    }

    fn ask_for_upload(&self, _extensions: &[&str]) {}

    fn take_upload(&self) -> Option<Upload> {
        None
    }
}

/// Replaces a text file, keeping its line ends and, as `.bak`, its last version. The same text leaves it untouched.
pub fn write_with_backup(files: &dyn FileSystem, path: &Path, text: &str) -> Result<(), Problem> {
    if files.stamp(path).is_none() {
        return files.write(path, text.as_bytes());
    }
    let old = files.read(path)?;
    if decode_text(&old).is_ok_and(|old| old == text) {
        return Ok(());
    }
    files.write(&path.with_added_extension("bak"), &old)?;
    let has_crlf = old.windows(2).any(|pair| pair == b"\r\n");
    files.write(path, if has_crlf { text.replace('\n', "\r\n") } else { text.into() }.as_bytes())
}

/// `name` in `folder`, with a number before its extension if that is taken.
pub fn unused_path(files: &dyn FileSystem, folder: &Path, name: &str) -> PathBuf {
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let numbered = (2..u32::MAX).map(|copy| format!("{stem}-{copy}.{extension}"));
    let mut paths = std::iter::once(name.to_owned()).chain(numbered).map(|name| folder.join(name));
    paths.find(|path| files.stamp(path).is_none()).unwrap_or_else(|| folder.join(name))
}
