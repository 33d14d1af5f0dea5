//! What a solution says about a puzzle: the four marks that good levels tend to have.
//!
//! The generator chooses by these figures, so a change to them would change its levels.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::record::MoveCause;
use crate::{Game, Input, Level};

/// The states that a shortest-first search has to store for the second mark.
const STATES_OF_WORDS: u64 = 5000;
const STATES_OF_HIDDEN_RULES: u64 = 500;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merits {
    pub moves: usize,
    /// Turns on which the sentences change, or a hidden rule changes something.
    pub rule_changes: usize,
    /// It breaks a sentence that it made, or restores one that it broke.
    pub has_reversal: bool,
    /// Moves after the last rule change, destruction or transformation.
    pub tail: usize,
    /// Moves that do nothing but take the player elsewhere.
    pub walking: usize,
    has_hidden_rules: bool,
}

impl Merits {
    pub fn of(level: &Arc<Level>, solution: &[Input]) -> Merits {
        let (mut game, mut changed) = (Game::new(level.clone()), BTreeSet::new());
        let has_hidden_rules = !level.file.hidden.is_empty();
        let mut merits = Merits { moves: solution.len(), has_hidden_rules, ..Merits::default() };
        for &input in solution {
            let record = game.apply(input.into());
            let mut changes =
                record.reactions.iter().any(|firing| firing.hidden_rule.is_some() && firing.tell.is_some());
            for change in record.rules_added.iter().chain(&record.rules_removed) {
                // A rule that changes twice is back where it was.
                merits.has_reversal |= !changed.insert(change.rule.text.clone());
                changes = true;
            }
            let is_event = changes || !record.destructions.is_empty() || !record.transformations.is_empty();
            merits.rule_changes += usize::from(changes);
            merits.tail = if is_event { 0 } else { merits.tail + 1 };
            merits.walking += usize::from(!is_event && record.movements.iter().all(|it| it.cause == MoveCause::You));
        }
        merits
    }

    /// How many of the four it has, if a shortest-first search stores so many states.
    pub fn marks(&self, states: u64) -> usize {
        let enough = if self.has_hidden_rules { STATES_OF_HIDDEN_RULES } else { STATES_OF_WORDS };
        let marks = [self.rule_changes >= 2, states >= enough, self.has_reversal, 4 * self.tail <= self.moves];
        marks.into_iter().filter(|&is_met| is_met).count()
    }
}
