//! The rule table, arranged by the noun that each rule covers.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::clauses::Clauses;
use super::language::Language;
use super::rule::Rule;
use crate::limits::Limit;
use crate::words::BuiltIn;
use crate::{Format, Noun, Properties, Property, Word};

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
    /// The latecomers that ALL includes.
    pub joined: u64,
    /// What format 1 plays by.
    nouns: Vec<NounRules>,
    /// What format 2 plays by.
    pub clauses: Clauses,
}

impl RuleTable {
    pub fn new(rules: Vec<Rule>, language: Language, joined: u64) -> Result<RuleTable, Limit> {
        let (nouns, clauses) = match language.lexicon.format {
            Format::One => (NounRules::of_each(&rules, language), Clauses::default()),
            Format::Two => (Vec::new(), Clauses::new(&rules, language, joined)?),
        };
        let signature = rules.iter().map(|rule| FxBuildHasher.hash_one(rule)).fold(0, u64::wrapping_add);
        let has_conditions = rules.iter().any(|rule| !rule.conditions.is_empty());
        Ok(RuleTable { has_conditions, signature, rules, joined, nouns, clauses })
    }

    #[inline]
    pub fn of(&self, noun: Noun) -> &NounRules {
        &self.nouns[noun.index()]
    }

    /// Whether both hold the same rules, in whatever order. Only format 2 minds how often each is there.
    pub fn says_the_same(&self, other: &RuleTable, format: Format) -> bool {
        let as_set = |table| FxHashSet::<&Rule>::from_iter(table);
        let as_often = format == Format::One || self.signature == other.signature;
        self.rules == other.rules || (as_often && as_set(&self.rules) == as_set(&other.rules))
    }
}

impl NounRules {
    fn of_each(rules: &[Rule], language: Language) -> Vec<NounRules> {
        let mut nouns = vec![NounRules::default(); language.lexicon.nouns.len()];
        nouns[Noun::TEXT.index()].given.set(Property::PUSH, true);
        for (place, rule) in (0..).zip(rules) {
            if rule.subject_negated || rule.subject == Noun::ALL {
                let covered = (0..).map(Noun).zip(&mut nouns).filter(|(noun, _)| rule.covers(*noun, language.all));
                covered.for_each(|(noun, entry)| entry.add(noun, place, rule));
            } else {
                nouns[rule.subject.index()].add(rule.subject, place, rule);
            }
        }
        for entry in nouns.iter_mut().filter(|entry| !entry.given.is_empty()) {
            entry.plain = language.lexicon.with_implied(entry.given.without(entry.denied), entry.denied);
        }
        nouns
    }

    fn add(&mut self, noun: Noun, place: u16, rule: &Rule) {
        let conditional = !rule.conditions.is_empty();
        match (rule.verb.built_in(), rule.value) {
            (_, Word::Property(property)) if !conditional => {
                let side = if rule.value_negated { &mut self.denied } else { &mut self.given };
                return side.set(property, true);
            }
            (Some(BuiltIn::Is), Word::Noun(value)) if value != noun || rule.value_negated => {
                self.given.set(Property::TRANSFORMS, true)
            }
            (Some(BuiltIn::Make) | None, _) => self.given.set(Property::ACTS, true),
            _ => {}
        }
        if conditional {
            self.given.set(Property::CONDITIONAL, true);
        }
        self.further.push(place);
    }
}
