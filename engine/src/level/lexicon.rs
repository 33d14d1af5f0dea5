//! The names of one level, numbered.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::catalog::{Meaning, Mod, NounDef, PropertyDef, Vocabulary};
use crate::data::quoted;
use crate::words::{BUILT_IN_NOUNS, BUILT_IN_PROPERTIES, Operator};
use crate::{Kind, Name, Noun, Properties, Property, Word, limits};

#[derive(Clone, Debug)]
pub struct NounEntry {
    pub name: Arc<str>,
    pub look: NounDef,
}

#[derive(Clone, Debug)]
pub struct PropertyEntry {
    pub name: Arc<str>,
    pub help: Arc<str>,
    /// The properties that it implies directly.
    pub implies: Properties,
}

/// Every noun and property that a level can ever have on its board or in a rule.
#[derive(Clone, Debug)]
pub struct Lexicon {
    pub(crate) nouns: Vec<NounEntry>,
    pub(crate) properties: Vec<PropertyEntry>,
    /// Each word that the level mentions.
    words: FxHashMap<Arc<str>, Word>,
    /// The properties among those. Nothing can come to have any other.
    pub(crate) mentioned: Properties,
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
            Word::Operator(operator) => operator.into_str(),
        }
    }

    pub fn name(&self, kind: Kind) -> Name {
        match kind.as_word() {
            None => Name::Object(self.noun(kind.noun()).name.clone()),
            Some(word) => Name::Word(self.spell(word).into()),
        }
    }

    /// One line on what the word does. Ordinary nouns have none.
    pub fn help(&self, word: Word) -> Option<&str> {
        match word {
            Word::Noun(noun) => BUILT_IN_NOUNS.get(noun.index()).map(|entry| entry.1),
            Word::Property(property) => Some(&*self.property(property).help).filter(|help| !help.is_empty()),
            Word::Operator(operator) => Some(operator.help()),
        }
    }

    /// The nouns that have objects.
    pub fn nouns(&self) -> impl Iterator<Item = (Noun, &NounEntry)> {
        (0..).map(Noun).zip(&self.nouns).skip(BUILT_IN_NOUNS.len())
    }

    pub(crate) fn mentions(&self, operator: Operator) -> bool {
        self.words.contains_key(operator.into_str())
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

/// Builds a [`Lexicon`] by looking names up in a vocabulary as a level mentions them.
pub(crate) struct Interner<'a> {
    vocabulary: Vocabulary<'a>,
    pub lexicon: Lexicon,
    /// Definitions of the mod properties met so far, in the order of their numbers.
    pub invented: Vec<(Property, &'a PropertyDef)>,
    /// The mods that gave a name, by id, each with the first name that it lent without being required.
    pub sources: BTreeMap<&'a str, (&'a Mod, Option<String>)>,
}

impl<'a> Interner<'a> {
    pub fn new(vocabulary: Vocabulary<'a>) -> Interner<'a> {
        let noun = |(name, _): (&str, &str)| NounEntry { name: name.into(), look: NounDef::default() };
        let property = |(name, help): (&str, &str)| PropertyEntry {
            name: name.into(),
            help: help.into(),
            implies: Properties::NONE,
        };
        let lexicon = Lexicon {
            nouns: BUILT_IN_NOUNS.map(noun).into(),
            properties: BUILT_IN_PROPERTIES.map(property).into(),
            words: FxHashMap::default(),
            mentioned: Properties::NONE,
            implying: Properties::NONE,
        };
        Interner { vocabulary, lexicon, invented: Vec::new(), sources: BTreeMap::new() }
    }

    /// The word with this folded name. An unknown name is reported as a word or as a noun.
    pub fn word(&mut self, name: &str, as_word: bool) -> Result<Word, String> {
        if let Some(word) = self.lexicon.word(name) {
            return Ok(word);
        }
        let entry = self.vocabulary.get(name).ok_or_else(|| self.vocabulary.unknown(name, as_word))?;
        let word = match entry.meaning {
            Meaning::BuiltIn(word) => word,
            Meaning::Noun(look) => self.add_noun(name, look)?,
            Meaning::Property(definition) => self.add_property(name, definition)?,
        };
        if let Some(source) = entry.source {
            self.sources.entry(&source.id).or_insert((source, entry.borrowed.then(|| name.to_owned())));
        }
        if let Word::Property(property) = word {
            self.lexicon.mentioned.set(property, true);
        }
        self.lexicon.words.insert(name.into(), word);
        Ok(word)
    }

    fn add_noun(&mut self, name: &str, look: &NounDef) -> Result<Word, String> {
        if self.lexicon.nouns.len() == BUILT_IN_NOUNS.len() + limits::LEVEL_NOUNS {
            return Err(format!("a level may use at most {} nouns", limits::LEVEL_NOUNS));
        }
        self.lexicon.nouns.push(NounEntry { name: name.into(), look: look.clone() });
        Ok(Word::Noun(Noun(self.lexicon.nouns.len() as u16 - 1)))
    }

    fn add_property(&mut self, name: &str, definition: &'a PropertyDef) -> Result<Word, String> {
        if self.invented.len() == limits::LEVEL_PROPERTIES {
            return Err(format!("a level may use at most {} properties from mods", limits::LEVEL_PROPERTIES));
        }
        let property = Property(self.lexicon.properties.len() as u8);
        let help = definition.help.as_str().into();
        self.lexicon.properties.push(PropertyEntry { name: name.into(), help, implies: Properties::NONE });
        self.invented.push((property, definition));
        Ok(Word::Property(property))
    }

    pub fn noun(&mut self, name: &str) -> Result<Noun, String> {
        match self.word(name, false)? {
            Word::Noun(noun) if noun != Noun::ALL => Ok(noun),
            _ => Err(format!("expected a noun, found the word {}", quoted(&name.to_uppercase()))),
        }
    }

    pub fn property(&mut self, name: &str) -> Result<Property, String> {
        match self.word(name, true)? {
            Word::Property(property) => Ok(property),
            _ => Err(format!("expected a property such as `push`, found {}", quoted(name))),
        }
    }

    pub fn kind(&mut self, name: &Name) -> Result<Kind, String> {
        match (name, self.word(name.text(), name.is_word())?) {
            (Name::Word(_), word) => Ok(Kind::word(word)),
            (Name::Object(_), Word::Noun(noun)) if noun > Noun::ALL => Ok(Kind::object(noun)),
            (Name::Object(text), _) => Err(format!("{} is a word, and has no object", Name::word(text))),
        }
    }

    pub fn imply(&mut self, property: Property, implied: Property) {
        self.lexicon.properties[usize::from(property.0)].implies.set(implied, true);
        self.lexicon.implying.set(property, true);
    }
}
