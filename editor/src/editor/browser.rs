//! A folder's files, of which one is being chosen.

use std::path::{Path, PathBuf};

use miau_language::{Text, text};

use super::forms::NounPicker;
use crate::host::{Next, Storage};

/// Entries of one folder that are listed. The others can still be typed.
const MOST_ENTRIES: usize = 1000;

pub enum Purpose {
    Open,
    /// With what is to follow the save.
    Save(Option<Next>),
    Import,
    /// With the dialog to go back to.
    Picture(NounPicker),
}

impl Purpose {
    /// The dialog's title, its button and the files' extensions, the usual one first.
    pub fn words(&self) -> (Text, Text, &'static [&'static str]) {
        match self {
            Purpose::Open => (text!("editor-browse-open"), text!("editor-browse-open.yes"), &["toml", "l"]),
            Purpose::Save(_) => (text!("editor-browse-save"), text!("editor-save"), &["toml"]),
            Purpose::Import => (text!("editor-browse-import"), text!("editor-browse-import.yes"), &["json"]),
            Purpose::Picture(_) => (text!("editor-browse-picture"), text!("editor-use-picture"), &["png", "svg"]),
        }
    }

    pub fn reads(&self) -> bool {
        !matches!(self, Purpose::Save(_))
    }
}

pub struct Browser {
    pub purpose: Purpose,
    pub folder: PathBuf,
    /// Each with whether it is a folder.
    pub entries: Vec<(PathBuf, bool)>,
    pub places: Vec<(String, PathBuf)>,
    pub recent: Vec<PathBuf>,
    /// A name in the folder, or a whole path.
    pub name: String,
    /// The name is only a suggestion, which typing replaces.
    pub is_suggested: bool,
}

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

impl Browser {
    pub fn new(purpose: Purpose, folder: PathBuf, stem: &str, storage: &dyn Storage) -> Browser {
        let mut browser = Browser {
            name: if purpose.reads() { String::new() } else { format!("{stem}.{}", purpose.words().2[0]) },
            recent: if matches!(purpose, Purpose::Open) { storage.recent() } else { Vec::new() },
            places: storage.places(),
            purpose,
            folder: PathBuf::new(),
            entries: Vec::new(),
            is_suggested: true,
        };
        browser.enter(folder, storage);
        browser
    }

    pub fn fits(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default();
        self.purpose.words().2.iter().any(|wanted| extension.eq_ignore_ascii_case(wanted))
    }

    pub fn enter(&mut self, folder: PathBuf, storage: &dyn Storage) {
        let entries = storage.entries(&folder).into_iter().map(|path| (storage.is_folder(&path), path));
        let shown = entries.filter(|(is_folder, path)| *is_folder || self.fits(path)).take(MOST_ENTRIES);
        self.entries = shown.map(|(is_folder, path)| (path, is_folder)).collect();
        self.entries.sort_by_key(|(_, is_folder)| !is_folder);
        self.folder = folder;
    }
}
