//! Level files that belong to no mod.

use std::path::{Path, PathBuf};

use miau_engine::catalog::Recorder;
use miau_engine::data::quoted;
use miau_engine::{LevelSource, Problem};
use miau_language::tr;

use super::pack_files::{PackFiles, is_pack_level};
use super::package::Package;
use crate::files;

/// A level file as it was when it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct LooseLevel {
    pub path: PathBuf,
    pub source: Result<LevelSource, Problem>,
    /// What was lost in converting it from another game's format.
    pub warnings: Vec<Problem>,
    /// Its own files, and the pictures that it names.
    pub watched: Vec<PathBuf>,
}

impl LooseLevel {
    pub fn read(path: &Path) -> LooseLevel {
        if is_pack_level(path) {
            let (source, warnings) = convert(path)
                .map_or_else(|problem| (Err(problem), Vec::new()), |(source, warnings)| (Ok(source), warnings));
            return LooseLevel {
                path: path.into(),
                source,
                warnings,
                watched: vec![path.into(), path.with_extension("ld")],
            };
        }
        let folder = Package::beside(path);
        let read = |beside: &dyn miau_engine::catalog::Files| {
            LevelSource::from_toml(&path.display().to_string(), &files::read_text(path)?, beside)
        };
        let (source, pictures) = Recorder::watch(&folder, read);
        let watched = pictures.keys().filter_map(|name| folder.path_of(name)).chain([path.into()]).collect();
        LooseLevel { path: path.into(), source, warnings: Vec::new(), watched }
    }
}

/// A level of Baba Is You, and the warnings about it.
fn convert(path: &Path) -> Result<(LevelSource, Vec<Problem>), Problem> {
    let (files, shown) = (PackFiles::of_level(path)?, path.display().to_string());
    let pack = files.pack();
    let level = pack.level(pack.level_files().next().unwrap_or_default())?;
    let lacking = level
        .needs
        .iter()
        .map(|word| Problem::warning(tr!("cli-import-lacks-word", word = quoted(word))).in_file(&shown));
    Ok((level.source(&shown)?, lacking.chain(level.warnings.iter().cloned()).collect()))
}

/// Reads a level file, with the pictures beside it that it names.
pub fn read_level_file(path: &Path) -> Result<LevelSource, Problem> {
    LooseLevel::read(path).source
}
