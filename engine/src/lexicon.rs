//! The names of one level, numbered. A level numbers only the words that it uses, so the vocabulary can grow freely.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_language::{authored, tr};
use rustc_hash::FxHashMap;

use crate::catalog::{Entry, Meaning, Mod, NounDef, PropertyDef, Vocabulary};
use crate::data::quoted;
use crate::words::{BuiltIn, Class, Invented, Reads};
use crate::{Format, Kind, Name, Noun, Properties, Property, Word, limits};

#[derive(Clone, Debug)]
pub struct NounEntry {
    pub name: Arc<str>,
    pub look: NounDef,
}

#[derive(Clone, Debug)]
pub struct PropertyEntry {
    pub name: Arc<str>,
    /// As its author wrote it. A built-in word has none here.
    help: Arc<str>,
    pub built_in: Option<BuiltIn>,
    /// The properties that it implies directly.
    pub implies: Properties,
}

impl From<BuiltIn> for PropertyEntry {
    fn from(word: BuiltIn) -> PropertyEntry {
        PropertyEntry {
            name: word.name().into(),
            help: Arc::default(),
            built_in: Some(word),
            implies: Properties::NONE,
        }
    }
}

/// A mod's verb or condition.
#[derive(Clone, Debug)]
struct OperatorEntry {
    name: Arc<str>,
    help: Arc<str>,
}

/// Every noun and property that a level can ever have on its board or in a rule.
#[derive(Clone, Debug)]
pub struct Lexicon {
    pub(crate) format: Format,
    pub(crate) nouns: Vec<NounEntry>,
    pub(crate) properties: Vec<PropertyEntry>,
    operators: Vec<OperatorEntry>,
    /// Each word that the level mentions.
    words: FxHashMap<Arc<str>, Word>,
    /// The built-in words among those. No other can ever take effect.
    built_in: Vec<(BuiltIn, Word)>,
    /// The noun CURSOR, if the level mentions it.
    pub(crate) cursor: Option<Noun>,
    /// The words that the level's letter tiles can spell, by name.
    pub(crate) spellable: Vec<(Arc<str>, Word)>,
    /// The properties that imply others.
    pub(crate) implying: Properties,
}

impl Lexicon {
    pub fn noun(&self, noun: Noun) -> &NounEntry {
        &self.nouns[noun.index()]
    }

    pub fn property(&self, property: Property) -> &PropertyEntry {
        &self.properties[usize::from(property.0)]
    }

    /// The word with this folded name, if the level mentions it.
    pub fn word(&self, name: &str) -> Option<Word> {
        self.words.get(name).copied()
    }

    /// The word's folded name.
    pub fn spell(&self, word: Word) -> &str {
        match word {
            Word::Noun(noun) => &self.noun(noun).name,
            Word::Property(property) => &self.property(property).name,
            Word::Operator(operator) => operator.name(),
            Word::Invented(word) => &self.operators[word.index()].name,
            Word::Note(note) => note.name(),
        }
    }

    pub fn name(&self, kind: Kind) -> Name {
        match kind.as_word() {
            None => Name::Object(self.noun(kind.noun()).name.clone()),
            Some(word) => Name::Word(self.spell(word).into()),
        }
    }

    /// One line on what the word does, in the current language. Ordinary nouns have none.
    pub fn help(&self, word: Word) -> Option<String> {
        let written = match (self.built_in(word), word) {
            (Some(built_in), _) => return Some(built_in.help_in(self.format)),
            (None, Word::Property(property)) => &self.property(property).help,
            (None, Word::Invented(word)) => &self.operators[word.index()].help,
            _ => return None,
        };
        (!written.is_empty()).then(|| authored(written))
    }

    /// Replaces the help of a property, if the level has it.
    pub(crate) fn explain(&mut self, property: &str, help: &str) {
        self.properties.iter_mut().filter(|entry| *entry.name == *property).for_each(|entry| entry.help = help.into());
    }

    /// The nouns that have objects.
    pub fn nouns(&self) -> impl Iterator<Item = (Noun, &NounEntry)> {
        let has_icons = self.mentions(BuiltIn::Level);
        (0..)
            .map(Noun)
            .zip(&self.nouns)
            .filter(move |(noun, _)| noun.is_ordinary() || (*noun == Noun::LEVEL && has_icons))
    }

