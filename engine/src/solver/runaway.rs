//! Looks for a turn that is refused as too complex.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::terms::Budget;
use super::walk::{Tried, Walk, WalkEnd};
use crate::job::{Job, Stop};
use crate::{Input, Level, Limit, Outcome};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runaway {
    /// As few as can be. The last one is refused.
    pub moves: Vec<Input>,
    pub limit: Limit,
    /// The places in the level's program of the reactions that kept that turn going.
    pub(crate) reactions: Vec<usize>,
    /// Names the pass of patterns that did, if one did.
    pub(crate) blame: Option<String>,
}

/// Gives `None` if there is no such turn, or none within the budget.
pub fn find_runaway(level: &Arc<Level>, budget: Budget) -> impl Job<Output = Option<Runaway>> + use<> {
    RunawaySearch(Walk::new(level, budget, 1), level.clone())
}

struct RunawaySearch(Walk, Arc<Level>);

impl Job for RunawaySearch {
    type Output = Option<Runaway>;

    fn step(&mut self, stop: Stop) -> Option<Self::Output> {
        let see = |Tried { outcome, state, input, from }: Tried| {
            let Outcome::TooComplex(limit) = outcome else { return ControlFlow::Continue(()) };
            let events = state.last_turn();
            let reactions = if limit == Limit::Rounds { events.fired_late } else { events.fired };
            let blame = events.patterns.runaway.map(|_| events.describe(limit, &self.1));
            ControlFlow::Break((
                from,
                Runaway { moves: vec![input], limit, reactions: reactions.iter().collect(), blame },
            ))
        };
        Some(match self.0.advance(stop, see)? {
            WalkEnd::Found((from, last)) => {
                Some(Runaway { moves: [self.0.moves_to(from), last.moves].concat(), ..last })
            }
            WalkEnd::Complete | WalkEnd::GaveUp => None,
        })
    }

    fn progress(&self) -> u64 {
        self.0.meter.states
    }
}
