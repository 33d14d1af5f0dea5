//! The player's hypotheses.

use std::collections::BTreeSet;

use miau_engine::inference::{Hypothesis, Standing, Trial, Witness};
use miau_engine::{Game, Property};
use miau_language::tr;

/// Such as `supported` or `confirmed by you, but contradicted`.
pub fn verdict(witness: &Witness, hypothesis: &Hypothesis) -> String {
    match (hypothesis.confirmed, witness.standing(hypothesis)) {
        (true, Standing::Contradicted) => tr!("verdict-confirmed-but-contradicted"),
        (true, _) => tr!("verdict-confirmed"),
        (false, standing) => standing.to_string(),
    }
}

pub fn trial(trial: &Trial) -> String {
    tr!("verdict-trial", is_for = trial.supports, life = trial.life, turn = trial.turn, seen = trial.seen)
}

/// What a guess can be about: what is in view now or was at the start, and what was touched. Never a hidden thing.
pub fn nouns_seen(game: &Game, witness: &Witness) -> BTreeSet<String> {
    let (level, start) = (game.level(), Game::new(game.level().clone()));
    let visible = game.state().entities().chain(start.state().entities()).filter(|(entity, properties)| {
        !entity.kind.is_word() && !properties.has(Property::HIDDEN) && !properties.has(Property::YOU)
    });
    visible.map(|(entity, _)| level.lexicon.name(entity.kind).to_string()).chain(witness.touched().cloned()).collect()
}
