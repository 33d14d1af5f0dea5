//! What the files of progress hold.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use miau_engine::inference::Knowledge;
use miau_engine::{Command, Game, Input, Level, parse_moves, spell_moves};
use serde::{Deserialize, Serialize};

/// How many generated levels the overview offers to go on with.
const UNFINISHED_KEPT: usize = 16;

/// What the menus need to know of all levels at once. Its size does not depend on how many were played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Overview {
    /// The key of the listed level that was played last.
    pub last_level: Option<String>,
    /// The id of a generated level, if that was played after it.
    pub last_generated: Option<String>,
    /// The ids of the generated levels that were left half played, the latest first.
    pub unfinished_generated: Vec<String>,
    /// The words whose meaning has been shown.
    pub seen_words: BTreeSet<String>,
    pub has_won: bool,
    /// The years that have a file of daily results.
    pub daily_years: BTreeSet<i16>,
}

impl Overview {
    /// Makes a level of a world the one that was played last.
    pub fn note_listed(&mut self, key: &str) {
        (self.last_level, self.last_generated) = (Some(key.into()), None);
    }

    pub fn note_generated(&mut self, id: &str, is_unfinished: bool) {
        self.last_generated = Some(id.into());
        self.unfinished_generated.retain(|other| other != id);
        self.unfinished_generated.splice(..0, is_unfinished.then(|| id.into()));
        self.unfinished_generated.truncate(UNFINISHED_KEPT);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelProgress {
    /// The win in the fewest moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_milliseconds: Option<u64>,
    /// It was won with a mod's setting changed. The records of that are kept under another key.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub won_with_other_settings: bool,
    /// Where the player left off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<Run>,
    /// The run that the last restart gave up. An undo at the start brings it back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before_restart: Option<Run>,
    /// The date of the Daily Challenge as which this level was begun.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    /// The word that the player typed for this level's seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed_word: Option<String>,
    #[serde(skip_serializing_if = "is_blank")]
    pub knowledge: Knowledge,
}

fn is_blank(knowledge: &Knowledge) -> bool {
    *knowledge == Knowledge::default()
}

impl LevelProgress {
    pub fn is_beaten_by(&self, run: &Run) -> bool {
        self.best.as_ref().is_none_or(|best| best.hash != run.hash || run.moves.len() < best.moves.len())
    }

    pub fn best_moves(&self) -> Option<usize> {
        self.best.as_ref().map(|best| best.moves.len())
    }

    /// Keeps what is better about a win. Records on an earlier version of the level no longer count.
    pub fn note_win(&mut self, run: &Run) {
        let standing = self.best.take().filter(|best| best.hash == run.hash);
        let time = self.best_milliseconds.filter(|_| standing.is_some());
        self.best_milliseconds = Some(time.map_or(run.milliseconds, |time| time.min(run.milliseconds)));
        self.best = standing.filter(|best| best.moves.len() <= run.moves.len()).or_else(|| Some(run.clone()));
        (self.unfinished, self.before_restart) = (None, None);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub moves: String,
    pub milliseconds: u64,
    /// The level's fingerprint when it was played.
    pub hash: String,
}

impl Run {
    pub fn of(game: &Game, milliseconds: u64) -> Run {
        Run { moves: spell_moves(game.inputs()), milliseconds, hash: game.level().fingerprint() }
    }

    /// It was played on this very version of the level.
    pub fn is_on(&self, level: &Level) -> bool {
        self.hash == level.fingerprint()
    }

    pub fn inputs(&self) -> Vec<Input> {
        let step = |command| if let Command::Step(input) = command { Some(input) } else { None };
        parse_moves(&self.moves).unwrap_or_default().into_iter().map_while(step).collect()
    }
}

/// The best result of each day's challenge in one year.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct DailyYear {
    /// By the UTC date.
    pub days: BTreeMap<String, DailyResult>,
}

impl DailyYear {
    /// Keeps a day's result, unless there is a better one.
    pub fn note(&mut self, date: Date, result: &DailyResult) {
        let best = self.days.entry(date.to_string()).or_insert_with(|| result.clone());
        if result.moves < best.moves {
            best.clone_from(result);
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct DailyResult {
    pub moves: usize,
    pub par: usize,
    /// The line to share.
    pub line: String,
}

impl DailyResult {
    pub fn of(won: &Game, line: String) -> DailyResult {
        let moves = won.inputs().len();
        DailyResult { moves, par: won.level().par().unwrap_or(moves), line }
    }
}
