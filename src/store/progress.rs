//! What the player has done.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use jiff::civil::Date;
use miau_content::library::{Library, World, WorldKind};
use miau_engine::inference::Knowledge;
use miau_engine::{Game, Level, parse_moves, spell_moves};
use serde::{Deserialize, Serialize};

use super::Document;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By [`World::progress_key`].
    pub levels: BTreeMap<String, LevelProgress>,
    /// The key of the listed level that was played last.
    pub last_level: Option<String>,
    /// The id of a generated level, if that was played after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_generated: Option<String>,
    /// The words whose meaning has been shown.
    pub seen_words: BTreeSet<String>,
    /// The best result of each day's challenge, by its UTC date.
    pub daily: BTreeMap<String, DailyResult>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LevelProgress {
    /// The win in the fewest moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best: Option<Run>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_milliseconds: Option<u64>,
    /// Where the player left off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<Run>,
    #[serde(skip_serializing_if = "is_blank")]
    pub knowledge: Knowledge,
}

fn is_blank(knowledge: &Knowledge) -> bool {
    *knowledge == Knowledge::default()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Run {
    pub moves: String,
    pub milliseconds: u64,
    /// The level's fingerprint when it was played.
    pub hash: String,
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

impl Document for Progress {
    const FILE: &str = "progress.json";
    const FORMAT: u32 = 1;
}

impl Run {
    pub fn of(game: &Game, milliseconds: u64) -> Run {
        Run { moves: spell_moves(game.inputs()), milliseconds, hash: game.level().fingerprint() }
    }
}

impl LevelProgress {
    /// The game where the player left off, and the time spent on it. A level that has changed starts afresh.
    pub fn resume(&self, level: &Arc<Level>) -> (Game, u64) {
        let left_off = self.unfinished.as_ref().filter(|run| run.hash == level.fingerprint());
        let mut game = Game::new(level.clone());
        game.play_all(&left_off.and_then(|run| parse_moves(&run.moves).ok()).unwrap_or_default());
        (game, left_off.map_or(0, |run| run.milliseconds))
    }

    pub fn is_beaten_by(&self, run: &Run) -> bool {
        self.best.as_ref().is_none_or(|best| best.hash != run.hash || run.moves.len() < best.moves.len())
    }

    pub fn best_moves(&self) -> Option<usize> {
        self.best.as_ref().map(|best| best.moves.len())
    }

    /// Takes the player's knowledge, and keeps any evidence that another copy of the game has saved meanwhile.
    pub fn note_knowledge(&mut self, knowledge: &Knowledge) {
        let saved = std::mem::replace(&mut self.knowledge, knowledge.clone());
        self.knowledge.absorb(&saved);
    }

    /// Keeps what is better about a win. Records on an earlier version of the level no longer count.
    pub fn note_win(&mut self, run: &Run) {
        let standing = self.best.take().filter(|best| best.hash == run.hash);
        let time = self.best_milliseconds.filter(|_| standing.is_some());
        self.best_milliseconds = Some(time.map_or(run.milliseconds, |time| time.min(run.milliseconds)));
        self.best = standing.filter(|best| best.moves.len() <= run.moves.len()).or_else(|| Some(run.clone()));
        self.unfinished = None;
    }
}

impl Progress {
    /// Keeps a day's result, unless there is a better one.
    pub fn note_daily(&mut self, date: Date, result: &DailyResult) {
        let best = self.daily.entry(date.to_string()).or_insert_with(|| result.clone());
        if result.moves < best.moves {
            best.clone_from(result);
        }
    }

    /// Makes a level of a world the one that was played last.
    pub fn note_listed(&mut self, key: &str) {
        (self.last_level, self.last_generated) = (Some(key.into()), None);
    }

    pub fn is_unfinished(&self, key: &str) -> bool {
        self.levels.get(key).is_some_and(|level| level.unfinished.is_some())
    }

    pub fn is_solved(&self, key: &str) -> bool {
        self.levels.get(key).is_some_and(|level| level.best.is_some())
    }

    pub fn solved_in(&self, world: &World) -> usize {
        world.levels.iter().filter(|level| self.is_solved(&world.progress_key(level))).count()
    }

    /// If `world` is not open yet: the world before it, and how many more of its levels have to be solved.
    pub fn lock_on<'a>(&self, world: &World, library: &'a Library) -> Option<(&'a World, usize)> {
        let earlier = library.worlds.iter().take_while(|other| other.id != world.id);
        let gate = earlier
            .filter(|other| other.kind == world.kind)
            .last()
            .filter(|_| matches!(world.kind, WorldKind::Words | WorldKind::Hidden))?;
        let lacking = (gate.levels.len() / 2 + 1).saturating_sub(self.solved_in(gate));
        (lacking > 0 && self.solved_in(world) == 0).then_some((gate, lacking))
    }

    /// Days in a row with a solved challenge, up to today or, while that is still open, yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let is_solved = |day: &Date| self.daily.contains_key(&day.to_string());
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!is_solved(&today))).take_while(is_solved).count()
    }
}
