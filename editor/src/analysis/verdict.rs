//! The solver's word on a draft, with the checks of `miau check`.

use std::sync::Arc;

use miau_engine::check::Findings;
use miau_engine::solver::Answer;
use miau_language::tr;

use super::route::Route;

/// What every level needs, and this one does not have yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Missing {
    /// Nothing is YOU at the start.
    pub player: bool,
    /// It has no word that wins.
    pub goal: bool,
}

#[derive(Clone, Debug)]
pub enum Verdict {
    /// The level does not load.
    Invalid,
    /// It loads, and as it is a map, there is nothing to prove.
    Map,
    Searching,
    /// It cannot be won, for a reason that every level has while it is being begun.
    Unfinished(Missing),
    Answered {
        answer: Answer,
        route: Option<Arc<Route>>,
        /// `None` while the other checks still run.
        findings: Option<Arc<Findings>>,
    },
}

impl Verdict {
    /// Whether all searches have ended.
    pub fn is_final(&self) -> bool {
        matches!(self, Verdict::Invalid | Verdict::Map | Verdict::Unfinished(_)) || self.findings().is_some()
    }

    pub fn answer(&self) -> Option<&Answer> {
        if let Verdict::Answered { answer, .. } = self { Some(answer) } else { None }
    }

    pub fn route(&self) -> Option<&Arc<Route>> {
        if let Verdict::Answered { route, .. } = self { route.as_ref() } else { None }
    }

    pub fn findings(&self) -> Option<&Findings> {
        if let Verdict::Answered { findings, .. } = self { findings.as_deref() } else { None }
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&match self {
            Verdict::Invalid => tr!("editor-verdict-invalid"),
            Verdict::Unfinished(_) => tr!("editor-verdict-unfinished"),
            Verdict::Map => tr!("editor-verdict-map"),
            Verdict::Searching => tr!("editor-verdict-searching"),
            Verdict::Answered { answer: Answer::Solved { moves, .. }, .. } => {
                tr!("editor-verdict-solvable", count = moves.len())
            }
            Verdict::Answered { answer: Answer::Unsolvable, .. } => tr!("editor-verdict-unsolvable"),
            Verdict::Answered { answer: Answer::GaveUp(_), .. } => tr!("editor-verdict-gave-up"),
        })
    }
}
