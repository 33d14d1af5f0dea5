//! What an author should know before a mod goes to others: which of its levels do not load, or cannot be won.

use miau_content::library::Library;
use miau_engine::LevelSource;
use miau_engine::data::quoted;
use miau_engine::job::{Job, Stop};

use crate::mods::win_warnings;

/// Looks at one level in each step, and gives a line for each fault.
pub struct PackCheck {
    library: Library,
    /// Each level, or why its file cannot be read.
    levels: std::vec::IntoIter<Result<LevelSource, String>>,
    warnings: Vec<String>,
}

impl PackCheck {
    pub fn new(library: Library, levels: Vec<Result<LevelSource, String>>) -> PackCheck {
        PackCheck { library, levels: levels.into_iter(), warnings: Vec::new() }
    }

    fn warnings_about(&self, level: LevelSource, stop: Stop) -> Vec<String> {
        if let Some(error) = self.library.load(&level, None).err().into_iter().flatten().find(|it| it.is_error()) {
            return vec![format!("the level {} does not load: {}", quoted(&level.id), error.message)];
        }
        win_warnings(&self.library, &[level], stop).into_iter().map(|warning| warning.message).collect()
    }
}

impl Job for PackCheck {
    type Output = Vec<String>;

    fn step(&mut self, stop: Stop) -> Option<Vec<String>> {
        let Some(level) = self.levels.next() else { return Some(std::mem::take(&mut self.warnings)) };
        let found = level.map_or_else(|reason| vec![reason], |level| self.warnings_about(level, stop));
        self.warnings.extend(found);
        None
    }
}