    /// The built-in word that this is, if it is one.
    pub fn built_in(&self, word: Word) -> Option<BuiltIn> {
        match word {
            Word::Noun(noun) if self.cursor == Some(noun) => Some(BuiltIn::Cursor),
            Word::Noun(noun) => Noun::IN_EVERY_LEVEL.get(noun.index()).copied(),
            Word::Property(property) => self.property(property).built_in,
            Word::Operator(operator) => Some(operator),
            Word::Invented(_) | Word::Note(_) => None,
        }
    }

    /// The level's numbers for the built-in properties that pass `test`.
    pub fn built_in_properties(&self, test: impl Fn(BuiltIn) -> bool) -> Properties {
        let mut found = Properties::NONE;
        for (property, entry) in (0..).map(Property).zip(&self.properties) {
            found.set(property, entry.built_in.is_some_and(&test));
        }
        found
    }

    /// The built-in word as this level numbers it, if the level mentions it.
    pub fn numbered(&self, word: BuiltIn) -> Option<Word> {
        self.built_in.iter().find(|known| known.0 == word).map(|known| known.1)
    }

    pub(crate) fn mentions(&self, word: BuiltIn) -> bool {
        self.numbered(word).is_some()
    }

    /// Whether any word that the level mentions reads this.
    pub(crate) fn reads(&self, what: Reads) -> bool {
        self.built_in.iter().any(|(word, _)| word.reads(what))
    }

    /// `had` and all that it implies, never by way of a `barred` property.
    pub(crate) fn with_implied(&self, mut had: Properties, barred: Properties) -> Properties {
        let mut fresh = had.within(self.implying);
        while !fresh.is_empty() {
            let implied = fresh.iter().fold(Properties::NONE, |all, each| all.with(self.property(each).implies));
            let gained = implied.without(barred).without(had);
            had = had.with(gained);
            fresh = gained.within(self.implying);
        }
        had
    }
}

fn look_of(noun: BuiltIn) -> NounDef {
    noun.emoji().map_or_else(NounDef::default, NounDef::with_emoji)
}

/// Builds a [`Lexicon`] by looking names up in a vocabulary as a level mentions them.
#[derive(Clone)]
pub(crate) struct Interner<'a> {
    pub vocabulary: Vocabulary<'a>,
    pub lexicon: Lexicon,
    /// Definitions of the mod properties met so far, in the order of their numbers.
    pub invented: Vec<(Property, &'a PropertyDef)>,
    /// The words met so far that have patterns, with their definitions.
    pub patterned: Vec<(Word, Entry<'a>)>,
    /// The mods that gave a name, by id, each with the first name that it lent without being required.
    pub sources: BTreeMap<&'a str, (&'a Mod, Option<String>)>,
}

