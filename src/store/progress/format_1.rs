//! Progress of format 1, which was one file for everything.
//!
//! That file is read and never written. Each file of format 2 starts from what it says, so a level moves over when it
//! is next played, and there is no long conversion that a crash or a full disk could cut short.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use miau_engine::limits;
use miau_language::tr;
use serde::{Deserialize, Serialize};

use super::records::{DailyResult, DailyYear, LevelProgress, Overview};
use crate::calendar;
use crate::platform::Storage;
use crate::store::document::{Document, Saved, damaged_names, parse};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct OldProgress {
    levels: BTreeMap<String, LevelProgress>,
    last_level: Option<String>,
    last_generated: Option<String>,
    seen_words: BTreeSet<String>,
    daily: BTreeMap<String, DailyResult>,
}

impl Document for OldProgress {
    const FILE: &str = "progress.json";
    const FORMAT: u32 = 1;
}

impl OldProgress {
    /// Also gives what the player should be told about the file.
    pub fn open(storage: &Arc<dyn Storage>) -> (OldProgress, Option<String>) {
        let mut file = Saved::<OldProgress>::open(storage.clone());
        let unreadable =
            file.failure().map(|reason| tr!("save-unreadable", file = storage.describe(Self::FILE), reason));
        let (notice, value) = (unreadable.or(file.take_notice()), file.snapshot());
        drop(file);
        let mut progress = Arc::unwrap_or_clone(value);
        // Version 0.1.0 set a sound file aside as damaged once it had grown past the limit on text files.
        let set_aside = damaged_names(Self::FILE).map_while(|name| storage.read(&name).ok().flatten());
        for bytes in set_aside.filter(|bytes| bytes.len() > limits::FILE_BYTES) {
            parse(&bytes, Self::FORMAT).into_iter().for_each(|earlier| progress.take_in(earlier));
        }
        (progress, notice)
    }

    /// Adds what was played before this file was begun.
    fn take_in(&mut self, earlier: OldProgress) {
        for (key, then) in earlier.levels {
            self.levels.entry(key).or_insert_with(|| then.clone()).absorb(&then);
        }
        for (date, then) in earlier.daily {
            if self.daily.get(&date).is_none_or(|now| then.moves < now.moves) {
                self.daily.insert(date, then);
            }
        }
        self.seen_words.extend(earlier.seen_words);
        self.last_level = self.last_level.take().or(earlier.last_level);
    }

    pub fn overview(&self) -> Overview {
        let mut overview = Overview::default();
        let is_unfinished = |id: &&String| self.levels.get(*id).is_some_and(|level| level.unfinished.is_some());
        let generated = self.levels.keys().filter(|id| miau_engine::generate::Recipe::from_id(id).is_some());
        for id in generated.chain(&self.last_generated).filter(is_unfinished) {
            overview.note_generated(id, true);
        }
        Overview {
            last_level: self.last_level.clone(),
            last_generated: self.last_generated.clone(),
            seen_words: self.seen_words.clone(),
            has_won: self.levels.values().any(|level| level.best.is_some()),
            daily_years: self.daily.keys().filter_map(|date| year_of(date)).collect(),
            ..overview
        }
    }

    pub fn keys(&self) -> impl Iterator<Item = &String> {
        self.levels.keys()
    }

    pub fn level(&self, key: &str) -> LevelProgress {
        let level = self.levels.get(key).cloned().unwrap_or_default();
        // Format 1 did not say how a level was begun. One that has a past challenge's id is taken to be that.
        let daily = calendar::date_of(key).filter(|&date| level.unfinished.is_some() && date <= calendar::today());
        LevelProgress { daily: daily.map(|date| date.to_string()), ..level }
    }

    pub fn year(&self, year: i16) -> DailyYear {
        let days = self.daily.iter().filter(|(date, _)| year_of(date) == Some(year));
        DailyYear { days: days.map(|(date, result)| (date.clone(), result.clone())).collect() }
    }
}

fn year_of(date: &str) -> Option<i16> {
    date.parse().ok().map(jiff::civil::Date::year)
}
