//! Looks for wins that go against what a level's author has stated in `intended`.

use std::sync::Arc;

use super::event::Event;
use super::stages::Solver;
use super::terms::{Answer, Budget, Goal, Verdict};
use crate::data::Path;
use crate::job::{Boxed, done, then};
use crate::level::{Claim, Demand};
use crate::{Input, Level, State};

/// Whether one rule of `intended` holds for every win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Intent {
    pub demand: Demand,
    pub sentence: String,
    /// `Unknown` says that no win against it was found, which is no proof.
    pub verdict: Verdict,
    /// A win that goes against it.
    pub moves: Option<Vec<Input>>,
    pub path: Path,
}

/// A `known` solution spares the search if it is a counter-example itself. The budget is for each rule.
pub fn check_intent(level: &Arc<Level>, known: Vec<Vec<Input>>, budget: Budget) -> Boxed<Vec<Intent>> {
    level.claims.iter().cloned().fold(done(Vec::new()), |so_far, claim| {
        let (level, known) = (level.clone(), known.clone());
        then(so_far, move |mut intents: Vec<Intent>| {
            let goal = against(&claim);
            let mut wins = known.into_iter().chain(intents.iter().filter_map(|earlier| earlier.moves.clone()));
            let search: Boxed<Answer> = match wins.find(|moves| meets(&level, &goal, moves)) {
                Some(moves) => done(Answer::Solved { moves, optimal: false }),
                None => Box::new(Solver::from_start(&level, goal, budget)),
            };
            then(search, move |answer| {
                intents.push(Intent {
                    demand: claim.demand,
                    sentence: claim.text,
                    verdict: match answer {
                        Answer::Solved { .. } => Verdict::Refuted,
                        Answer::Unsolvable => Verdict::Proved,
                        Answer::GaveUp(_) => Verdict::Unknown,
                    },
                    moves: answer.moves().map(Vec::from),
                    path: claim.path,
                });
                done(intents)
            })
        })
    })
}

fn against(claim: &Claim) -> Goal {
    let rule = claim.rule.clone();
    match claim.demand {
        Demand::Forms => Goal { forbidden: vec![Event::Forms(rule)], ..Goal::any() },
        Demand::Breaks => Goal { forbidden: vec![Event::Breaks(rule)], ..Goal::any() },
        Demand::Never => Goal { required: Some(Event::Forms(rule)), ..Goal::any() },
    }
}

fn meets(level: &Level, goal: &Goal, moves: &[Input]) -> bool {
    let mut state = State::new(level);
    moves.iter().all(|&input| goal.step(level, &mut state, input)) && state.won()
}