impl<'a> Interner<'a> {
    pub fn new(vocabulary: Vocabulary<'a>) -> Interner<'a> {
        let noun = |word: BuiltIn| NounEntry { name: word.name().into(), look: look_of(word) };
        let lexicon = Lexicon {
            format: vocabulary.format(),
            cursor: None,
            spellable: Vec::new(),
            nouns: Noun::IN_EVERY_LEVEL.map(noun).into(),
            properties: Property::IN_EVERY_LEVEL.map(PropertyEntry::from).into(),
            operators: Vec::new(),
            words: FxHashMap::default(),
            built_in: Vec::new(),
            implying: Properties::NONE,
        };
        Interner { vocabulary, lexicon, invented: Vec::new(), patterned: Vec::new(), sources: BTreeMap::new() }
    }

    /// The word with this folded name. An unknown name is reported as a word or as a noun.
    pub fn word(&mut self, name: &str, as_word: bool) -> Result<Word, String> {
        if let Some(word) = self.lexicon.word(name) {
            return Ok(word);
        }
        let entry = self.vocabulary.get(name).ok_or_else(|| self.vocabulary.unknown(name, as_word))?;
        let word = match entry.meaning {
            Meaning::BuiltIn(word) => self.mention(word)?,
            Meaning::Noun(look) => Word::Noun(self.add_noun(name, look)?),
            Meaning::Property(definition) => self.add_invented(name, definition)?,
            Meaning::Verb(verb) => self.add_operator(name, &verb.help, entry.meaning.class())?,
            Meaning::Condition(condition) => self.add_operator(name, &condition.help, entry.meaning.class())?,
        };
        // A mod that only gives a noun another look has no say in what it does.
        let meaning = entry.source.and_then(|source| source.nouns.get(name)).map_or(entry.meaning, Meaning::Noun);
        if matches!(word, Word::Invented(_)) || meaning.passes().is_some_and(|passes| !passes.is_empty()) {
            self.patterned.push((word, Entry { meaning, ..entry }));
        }
        self.note_source(name, entry);
        self.lexicon.words.insert(name.into(), word);
        Ok(word)
    }

    pub fn note_source(&mut self, name: &str, entry: Entry<'a>) {
        if let Some(source) = entry.source {
            self.sources.entry(&source.id).or_insert((source, entry.borrowed.then(|| name.to_owned())));
        }
    }

    fn add_noun(&mut self, name: &str, look: &NounDef) -> Result<Noun, String> {
        if self.lexicon.nouns.len() == Noun::IN_EVERY_LEVEL.len() + limits::LEVEL_NOUNS {
            return Err(tr!("level-too-many-nouns", count = limits::LEVEL_NOUNS));
        }
        self.lexicon.nouns.push(NounEntry { name: name.into(), look: look.clone() });
        Ok(Noun(self.lexicon.nouns.len() as u16 - 1))
    }

    /// Numbers a built-in word, whatever its name means in the level.
    pub fn mention(&mut self, word: BuiltIn) -> Result<Word, String> {
        if let Some(&(_, known)) = self.lexicon.built_in.iter().find(|known| known.0 == word) {
            return Ok(known);
        }
        self.add_built_in(word).inspect(|&added| self.lexicon.built_in.push((word, added)))
    }

    fn add_built_in(&mut self, word: BuiltIn) -> Result<Word, String> {
        let place_in = |words: &[BuiltIn]| words.iter().position(|&each| each == word);
        Ok(match (word.class(), place_in(&Noun::IN_EVERY_LEVEL), place_in(&Property::IN_EVERY_LEVEL)) {
            (_, Some(place), _) => Word::Noun(Noun(place as u16)),
            (_, _, Some(place)) => Word::Property(Property(place as u8)),
            (Class::Noun, ..) => {
                let cursor = self.add_noun(word.name(), &look_of(word))?;
                Word::Noun(*self.lexicon.cursor.insert(cursor))
            }
            (Class::Property, ..) => Word::Property(self.add_property(word.into())?),
            _ => Word::Operator(word),
        })
    }

    fn add_invented(&mut self, name: &str, definition: &'a PropertyDef) -> Result<Word, String> {
        let help = definition.help.as_str().into();
        let entry = PropertyEntry { name: name.into(), help, built_in: None, implies: Properties::NONE };
        let property = self.add_property(entry)?;
        self.invented.push((property, definition));
        Ok(Word::Property(property))
    }

    fn add_operator(&mut self, name: &str, help: &str, class: Class) -> Result<Word, String> {
        let operators = &mut self.lexicon.operators;
        if operators.len() == limits::LEVEL_OPERATORS {
            return Err(tr!("level-too-many-operators", count = limits::LEVEL_OPERATORS));
        }
        operators.push(OperatorEntry { name: name.into(), help: help.into() });
        Ok(Word::Invented(Invented::new(operators.len() - 1, class)))
    }

    fn add_property(&mut self, entry: PropertyEntry) -> Result<Property, String> {
        if self.lexicon.properties.len() == limits::LEVEL_PROPERTIES {
            return Err(tr!("level-too-many-properties", count = limits::LEVEL_PROPERTIES));
        }
        self.lexicon.properties.push(entry);
        Ok(Property(self.lexicon.properties.len() as u8 - 1))
    }

    pub fn noun(&mut self, name: &str) -> Result<Noun, String> {
        match self.word(name, false)? {
            Word::Noun(noun) if noun.has_objects() || noun == Noun::TEXT => Ok(noun),
            _ => Err(tr!("name-not-noun", word = quoted(&name.to_uppercase()))),
        }
    }

    pub fn property(&mut self, name: &str) -> Result<Property, String> {
        match self.word(name, true)? {
            Word::Property(property) => Ok(property),
            _ => Err(tr!("name-not-property", name = quoted(name))),
        }
    }

    pub fn kind(&mut self, name: &Name) -> Result<Kind, String> {
        match (name, self.word(name.text(), name.is_word())?) {
            (Name::Word(_), word) => Ok(Kind::word(word)),
            (Name::Object(_), Word::Noun(noun)) if noun.has_objects() => Ok(Kind::object(noun)),
            (Name::Object(text), _) => Err(tr!("name-has-no-object", word = Name::word(text))),
        }
    }

    pub fn imply(&mut self, property: Property, implied: Property) {
        self.lexicon.properties[usize::from(property.0)].implies.set(implied, true);
        self.lexicon.implying.set(property, true);
    }
}
