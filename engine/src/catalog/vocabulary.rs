//! Which definition a name has for one level.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use miau_language::tr;

use super::{Argument, CORE, Catalog, ConditionDef, Mod, NounDef, Palette, PropertyDef, VerbDef};
use crate::data::{did_you_mean, quoted};
use crate::format::Format;
use crate::pattern::Passes;
use crate::words::{BuiltIn, Class, Name, Takes};

static INERT: LazyLock<PropertyDef> =
    LazyLock::new(|| PropertyDef { help: "Does nothing, but FEELING can tell.".into(), ..PropertyDef::default() });

/// What a name stands for.
#[derive(Clone, Copy, Debug)]
pub enum Meaning<'a> {
    BuiltIn(BuiltIn),
    Noun(&'a NounDef),
    Property(&'a PropertyDef),
    Verb(&'a VerbDef),
    Condition(&'a ConditionDef),
}

impl<'a> Meaning<'a> {
    pub fn passes(self) -> Option<&'a Passes> {
        match self {
            Meaning::Noun(noun) => Some(&noun.passes),
            Meaning::Property(property) => Some(&property.passes),
            Meaning::Verb(verb) => Some(&verb.passes),
            Meaning::BuiltIn(_) | Meaning::Condition(_) => None,
        }
    }

    /// The table of a manifest's `vocabulary` that defines such words.
    pub fn manifest_key(self) -> &'static str {
        match self {
            Meaning::Noun(_) => "nouns",
            Meaning::Property(_) | Meaning::BuiltIn(_) => "properties",
            Meaning::Verb(_) => "verbs",
            Meaning::Condition(_) => "conditions",
        }
    }

    pub fn has_objects(self) -> bool {
        matches!(self, Meaning::Noun(_)) || matches!(self, Meaning::BuiltIn(word) if word.emoji().is_some())
    }

    pub fn class(self) -> Class {
        match self {
            Meaning::BuiltIn(word) => word.class(),
            Meaning::Noun(_) => Class::Noun,
            Meaning::Property(_) => Class::Property,
            Meaning::Verb(_) => Class::Verb(Takes::Nouns),
            Meaning::Condition(condition) => match condition.takes {
                None => Class::Prefix,
                Some(Argument::Noun) => Class::Infix(Takes::Nouns),
                Some(Argument::Property) => Class::Infix(Takes::Properties),
            },
        }
    }
}

/// A name's meaning and where it came from.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a> {
    pub meaning: Meaning<'a>,
    /// `None` for built-in words and the level's own nouns.
    pub source: Option<&'a Mod>,
    /// The source is enabled, but the level does not require it.
    pub borrowed: bool,
}

/// The names that one level can use. The first definition wins: its own nouns, its mod's, those of the mods that it
/// requires, the core's, and the built-in words of its format. So a later format's words take no name from anybody.
/// A name that none of these has is borrowed from any enabled mod.
#[derive(Clone)]
pub struct Vocabulary<'a> {
    catalog: &'a Catalog,
    format: Format,
    own: &'a BTreeMap<String, NounDef>,
    /// The level's own properties, which do nothing.
    inert: &'a [String],
    /// The later built-in words whose names the level uses for the core's objects. `None` where that is not known yet.
    core_objects: Option<Vec<BuiltIn>>,
    /// Its mod, then all that is required, the last to load first.
    chain: Vec<&'a Mod>,
}

