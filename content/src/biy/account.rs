//! What became of each level of a pack.

use std::fmt;

use miau_engine::Problem;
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
        let (levels, play) = (if all == 1 { "level" } else { "levels" }, if playing == 1 { "plays" } else { "play" });
        format!("{playing} of {all} {levels} {play}.")
    }

    fn about_scripts(&self) -> String {
        let mut named = self.scripts[..self.scripts.len().min(SCRIPTS_NAMED)].join(", ");
        if self.scripts.len() > SCRIPTS_NAMED {
            named += &format!(" and {} more", self.scripts.len() - SCRIPTS_NAMED);
        }
        let which = if named.is_empty() { "they did not come with it" } else { &named };
        format!("The pack uses Lua scripts ({which}). MIAU never runs them, so any level may play differently here.")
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

fn the_words(words: &[String]) -> String {
    format!("the {} {}", if words.len() == 1 { "word" } else { "words" }, words.join(", "))
}

impl fmt::Display for Account {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut paragraph = |heading: &str, lines: Vec<String>| match lines.is_empty() {
            true => Ok(()),
            false => write!(f, "{heading}\n  {}\n\n", lines.join("\n  ")),
        };
        let unsupported = |entry: &Entry| match &entry.problem {
            Some(problem) => format!("{} does not load: {}", entry.title(), problem.detail()),
            None if self.scripted => format!("{} needs a script for {}", entry.title(), the_words(&entry.needs)),
            None => format!("{} needs {}", entry.title(), the_words(&entry.needs)),
        };
        let made_up = self.with(Standing::Plays).filter(|entry| !entry.made_up.is_empty());
        paragraph(
            "These levels play, with made-up properties that do nothing:",
            made_up.map(|entry| format!("{} has {}", entry.title(), the_words(&entry.made_up))).collect(),
        )?;
        paragraph(
            "These levels do not play, and are kept in unsupported/:",
            self.with(Standing::Unsupported).map(unsupported).collect(),
        )?;
        let unreadable = self.with(Standing::Unreadable).flat_map(|entry| &entry.problem);
        paragraph("These files cannot be read:", unreadable.chain(&self.problems).map(Problem::to_string).collect())?;
        if self.scripted {
            writeln!(f, "{}", self.about_scripts())?;
        }
        match self.with(Standing::Map).count() {
            0 => {}
            1 => writeln!(f, "Players find the levels on the pack's map, which is in maps/.")?,
            maps => writeln!(f, "Players find the levels on the pack's {maps} maps, which are in maps/.")?,
        }
        write!(f, "{}: {}", self.name, self.summary())
    }
}
