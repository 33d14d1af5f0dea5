//! Makes a solution shorter: first by pruning whole deeds, and then by local changes. It proves nothing about the result's length.

use std::collections::VecDeque;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::expand::Worker;
use super::prune::Pruner;
use super::terms::Goal;
use crate::job::Stop;
use crate::{Game, Input, Level};

/// States that one look for a shortcut may visit.
const SHORTCUT_STATES: usize = 1500;
/// The most moves in a row that are tried left out.
const LONGEST_CUT: usize = 16;
/// Turns that all of the shortening may play, on a board of usual size. A search with a small budget has fewer.
const TURNS: u64 = 600_000;

pub(super) struct Shortener {
    level: Arc<Level>,
    goal: Goal,
    /// `None` once it is done.
    pruner: Option<Pruner>,
    worker: Worker,
    moves: Vec<Input>,
    /// The state before each move.
    trail: Vec<Vec<u8>>,
    /// The move to look at next, and how many have been looked at since the last gain.
    place: usize,
    fruitless: usize,
    turns_left: u64,
}

impl Shortener {
    pub fn new(start: &Game, goal: Goal, moves: Vec<Input>, states: u64) -> Shortener {
        let level = start.level().clone();
        let worker = Worker::new(&level);
        let trail = vec![worker.codec.key(&level, start.state())];
        let pruner = Pruner::new(&level, start.state(), &goal, &moves);
        let turns_left = TURNS.min(states) / (1 + level.start.len() as u64 / 200);
        let mut shortener =
            Shortener { level, goal, pruner, worker, moves: Vec::new(), trail, place: 0, fruitless: 0, turns_left };
        shortener.adopt(&moves);
        shortener
    }

    /// Looks at one place. Returns the moves once nothing more is gained, or there is no more time.
    pub fn advance(&mut self, stop: Stop) -> Option<Vec<Input>> {
        if let Some(mut pruner) = self.pruner.take() {
            if pruner.turns < self.turns_left / 2 && !stop() && pruner.advance(&self.level, &self.goal) {
                self.pruner = Some(pruner);
                return None;
            }
            self.turns_left = self.turns_left.saturating_sub(pruner.turns);
            self.adopt(&pruner.moves);
        }
        if self.fruitless >= self.moves.len() || self.turns_left == 0 || stop() {
            return Some(self.moves.clone());
        }
        if let Some(rest) = self.cut().or_else(|| self.shortcut()) {
            self.adopt(&rest);
            self.fruitless = 0;
        } else {
            self.place = (self.place + 1) % self.moves.len();
            self.fruitless += 1;
        }
        None
    }

    fn go_to_place(&mut self) {
        self.worker.codec.unpack(&self.level, &self.trail[self.place], &mut self.worker.state);
    }

    fn step(&mut self, input: Input) -> bool {
        self.turns_left = self.turns_left.saturating_sub(1);
        self.goal.step(&self.level, &mut self.worker.state, input)
    }

    fn key(&self) -> Vec<u8> {
        self.worker.codec.key(&self.level, &self.worker.state)
    }

    /// Replaces the moves from `place` on with `rest`, which wins.
    fn adopt(&mut self, rest: &[Input]) {
        self.moves.truncate(self.place);
        self.trail.truncate(self.place + 1);
        self.go_to_place();
        for &input in rest {
            if self.step(input) {
                self.moves.push(input);
                self.trail.push(self.key());
            }
        }
        self.trail.pop();
    }

    /// The rest of the solution with some moves at `place` left out, if that still wins.
    fn cut(&mut self) -> Option<Vec<Input>> {
        let rest = self.moves[self.place..].to_vec();
        (1..rest.len().min(LONGEST_CUT + 1)).rev().find_map(|cut| {
            self.go_to_place();
            let winning = rest[cut..].iter().position(|&input| self.step(input) && self.worker.state.won())?;
            Some(rest[cut..=cut + winning].to_vec())
        })
    }

    /// A quicker way from `place` to a later state of the solution, or to a win, and the rest from there.
    fn shortcut(&mut self) -> Option<Vec<Input>> {
        let later: FxHashMap<Vec<u8>, usize> = self.trail.iter().cloned().zip(0..).skip(self.place).collect();
        let mut seen = FxHashSet::from_iter([self.trail[self.place].clone()]);
        let mut queue = VecDeque::from([(self.trail[self.place].clone(), Vec::new())]);
        while let Some((packed, way)) =
            queue.pop_front().filter(|_| seen.len() < SHORTCUT_STATES && self.turns_left > 0)
        {
            self.worker.codec.unpack(&self.level, &packed, &mut self.worker.state);
            for &input in self.level.inputs() {
                if !self.step(input) {
                    continue;
                }
                let key = self.key();
                let joins = if self.worker.state.won() { Some(self.moves.len()) } else { later.get(&key).copied() };
                if let Some(joins) = joins.filter(|&joins| joins > self.place + way.len() + 1) {
                    return Some([&way, &[input][..], &self.moves[joins..]].concat());
                }
                if !self.worker.state.won() && !seen.contains(&key) {
                    seen.insert(key.clone());
                    queue.push_back((key, [&way, &[input][..]].concat()));
                }
                self.worker.state.take_back(&self.level);
            }
        }
        None
    }
}
