//! A desktop: the data folder, and what is built into the program.

pub mod fonts;
mod network;

use std::fs::File;
use std::path::PathBuf;

pub use network::Http;

use super::storage::Storage;
use crate::files::{self, reason};

const NO_FOLDER: &str = "there is no data folder; name one with --data-dir";
/// More than any save, and little enough to read at once.
const LARGEST_FILE: usize = 256 << 20;

/// Where saves, settings, installed mods and the player's own levels are. There may be no such place.
#[derive(Clone, Debug)]
pub struct DataFolder {
    folder: Option<PathBuf>,
    is_chosen: bool,
}

impl DataFolder {
    /// `chosen`, or else the platform's usual place.
    pub fn new(chosen: Option<PathBuf>) -> DataFolder {
        let usual = || Some(directories::ProjectDirs::from("", "", "miau")?.data_dir().into());
        DataFolder { is_chosen: chosen.is_some(), folder: chosen.or_else(usual) }
    }

    /// A file or folder in it.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(name))
    }

    /// Says why nothing can be written there, if that is so.
    pub fn check_writable(&self) -> Result<(), String> {
        let folder = self.folder.as_ref().ok_or(NO_FOLDER)?;
        let trial = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
        trial.map(drop).map_err(|error| format!("{} cannot be written ({})", folder.display(), reason(&error)))
    }

    /// Removes the temporary files that a killed copy of the game left here.
    pub fn clear_leftovers(&self) {
        let inner =
            ["progress", "progress/levels", "replays", "level-paths", "pictures", "drafts", "levels", "mods", "shared"];
        let folders = self.folder.iter().cloned().chain(inner.iter().filter_map(|name| self.path(name)));
        folders.for_each(|folder| files::clear_leftovers(&folder));
    }

    /// Where files for others go: the user's downloads, unless a data folder was chosen, which then keeps everything.
    pub fn outbox(&self) -> Option<PathBuf> {
        let downloads = || Some(directories::UserDirs::new()?.download_dir()?.to_owned()).filter(|it| it.is_dir());
        (!self.is_chosen).then(downloads).flatten().or_else(|| self.path("shared"))
    }

    pub fn mods(&self) -> Option<PathBuf> {
        self.path("mods")
    }

    pub fn levels(&self) -> Option<PathBuf> {
        self.path("levels")
    }
}

impl Storage for DataFolder {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        let path = self.path(name).filter(|path| path.exists());
        path.map(|path| files::read_up_to(&path, LARGEST_FILE)).transpose().map_err(|error| reason(&error))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let path = self.path(name).ok_or(NO_FOLDER)?;
        files::write_atomically(&path, bytes).map_err(|error| reason(&error))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let paths = self.path(folder).map_or(Vec::new(), |folder| files::entries_of(&folder));
        paths.iter().filter(|path| path.is_file()).filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect()
    }

    fn exclusively(&self, work: &mut dyn FnMut()) {
        // Where no lock can be had, writing will fail too and say why.
        let lock = self
            .folder
            .as_ref()
            .and_then(|folder| std::fs::create_dir_all(folder).and_then(|()| File::create(folder.join(".lock"))).ok());
        let _ = lock.as_ref().map(File::lock);
        work();
    }

    fn describe(&self, name: &str) -> String {
        self.path(name).map_or(name.into(), |path| path.display().to_string())
    }
}

/// The files of the built-in languages.
pub fn translations() -> Vec<(miau_language::Part, miau_language::Translation)> {
    miau_language::built_in()
}
