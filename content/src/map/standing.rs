//! How far a player has got through a pack.

use std::collections::HashMap;

use miau_engine::catalog::Mod;
use miau_engine::level::{Gate, Tally};
use miau_engine::{LevelSource, Name};

/// What has been done in one level or map.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub is_won: bool,
    pub bonuses: u32,
    /// What `LEVEL IS` has made of it.
    pub became: Vec<Name>,
}

pub struct Standing<'a> {
    /// By id, each with its place in the pack.
    levels: HashMap<&'a str, (usize, &'a LevelSource, Record)>,
}

impl<'a> Standing<'a> {
    pub fn new(pack: &'a Mod, record: impl Fn(&LevelSource) -> Record) -> Standing<'a> {
        let entry = |(place, level): (usize, &'a LevelSource)| (level.id.as_str(), (place, level, record(level)));
        Standing { levels: pack.levels.iter().enumerate().map(entry).collect() }
    }

    pub(super) fn source(&self, id: &str) -> Option<&'a LevelSource> {
        self.levels.get(id).map(|entry| entry.1)
    }

    pub(super) fn record(&self, id: &str) -> Option<&Record> {
        self.levels.get(id).map(|entry| &entry.2)
    }

    /// Those of the ids that are the pack's puzzles, once each and in its order.
    pub(super) fn puzzles_among<'i>(&self, ids: impl Iterator<Item = &'i String>) -> Vec<&'a str> {
        let known = ids.filter_map(|id| self.levels.get(id.as_str())).filter(|entry| !entry.1.is_map());
        let by_place = std::collections::BTreeMap::from_iter(known.map(|entry| (entry.0, entry.1.id.as_str())));
        by_place.into_values().collect()
    }

    fn wins_among(&self, ids: &[&str]) -> usize {
        ids.iter().filter(|id| self.record(id).is_some_and(|record| record.is_won)).count()
    }

    /// Whether the way leads on past its entrance: a level is won, or a map is cleared. What the pack lacks blocks nobody.
    pub(super) fn is_done(&self, id: &str) -> bool {
        let is_cleared = |map: &LevelSource| {
            let own = self.puzzles_among(map.entrances().iter());
            self.wins_among(&own) >= map.cleared_at().unwrap_or(usize::MAX).min(own.len())
        };
        self.levels.get(id).is_none_or(|(_, level, record)| record.is_won || (level.is_map() && is_cleared(level)))
    }

    /// `here` are the puzzles of the map in question.
    pub fn tally(&self, counts: Tally, here: &[&str]) -> u32 {
        let all = self.levels.values();
        match counts {
            Tally::Wins => all.filter(|(_, level, record)| record.is_won && !level.is_map()).count() as u32,
            Tally::WinsHere => self.wins_among(here) as u32,
            Tally::Bonuses => all.fold(0, |sum: u32, (.., record)| sum.saturating_add(record.bonuses)),
            Tally::Maps => all.filter(|(_, level, _)| level.is_map() && self.is_done(&level.id)).count() as u32,
        }
    }

    pub(super) fn opens(&self, gate: Gate, here: &[&str]) -> bool {
        self.tally(gate.counts, here) >= gate.needs
    }
}
