//! Runs a rule set's steps, and keeps what each one sees up to date, so that no step has to remember that.

use super::context::{Needed, Refusal, RuleSet, Sees, Step, Turn};
use super::holds;
use crate::Level;
use crate::limits::Limit;
use crate::words::{BuiltIn, Class};

/// An entry of a rule set's list.
pub(super) const fn step<R>(sees: Sees, run: fn(&mut Turn<R>) -> Result<(), Refusal>, needed: Needed) -> Step<R> {
    Step { sees, run, needed }
}

/// The steps that this level needs. What a step that is left out would have seen, the next one sees.
pub(super) fn needed_by<R: RuleSet>(level: &Level) -> impl Iterator<Item = Step<R>> {
    let is_condition = |word: &BuiltIn| matches!(word.class(), Class::Prefix | Class::Infix(_));
    let has_conditions = !level.patterns.conditions.is_empty()
        || BuiltIn::all(level.format()).filter(is_condition).any(|word| level.lexicon.mentions(word));
    let mut owed = Sees::Nothing;
    R::STEPS.iter().filter_map(move |&Step { sees, run, needed }| {
        owed = owed.max(sees);
        let is_needed = match needed {
            Needed::Always => true,
            Needed::ForReactions => !level.program.is_empty(),
            Needed::ForPatterns => !level.patterns.is_empty(),
            Needed::ForPasses(moment) => level.patterns.has(moment),
            Needed::ForWords(words) => words.iter().any(|&word| level.lexicon.mentions(word)),
        };
        let sees = if owed == Sees::Conditions && !has_conditions { Sees::Nothing } else { owed };
        owed = if is_needed { Sees::Nothing } else { owed };
        is_needed.then_some(Step { sees, run, needed })
    })
}

#[inline(always)]
pub(super) fn run<R: RuleSet>(turn: &mut Turn<R>, steps: &[Step<R>]) -> Result<(), Refusal> {
    for step in steps {
        catch_up(turn, step.sees)?;
        (step.run)(turn)?;
    }
    Ok(())
}

/// Each part is skipped if nothing calls for it.
#[inline(always)]
pub(super) fn catch_up<R: RuleSet>(turn: &mut Turn<R>, sees: Sees) -> Result<(), Limit> {
    if sees == Sees::Nothing {
        return Ok(());
    }
    if sees == Sees::Sentences && R::must_read(turn) {
        read_sentences(turn)?;
    }
    if turn.table.has_conditions {
        R::update_conditions(turn)?;
    }
    if turn.level.program.has_holds() && sees == Sees::Sentences {
        holds::update(turn)?;
    }
    Ok(())
}

pub(super) fn read_sentences<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    turn.events.read_sentences = true;
    R::read_sentences(turn)?;
    turn.board.needs_scan = false;
    Ok(())
}
