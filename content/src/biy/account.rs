//! What became of each level of a pack.

use std::fmt;

use miau_engine::Problem;
use miau_language::{Text, text, tr};
use serde::Serialize;

/// Scripts that the account names; it counts the rest.
const SCRIPTS_NAMED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// It is one of the mod's levels.
    Plays,
    /// It is one of the mod's maps, unless it does not load.
    Map,
    /// It has a word that MIAU lacks, or does not load.
    Unsupported,
    /// One of its files is missing, cut or damaged.
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Entry {
    /// Its `.l` file.
    pub source: String,
    pub status: Standing,
    pub id: Option<String>,
    pub name: Option<String>,
    /// Where it is in the mod's folder.
    pub file: Option<String>,
    /// See [`super::Converted::needs`].
    pub needs: Vec<String>,
    /// See [`super::Converted::made_up`].
    pub made_up: Vec<String>,
    /// Why it cannot be read or does not load.
    pub problem: Option<Problem>,
}

/// It shows as a few plain paragraphs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Account {
    /// The mod's id.
    pub id: String,
    pub name: String,
    pub author: Option<String>,
    /// The game would run scripts for the pack.
    pub scripted: bool,
    /// Those of them that came with it.
    pub scripts: Vec<String>,
    /// In the order of the maps, and then those that cannot be read.
    pub levels: Vec<Entry>,
    /// What is wrong with the files that levels can do without.
    pub problems: Vec<Problem>,
}

impl Account {
    pub fn with(&self, status: Standing) -> impl Iterator<Item = &Entry> {
        self.levels.iter().filter(move |entry| entry.status == status)
    }

    /// Such as `58 of 60 levels play.` Maps do not count.
    pub fn summary(&self) -> String {
        let (playing, all) = (self.with(Standing::Plays).count(), self.levels.len() - self.with(Standing::Map).count());
        tr!("biy-summary", playing, all)
    }

    fn about_scripts(&self) -> String {
        let named = miau_language::list(&self.scripts[..self.scripts.len().min(SCRIPTS_NAMED)]);
        let scripts = match self.scripts.len() {
            0 => tr!("biy-scripts-absent"),
            1..=SCRIPTS_NAMED => named,
            all => tr!("biy-more-scripts", named, count = all - SCRIPTS_NAMED),
        };
        tr!("biy-scripts", scripts)
    }
}

impl Entry {
    /// The mod has it among its levels or its maps.
    pub(super) fn is_listed(&self) -> bool {
        self.status == Standing::Plays || (self.status == Standing::Map && self.problem.is_none())
    }

    fn title(&self) -> String {
        self.name.as_ref().map_or_else(|| self.source.clone(), |name| format!("{} ({name})", self.source))
    }
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut paragraph = |heading: Text, lines: Vec<String>| match lines.is_empty() {
            true => Ok(()),
            false => write!(f, "{heading}\n  {}\n\n", lines.join("\n  ")),
        };
        let unsupported = |entry: &Entry| {
            let (level, count, words) = (entry.title(), entry.needs.len(), miau_language::list(&entry.needs));
            match &entry.problem {
                Some(problem) => tr!("biy-does-not-load", level, cause = problem.detail()),
                None if self.scripted => tr!("biy-needs-script", level, count, words),
                None => tr!("biy-needs-words", level, count, words),
            }
        };
        let has_words = |entry: &Entry| {
            let words = miau_language::list(&entry.made_up);
            tr!("biy-has-words", level = entry.title(), count = entry.made_up.len(), words)
        };
        let made_up = self.with(Standing::Plays).filter(|entry| !entry.made_up.is_empty());
        paragraph(text!("biy-heading-made-up"), made_up.map(has_words).collect())?;
        paragraph(text!("biy-heading-unsupported"), self.with(Standing::Unsupported).map(unsupported).collect())?;
        let unreadable = self.with(Standing::Unreadable).flat_map(|entry| &entry.problem);
        paragraph(text!("biy-heading-unreadable"), unreadable.chain(&self.problems).map(Problem::to_string).collect())?;
        if self.scripted {
            writeln!(f, "{}", self.about_scripts())?;
        }
        match self.with(Standing::Map).count() {
            0 => {}
            count => writeln!(f, "{}", tr!("biy-maps", count))?,
        }
        write!(f, "{}: {}", self.name, self.summary())
    }
}
