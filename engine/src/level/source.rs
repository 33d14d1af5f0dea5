//! A level as it was found, before any catalog is asked about it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::Level;
use super::read::{Read, read_level};
use crate::catalog::{Catalog, Files};
use crate::data::{Locator, Path, Problem, Report, Segment, has_errors, locate, parse_toml};

/// A level's unchecked data with the pictures that it names. Loading it needs no further file.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelSource {
    /// Its `id` key, or the default for one.
    pub id: String,
    /// The mod that it belongs to.
    pub owner: Option<String>,
    /// Its file, for messages.
    pub file: String,
    /// Its file's name in its mod's manifest.
    pub path_in_mod: Option<String>,
    /// The TOML that it came from; `None` for a table in a manifest.
    pub text: Option<Arc<str>>,
    /// Finds the lines of that table.
    pub locator: Locator,
    /// Where that table stands in the manifest.
    pub(crate) place: Path,
    pub(crate) data: Arc<Value>,
    pub(crate) images: BTreeMap<String, Result<Arc<[u8]>, String>>,
}

impl LevelSource {
    /// Parses a level file. The id defaults to the stem of `file`, and pictures are read from `files`.
    pub fn from_toml(file: &str, text: &str, files: &dyn Files) -> Result<LevelSource, Problem> {
        let data = parse_toml(text).map_err(|problem| problem.in_file(file))?;
        let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        Ok(LevelSource { text: Some(text.into()), ..LevelSource::from_table(file, Path::default(), stem, data, files) })
    }

    /// A level that is a table at `place` in the manifest `file`.
    pub fn from_table(file: &str, place: Path, default_id: &str, data: Value, files: &dyn Files) -> LevelSource {
        let nouns = data["nouns"].as_object().into_iter().flat_map(|nouns| nouns.values());
        let images =
            nouns.filter_map(|noun| noun["image"].as_str()).map(|path| (path.into(), files.read(path))).collect();
        let id = text_of(&data["id"]).unwrap_or_else(|| default_id.into());
        LevelSource {
            id,
            owner: None,
            file: file.into(),
            path_in_mod: None,
            text: None,
            locator: Locator::default(),
            place,
            data: data.into(),
            images,
        }
    }

    /// The name that commands and saves know it by: `MOD:LEVEL`, or its id alone.
    pub fn full_id(&self) -> String {
        self.owner.as_ref().map_or_else(|| self.id.clone(), |owner| format!("{owner}:{}", self.id))
    }

    /// What players call it, even if it does not load.
    pub fn title(&self) -> String {
        text_of(&self.data["name"]).unwrap_or_else(|| self.id.clone())
    }

    /// The length of its stored solution, even if it does not load.
    pub fn par(&self) -> Option<usize> {
        Some(crate::parse_moves(self.data["solution"].as_str()?).ok()?.len()).filter(|&par| par > 0)
    }

    /// How many hidden rules it has, even if it does not load.
    pub fn hidden_rules(&self) -> usize {
        self.data["hidden"].as_array().map_or(0, Vec::len)
    }

    pub(crate) fn has_own_noun(&self, name: &str) -> bool {
        self.data["nouns"].as_object().is_some_and(|nouns| nouns.keys().any(|key| crate::words::fold(key) == name))
    }

    /// Reads as much as can be read, for an editor: names that the catalog lacks are kept.
    pub fn read(&self, catalog: &Catalog) -> (Option<Read>, Vec<Problem>) {
        let (read, problems) = self.read_unplaced(catalog);
        (read, self.placed(problems))
    }

    /// Reads and compiles it. With an error, the level is refused and all its problems are returned.
    pub fn load(&self, catalog: &Catalog) -> Result<Level, Vec<Problem>> {
        let (read, mut problems) = self.read_unplaced(catalog);
        let Some(Read { file, mapped, .. }) = read else { return Err(self.placed(problems)) };
        let was_read_whole = !has_errors(&problems);
        let (level, found) = match Level::compile(file, &self.id, self.owner.as_deref(), catalog) {
            Ok(mut level) => {
                let warnings = std::mem::take(&mut level.warnings);
                (Some(level), warnings)
            }
            Err(found) => (None, found),
        };
        // With entries left out, only the map's problems still have the right place, and none is a mere consequence.
        let found = found.into_iter().map(|problem| piece_to_entry(problem, mapped));
        problems.extend(found.filter(|problem| was_read_whole || problem.cell.is_some()));
        let problems = self.placed(problems);
        match level.filter(|_| was_read_whole) {
            Some(mut level) => {
                level.warnings = problems;
                Ok(level)
            }
            None => Err(problems),
        }
    }

    fn read_unplaced(&self, catalog: &Catalog) -> (Option<Read>, Vec<Problem>) {
        let report = Report::default();
        let read = read_level(&report.root(&self.data), catalog, self.owner.as_deref(), self);
        (read, report.into_problems())
    }

    /// Gives problems that were found in this level its file, and their lines.
    pub fn placed(&self, mut problems: Vec<Problem>) -> Vec<Problem> {
        if let Some(text) = &self.text {
            locate(text, &mut problems);
            problems.sort_by_key(|problem| problem.line);
        }
        for problem in &mut problems {
            problem.file.clone_from(&self.file);
            problem.path = self.place.then(&problem.path);
        }
        self.locator.locate(&mut problems);
        problems
    }
}

impl Files for LevelSource {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        self.images.get(path).cloned().unwrap_or_else(|| crate::catalog::NoFiles.read(path))
    }
}

fn text_of(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| value.as_number().map(ToString::to_string))
}

/// The compiler numbers pieces in one list; the file has them in `map` and then in `objects`.
fn piece_to_entry(problem: Problem, mapped: usize) -> Problem {
    match (problem.cell, problem.path.0.as_slice()) {
        (Some(_), &[_, Segment::Index(piece)]) if piece < mapped => problem.at(Path::of("map")),
        (Some(_), &[_, Segment::Index(piece)]) => problem.at(Path::of("objects").index(piece - mapped)),
        _ => problem,
    }
}
