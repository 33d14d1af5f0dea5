//! The rule table, arranged by the noun that each rule covers.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::language::Language;
use super::rule::Rule;
use crate::words::BuiltIn;
use crate::{Noun, Properties, Property, Word};

/// What the rules say about the entities of one noun.
#[derive(Clone, Debug, Default)]
pub(crate) struct NounRules {
    /// From rules without conditions.
    pub given: Properties,
    pub denied: Properties,
    /// The properties of an entity that has no mark and meets no condition.
    pub plain: Properties,
    /// The rules with conditions or a noun as value, by their place in the table.
    pub further: Vec<u16>,
}

#[derive(Clone, Debug)]
pub(crate) struct RuleTable {
    pub rules: Vec<Rule>,
    pub has_conditions: bool,
    /// A hash of the rules that ignores their order.
    pub signature: u64,
    nouns: Vec<NounRules>,
}

impl RuleTable {
    pub fn new(rules: Vec<Rule>, language: Language) -> RuleTable {
        let mut nouns = vec![NounRules::default(); language.lexicon.nouns.len()];
        nouns[Noun::TEXT.index()].given.set(Property::PUSH, true);
        for (place, rule) in (0..).zip(&rules) {
            if rule.subject_negated || rule.subject == Noun::ALL {
                let covered = (0..).map(Noun).zip(&mut nouns).filter(|(noun, _)| rule.covers(*noun, language.all));
                covered.for_each(|(noun, entry)| entry.add(noun, place, rule));
            } else {
                nouns[rule.subject.index()].add(rule.subject, place, rule);
            }
        }
        for entry in &mut nouns {
            entry.plain = language.lexicon.with_implied(entry.given.without(entry.denied), entry.denied);
        }
        let signature = rules.iter().map(|rule| FxBuildHasher.hash_one(rule)).fold(0, u64::wrapping_add);
        RuleTable { has_conditions: rules.iter().any(|rule| !rule.conditions.is_empty()), signature, rules, nouns }
    }

    #[inline]
    pub fn of(&self, noun: Noun) -> &NounRules {
        &self.nouns[noun.index()]
    }

    /// Whether both hold the same rules, in whatever order and number.
    pub fn says_the_same(&self, other: &RuleTable) -> bool {
        let as_set = |table| FxHashSet::<&Rule>::from_iter(table);
        self.rules == other.rules || as_set(&self.rules) == as_set(&other.rules)
    }
}

impl NounRules {
    fn add(&mut self, noun: Noun, place: u16, rule: &Rule) {
        let conditional = !rule.conditions.is_empty();
        match (rule.verb, rule.value) {
            (_, Word::Property(property)) if !conditional => {
                let side = if rule.value_negated { &mut self.denied } else { &mut self.given };
                return side.set(property, true);
            }
            (BuiltIn::Is, Word::Noun(value)) if value != noun || rule.value_negated => {
                self.given.set(Property::TRANSFORMS, true)
            }
            (BuiltIn::Make, _) => self.given.set(Property::MAKES, true),
            _ => {}
        }
        if conditional {
            self.given.set(Property::CONDITIONAL, true);
        }
        self.further.push(place);
    }
}
