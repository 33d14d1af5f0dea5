//! What a search is asked, what it may use, and what it answers.

use miau_language::text;

use super::event::Event;
use crate::program::ReactionSet;
use crate::{Input, Level, State};

/// What a search may use.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// It gives up once it has stored this many; the last batch may take it a little over.
    pub states: u64,
    pub memory_bytes: u64,
    pub threads: usize,
}

impl Budget {
    /// This many states, in 1 GB, on one thread.
    pub const fn states(states: u64) -> Budget {
        Budget { states, memory_bytes: 1 << 30, threads: 1 }
    }
}

/// Which solutions count.
#[derive(Clone, Debug, Default)]
pub struct Goal {
    /// Find a shortest one. Of several, it is the first in the order up, right, down, left, wait.
    pub optimal: bool,
    /// None longer than this; it implies `optimal`.
    pub max_moves: Option<usize>,
    /// None in which a turn changes the rule table.
    pub keep_rules: bool,
    /// None in which one of these hidden rules fires.
    pub(crate) avoid: ReactionSet,
    /// None in which one of these happens.
    pub(crate) forbidden: Vec<Event>,
    /// Only those in which this happens.
    pub(crate) required: Option<Event>,
}

impl Goal {
    pub fn any() -> Goal {
        Goal::default()
    }

    pub fn shortest() -> Goal {
        Goal { optimal: true, ..Goal::default() }
    }

    pub fn within(self, moves: usize) -> Goal {
        Goal { max_moves: Some(moves), ..self }
    }

    pub fn keeping_rules(self) -> Goal {
        Goal { keep_rules: true, ..self }
    }

    /// No solution in which a hidden rule with one of these places fires.
    pub fn avoiding(mut self, hidden_rules: impl IntoIterator<Item = usize>) -> Goal {
        hidden_rules.into_iter().for_each(|rule| self.avoid.add(rule));
        self
    }

    /// Plays a turn. False, with the state as it was, if the turn is refused or this goal forbids it.
    #[inline]
    pub(super) fn step(&self, level: &Level, state: &mut State, input: Input) -> bool {
        if !state.step(level, input).is_accepted() {
            return false;
        }
        let changed_rules = || {
            state
                .last_turn()
                .table_before
                .as_ref()
                .is_some_and(|before| !before.says_the_same(&state.world.table, level.format()))
        };
        let forbidden = (self.keep_rules && changed_rules())
            || (level.program.hidden > 0 && state.last_turn().fired.meets(&self.avoid))
            || self.forbidden.iter().any(|event| event.has_just_happened(state))
            || self.required.as_ref().is_some_and(|event| {
                state.world.counters.is_flagged |= event.has_just_happened(state);
                state.won() && !state.world.counters.is_flagged
            });
        if forbidden {
            state.take_back(level);
        }
        !forbidden
    }

    /// Whether a wait would change the board, or win.
    pub(super) fn changes_by_itself(&self, level: &Level, state: &mut State) -> bool {
        if !self.step(level, state, Input::Wait) {
            return false;
        }
        let board = &state.world.board;
        let changes = state.won()
            || board.changed().next().is_some()
            || board.former_entities().any(|(slot, former)| board[slot] != *former);
        state.take_back(level);
        changes
    }
}

/// Why a search gave up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shortfall {
    Stopped,
    States,
    Memory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The moves have been replayed, and win. `optimal` means that they are known to be as few as can be.
    Solved {
        moves: Vec<Input>,
        optimal: bool,
    },
    /// Every state that the goal allows was seen, and none wins.
    Unsolvable,
    GaveUp(Shortfall),
}

impl Answer {
    pub fn moves(&self) -> Option<&[Input]> {
        if let Answer::Solved { moves, .. } = self { Some(moves) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Proved,
    Refuted,
    Unknown,
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = match self {
            Verdict::Proved => text!("search-verdict-proved"),
            Verdict::Refuted => text!("search-verdict-refuted"),
            Verdict::Unknown => text!("search-verdict-unknown"),
        };
        std::fmt::Display::fmt(&name, f)
    }
}

impl From<&Answer> for Verdict {
    fn from(answer: &Answer) -> Verdict {
        match answer {
            Answer::Solved { .. } => Verdict::Proved,
            Answer::Unsolvable => Verdict::Refuted,
            Answer::GaveUp(_) => Verdict::Unknown,
        }
    }
}
