//! One search over stored states, a batch at a time.
//!
//! A batch is expanded in parallel, stored in parallel by shard, and queued in its own order. Which thread did what
//! leaves no trace, so the result is the same for any number of them.

use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex};

use rayon::prelude::*;

use super::expand::{Child, Shared, Successors, Worker};
use super::frontier::{Features, Frontier};
use super::store::{SHARDS, Shard, StateId, Store, shard_of};
use super::terms::{Budget, Goal, Shortfall};
use crate::job::Stop;
use crate::{Game, Input, Level};

/// Large batches keep threads busy, and small ones return sooner. A search that may grow large gets the large ones.
const BATCH_SIZES: RangeInclusive<u64> = 2048..=32_768;
const BATCHES_PER_BUDGET: u64 = 128;
/// Parents that a thread takes at a time.
const STRETCH: usize = 128;
/// Until a search has this many states, starting threads costs more than it saves.
const WORTH_THREADS: u64 = 5000;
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
    worker: Worker,
    team: Option<Arc<ThreadTeam>>,
}

struct ThreadTeam {
    pool: rayon::ThreadPool,
    /// By thread. Each is made on its own thread, and only ever locked by it.
    workers: Vec<Mutex<Option<Box<Worker>>>>,
}

impl Search {
    pub fn new(start: &Game, goal: Goal, budget: Budget, mut frontier: Frontier) -> Search {
        let (level, mut store) = (start.level().clone(), Store::default());
        let worker = Worker::new(&level);
        if let Some(first) = store.insert(&worker.codec.key(&level, start.state()), StateId::NONE) {
            frontier.push(first, &[]);
        }
        Search { level, goal, budget, store, frontier, batch: Vec::new(), worker, team: None }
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

    pub fn advance(&mut self, stop: Stop) -> Option<End> {
        let (states, batch_size) = (self.states(), self.batch_size());
        self.frontier.pop(batch_size, &mut self.batch);
        if self.batch.is_empty() || self.goal.max_moves.is_some_and(|most| self.frontier.depth() >= most) {
            return Some(End::Exhausted);
        }
        if states >= self.budget.states {
            return Some(End::Short(Shortfall::States));
        }
        if self.bytes() + self.headroom(self.batch.len()) > self.budget.memory_bytes.min(Store::MOST_BYTES) {
            return Some(End::Short(Shortfall::Memory));
        }
        if self.team.is_none() && self.budget.threads > 1 && states >= WORTH_THREADS {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(self.budget.threads).build();
            let workers = (0..self.budget.threads).map(|_| Mutex::default()).collect();
            self.team = pool.ok().map(|pool| ThreadTeam { pool, workers }.into());
        }
        match self.team.clone() {
            // Entering the pool once for the whole batch spares its threads from sleeping between the steps.
            Some(team) => team.pool.install(|| self.work_off_batch(stop)),
            None => self.work_off_batch(stop),
        }
    }

    fn work_off_batch(&mut self, stop: Stop) -> Option<End> {
        let batches = self.expand(stop);
        if let Some(found) = batches.iter().find(|found| found.stopped || found.win.is_some()) {
            return Some(
                found
                    .win
                    .map_or(End::Short(Shortfall::Stopped), |(parent, input)| End::Won(self.moves_to(parent, input))),
            );
        }
        self.store_children(&batches);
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

    fn expand(&mut self, stop: Stop) -> Vec<Successors> {
        let shared =
            Shared { level: &self.level, store: &self.store, goal: &self.goal, novelty_of: self.novelty_of(), stop };
        let Some(team) = self.team.as_ref().filter(|_| self.batch.len() > 1) else {
            return vec![self.worker.expand(shared, &self.batch)];
        };
        let expand_stretch = |parents: &[StateId]| {
            let mut own =
                team.workers[rayon::current_thread_index().unwrap_or(0)].lock().expect("no worker has panicked");
            own.get_or_insert_with(|| Worker::new(shared.level).into()).expand(shared, parents)
        };
        let stretch = self.batch.len().div_ceil(4 * team.workers.len()).min(STRETCH);
        self.batch.par_chunks(stretch).with_max_len(1).map(expand_stretch).collect()
    }

    fn store_children(&mut self, batches: &[Successors]) {
        let store_in = |first: usize, shards: &mut [Shard]| {
            let (place, count) = (|child: &Child| shard_of(child.hash).wrapping_sub(first), shards.len());
            let children = batches.iter().flat_map(|found| found.children.iter().map(move |child| (found, child)));
            for (found, child) in children.filter(|(_, child)| place(child) < count) {
                if let Some(id) = shards[place(child)].insert(child.hash, found.packed(child), child.parent) {
                    child.stored_as.store(id.0, Relaxed);
                }
            }
        };
        match self.team.as_ref().filter(|_| self.batch.len() > STRETCH) {
            Some(team) => {
                let share = SHARDS.div_ceil(team.workers.len());
                let shares = self.store.shards.par_chunks_mut(share).enumerate();
                shares.for_each(|(index, shards)| store_in(index * share, shards));
            }
            None => store_in(0, &mut self.store.shards),
        }
    }

    /// Inputs are not stored: each is found again by trying them all on the state before it.
    fn moves_to(&mut self, parent: StateId, last: Input) -> Vec<Input> {
        let (level, Worker { state, codec }) = (&*self.level, &mut self.worker);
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
