//! Whether each hidden rule can give two pieces of evidence without the level being won.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::terms::Budget;
use super::walk::{Tried, Walk, WalkEnd};
use crate::job::{Job, Stop};
use crate::program::ReactionSet;
use crate::{Level, Outcome, State};

#[derive(Clone)]
pub(super) struct Evidence {
    /// For each hidden rule, how many different move histories end in its tell, up to 2.
    pub pieces: Vec<u8>,
    pub fired: ReactionSet,
    /// The rules that fired in a turn which was refused as too complex. Their fault is that, and no lack of evidence.
    pub refused: ReactionSet,
    /// Every history was accounted for.
    pub complete: bool,
}

impl Evidence {
    pub fn is_enough(&self) -> bool {
        self.pieces.iter().all(|&pieces| pieces >= 2)
    }

    fn see(&mut self, Tried { outcome, state, .. }: Tried) -> ControlFlow<()> {
        if let Outcome::TooComplex(_) = outcome {
            state.last_turn().fired.iter().for_each(|rule| self.refused.add(rule));
        }
        if !outcome.is_accepted() {
            return ControlFlow::Continue(());
        }
        state.last_turn().fired.iter().for_each(|rule| self.fired.add(rule));
        for rule in state.last_turn().told.iter().filter(|_| !state.won()) {
            self.pieces.get_mut(rule).into_iter().for_each(|pieces| *pieces = (*pieces + 1).min(2));
        }
        if self.is_enough() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Expands each state twice, once for each of the first two histories that reach it.
pub(super) struct Discovery {
    walk: Walk,
    evidence: Evidence,
}

impl Discovery {
    pub fn new(level: &Arc<Level>, budget: Budget) -> Discovery {
        let fired = State::new(level).world.counters.life.fired;
        let evidence =
            Evidence { pieces: vec![0; level.program.hidden], fired, refused: ReactionSet::default(), complete: false };
        Discovery { walk: Walk::new(level, budget, 2), evidence }
    }
}

impl Job for Discovery {
    type Output = Evidence;

    fn step(&mut self, stop: Stop) -> Option<Evidence> {
        let end = self.walk.advance(stop, |tried| self.evidence.see(tried))?;
        Some(Evidence { complete: matches!(end, WalkEnd::Complete), ..self.evidence.clone() })
    }

    fn progress(&self) -> u64 {
        self.walk.meter.states
    }
}
