//! All of a player's progress as one file, to take to another machine or browser.

use std::collections::{BTreeMap, BTreeSet};

use miau_language::tr;
use serde::{Deserialize, Serialize};

use super::records::{DailyResult, LevelProgress, Overview};
use super::{FORMAT, LEVELS, Progress, ProgressWriter, file_of};
use crate::store::document::{Saved, Unreadable, parse};

/// The name that is offered for it.
pub const PROGRESS_FILE: &str = "miau-progress.json";
const KIND: &str = "miau progress";
const NEWEST: u32 = 1;
/// Some fifty years of a level a day.
const MOST_LEVELS: usize = 20_000;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Transfer {
    kind: String,
    format: u32,
    overview: Overview,
    /// By the stem of the level's own file, which says whose it is.
    levels: BTreeMap<String, LevelProgress>,
    /// By the date.
    daily: BTreeMap<String, DailyResult>,
}

fn stem_of(file: &str) -> Option<&str> {
    let stem = file.rsplit('/').next()?.strip_suffix(".json")?;
    let fits = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    ((17..=57).contains(&stem.len()) && stem.chars().all(fits)).then_some(stem)
}

impl Progress {
    /// The keys of the levels that only a save of format 1 may have, by the stems of their files.
    fn old_keys(&self) -> BTreeMap<String, &String> {
        self.old.keys().filter_map(|key| Some((stem_of(&file_of(key))?.to_owned(), key))).collect()
    }

    fn file_with_stem(&self, stem: &str, old_keys: &BTreeMap<String, &String>) -> Saved<LevelProgress> {
        let initial = old_keys.get(stem).map(|key| self.old.level(key)).unwrap_or_default();
        Saved::open_at(self.storage.clone(), format!("{LEVELS}/{stem}.json"), FORMAT, initial)
    }

    /// It has what a full disk has not taken too, so it is a way to rescue that.
    pub fn to_file(&self) -> Vec<u8> {
        let (old_keys, listed) = (self.old_keys(), self.storage.list(LEVELS));
        let stems = BTreeSet::from_iter(
            listed.iter().filter_map(|name| stem_of(name)).chain(old_keys.keys().map(String::as_str)),
        );
        let stored = |stem: &str| (stem.to_owned(), LevelProgress::clone(&self.file_with_stem(stem, &old_keys)));
        let mut levels = BTreeMap::from_iter(stems.into_iter().map(stored));
        for (key, file) in self.levels.borrow().iter().filter(|(_, file)| !file.is_written()) {
            levels.extend(stem_of(&file_of(key)).map(|stem| (stem.to_owned(), LevelProgress::clone(file))));
        }
        let (overview, daily) =
            (Overview::clone(&self.overview()), self.latest_dailies(usize::MAX).into_iter().collect());
        serde_json::to_vec(&Transfer { kind: KIND.into(), format: NEWEST, overview, levels, daily })
            .expect("it is plain data")
    }
}

impl ProgressWriter {
    /// Whether these bytes are what [`Progress::to_file`] gives, in any version.
    pub fn is_file(bytes: &[u8]) -> bool {
        parse::<Transfer>(bytes, u32::MAX).is_ok_and(|read| read.kind == KIND)
    }

    /// Merges such a file into this progress. Returns a line for the player, or what is wrong.
    pub fn load_file(&self, bytes: &[u8]) -> Result<String, String> {
        let read = match parse::<Transfer>(bytes, NEWEST) {
            Ok(read) if read.kind != KIND => Err(tr!("transfer-other-kind")),
            Ok(read) if read.levels.len() > MOST_LEVELS => Err(tr!("transfer-too-many-levels", most = MOST_LEVELS)),
            Ok(read) => Ok(read),
            Err(Unreadable::Newer) => Err(tr!("transfer-newer")),
            Err(Unreadable::Damaged(damage)) => Err(tr!("transfer-damaged", damage)),
        }?;
        if let Some(stem) = read.levels.keys().find(|stem| stem_of(&format!("{stem}.json")) != Some(stem)) {
            return Err(tr!("transfer-bad-level", name = miau_engine::data::quoted(stem)));
        }
        self.flush();
        let (old_keys, mut new_wins) = (self.old_keys(), 0);
        for (stem, theirs) in read.levels {
            let mut file = self.file_with_stem(&stem, &old_keys);
            let (was_solved, mut merged) = (file.is_solved(), LevelProgress::clone(&file));
            merged.absorb(&theirs);
            if merged != *file && !file.update(move |own| own.absorb(&theirs)) {
                self.reload();
                return Err(tr!("transfer-partly-loaded", reason = file.failure().unwrap_or_default()));
            }
            new_wins += usize::from(merged.is_solved() && !was_solved);
        }
        let known = BTreeMap::from_iter(self.latest_dailies(usize::MAX));
        for (date, result) in
            read.daily.into_iter().filter(|(date, it)| known.get(date).is_none_or(|own| it.moves < own.moves))
        {
            date.parse().into_iter().for_each(|date| self.note_daily(date, result.clone()));
        }
        self.update_overview(move |overview| overview.absorb(&read.overview));
        self.reload();
        Ok(match new_wins {
            0 => tr!("transfer-nothing-new"),
            count => tr!("transfer-loaded", count),
        })
    }
}
