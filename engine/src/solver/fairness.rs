//! Whether a level's hidden rules are fair, by search on the real engine. Budgets count states, never seconds.

use std::sync::Arc;

use serde::Serialize;

use super::discovery::{Discovery, Evidence};
use super::relevance::rules_matter;
use super::stages::Solver;
use super::terms::{Answer, Budget, Goal, Verdict};
use crate::job::{Boxed, done, then};
use crate::{Input, Level};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fairness {
    /// Some input sequence wins.
    pub solvable: Verdict,
    /// Every hidden rule can give two pieces of evidence without the level being won.
    pub discoverable: Verdict,
    /// Some sequence wins with no hidden rule firing.
    pub blind_route: Verdict,
    /// Without the hidden rules the shortest length differs, or a shortest solution then fails on the real level.
    pub rules_matter: Verdict,
    /// The length of the shortest blind route.
    pub blind_moves: Option<usize>,
    /// The places of the rules that cannot be discovered, and of those that can never fire, where that is proved.
    #[serde(skip)]
    pub undiscoverable: Vec<usize>,
    #[serde(skip)]
    pub never_fire: Vec<usize>,
}

/// All four verdicts. `solved` is the answer of a search for a solution to `level`.
pub fn fairness(level: &Arc<Level>, solved: &Answer, budget: Budget) -> Boxed<Fairness> {
    let (level, solved) = (level.clone(), solved.clone());
    then(Discovery::new(&level, budget), move |evidence| {
        let no_rule_fires = Goal::shortest().avoiding(0..level.program.hidden);
        then(Solver::from_start(&level, no_rule_fires, budget), move |blind| {
            then(rules_matter(&level, &solved, budget), move |matter| {
                done(Fairness::new(&solved, &evidence, &blind, matter))
            })
        })
    })
}

impl Fairness {
    fn new(solved: &Answer, evidence: &Evidence, blind: &Answer, rules_matter: Verdict) -> Fairness {
        let proved_of = |is_lacking: &dyn Fn(usize) -> bool| {
            (0..evidence.pieces.len())
                .filter(|&rule| evidence.complete && !evidence.refused.has(rule) && is_lacking(rule))
                .collect()
        };
        Fairness {
            solvable: solved.into(),
            discoverable: match evidence.is_enough() {
                true => Verdict::Proved,
                false if evidence.complete => Verdict::Refuted,
                false => Verdict::Unknown,
            },
            blind_route: blind.into(),
            rules_matter,
            blind_moves: blind.moves().map(<[Input]>::len),
            undiscoverable: proved_of(&|rule| evidence.pieces[rule] < 2),
            never_fire: proved_of(&|rule| !evidence.fired.has(rule)),
        }
    }
}
