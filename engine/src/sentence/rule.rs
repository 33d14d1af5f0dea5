//! One rule: one subject, one verb, one value.

use crate::lexicon::Lexicon;
use crate::words::{BuiltIn, Operator, Reads};
use crate::{Format, Noun, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Condition {
    pub word: Operator,
    /// `None` for a condition that stands before the subject.
    pub argument: Option<Word>,
    pub negated: bool,
    pub argument_negated: bool,
    /// It is a further argument of the condition before it. Format 1 makes each argument a condition of its own.
    pub continues: bool,
}

impl Condition {
    pub fn is_invented(&self) -> bool {
        matches!(self.word, Operator::Invented(_))
    }

    pub fn reads(&self, what: Reads) -> bool {
        self.word.built_in().is_some_and(|word| word.reads(what))
    }

    /// Each condition, with all its arguments.
    pub fn grouped(conditions: &[Condition]) -> impl Iterator<Item = &[Condition]> {
        conditions.chunk_by(|_, next| next.continues)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rule {
    pub subject: Noun,
    pub subject_negated: bool,
    pub verb: Operator,
    /// A noun, a property or a note.
    pub value: Word,
    pub value_negated: bool,
    /// Those before the subject come first. Format 1 sorts them, so that equal rules compare equal.
    pub conditions: Vec<Condition>,
}

fn capitals(lexicon: &Lexicon, negated: bool, words: &[Word]) -> String {
    let not = negated.then_some(Word::Operator(BuiltIn::Not));
    not.iter().chain(words).map(|&word| lexicon.spell(word).to_uppercase()).collect::<Vec<_>>().join(" ")
}

fn spell_condition(parts: &[Condition], lexicon: &Lexicon) -> String {
    let argument = |part: &Condition| Some(capitals(lexicon, part.argument_negated, &[part.argument?]));
    let arguments = Vec::from_iter(parts.iter().filter_map(argument)).join(" AND ");
    let Condition { word, negated, .. } = parts[0];
    let is = if word.needs_is() { " IS" } else { "" };
    format!("{}{is} {arguments}", capitals(lexicon, negated, &[word.into()])).trim_end().into()
}

impl Rule {
    /// Whether its subject covers entities of `noun`, where `all` is what ALL stands for.
    pub fn covers(&self, noun: Noun, all: &[Noun]) -> bool {
        let named = if self.subject == Noun::ALL { all.binary_search(&noun).is_ok() } else { self.subject == noun };
        if self.subject_negated { !named && noun.is_ordinary() } else { named }
    }

    pub fn spell_subject(&self, lexicon: &Lexicon) -> String {
        capitals(lexicon, self.subject_negated, &[Word::Noun(self.subject)])
    }

    pub fn spell_verb(&self, lexicon: &Lexicon) -> String {
        capitals(lexicon, false, &[self.verb.into()])
    }

    pub fn spell_value(&self, lexicon: &Lexicon) -> String {
        capitals(lexicon, self.value_negated, &[self.value])
    }

    /// As they were written. Format 1 has LONELY, ON, NEAR and then FACING, each by its spelling, which unlike a noun's
    /// number is the same in every level.
    pub fn spell_conditions(&self, lexicon: &Lexicon) -> Vec<String> {
        let spell_sorted = |alike: &[Condition]| {
            let mut spelled: Vec<String> =
                Condition::grouped(alike).map(|each| spell_condition(each, lexicon)).collect();
            if lexicon.format == Format::One {
                spelled.sort();
            }
            spelled
        };
        let alike = self.conditions.chunk_by(|one, next| one.word == next.word);
        alike.flat_map(spell_sorted).collect()
    }

    /// The rule as a sentence, such as `LONELY ROCK ON ICE IS NOT PUSH`.
    pub fn spell(&self, lexicon: &Lexicon) -> String {
        let conditions = self.spell_conditions(lexicon);
        let (before, after) = conditions.split_at(self.conditions.partition_point(|each| each.argument.is_none()));
        let parts = [
            before.join(" AND "),
            self.spell_subject(lexicon),
            after.join(" AND "),
            self.spell_verb(lexicon),
            self.spell_value(lexicon),
        ];
        parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}
