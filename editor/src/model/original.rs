//! The text that a draft came from.

use std::sync::Arc;

use miau_engine::data::Path;
use miau_engine::level::Read;
use miau_engine::{Catalog, LevelSource, Problem};

use super::Draft;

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
