//! A breadth-first search whose count of positions depends on the level alone, however the solver is tuned.
//!
//! Like things count as one, and a position leaves out clocks and what has fired. No kit has rules that read those.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use crate::{Entity, Input, Level, Snapshot, State};

/// Positions expanded in one call.
const SLICE: usize = 500;

pub(super) struct Census {
    pub level: Arc<Level>,
    state: State,
    /// Each with its place in `trail`.
    queue: VecDeque<(Snapshot, usize)>,
    /// For each position, the one before it and the input between them.
    trail: Vec<(usize, Input)>,
    seen: FxHashSet<u64>,
    most_positions: usize,
}

impl Census {
    pub fn new(level: Arc<Level>, most_positions: usize) -> Census {
        let state = State::new(&level);
        let (queue, trail) = ([(state.snapshot(&level), 0)].into(), vec![(0, Input::Wait)]);
        Census { queue, trail, seen: FxHashSet::from_iter([0]), level, state, most_positions }
    }

    pub fn positions(&self) -> usize {
        self.trail.len()
    }

    /// In the end it gives a shortest solution, if there is one within its positions.
    pub fn advance(&mut self) -> Option<Option<Vec<Input>>> {
        let level = &*self.level;
        for _ in 0..SLICE {
            let is_small = self.trail.len() <= self.most_positions;
            let Some((snapshot, place)) = self.queue.pop_front().filter(|_| is_small) else { return Some(None) };
            self.state.restore(level, &snapshot);
            for input in Input::ALL {
                if !self.state.step(level, input).is_accepted() {
                    continue;
                } else if self.state.won() {
                    return Some(Some(self.moves_to(place, input)));
                } else if !self.state.control_lost() && self.seen.insert(self.signature()) {
                    self.queue.push_back((self.state.snapshot(level), self.trail.len()));
                    self.trail.push((place, input));
                }
                self.state.take_back(level);
            }
        }
        None
    }

    fn moves_to(&self, place: usize, last: Input) -> Vec<Input> {
        let places = std::iter::successors(Some(place), |&place| Some(self.trail[place].0));
        let mut moves = Vec::from_iter(places.take_while(|&place| place > 0).map(|place| self.trail[place].1));
        moves.reverse();
        moves.push(last);
        moves
    }

    /// A sum over the things, less that of the start, so that their order plays no part.
    fn signature(&self) -> u64 {
        let (board, start) = (&self.state.world.board, &self.level.start);
        let of = |entity: &Entity| {
            let facing = if self.level.directed[entity.kind.noun().index()] { entity.facing as u64 } else { 0 };
            let place = u64::from(entity.kind.0) << 24 | u64::from(entity.pos.x) << 16 | u64::from(entity.pos.y) << 8;
            let marks = entity.marks.granted.0 ^ entity.marks.revoked.0.rotate_left(32);
            if entity.alive { scramble(scramble(place | facing) ^ marks) } else { 0 }
        };
        let edited = board.edited().map(|slot| of(&board[slot]).wrapping_sub(of(&start[board[slot].id as usize])));
        edited.chain(board.made().map(of)).fold(0, u64::wrapping_add)
    }
}

/// The finaliser of SplitMix64.
fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ (bits >> 30)).wrapping_add(1).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ (bits >> 31)
}
