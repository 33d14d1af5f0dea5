//! Format 2's rule table: a list in which a rule counts as often as it is there, indexed by noun.

use std::ops::Range;

use super::expand::{Clause, Expansion, expand};
use super::language::Language;
use super::rule::Rule;
use crate::limits::Limit;
use crate::words::{BuiltIn, Operator, Reads};
use crate::{Noun, Properties, Property, Word};

#[derive(Clone, Debug, Default)]
pub(crate) struct NounClauses {
    /// From clauses without conditions, with the flags that say which steps concern the noun.
    pub plain: Properties,
    /// What other clauses may give it.
    pub conditional: Properties,
    /// Whatever a clause without conditions denies it.
    pub denied: Properties,
    /// Its part of [`Clauses::list`].
    own: Range<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Clauses {
    /// By subject, each with its place in the order of the rules.
    list: Vec<(u32, Clause)>,
    nouns: Vec<NounClauses>,
    /// The properties that any noun has only under a condition.
    pub conditional: Properties,
    /// What ALL stands for.
    pub all: Vec<Noun>,
    pub members: [Vec<Noun>; 3],
    /// The verbs that any clause has, by their place in the table of words.
    verbs: u64,
    /// Something is left to chance on every turn.
    pub rolls_dice: bool,
    /// Some POWER hangs on a condition that consults other rules.
    pub has_circular_power: bool,
}

impl Clauses {
    pub(super) fn new(rules: &[Rule], language: Language, joined: u64) -> Result<Clauses, Limit> {
        let (lexicon, all) = (language.lexicon, language.all_with(joined));
        let Expansion { clauses, members } = expand(rules, lexicon, &all)?;
        let mut list: Vec<(u32, Clause)> = (0..).zip(clauses).collect();
        list.sort_unstable_by_key(|(place, clause)| (clause.subject, *place));
        let mut table =
            Clauses { nouns: vec![NounClauses::default(); lexicon.nouns.len()], all, members, ..Clauses::default() };
        for (index, (_, clause)) in (0..).zip(&mut list) {
            let noun = &mut table.nouns[clause.subject.index()];
            noun.own = if noun.own.is_empty() { index } else { noun.own.start }..index + 1;
            let word = lexicon.built_in(clause.value);
            noun.add(clause, word);
            table.conditional = table.conditional.with(noun.conditional);
            table.verbs |= verb_bit(clause.verb);
            let conditions = || clause.conditions.iter().chain(clause.unless.iter().flatten());
            use BuiltIn::{Feeling, Power, Power2, Power3, Powered, Powered2, Powered3, Seeing};
            let consults_rules = (clause.subject == Noun::EMPTY && clause.is_conditional())
                || conditions().any(|each| {
                    matches!(each.word.built_in(), None | Some(Feeling | Seeing | Powered | Powered2 | Powered3))
                });
            table.has_circular_power |= matches!(word, Some(Power | Power2 | Power3)) && consults_rules;
            table.rolls_dice |= word == Some(BuiltIn::Chill)
                || (clause.subject, word) == (Noun::LEVEL, Some(BuiltIn::Tele))
                || (clause.subject == Noun::EMPTY && word.is_some_and(|word| word.reads(Reads::Facing)))
                || conditions().any(|condition| condition.reads(Reads::Chance));
            clause.consults_rules = consults_rules;
        }
        Ok(Clauses { list, ..table })
    }

    #[inline]
    pub fn noun(&self, noun: Noun) -> &NounClauses {
        &self.nouns[noun.index()]
    }

    /// The clauses about a noun, each with its place in the order of the rules.
    #[inline]
    pub fn about(&self, noun: Noun) -> &[(u32, Clause)] {
        let own = &self.noun(noun).own;
        &self.list[own.start as usize..own.end as usize]
    }

    #[inline]
    pub fn has_verb(&self, verb: impl Into<Operator>) -> bool {
        self.verbs & verb_bit(verb.into()) != 0
    }
}

/// The verbs of mods share the last bit.
#[inline(always)]
fn verb_bit(verb: Operator) -> u64 {
    1 << verb.built_in().map_or(u64::BITS - 1, |verb| verb as u32)
}

const _: () = assert!((BuiltIn::Play as u32) < u64::BITS - 1, "every verb needs a bit");

impl NounClauses {
    fn add(&mut self, clause: &Clause, word: Option<BuiltIn>) {
        let Operator::BuiltIn(verb) = clause.verb else { return self.plain.set(Property::ACTS, true) };
        match (verb, clause.value, clause.denies) {
            (BuiltIn::Is, Word::Property(property), true) if !clause.is_conditional() => {
                self.denied.set(property, true)
            }
            (BuiltIn::Is, Word::Property(property), false) => {
                if clause.is_conditional() { &mut self.conditional } else { &mut self.plain }.set(property, true);
                self.plain.set(Property::CONDITIONAL, !self.conditional.is_empty());
                if word == Some(BuiltIn::Revert) {
                    self.plain.set(Property::TRANSFORMS, true);
                }
            }
            (BuiltIn::Is, Word::Noun(value), denies) if (value == clause.subject) == denies => {
                self.plain.set(Property::TRANSFORMS, true);
            }
            (BuiltIn::Write, _, false) => self.plain.set(Property::TRANSFORMS, true),
            (BuiltIn::Make | BuiltIn::Eat | BuiltIn::Fear | BuiltIn::Follow | BuiltIn::Play, _, false) => {
                self.plain.set(Property::ACTS, true);
            }
            _ => {}
        }
    }
}
