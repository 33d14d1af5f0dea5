//! The text that a draft came from, and the text that it becomes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use miau_engine::catalog::Image;
use miau_engine::data::Path;
use miau_engine::level::Read;
use miau_engine::{Catalog, LevelSource, Problem};

use super::{Draft, tidy};

/// A level as it was last read or saved.
#[derive(Clone, Debug)]
pub struct Original {
    pub draft: Draft,
    /// `None` for a new level, and for one that Lua built.
    pub text: Option<Arc<str>>,
    /// What is wrong with the text in ways that a draft cannot hold.
    pub problems: Vec<Problem>,
    /// The entries of the text's lists that are not in the draft.
    pub left_out: Vec<Path>,
}

impl Original {
    pub fn unwritten(draft: Draft) -> Original {
        Original { draft, text: None, problems: Vec::new(), left_out: Vec::new() }
    }

    /// Reads all that can be read. Names that the catalog lacks are kept.
    pub fn read(source: &LevelSource, catalog: &Catalog) -> Result<Original, String> {
        let (read, problems) = source.read(catalog);
        let first_error = || problems.iter().find(|problem| problem.is_error()).map(Problem::detail);
        // An error and no board: the board is most likely there, and a save would replace it with nothing.
        let Read { file, mapped, left_out } =
            read.filter(|read| read.file.size.area() > 0).ok_or_else(|| first_error().unwrap_or_default())?;
        let listed = if source.text.is_some() { file.pieces.len() - mapped } else { 0 };
        Ok(Original { draft: Draft::from_file(file, listed), text: source.text.clone(), problems, left_out })
    }

    /// The errors that `later` no longer has: the parts of the text that they are about are gone from it.
    pub fn errors_missing_from(&self, later: &Original) -> Vec<Problem> {
        let mut remaining: Vec<&Problem> = later.problems.iter().collect();
        let is_gone = |error: &&Problem| {
            // A message may give the board's size, and a list's entries may have moved.
            let is_like = |other: &&Problem| other.path.0.first() == error.path.0.first() && other.is_error();
            let place = remaining.iter().position(|other| other.message == error.message);
            place.or_else(|| remaining.iter().position(is_like)).map(|place| remaining.remove(place)).is_none()
        };
        self.problems.iter().filter(|problem| problem.is_error()).filter(is_gone).cloned().collect()
    }
}

/// All that it takes to write a draft down, on any thread.
#[derive(Clone, Debug)]
pub struct Manuscript {
    pub draft: Draft,
    pub original: Arc<Original>,
    pub catalog: Catalog,
    /// The mod that the level belongs to.
    pub owner: Option<String>,
    pub path: Option<PathBuf>,
}

impl Manuscript {
    /// The level's file: the original text, changed only where the draft has changed.
    pub fn text(&self) -> String {
        let plain = || self.draft.to_file().to_toml();
        let Some(text) = &self.original.text else { return plain() };
        if self.original.draft == self.draft {
            return text.to_string();
        }
        let read = |text: &str| {
            let (level, problems) = self.source(text).ok()?.read(&self.catalog);
            Some((level?.file, problems.iter().filter(|problem| problem.is_error()).count()))
        };
        // A file can say a thing in more ways than a fine rewrite knows of, so each result is read back.
        let plain = plain();
        let Some((meant, unavoidable)) = read(&plain) else { return plain };
        let allowed = unavoidable + self.original.problems.iter().filter(|problem| problem.is_error()).count();
        let is_sound = |text: &String| read(text).is_some_and(|(level, errors)| level == meant && errors <= allowed);
        let rewrite = |grain| tidy::rewrite(text, &self.original, &self.draft, grain).filter(is_sound);
        rewrite(tidy::Grain::Fine).or_else(|| rewrite(tidy::Grain::Coarse)).unwrap_or(plain)
    }

    /// What saving it makes of it.
    pub fn written(&self) -> Original {
        let text = self.text();
        let (read, problems) = self.source(&text).map_or((None, Vec::new()), |source| source.read(&self.catalog));
        let left_out = read.map_or(Vec::new(), |read| read.left_out);
        Original { draft: self.draft.clone(), text: Some(text.into()), problems, left_out }
    }

    /// The picture files that the level's own nouns name.
    pub fn pictures(&self) -> impl Iterator<Item = &Image> {
        self.draft.keys.nouns.values().filter_map(|noun| noun.image.as_ref())
    }

    /// `text` as if it stood in this level's place, beside its pictures.
    pub fn source(&self, text: &str) -> Result<LevelSource, Problem> {
        let files: BTreeMap<_, _> = self.pictures().map(|image| (image.path.clone(), image.bytes.clone())).collect();
        let mut source = LevelSource::from_toml("", text, &files)?;
        source.owner.clone_from(&self.owner);
        Ok(source)
    }
}
