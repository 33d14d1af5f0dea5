//! One rule: one subject, one verb, one value.

use std::mem::discriminant;

use crate::level::Lexicon;
use crate::words::Operator;
use crate::{Noun, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Verb {
    Is,
    Has,
    Make,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Test {
    Lonely,
    On(Noun),
    Near(Noun),
    Facing(Noun),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Condition {
    pub test: Test,
    pub negated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule {
    pub subject: Noun,
    pub subject_negated: bool,
    pub verb: Verb,
    /// A noun or a property.
    pub value: Word,
    pub value_negated: bool,
    /// Sorted, so that equal rules compare equal.
    pub conditions: Vec<Condition>,
}

fn capitals(lexicon: &Lexicon, negated: bool, words: &[Word]) -> String {
    let not = negated.then_some(Word::Operator(Operator::Not));
    not.iter().chain(words).map(|&word| lexicon.spell(word).to_uppercase()).collect::<Vec<_>>().join(" ")
}

impl Verb {
    pub fn spell(self) -> &'static str {
        match self {
            Verb::Is => "IS",
            Verb::Has => "HAS",
            Verb::Make => "MAKE",
        }
    }
}

impl Condition {
    fn spell(self, lexicon: &Lexicon) -> String {
        let (operator, noun) = match self.test {
            Test::Lonely => return capitals(lexicon, self.negated, &[Word::Operator(Operator::Lonely)]),
            Test::On(noun) => (Operator::On, noun),
            Test::Near(noun) => (Operator::Near, noun),
            Test::Facing(noun) => (Operator::Facing, noun),
        };
        capitals(lexicon, self.negated, &[Word::Operator(operator), Word::Noun(noun)])
    }
}

impl Rule {
    /// Whether its subject covers entities of `noun`, where `all` is what ALL stands for.
    pub fn covers(&self, noun: Noun, all: &[Noun]) -> bool {
        let named = if self.subject == Noun::ALL { all.binary_search(&noun).is_ok() } else { self.subject == noun };
        if self.subject_negated { !named && noun != Noun::TEXT } else { named }
    }

    pub fn spell_subject(&self, lexicon: &Lexicon) -> String {
        capitals(lexicon, self.subject_negated, &[Word::Noun(self.subject)])
    }

    pub fn spell_value(&self, lexicon: &Lexicon) -> String {
        capitals(lexicon, self.value_negated, &[self.value])
    }

    /// LONELY, ON, NEAR and then FACING, each by its spelling, which unlike a noun's number is the same in every level.
    pub fn spell_conditions(&self, lexicon: &Lexicon) -> Vec<String> {
        let spell_sorted = |alike: &[Condition]| {
            let mut spelled: Vec<String> = alike.iter().map(|each| each.spell(lexicon)).collect();
            spelled.sort();
            spelled
        };
        let alike = self.conditions.chunk_by(|one, next| discriminant(&one.test) == discriminant(&next.test));
        alike.flat_map(spell_sorted).collect()
    }

    /// The rule as a sentence, such as `LONELY ROCK ON ICE IS NOT PUSH`.
    pub fn spell(&self, lexicon: &Lexicon) -> String {
        let conditions = self.spell_conditions(lexicon);
        let (before, after) = conditions.split_at(self.conditions.partition_point(|each| each.test == Test::Lonely));
        let parts = [
            before.join(" AND "),
            self.spell_subject(lexicon),
            after.join(" AND "),
            self.verb.spell().into(),
            self.spell_value(lexicon),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
