//! One search over stored states, a batch at a time.
//!
//! A batch is expanded in parallel, stored in parallel by shard, and queued in its own order. Which thread did what
//! leaves no trace, so the result is the same for any number of them.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use rayon::prelude::*;

use super::codec::Codec;
use super::expand::{Child, Shared, Successors, Worker};
use super::frontier::{Features, Frontier};
use super::store::{SHARDS, Shard, StateId, Store, shard_of};
use super::team::Team;
use super::terms::{Budget, Goal, Shortfall};
use crate::job::Stop;
use crate::{Game, Input, Level};

/// Large batches keep threads busy, and small ones return sooner. A search that may grow large gets the large ones.
const BATCH_SIZES: RangeInclusive<u64> = 2048..=32_768;
const BATCHES_PER_BUDGET: u64 = 128;
/// Parents that a thread takes at a time.
const STRETCH: usize = 128;
/// Bytes of packed state, plus entities, that a parent is expected to have. Heavier ones come in smaller batches.
const WEIGHT_PER_PARENT: u64 = 96;

pub(super) enum End {
    Won(Vec<Input>),
    Exhausted,
    Short(Shortfall),
}

pub(super) struct Search {
    level: Arc<Level>,
    goal: Goal,
    budget: Budget,
    store: Store,
    frontier: Frontier,
    batch: Vec<StateId>,
    team: Team<Worker>,
}

impl Search {
    pub fn new(start: &Game, goal: Goal, budget: Budget, mut frontier: Frontier) -> Search {
        let (level, mut store) = (start.level().clone(), Store::default());
        if let Some(first) = store.insert(&Codec::new(&level).key(&level, start.state()), StateId::NONE) {
            frontier.push(first, &[]);
        }
        Search { level, goal, budget, store, frontier, batch: Vec::new(), team: Team::new(budget.threads) }
    }

    pub fn states(&self) -> u64 {
        self.store.len()
    }

    pub fn novelty_of(&self) -> Option<Features> {
        self.frontier.novelty_of()
    }

    pub fn bytes(&self) -> u64 {
        self.store.bytes() + self.frontier.bytes()
    }

    /// No solution has this many moves, or fewer.
    pub fn ruled_out(&self) -> usize {
        self.frontier.depth()
    }

    /// Does one batch. `share` is the part of the budget that other searches have left it.
    pub fn advance(&mut self, share: Budget, stop: Stop) -> Option<End> {
        let (states, batch_size) = (self.states(), self.batch_size());
        self.frontier.pop(batch_size, &mut self.batch);
        if self.batch.is_empty() || self.goal.max_moves.is_some_and(|most| self.frontier.depth() >= most) {
            return Some(End::Exhausted);
        }
        if states >= share.states {
            return Some(End::Short(Shortfall::States));
        }
        if self.bytes() + self.headroom(self.batch.len()) > share.memory_bytes.min(Store::MOST_BYTES) {
            return Some(End::Short(Shortfall::Memory));
        }
        self.team.grow_with(states);
        let team = std::mem::replace(&mut self.team, Team::new(0));
        let end = team.enter(|| self.work_off_batch(&team, stop));
        self.team = team;
        end
    }

    fn work_off_batch(&mut self, team: &Team<Worker>, stop: Stop) -> Option<End> {
        let batches = self.expand(team, stop);
        if let Some(found) = batches.iter().find(|found| found.stopped || found.win.is_some()) {
            return Some(
                found
                    .win
                    .map_or(End::Short(Shortfall::Stopped), |(parent, input)| End::Won(self.moves_to(parent, input))),
            );
        }
        self.store_children(team.threads(), &batches);
        for (found, child) in batches.iter().flat_map(|found| found.children.iter().map(move |child| (found, child))) {
            let id = StateId(child.stored_as.load(Relaxed));
            if id != StateId::NONE {
                self.frontier.push(id, found.features(child));
            }
        }
        None
    }

    /// It depends only on the budget of states and on what is stored. Small batches early on keep a best-first search sharp.
    fn batch_size(&self) -> usize {
        let states = self.states();
        let weight = self.store.record_bytes() / states + self.level.start.len() as u64;
        let largest = (self.budget.states / BATCHES_PER_BUDGET).clamp(*BATCH_SIZES.start(), *BATCH_SIZES.end());
        let sharp = if self.novelty_of().is_some() { states / 64 } else { largest };
        sharp.min(largest * WEIGHT_PER_PARENT / weight).clamp(1, largest) as usize
    }

    /// What the next batch may reserve on top of what is held: grown tables, arenas and queues, and its children.
    fn headroom(&self, batch_size: usize) -> u64 {
        let children = self.level.inputs().len() * batch_size;
        let features = self.novelty_of().map_or(0, |_| 8 * self.level.start.len() as u64);
        let child_bytes = 64 + features + 4 * self.store.record_bytes() / self.states();
        self.store.growth_for(children)
            + self.store.record_bytes() / 64
            + self.frontier.bytes()
            + children as u64 * child_bytes
    }

    fn expand(&self, team: &Team<Worker>, stop: Stop) -> Vec<Successors> {
        let shared =
            Shared { level: &self.level, store: &self.store, goal: &self.goal, novelty_of: self.novelty_of(), stop };
        let stretch = match team.threads() {
            1 => self.batch.len(),
            threads => self.batch.len().div_ceil(4 * threads).min(STRETCH),
        };
        let stretches = self.batch.chunks(stretch).collect();
        team.map(stretches, || Worker::new(shared.level), |worker, parents| worker.expand(shared, parents))
    }

    fn store_children(&mut self, threads: usize, batches: &[Successors]) {
        let store_in = |first: usize, shards: &mut [Shard]| {
            let (place, count) = (|child: &Child| shard_of(child.hash).wrapping_sub(first), shards.len());
            let children = batches.iter().flat_map(|found| found.children.iter().map(move |child| (found, child)));
            for (found, child) in children.filter(|(_, child)| place(child) < count) {
                if let Some(id) = shards[place(child)].insert(child.hash, found.packed(child), child.parent) {
                    child.stored_as.store(id.0, Relaxed);
                }
            }
        };
        if threads == 1 || self.batch.len() <= STRETCH {
            return store_in(0, &mut self.store.shards);
        }
        let share = SHARDS.div_ceil(threads);
        self.store.shards.par_chunks_mut(share).enumerate().for_each(|(index, shards)| store_in(index * share, shards));
    }

    /// Inputs are not stored: each is found again by trying them all on the state before it.
    fn moves_to(&self, parent: StateId, last: Input) -> Vec<Input> {
        let (level, Worker { state, codec }) = (&*self.level, &mut Worker::new(&self.level));
        let trail = self.store.trail(parent);
        let input_between = |pair: &[StateId]| {
            let leads_on = |&input: &Input| {
                codec.unpack(level, self.store.packed(pair[0]), state);
                self.goal.step(level, state, input) && codec.key(level, state) == self.store.packed(pair[1])
            };
            level.inputs().iter().copied().find(leads_on).expect("a state was reached from its parent")
        };
        trail.windows(2).map(input_between).chain([last]).collect()
    }
}
