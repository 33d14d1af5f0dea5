//! The rule table as people and records see it: equal rules merged, each with the words that spell it.

use rustc_hash::{FxHashMap, FxHashSet};
use serde::Serialize;

use super::language::Language;
use super::rule::Rule;
use super::scan::{Axis, Scanner};
use crate::board::Board;
use crate::words::{BuiltIn, Operator};
use crate::{Format, Noun, Word};

/// One place where a rule stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Occurrence {
    /// The words of this rule alone, in reading order. Empty for a given rule.
    pub source_ids: Vec<u32>,
    /// `None` for a given rule.
    pub axis: Option<Axis>,
    /// The words of its whole sentence, ANDs and other subjects and values included.
    #[serde(skip)]
    pub sentence_ids: std::sync::Arc<[u32]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct RuleRecord {
    pub subject: String,
    pub verb: String,
    pub predicate: String,
    pub conditions: Vec<String>,
    /// Those of the first occurrence.
    pub source_ids: Vec<u32>,
    pub axis: Option<Axis>,
    pub occurrences: Vec<Occurrence>,
    /// The whole rule as a sentence. Two records are the same rule if this is the same.
    pub text: String,
    /// Other rules leave it without any effect.
    pub overruled: bool,
}

/// Reads the rules of a board that is within the limits.
pub(crate) fn read_book(language: Language, board: &Board) -> Vec<RuleRecord> {
    let mut merged: Vec<(Rule, Vec<Occurrence>)> = Vec::new();
    let mut places_of: FxHashMap<Rule, usize> = FxHashMap::default();
    let mut seen = FxHashSet::default();
    let mut add = |rule: Rule, occurrence: Occurrence| {
        let place = *places_of.entry(rule.clone()).or_insert(merged.len());
        if place == merged.len() {
            merged.push((rule, Vec::new()));
        }
        // Readings that differ elsewhere in the run find the same words again.
        if seen.insert((place, occurrence.source_ids.clone())) {
            merged[place].1.push(occurrence);
        }
    };
    for rule in language.given {
        add(rule.clone(), Occurrence { source_ids: Vec::new(), axis: None, sentence_ids: [].into() });
    }
    board.reset_effort();
    let scanned = Scanner::default().scan(board, language.lexicon, |rule, places, reading, axis| {
        let ids = |words| reading.tiles_of(words).iter().map(|&tile| board[tile].id);
        let own = [places.prefix, places.subject, places.conditions, places.verb..places.verb + 1, places.value];
        let source_ids = own.into_iter().flat_map(ids).collect();
        add(rule, Occurrence { source_ids, axis: Some(axis), sentence_ids: ids(places.sentence).collect() });
        Ok(())
    });
    debug_assert!(scanned.is_ok(), "the turn that led here scanned the same board");

    let overruling = Overruling::new(merged.iter().map(|(rule, _)| rule), language);
    let record = |(rule, occurrences): &(Rule, Vec<Occurrence>)| RuleRecord {
        subject: rule.spell_subject(language.lexicon),
        verb: rule.spell_verb(language.lexicon),
        predicate: rule.spell_value(language.lexicon),
        conditions: rule.spell_conditions(language.lexicon),
        source_ids: occurrences[0].source_ids.clone(),
        axis: occurrences[0].axis,
        occurrences: occurrences.clone(),
        text: rule.spell(language.lexicon),
        overruled: overruling.silences(rule),
    };
    merged.iter().map(record).collect()
}

/// The rules that can silence others: those with a negated value, and `X IS X`.
struct Overruling<'a> {
    language: Language<'a>,
    by_value: FxHashMap<(Operator, Word, bool), Vec<&'a Rule>>,
}

impl<'a> Overruling<'a> {
    fn new(rules: impl Iterator<Item = &'a Rule>, language: Language<'a>) -> Overruling<'a> {
        let mut by_value: FxHashMap<_, Vec<_>> = FxHashMap::default();
        rules.for_each(|rule| by_value.entry((rule.verb, rule.value, rule.value_negated)).or_default().push(rule));
        Overruling { language, by_value }
    }

    fn silences(&self, rule: &Rule) -> bool {
        let all = self.language.all;
        let said = |noun: Noun, verb: Operator, value: Word, negated: bool| {
            let applies = |other: &&Rule| {
                other.covers(noun, all) && other.conditions.iter().all(|each| rule.conditions.contains(each))
            };
            self.by_value.get(&(verb, value, negated)).is_some_and(|others| others.iter().any(applies))
        };
        let silenced_for = |noun: Noun| {
            let own = Word::Noun(noun);
            let transforms = match (rule.verb, rule.value) {
                (Operator::BuiltIn(BuiltIn::Is), Word::Noun(value)) => value != noun && value.group().is_none(),
                (verb, _) => verb == BuiltIn::Write,
            };
            let (stays, vanishes) =
                (said(noun, BuiltIn::Is.into(), own, false), said(noun, BuiltIn::Is.into(), own, true));
            let is_kept =
                if self.language.lexicon.format == Format::One { stays || vanishes } else { stays && !vanishes };
            said(noun, rule.verb, rule.value, true) || (transforms && is_kept)
        };
        let nouns = [Noun::TEXT, Noun::EMPTY].into_iter().chain(self.language.lexicon.nouns().map(|(noun, _)| noun));
        let mut covered = nouns.filter(|&noun| rule.covers(noun, all)).peekable();
        !rule.value_negated && covered.peek().is_some() && covered.all(silenced_for)
    }
}
