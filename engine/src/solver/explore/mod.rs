//! A search over ideas instead of footsteps. It finds long solutions, and proves nothing.
//!
//! It keeps an [`Archive`] of states, filed by what sets them apart. Again and again it goes back to a state whose niche has
//! had little attention, and makes an excursion from there: a few [`tactics`], played on the real turn.
//!
//! The weights and chances in these modules were tuned together on real levels; see `docs/performance.md`.
//!
//! Excursions go in batches. While threads make one, the last is filed, and all chance is seeded by an excursion's number.
//! So the result is the same for any number of threads.

mod archive;
mod excursion;
mod freedom;
mod niches;
mod spelling;
mod tactics;
mod traits;

use std::sync::Arc;

use rustc_hash::FxHashSet;

use self::archive::{Archive, Choice};
use self::excursion::{Report, Scout};
use super::search::End;
use super::sketch::Terrain;
use super::team::Team;
use super::terms::{Goal, Shortfall};
use crate::job::Stop;
use crate::random::Mulberry32;
use crate::{Game, Level};

/// Excursions that a thread takes at a time, and the most such tours in a batch.
const TOUR: usize = 8;
const MOST_TOURS: usize = 16;

pub(super) struct Explorer {
    level: Arc<Level>,
    goal: Goal,
    team: Team<Scout>,
    archive: Archive,
    /// The identities of all states that were filed.
    seen: FxHashSet<u64>,
    dice: Mulberry32,
    /// The batch that is to go next, and the one that has come back.
    chosen: Vec<Vec<Choice>>,
    returned: Vec<Report>,
    /// The turns that were played, which count as states towards a budget.
    pub turns: u64,
    /// Of the latest states that were looked at, how many in a thousand were new.
    pub freshness: u64,
}

impl Explorer {
    /// `None` for a board that is too large to sketch.
    pub fn new(start: &Game, goal: Goal, threads: usize, seed: u32) -> Option<Explorer> {
        let level = start.level().clone();
        Terrain::new(&level)?;
        let first = Scout::new(&level).report_on(&level, &goal, start.state());
        Some(Explorer {
            level,
            goal,
            team: Team::new(threads),
            archive: Archive::default(),
            seen: FxHashSet::default(),
            dice: Mulberry32::new(seed),
            chosen: Vec::new(),
            returned: vec![first],
            turns: 0,
            freshness: 1000,
        })
    }

    pub fn bytes(&self) -> u64 {
        self.archive.bytes() + 9 * self.seen.capacity() as u64 + self.team.threads() as u64 * Scout::BYTES
    }

    /// Makes one batch of excursions.
    pub fn advance(&mut self, memory_bytes: u64, stop: Stop) -> Option<End> {
        // A table that grows holds its old self and one of twice the size.
        if self.bytes() + self.bytes() * 3 / 5 > memory_bytes {
            return Some(End::Short(Shortfall::Memory));
        }
        self.team.grow_with(self.turns);
        let Explorer { level, goal, team, archive, seen, dice, chosen, returned, turns, .. } = self;
        for sighting in returned.iter_mut().flat_map(|report| &mut report.sightings) {
            sighting.is_new = seen.insert(sighting.identity);
        }
        let tours = (1 + *turns as usize / 20_000).min(MOST_TOURS);
        let (going, back) = (std::mem::take(chosen), std::mem::take(returned));
        let file_and_choose = || {
            back.iter().for_each(|report| archive.file(report));
            (0..tours).map(|_| (0..TOUR).map(|_| archive.choose(dice)).collect()).collect()
        };
        let go = || team.map(going, || Scout::new(level), |scout, tour| scout.tour(level, goal, seen, tour, stop));
        (*chosen, *returned) = team.enter(|| team.join(file_and_choose, go));

        let total = |part: fn(&Report) -> u64| self.returned.iter().map(part).sum::<u64>();
        self.turns += total(|report| report.turns);
        let fresh = 1000 * total(|report| report.sightings.len() as u64) / total(|report| report.looks).max(1);
        self.freshness = (15 * self.freshness + fresh) / 16;
        match self.returned.iter().find_map(|report| report.win.as_ref()) {
            Some((node, moves)) => Some(End::Won([&self.archive.moves_to(*node)[..], moves].concat())),
            None => stop().then_some(End::Short(Shortfall::Stopped)),
        }
    }
}
