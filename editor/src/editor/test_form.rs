//! What has been typed and chosen for saving the last test run as one of a mod's tests.

use miau_content::mod_tests::{Recording, record};
use miau_engine::{Catalog, Input, LevelFile, Problem};

use crate::host::{Pack, Storage};

/// Characters of a test's name that go into its file's.
const LONGEST_STEM: usize = 48;

pub struct TestForm {
    pub level: LevelFile,
    pub moves: Vec<Input>,
    pub packs: Vec<Pack>,
    pub chosen: usize,
    pub name: String,
    /// It stands for an empty `name`.
    pub usual_name: String,
    /// `None` if the level does not load in the chosen mod.
    pub recording: Option<Recording>,
    pub error: Option<String>,
}

impl TestForm {
    /// Plays the moves afresh, as a test of the chosen mod would: its own words go before those of others.
    pub fn record(&mut self, catalog: &Catalog) {
        let Some(pack) = self.packs.get(self.chosen) else { return };
        (self.recording, self.error) = match record(&self.level, &self.moves, &pack.id, catalog) {
            Ok(recording) => (Some(recording), None),
            Err(problems) => (None, problems.iter().find(|problem| problem.is_error()).map(Problem::detail)),
        };
    }

    /// The name that is typed, or else one made of the level's and the moves.
    pub fn test_name(&self) -> &str {
        Some(self.name.trim()).filter(|name| !name.is_empty()).unwrap_or(&self.usual_name)
    }

    /// What the manifest would call the test's file. No file is ever replaced.
    pub fn entry(&self, storage: &dyn Storage) -> Option<String> {
        let (pack, name) = (self.packs.get(self.chosen)?, self.test_name().to_lowercase());
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
        let stem = if stem.is_empty() { "test" } else { stem.trim_end_matches('-') };
        let entry = |copy| if copy == 1 { format!("tests/{stem}.toml") } else { format!("tests/{stem}-{copy}.toml") };
        (1..u32::MAX).map(entry).find(|entry| storage.stamp(&pack.folder.join(entry)).is_none())
    }
}
