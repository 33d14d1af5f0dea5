//! Level files that belong to no mod.

use std::path::{Path, PathBuf};

use miau_engine::{LevelSource, Problem};

use super::load::Recorder;
use super::package::Package;
use crate::files;

/// A level file as it was when it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct LooseLevel {
    pub path: PathBuf,
    pub source: Result<LevelSource, Problem>,
    /// Its own file, and the pictures that it names.
    pub watched: Vec<PathBuf>,
}

impl LooseLevel {
    pub fn read(path: &Path) -> LooseLevel {
        let folder = Package::beside(path);
        let read = |beside: &dyn miau_engine::catalog::Files| {
            LevelSource::from_toml(&path.display().to_string(), &files::read_text(path)?, beside)
        };
        let (source, pictures) = Recorder::watch(&folder, read);
        let watched = pictures.keys().filter_map(|name| folder.path_of(name)).chain([path.into()]).collect();
        LooseLevel { path: path.into(), source, watched }
    }
}

/// Reads a level file, with the pictures beside it that it names.
pub fn read_level_file(path: &Path) -> Result<LevelSource, Problem> {
    LooseLevel::read(path).source
}
