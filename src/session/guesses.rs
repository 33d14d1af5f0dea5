//! What a player can do to their list of hypotheses.

use miau_engine::inference::{Hypothesis, Witness};

/// An edit names a guess by what it says and not by its place, so it can also be applied to a list that another copy of
/// the game has changed.
#[derive(Clone, Debug)]
pub enum GuessEdit {
    Add(Hypothesis),
    Replace { old: Hypothesis, new: Hypothesis },
    Confirm(Hypothesis),
    Drop(Hypothesis),
}

impl GuessEdit {
    pub(super) fn apply(&self, witness: &mut Witness) {
        let says_the_same = |one: &Hypothesis, other: &Hypothesis| one.to_string() == other.to_string();
        match self {
            GuessEdit::Add(new) => witness.propose(new.clone()),
            GuessEdit::Replace { old, new } => {
                witness.hypotheses.retain(|known| !says_the_same(known, old));
                witness.propose(new.clone());
            }
            GuessEdit::Confirm(chosen) => {
                witness.hypotheses.iter_mut().for_each(|known| known.confirmed |= says_the_same(known, chosen));
            }
            GuessEdit::Drop(chosen) => witness.hypotheses.retain(|known| !says_the_same(known, chosen)),
        }
    }
}
