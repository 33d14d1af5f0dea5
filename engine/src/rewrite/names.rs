//! What the names in one pass stand for.

use std::sync::Arc;

use miau_language::tr;

use super::compiled::{Fit, Number, Patterns};
use crate::board::Slot;
use crate::catalog::{Mod, SettingDef};
use crate::data::{did_you_mean, quoted};
use crate::lexicon::Interner;
use crate::pattern::syntax::{Name, NameForm};
use crate::pattern::{Fault, FaultKind, Moment};
use crate::reaction::Selector;
use crate::words::{BuiltIn, Class, fold};
use crate::{Format, Kind, Noun, Property, Word, limits};

const KEYWORDS: [&str; 9] = ["self", "same", "solid", "any", "edge", "halt", "new", "no", "player"];

pub(super) struct Names<'n, 'v> {
    pub interner: &'n mut Interner<'v>,
    pub patterns: &'n mut Patterns,
    /// For each of the level's pieces, what `#label` finds it by.
    pub labels: &'n [Option<&'n str>],
    /// The word that the pass belongs to, and the mod that defines that.
    pub owner: Option<Word>,
    pub source: Option<&'v Mod>,
    /// `None` for a condition.
    pub moment: Option<Moment>,
}

/// What a term pairs up by: its label, or else its name.
pub(super) fn label_of(label: Option<&str>, name: &Name) -> String {
    match (label, name.form) {
        (Some(label), _) => fold(label),
        (None, NameForm::Bare) if ["X", "Y", "same", "solid"].contains(&name.text) => format!(" {}", name.text),
        (None, NameForm::Bare) => fold(name.text),
        (None, NameForm::Word) => format!("'{}", fold(name.text)),
        (None, NameForm::Piece) => format!("#{}", name.text),
    }
}

impl<'v> Names<'_, 'v> {
    fn class(&self) -> Option<Class> {
        if let Some(Word::Invented(word)) = self.owner { Some(word.class()) } else { None }
    }

    pub fn has_subject(&self) -> bool {
        self.class().is_some()
    }

    /// Any name but `same` and a label, which depend on the rule.
    pub fn fit(&mut self, name: &Name) -> Result<Fit, Fault> {
        let offset = name.span.start;
        match (name.form, name.text, self.owner) {
            (NameForm::Word, ..) => Ok(Fit::Tile(Kind::word(self.word(name)?))),
            (NameForm::Piece, label, _) => match self.labels.iter().position(|&each| each == Some(label)) {
                Some(place) => Ok(Fit::Piece(Slot(place as u32))),
                None => {
                    let guess = did_you_mean(label, self.labels.iter().flatten());
                    FaultKind::UnknownName.at(offset, tr!("object-unknown-id", id = quoted(label), guess))
                }
            },
            (_, "solid", _) => Ok(Fit::Solid),
            (_, "self", Some(Word::Noun(noun))) => Ok(Fit::Noun(noun)),
            (_, "self", Some(Word::Property(property))) => Ok(Fit::Property(property)),
            (_, "self", Some(_)) => FaultKind::Unbound.at(offset, tr!("pattern-self-in-verb")),
            (_, "self", None) => FaultKind::Unbound.at(offset, tr!("pattern-no-self")),
            (_, "X", _) if self.has_subject() => Ok(Fit::Subject),
            (_, "Y", _) if self.class().is_some_and(|class| class != Class::Prefix) => Ok(Fit::Value),
            (_, "X", _) => FaultKind::Unbound.at(offset, tr!("pattern-no-x")),
            (_, "Y", _) => FaultKind::Unbound.at(offset, tr!("pattern-no-y")),
            (_, text, _) => match Selector::named(text) {
                Selector::Any | Selector::All => Ok(Fit::Any),
                Selector::Player => Ok(Fit::Property(Property::YOU)),
                _ => match self.word(name)? {
                    Word::Noun(noun) if noun.has_objects() || noun == Noun::TEXT => Ok(Fit::Noun(noun)),
                    Word::Property(property) => Ok(Fit::Property(property)),
                    Word::Noun(Noun::EMPTY) => FaultKind::UnknownName.at(offset, tr!("pattern-empty")),
                    _ => {
                        let message = tr!("pattern-not-thing", word = text.to_uppercase(), text);
                        FaultKind::UnknownName.at(offset, message)
                    }
                },
            },
        }
    }

    fn word(&mut self, name: &Name) -> Result<Word, Fault> {
        let (folded, offset, vocabulary) = (fold(name.text), name.span.start, &self.interner.vocabulary);
        if vocabulary.get(&folded).is_some() {
            return self.interner.word(&folded, true).or_else(|message| FaultKind::Limit.at(offset, message));
        }
        if folded.len() > 1 && BuiltIn::named(&folded, Format::NEWEST).is_some() {
            return FaultKind::UnknownName.at(offset, vocabulary.unknown(&folded, true));
        }
        let keywords = if self.has_subject() { &["X", "Y"][..] } else { &[] };
        let guess = did_you_mean(&folded, keywords.iter().chain(&KEYWORDS).copied().chain(vocabulary.names()));
        FaultKind::UnknownName.at(offset, tr!("name-unknown", name = quoted(name.text), guess))
    }

    fn mods(&self) -> Vec<&'v Mod> {
        self.interner.vocabulary.mods_seen_from(self.source.map(|source| source.id.as_str()))
    }

    /// Counters are shared by name, and one that the level defines itself wins.
    pub fn counter(&mut self, name: &Name) -> Result<usize, Fault> {
        let (folded, mods) = (fold(name.text), self.mods());
        let counters = &mut self.patterns.counters;
        if let Some(place) = counters.iter().position(|(known, _)| **known == folded) {
            return Ok(place);
        }
        let Some((source, counter)) = mods.iter().find_map(|&each| Some((each, each.counters.get(&folded)?))) else {
            let of_mods = mods.iter().flat_map(|each| each.counters.keys().chain(each.settings.keys()));
            let guess =
                did_you_mean(&folded, counters.iter().map(|(name, _)| &**name).chain(of_mods.map(String::as_str)));
            return FaultKind::UnknownName
                .at(name.span.start, tr!("pattern-unknown-counter", name = quoted(name.text), guess));
        };
        if counters.len() >= limits::COUNTERS {
            return FaultKind::Limit.at(name.span.start, tr!("level-too-many-counters", count = limits::COUNTERS));
        }
        self.interner.sources.entry(&source.id).or_insert((source, None));
        counters.push((Arc::from(folded), counter.clone()));
        Ok(counters.len() - 1)
    }

    pub fn setting(&mut self, name: &Name) -> Option<&'v SettingDef> {
        let folded = fold(name.text);
        let (source, setting) = self.mods().into_iter().find_map(|each| Some((each, each.settings.get(&folded)?)))?;
        self.interner.sources.entry(&source.id).or_insert((source, None));
        self.patterns.settings.insert((source.id.clone(), folded), setting.value);
        Some(setting)
    }

    /// A counter or a setting; or a choice of the setting that it is compared with.
    pub fn number(&mut self, name: &Name, compared_with: Option<&Name>) -> Result<Number, Fault> {
        if let Some(setting) = self.setting(name) {
            return Ok(Number::Literal(setting.value.into()));
        }
        match (self.counter(name), compared_with.and_then(|other| self.setting(other))) {
            (Err(_), Some(setting)) => match setting.parse(name.text) {
                Ok(value) => Ok(Number::Literal(value.into())),
                Err(message) => FaultKind::UnknownName.at(name.span.start, message),
            },
            (counter, _) => counter.map(Number::Counter),
        }
    }
}
