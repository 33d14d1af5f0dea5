//! Sizes a candidate up before the solver sees it.
//!
//! The solver's count of states follows its encoding and its batches, which may be tuned. This search counts
//! positions in a way of its own, so whether a candidate is too large depends on the level alone. A position leaves
//! out clocks and counters, so a survey may miss a win, and proves nothing.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::FxHashSet;

use crate::{Entity, Input, Level, Snapshot, State};

/// Positions expanded in one call.
const SLICE: usize = 200;

pub(super) enum Extent {
    /// A win was met after this many moves.
    Won(usize),
    /// Every position was met, and none wins.
    Exhausted,
    /// It ran out of positions or of moves.
    TooLarge,
}

pub(super) struct Survey {
    state: State,
    /// By id.
    start: Vec<Entity>,
    /// Each with the number of moves that lead to it.
    queue: VecDeque<(Snapshot, usize)>,
    seen: FxHashSet<Vec<u16>>,
    most_positions: usize,
    most_moves: usize,
    kept_rules: Option<BTreeSet<String>>,
}

impl Survey {
    pub fn new(level: &Level, most_positions: usize, most_moves: usize) -> Survey {
        let state = State::new(level);
        Survey {
            start: state.entities().map(|(entity, _)| *entity).collect(),
            queue: [(state.snapshot(level), 0)].into(),
            seen: FxHashSet::default(),
            kept_rules: None,
            state,
            most_positions,
            most_moves,
        }
    }

    /// The same survey, without the turns that change a rule.
    pub fn keeping_rules(self, level: &Level) -> Survey {
        Survey { kept_rules: Some(self.rules(level)), ..self }
    }

    pub fn advance(&mut self, level: &Level) -> Option<Extent> {
        let mut position = Vec::new();
        for _ in 0..SLICE {
            let Some((snapshot, moves)) = self.queue.pop_front() else { return Some(Extent::Exhausted) };
            if moves >= self.most_moves || self.seen.len() > self.most_positions {
                return Some(Extent::TooLarge);
            }
            self.state.restore(level, &snapshot);
            for input in Input::ALL {
                if !self.state.step(level, input).is_accepted() {
                    continue;
                }
                self.describe(&mut position);
                if !self.state.control_lost() && (self.state.won() || !self.seen.contains(&position)) {
                    self.seen.insert(position.clone());
                    if self.kept_rules.as_ref().is_none_or(|kept| *kept == self.rules(level)) {
                        if self.state.won() {
                            return Some(Extent::Won(moves + 1));
                        }
                        self.queue.push_back((self.state.snapshot(level), moves + 1));
                    }
                }
                self.state.take_back(level);
            }
        }
        None
    }

    fn rules(&self, level: &Level) -> BTreeSet<String> {
        self.state.rules(level).into_iter().map(|rule| rule.text).collect()
    }

    /// Each entity that has moved, changed its kind or changed its marks, and how many entities there are.
    fn describe(&self, position: &mut Vec<u16>) {
        position.clear();
        let mut living = 0;
        for (entity, _) in self.state.entities() {
            living += 1;
            let start = self.start.get(entity.id as usize).unwrap_or(entity);
            let changes = u16::from(entity.kind != start.kind) | u16::from(entity.marks != start.marks) << 1;
            if changes != 0 || entity.pos != start.pos {
                position.extend([entity.id as u16, u16::from_le_bytes([entity.pos.x, entity.pos.y]), changes]);
            }
        }
        position.push(living);
    }
}
