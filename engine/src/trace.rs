//! What a turn notes down, step by step, for a modder who asks why.

use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;

use crate::board::Entity;
use crate::rewrite::Numbers;
use crate::{Dir, Pos};

#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    pub steps: Vec<TraceStep>,
    /// The steps for which there was no more room.
    pub left_out: usize,
    /// The entries of the record that the steps so far cover, and the entities that they hold.
    pub entries: u32,
    pub entities: usize,
}

/// One run of a pass, one firing of a reaction, or what the word rules did between two of those.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TraceStep {
    /// As records spell it. `None` for the word rules.
    pub rule: Option<Arc<str>>,
    /// It is one of the level's hidden rules, which a player must not be shown.
    #[serde(rename = "hidden")]
    pub is_hidden: bool,
    pub matches: Vec<TracedMatch>,
    /// The matches for which there was no more room.
    pub matches_left_out: usize,
    /// The entries of the turn's record that belong to it.
    pub seqs: Range<u32>,
    /// The board after it, as it differs from the level's start.
    #[serde(skip)]
    pub(crate) edited: Vec<Entity>,
    #[serde(skip)]
    pub(crate) made: Vec<Entity>,
    #[serde(skip)]
    pub(crate) numbers: Numbers,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TracedMatch {
    /// The [`crate::why::PatternRule::index`] of the rule. `None` for a reaction.
    pub rule: Option<usize>,
    pub cells: Vec<Pos>,
    /// The way that `>` points, if that matters to the rule.
    pub direction: Option<Dir>,
    /// Each in a few words, such as "rock at (1, 0) is destroyed".
    pub changes: Vec<String>,
    /// Why it was not applied, if it was not.
    pub skipped: Option<String>,
}
