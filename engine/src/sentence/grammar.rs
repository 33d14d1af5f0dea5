//! Finds the sentences in one reading.
//!
//! ```text
//! sentence = [prefix {AND prefix}] subject {AND subject} [infix {AND infix}] VERB value {AND [VERB] value}
//! prefix   = {NOT} PREFIX
//! subject  = {NOT} noun
//! infix    = {NOT} INFIX argument {AND argument}
//! argument = {NOT} word          (one that the condition takes)
//! value    = {NOT} word          (one that the verb takes)
//! ```
//!
//! Format 1 has one prefix at most, and a noun as an argument has no NOT there. A mod's condition that takes a property
//! is followed by IS.

use std::ops::Range;

use miau_language::tr;

use super::rule::{Condition, Rule};
use crate::data::quoted;
use crate::lexicon::{Interner, Lexicon};
use crate::words::{BuiltIn, Class, Note, Operator, Takes, fold};
use crate::{Format, Noun, Word, limits};

/// Where in the reading the words of one rule are.
#[derive(Clone, Debug)]
pub(super) struct Places {
    pub sentence: Range<usize>,
    pub prefix: Range<usize>,
    pub subject: Range<usize>,
    pub conditions: Range<usize>,
    pub verb: usize,
    pub value: Range<usize>,
}

/// A word with the NOTs before it.
#[derive(Clone, Debug)]
struct Phrase<T> {
    head: T,
    negated: bool,
    words: Range<usize>,
}

#[derive(Clone, Debug)]
struct Predicate {
    verb: Operator,
    verb_place: usize,
    value: Phrase<Word>,
}

/// Keeps its buffers, so that reading allocates nothing.
#[derive(Clone, Debug, Default)]
pub(super) struct Parser {
    subjects: Vec<Phrase<Noun>>,
    conditions: Vec<Condition>,
    predicates: Vec<Predicate>,
}

#[derive(Clone, Copy)]
struct Words<'a>(&'a [Word]);

impl Words<'_> {
    fn is(self, place: usize, operator: BuiltIn) -> bool {
        self.0.get(place) == Some(&Word::Operator(operator))
    }

    #[inline]
    fn phrase<T>(self, start: usize, head: impl Fn(Word) -> Option<T>) -> Option<Phrase<T>> {
        let mut place = start;
        while self.is(place, BuiltIn::Not) {
            place += 1;
        }
        Some(Phrase { head: head(*self.0.get(place)?)?, negated: (place - start) % 2 == 1, words: start..place + 1 })
    }

    /// The word at `place`, if it is a verb, and what it takes.
    fn verb(self, place: usize) -> Option<(Operator, Takes)> {
        let verb = self.0.get(place)?.as_operator()?;
        if let Class::Verb(takes) = verb.class() { Some((verb, takes)) } else { None }
    }
}

fn as_noun(word: Word) -> Option<Noun> {
    if let Word::Noun(noun) = word { Some(noun) } else { None }
}

fn as_prefix(word: Word) -> Option<Operator> {
    word.as_operator().filter(|prefix| prefix.class() == Class::Prefix)
}

fn as_infix(word: Word) -> Option<(Operator, Takes)> {
    let infix = word.as_operator()?;
    if let Class::Infix(takes) = infix.class() { Some((infix, takes)) } else { None }
}

/// The word as a value or an argument, if it is one that is taken.
#[inline]
fn taken(takes: Takes, word: Word, lexicon: &Lexicon) -> Option<Word> {
    match (takes, word) {
        (Takes::Nouns | Takes::NounsOrProperties | Takes::NounsOrDirections, Word::Noun(_))
        | (Takes::NounsOrProperties | Takes::Properties, Word::Property(_))
        | (Takes::Notes, Word::Note(_)) => Some(word),
        (Takes::NounsOrDirections, Word::Property(_)) if lexicon.format >= Format::Two => {
            lexicon.built_in(word).filter(|word| BuiltIn::DIRECTIONS.contains(word)).and(Some(word))
        }
        (Takes::Notes, _) => Note::spelled_by(word.as_letter()).map(|(note, _)| Word::Note(note)),
        _ => None,
    }
}

impl Parser {
    /// Calls `found` with each rule of each sentence, in order, and stops at its first error.
    #[inline]
    pub fn read<E>(
        &mut self,
        reading: &[Word],
        lexicon: &Lexicon,
        mut found: impl FnMut(Rule, Places) -> Result<(), E>,
    ) -> Result<(), E> {
        let words = Words(reading);
        let mut start = 0;
        while start + 3 <= reading.len() {
            self.conditions.clear();
            let prefix = start..self.read_prefixes(words, start, lexicon);
            let Some(after_subjects) = self.read_subjects(words, prefix.end) else {
                start += 1;
                continue;
            };
            let conditions = after_subjects..self.read_conditions(words, after_subjects, lexicon);
            let Some(last_value) = self.read_predicates(words, conditions.end, lexicon) else {
                // A sentence that began at a later subject would fail at the same word.
                start = after_subjects;
                continue;
            };
            if self.conditions.len() > 1 && lexicon.format == Format::One {
                self.conditions.sort_unstable_by_key(|condition| (condition.argument.is_some(), *condition));
                self.conditions.dedup();
            }
            for subject in &self.subjects {
                for Predicate { verb, verb_place, value } in &self.predicates {
                    let rule = Rule {
                        subject: subject.head,
                        subject_negated: subject.negated,
                        verb: *verb,
                        value: value.head,
                        value_negated: value.negated,
                        conditions: self.conditions.clone(),
                    };
                    let places = Places {
                        sentence: start..last_value.end,
                        prefix: prefix.clone(),
                        subject: subject.words.clone(),
                        conditions: conditions.clone(),
                        verb: *verb_place,
                        value: value.words.clone(),
                    };
                    found(rule, places)?;
                }
            }
            start = last_value.start;
        }
        Ok(())
    }

