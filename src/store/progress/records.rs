//! What the files of progress hold.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use miau_engine::inference::Knowledge;
use miau_engine::{Command, Game, Input, Level, Name, parse_moves, spell_moves};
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

    /// Adds what was done elsewhere.
    pub fn absorb(&mut self, other: &Overview) {
        if self.last_level.is_none() && self.last_generated.is_none() {
            (self.last_level, self.last_generated) = (other.last_level.clone(), other.last_generated.clone());
        }
        let further = Vec::from_iter(
            other.unfinished_generated.iter().filter(|id| !self.unfinished_generated.contains(id)).cloned(),
        );
        self.unfinished_generated.extend(further);
        self.unfinished_generated.truncate(UNFINISHED_KEPT);
        self.seen_words.extend(other.seen_words.iter().cloned());
        self.has_won |= other.has_won;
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
    /// The most that were collected in one visit.
    #[serde(skip_serializing_if = "is_zero")]
    pub bonuses: u32,
    /// What `LEVEL IS` has made of its entrance.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub became: Vec<Product>,
    /// The player has got to it on a map, or if it is a map, has been there.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_entered: bool,
    /// For a map: the column and the row of the entrance that was used last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<[u8; 2]>,
}

/// A thing that a level has turned into.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Product {
    Object(String),
    Word(String),
}

impl Product {
    /// What the game's level has turned into, each once.
    pub fn all_of(game: &Game) -> Vec<Product> {
        let names = BTreeSet::from_iter(game.state().became().iter().map(|&kind| game.level().lexicon.name(kind)));
        let product = |name: Name| if name.is_word() { Product::Word } else { Product::Object }(name.text().into());
        names.into_iter().map(product).collect()
    }

    pub fn name(&self) -> Name {
        match self {
            Product::Object(noun) => Name::object(noun),
            Product::Word(text) => Name::word(text),
        }
    }
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

fn is_blank(knowledge: &Knowledge) -> bool {
    *knowledge == Knowledge::default()
}

impl LevelProgress {
    pub fn is_solved(&self) -> bool {
        self.best.is_some() || self.won_with_other_settings
    }

    /// Adds what was done elsewhere. Where the two cannot both stay, as with a place, this one's does.
    pub fn absorb(&mut self, other: &LevelProgress) {
        let is_same_level = |best: &&Run| self.best.as_ref().is_none_or(|own| own.hash == best.hash);
        if let Some(best) = other.best.as_ref().filter(is_same_level) {
            self.best_milliseconds = self.best_milliseconds.into_iter().chain(other.best_milliseconds).min();
            self.best = self.best.take().filter(|own| own.moves.len() <= best.moves.len()).or(Some(best.clone()));
        }
        self.knowledge.absorb(&other.knowledge);
        if self.knowledge.witness.hypotheses.is_empty() {
            self.knowledge.witness.hypotheses.clone_from(&other.knowledge.witness.hypotheses);
        }
        if self.became.is_empty() {
            self.became.clone_from(&other.became);
        }
        self.won_with_other_settings |= other.won_with_other_settings;
        self.was_entered |= other.was_entered;
        self.bonuses = self.bonuses.max(other.bonuses);
        self.place = self.place.or(other.place);
        self.unfinished = self.unfinished.take().or_else(|| other.unfinished.clone());
        self.daily = self.daily.take().or_else(|| other.daily.clone());
        self.seed_word = self.seed_word.take().or_else(|| other.seed_word.clone());
    }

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
