//! Which stored states a search expands next.

use std::collections::VecDeque;

use super::store::StateId;

/// Counters of features, shared by hash. A clash only makes a state look less new than it is.
const COUNTERS: usize = 1 << 20;
const RANKS: usize = 128;

pub(super) enum Frontier {
    /// In the order of discovery. `depth` is that of the first `left_at_depth` states in the queue.
    BreadthFirst { queue: VecDeque<StateId>, depth: usize, left_at_depth: usize },
    /// Those whose rarest feature has been seen least come first. Nothing is dropped, so it too is a proof.
    Novelty { ranks: Vec<VecDeque<StateId>>, seen: Vec<u32> },
}

impl Frontier {
    pub fn breadth_first() -> Frontier {
        Frontier::BreadthFirst { queue: VecDeque::new(), depth: 0, left_at_depth: 1 }
    }

    pub fn novelty() -> Frontier {
        Frontier::Novelty { ranks: vec![VecDeque::new(); RANKS], seen: vec![0; COUNTERS] }
    }

    pub fn wants_features(&self) -> bool {
        matches!(self, Frontier::Novelty { .. })
    }

    #[inline]
    pub fn push(&mut self, id: StateId, features: &[u32]) {
        match self {
            Frontier::BreadthFirst { queue, .. } => queue.push_back(id),
            Frontier::Novelty { ranks, seen } => {
                let count = |feature: &u32| {
                    let counter = &mut seen[*feature as usize % COUNTERS];
                    std::mem::replace(counter, counter.saturating_add(1))
                };
                ranks[rank_of(features.iter().map(count).min().unwrap_or(0))].push_back(id);
            }
        }
    }

    /// Replaces `batch` with up to `most` states. In breadth-first order they are all equally deep.
    pub fn pop(&mut self, most: usize, batch: &mut Vec<StateId>) {
        batch.clear();
        match self {
            Frontier::BreadthFirst { queue, depth, left_at_depth } => {
                if *left_at_depth == 0 {
                    (*depth, *left_at_depth) = (*depth + 1, queue.len());
                }
                batch.extend(queue.drain(..most.min(*left_at_depth)));
                *left_at_depth -= batch.len();
            }
            Frontier::Novelty { ranks, .. } => {
                for rank in ranks {
                    batch.extend(rank.drain(..rank.len().min(most - batch.len())));
                }
            }
        }
    }

    /// Breadth-first, the moves that lead to the last batch. Every shallower state has been expanded.
    pub fn depth(&self) -> usize {
        if let Frontier::BreadthFirst { depth, .. } = self { *depth } else { 0 }
    }

    pub fn bytes(&self) -> u64 {
        let entries = match self {
            Frontier::BreadthFirst { queue, .. } => queue.capacity(),
            Frontier::Novelty { ranks, seen } => seen.len() + ranks.iter().map(VecDeque::capacity).sum::<usize>(),
        };
        4 * entries as u64
    }
}

/// Small counts keep their order exactly; larger ones are grouped, four ranks to each doubling.
fn rank_of(count: u32) -> usize {
    let coarse = count.checked_ilog2().unwrap_or(0).saturating_sub(2);
    (4 * coarse + (count >> coarse)) as usize
}
