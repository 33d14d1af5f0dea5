//! Trees of niches, which share attention out evenly at each of their levels.
//!
//! A niche is all that has some features in common, and its children tell that apart by one more. So a kind of state that
//! comes in endless variety, such as a crowd that is YOU, gets only the share of its one niche.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::binary_heap::PeekMut;

use hashbrown::hash_table::{Entry, HashTable};

use super::archive::NodeId;
use super::traits::{log, mix};
use crate::random::Mulberry32;

pub(super) type NicheId = u32;

/// It has no state of its own, like every fork.
pub(super) const ROOT: NicheId = 0;

/// The chance, in percent, that a choice ends at a niche though it has children.
const STOPS_SHORT: usize = 35;
/// What the cost of a niche's recent state rises by each time that the niche is chosen, so that other states get their turn.
const AGEING: i32 = 6;

/// A state with its cost.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub node: NodeId,
    pub cost: i32,
}

struct Niche {
    key: u64,
    best: Candidate,
    recent: Candidate,
    /// The work that was done from here, and the states that fell in.
    attention: u32,
    /// As its parent's queue has it. Entries with another rank are stale.
    queued_rank: i32,
    /// Its place in `queues`, or 0 if it has no children.
    queue: u32,
    is_fork: bool,
}

impl Niche {
    /// Lower is sooner. Attention counts for far more than cost, since a solution often has to give up freedom.
    fn rank(&self) -> i32 {
        40 * log(self.attention.saturating_add(8)) + if self.is_fork { 0 } else { self.best.cost }
    }
}

pub(super) struct Niches {
    niches: Vec<Niche>,
    by_key: HashTable<NicheId>,
    queues: Vec<BinaryHeap<Reverse<(i32, NicheId)>>>,
    queued: u64,
    /// The state that is being filed, and whether some niche has taken it.
    pub newcomer: Candidate,
    pub is_taken: bool,
}

impl Default for Niches {
    fn default() -> Niches {
        let none = Candidate { node: 0, cost: 0 };
        let root = Niche { key: 0, best: none, recent: none, attention: 0, queued_rank: 0, queue: 0, is_fork: true };
        let (niches, queues) = (vec![root], vec![BinaryHeap::new()]);
        Niches { niches, by_key: HashTable::new(), queues, queued: 0, newcomer: none, is_taken: false }
    }
}

impl Niches {
    fn find_or_add(&mut self, parent: NicheId, feature: u64, is_fork: bool) -> NicheId {
        let (key, niches) = (mix(feature, parent.into()), &mut self.niches);
        match self.by_key.entry(key, |&known| niches[known as usize].key == key, |&known| niches[known as usize].key) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(free) => {
                let none = Candidate { node: 0, cost: i32::MAX };
                make_room(niches, 1);
                niches.push(Niche {
                    key,
                    best: none,
                    recent: none,
                    attention: 0,
                    queued_rank: i32::MAX,
                    queue: 0,
                    is_fork,
                });
                *free.insert(niches.len() as NicheId - 1).get()
            }
        }
    }

    fn queue_if_sooner(&mut self, parent: NicheId, id: NicheId) {
        let rank = self.niches[id as usize].rank();
        if rank < self.niches[id as usize].queued_rank {
            self.niches[id as usize].queued_rank = rank;
            if self.niches[parent as usize].queue == 0 {
                self.niches[parent as usize].queue = self.queues.len() as u32;
                make_room(&mut self.queues, 1);
                self.queues.push(BinaryHeap::new());
            }
            self.queues[self.niches[parent as usize].queue as usize].push(Reverse((rank, id)));
            self.queued += 1;
        }
    }

    /// Offers the newcomer to a line of niches, one for each feature, and returns the last. They hang from a fork of `parent`,
    /// which is one of several ways to tell its states apart. Each fork gets the same attention.
    pub fn file_path<const N: usize>(&mut self, parent: NicheId, fork: u64, features: [u64; N]) -> NicheId {
        let id = self.find_or_add(parent, fork, true);
        if self.niches[id as usize].queue == 0 {
            self.queue_if_sooner(parent, id);
        }
        features.into_iter().fold(id, |niche, feature| self.file(niche, feature))
    }

    fn file(&mut self, parent: NicheId, feature: u64) -> NicheId {
        let id = self.find_or_add(parent, feature, false);
        let niche = &mut self.niches[id as usize];
        niche.attention = niche.attention.saturating_add(1);
        if self.newcomer.cost < niche.recent.cost {
            (niche.recent, self.is_taken) = (self.newcomer, true);
            if self.newcomer.cost < niche.best.cost {
                niche.best = self.newcomer;
                self.queue_if_sooner(parent, id);
            }
        }
        id
    }

    /// Goes down from the root by the niches that are most due, notes them in `path`, and gives a state of the last.
    pub fn choose(&mut self, dice: &mut Mulberry32, path: &mut Vec<NicheId>) -> NodeId {
        let mut at = ROOT;
        while self.niches[at as usize].is_fork || !dice.percent(STOPS_SHORT) {
            let Some(child) = self.most_due_under(at) else { break };
            path.push(child);
            at = child;
        }
        let niche = &mut self.niches[at as usize];
        niche.recent.cost = niche.recent.cost.saturating_add(AGEING);
        if dice.one_in(2) { niche.best.node } else { niche.recent.node }
    }

    fn most_due_under(&mut self, parent: NicheId) -> Option<NicheId> {
        let queue = &mut self.queues[self.niches[parent as usize].queue as usize];
        loop {
            let mut first = queue.peek_mut()?;
            let Reverse((rank, id)) = *first;
            let niche = &mut self.niches[id as usize];
            if rank != niche.queued_rank {
                PeekMut::pop(first);
            } else if niche.rank() > rank {
                niche.queued_rank = niche.rank();
                *first = Reverse((niche.queued_rank, id));
            } else {
                return Some(id);
            }
        }
    }

    pub fn charge(&mut self, path: &[NicheId], work: u32) {
        for &id in path {
            self.niches[id as usize].attention = self.niches[id as usize].attention.saturating_add(work);
        }
    }

    pub fn bytes(&self) -> u64 {
        // A queue has its header, a first allocation, and up to twice the room that its entries need.
        let queues = self.queues.capacity() as u64 * 72 + self.queued * 12;
        (self.niches.capacity() * size_of::<Niche>() + self.by_key.allocation_size()) as u64 + queues
    }
}

/// Doubling would leave up to half of the memory unused.
pub(super) fn make_room<T>(list: &mut Vec<T>, more: usize) {
    if list.capacity() - list.len() < more {
        list.reserve_exact(list.len() / 4 + more + 256);
    }
}
