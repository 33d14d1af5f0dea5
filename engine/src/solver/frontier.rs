//! Which stored states a search expands next.

use std::collections::VecDeque;

use super::store::StateId;
use crate::{Entity, Property, State};

/// Counters of features, shared by hash. A clash only makes a state look less new than it is.
const COUNTERS: usize = 1 << 20;
const RANKS: usize = 128;

/// What a novelty search looks at in a state. Each feature counts apart for each rule table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Features {
    /// Each entity's kind and cell. It soon gets everything everywhere once.
    Cells,
    /// What the turn changed, and each word's cell paired with the player's. It is slower to give up on a word, and
    /// so finds the long ways round that several pushes need.
    Pairs,
}

impl Features {
    pub fn note_features(self, state: &State, features: &mut Vec<u32>) {
        let (board, setting) =
            (&state.world.board, state.world.table.signature ^ u64::from(state.gravity_reversed()) << 63);
        let feature = |detail: u64| ((setting ^ detail).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40) as u32;
        let place = |entity: &Entity| {
            1 << 28 | u64::from(entity.kind.0) << 16 | u64::from(entity.pos.y) << 8 | u64::from(entity.pos.x)
        };
        let entities = board.slots().map(|slot| &board[slot]);
        features.push(feature(0));
        match self {
            Features::Cells => features.extend(entities.map(place).map(feature)),
            Features::Pairs => {
                let player = board.holders(Property::YOU).next().map_or(0, |slot| place(&board[slot]));
                let pairs = entities.filter(|entity| entity.kind.is_word()).map(|word| player << 29 | place(word));
                features.extend(board.changed().map(place).chain(pairs).map(feature));
            }
        }
    }
}

pub(super) enum Frontier {
    /// In the order of discovery. `depth` is that of the first `left_at_depth` states in the queue.
    BreadthFirst { queue: VecDeque<StateId>, depth: usize, left_at_depth: usize },
    /// Those whose rarest feature has been seen least come first. Nothing is dropped, so it too is a proof.
    Novelty { novelty_of: Features, ranks: Vec<VecDeque<StateId>>, seen: Vec<u32> },
}

impl Frontier {
    pub fn breadth_first() -> Frontier {
        Frontier::BreadthFirst { queue: VecDeque::new(), depth: 0, left_at_depth: 1 }
    }

    pub fn novelty(novelty_of: Features) -> Frontier {
        Frontier::Novelty { novelty_of, ranks: vec![VecDeque::new(); RANKS], seen: vec![0; COUNTERS] }
    }

    /// `None` for breadth-first order.
    pub fn novelty_of(&self) -> Option<Features> {
        if let Frontier::Novelty { novelty_of, .. } = self { Some(*novelty_of) } else { None }
    }

    #[inline]
    pub fn push(&mut self, id: StateId, features: &[u32]) {
        match self {
            Frontier::BreadthFirst { queue, .. } => queue.push_back(id),
            Frontier::Novelty { ranks, seen, .. } => {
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
            Frontier::Novelty { ranks, seen, .. } => seen.len() + ranks.iter().map(VecDeque::capacity).sum::<usize>(),
        };
        4 * entries as u64
    }
}

/// Small counts keep their order exactly; larger ones are grouped, four ranks to each doubling.
fn rank_of(count: u32) -> usize {
    let coarse = count.checked_ilog2().unwrap_or(0).saturating_sub(2);
    (4 * coarse + (count >> coarse)) as usize
}