    /// Returns the place after the last subject.
    fn read_subjects(&mut self, words: Words, start: usize) -> Option<usize> {
        self.subjects.clear();
        let mut next = words.phrase(start, as_noun);
        while let Some(subject) = next {
            let end = subject.words.end;
            self.subjects.push(subject);
            next = words.is(end, BuiltIn::And).then(|| words.phrase(end + 1, as_noun)).flatten();
        }
        Some(self.subjects.last()?.words.end)
    }

    /// Returns the place after the last condition before the subject.
    #[inline]
    fn read_prefixes(&mut self, words: Words, start: usize, lexicon: &Lexicon) -> usize {
        let (mut end, mut next) = (start, start);
        while let Some(Phrase { head: word, negated, words: place }) = words.phrase(next, as_prefix) {
            self.conditions.push(Condition {
                word,
                argument: None,
                negated,
                argument_negated: false,
                continues: false,
            });
            (end, next) = (place.end, place.end + 1);
            if lexicon.format == Format::One || !words.is(end, BuiltIn::And) {
                break;
            }
        }
        end
    }

    /// Returns the place after the last condition.
    fn read_conditions(&mut self, words: Words, start: usize, lexicon: &Lexicon) -> usize {
        let (mut end, mut next, is_first_format) = (start, start, lexicon.format == Format::One);
        while let Some(Phrase { head: (word, takes), negated, words: opening }) = words.phrase(next, as_infix) {
            if word.needs_is() && !words.is(opening.end, BuiltIn::Is) {
                break;
            }
            let first = opening.end + usize::from(word.needs_is());
            next = first;
            let is_allowed = |argument: &Phrase<Word>| !is_first_format || argument.words.len() == 1 || word.needs_is();
            while let Some(argument) = words.phrase(next, |each| taken(takes, each, lexicon)).filter(is_allowed) {
                let continues = !is_first_format && next != first;
                let (argument_negated, after) = (argument.negated, argument.words.end);
                self.conditions.push(Condition {
                    word,
                    argument: Some(argument.head),
                    negated,
                    argument_negated,
                    continues,
                });
                end = after;
                if !words.is(end, BuiltIn::And) {
                    return end;
                }
                next = end + 1;
            }
            if next == first {
                break;
            }
        }
        end
    }

    /// Returns the places of the last value.
    fn read_predicates(&mut self, words: Words, start: usize, lexicon: &Lexicon) -> Option<Range<usize>> {
        self.predicates.clear();
        let (mut verb, mut verb_place, mut next) = (words.verb(start)?, start, start + 1);
        while let Some(value) = words.phrase(next, |word| taken(verb.1, word, lexicon)) {
            let end = value.words.end;
            self.predicates.push(Predicate { verb: verb.0, verb_place, value });
            if !words.is(end, BuiltIn::And) {
                break;
            }
            next = end + 1;
            if let Some(own) = words.verb(next) {
                (verb, verb_place, next) = (own, next, next + 1);
            }
        }
        Some(self.predicates.last()?.value.words.clone())
    }
}

/// The rules of a sentence written as text, every word of which must take part.
pub(crate) fn parse_sentence(text: &str, names: &mut Interner) -> Result<Vec<Rule>, String> {
    if text.split_whitespace().count() > limits::BOARD_SIDE {
        return Err(tr!("sentence-too-long", count = limits::BOARD_SIDE));
    }
    let word = |token: &str| names.word(&fold(token.trim_matches(['[', ']'])), true);
    let reading: Vec<Word> = text.split_whitespace().map(word).collect::<Result<_, _>>()?;
    let (mut rules, mut used) = (Vec::new(), vec![false; reading.len()]);
    Parser::default().read(&reading, &names.lexicon, |rule, places| {
        used[places.sentence].fill(true);
        rules.push(rule);
        Ok::<(), String>(())
    })?;
    match used.iter().position(|used| !used) {
        _ if rules.is_empty() => Err(tr!("sentence-is-none", text = quoted(text))),
        Some(stray) => {
            let stray = names.lexicon.spell(reading[stray]).to_uppercase();
            Err(tr!("sentence-stray-word", text = quoted(text), word = stray))
        }
        None => Ok(rules),
    }
}