impl<'a> Vocabulary<'a> {
    pub fn new<'r>(
        catalog: &'a Catalog,
        format: Format,
        own: &'a BTreeMap<String, NounDef>,
        owner: Option<&'r str>,
        requires: impl IntoIterator<Item = &'r String>,
    ) -> Vocabulary<'a> {
        let direct = owner.into_iter().chain(requires.into_iter().map(String::as_str));
        let mut queue: std::collections::VecDeque<&Mod> = direct.filter_map(|id| Some(&**catalog.get(id)?)).collect();
        let mut chain: Vec<&Mod> = Vec::new();
        while let Some(next) = queue.pop_front() {
            if next.id != CORE && chain.iter().all(|seen| seen.id != next.id) {
                queue.extend(next.requires.keys().filter_map(|id| Some(&**catalog.get(id)?)));
                chain.push(next);
            }
        }
        // A mod that builds on another may redefine its names, so it goes first. That is the load order, reversed.
        if chain.len() > 1 {
            let place = |each: &Mod| catalog.mods.iter().position(|other| other.id == each.id);
            chain.sort_by_cached_key(|each| (Some(each.id.as_str()) != owner, std::cmp::Reverse(place(each))));
        }
        Vocabulary { catalog, format, own, inert: &[], core_objects: None, chain }
    }

    pub(crate) fn with_inert(self, inert: &'a [String]) -> Vocabulary<'a> {
        Vocabulary { inert, ..self }
    }

    /// The core has nouns such as `red`, and format 2 has properties such as RED. Such a name is the noun in a level
    /// that has `objects` of it, and the property in any other.
    pub(crate) fn with_objects<'n>(self, objects: impl IntoIterator<Item = &'n str>) -> Vocabulary<'a> {
        let claimed: BTreeSet<_> = objects.into_iter().filter_map(|name| BuiltIn::named(name, self.format)).collect();
        Vocabulary { core_objects: Some(claimed.into_iter().collect()), ..self }
    }

    /// The names that a mod's own properties refer to.
    pub fn of_mod(catalog: &'a Catalog, id: &str) -> Vocabulary<'a> {
        static NO_NOUNS: BTreeMap<String, NounDef> = BTreeMap::new();
        Vocabulary::new(catalog, Format::NEWEST, &NO_NOUNS, Some(id), [])
    }

    pub fn catalog(&self) -> &'a Catalog {
        self.catalog
    }

    pub fn format(&self) -> Format {
        self.format
    }

    /// Looks up a folded name.
    pub fn get(&self, name: &str) -> Option<Entry<'a>> {
        let without_source = |meaning| Entry { meaning, source: None, borrowed: false };
        let in_mod = |source: &'a Mod, borrowed: bool| {
            let noun = source.nouns.get(name).map(Meaning::Noun);
            let meaning = noun
                .or_else(|| source.properties.get(name).map(Meaning::Property))
                .or_else(|| source.verbs.get(name).map(Meaning::Verb))
                .or_else(|| source.conditions.get(name).map(Meaning::Condition))?;
            Some(Entry { meaning, source: Some(source), borrowed })
        };
        let built_in = BuiltIn::named(name, self.format);
        let enabled = self.catalog.mods.iter();
        let in_core = || {
            let is_unclaimed = |word| self.core_objects.as_ref().is_some_and(|claimed| !claimed.contains(&word));
            let entry = in_mod(self.catalog.get(CORE)?, false).filter(|_| !built_in.is_some_and(is_unclaimed))?;
            let newest_look = enabled.clone().rev().find_map(|each| each.nouns.get(name));
            Some(Entry { meaning: newest_look.map_or(entry.meaning, Meaning::Noun), ..entry })
        };
        let inert = || self.inert.iter().any(|own| own == name).then(|| Meaning::Property(&INERT));
        let own = self.own.get(name).map(Meaning::Noun).or_else(inert).map(without_source);
        own.or_else(|| self.chain.iter().find_map(|each| in_mod(each, false)))
            .or_else(in_core)
            .or_else(|| built_in.map(Meaning::BuiltIn).map(without_source))
            .or_else(|| enabled.clone().find_map(|each| in_mod(each, true)))
    }

    /// The mods whose counters and settings a pattern of the mod `owner` can name, in the order in which they count.
    pub(crate) fn mods_seen_from(&self, owner: Option<&str>) -> Vec<&'a Mod> {
        let own = owner.map(|id| Vocabulary::of_mod(self.catalog, id).chain);
        own.unwrap_or_else(|| self.chain.clone())
    }

    /// What a piece of this name would be. An object of the core keeps a name that is also a built-in word's.
    pub fn meaning_of(&self, name: &Name) -> Option<Meaning<'a>> {
        match self.get(name.text())?.meaning {
            Meaning::BuiltIn(_) if !name.is_word() => {
                Some(Vocabulary { core_objects: None, ..self.clone() }.get(name.text())?.meaning)
            }
            meaning => Some(meaning),
        }
    }

    /// Whether `name` has no object, so that it is a word however it is written.
    pub fn is_only_a_word(&self, name: &str) -> bool {
        self.get(name).is_some_and(|entry| !entry.meaning.has_objects())
    }

    /// Every name that [`Vocabulary::get`] knows, sorted.
    pub fn names(&self) -> BTreeSet<&'a str> {
        let from_mods = self.catalog.mods.iter().flat_map(|each| each.words());
        BuiltIn::all(self.format)
            .map(|word| -> &str { word.name() })
            .chain(self.own.keys().chain(self.inert).chain(from_mods).map(String::as_str))
            .collect()
    }

    /// The message for a name that is not here. A word is shown, and guessed, in capitals.
    pub fn unknown(&self, name: &str, as_word: bool) -> String {
        if let Some(later) = BuiltIn::named(name, Format::NEWEST) {
            let (word, format) = (name.to_uppercase(), later.since().number());
            return tr!("name-of-later-format", word, format);
        }
        let cased = |name: &str| if as_word { name.to_uppercase() } else { name.to_owned() };
        let is_noun = |known: &str| self.get(known).is_some_and(|entry| matches!(entry.meaning, Meaning::Noun(_)));
        // `yuo` is a slip for a word, but `ghost` is no slip for `hot`.
        let is_likely = |known: &&str| as_word || is_noun(known) || strsim::osa_distance(name, known) == 1;
        let guess = did_you_mean(name, self.names().into_iter().filter(is_likely).map(cased));
        let name = quoted(&cased(name));
        if as_word { tr!("name-unknown-word", name, guess) } else { tr!("name-unknown-noun", name, guess) }
    }

    /// The level's colours: the catalog's, under those of the mods that it requires, under its own mod's.
    pub fn palette(&self) -> Palette {
        let mut palette = self.catalog.palette();
        self.chain.iter().rev().for_each(|each| palette.overlay(&each.palette, true));
        palette
    }
}
