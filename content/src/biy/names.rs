//! The names that a level's objects and words get in MIAU.
//!
//! In Baba Is You a slot's type gives its class, so one name may be a noun and a property in one level, and a name may
//! hold any character. Here a name has one meaning in a level, and whatever cannot keep its own gets one like it.

use std::collections::{BTreeMap, BTreeSet};

use miau_engine::words::{check_new_name, fold};
use miau_engine::{BuiltIn, Format, Name, limits};

use super::board::Term;
use super::slots::Role;

/// The built-in nouns that have objects.
const BUILT_IN_OBJECTS: [&str; 2] = ["level", "cursor"];

/// Whether the engine has this very word or object.
pub(super) fn is_built_in((role, name): Term) -> bool {
    match role {
        Role::Object => BUILT_IN_OBJECTS.contains(&name),
        _ => BuiltIn::named(name, Format::Two).is_some_and(|word| Role::of_class(word.class()) == role),
    }
}

/// An object and its word are one noun.
fn meaning((role, name): Term) -> Term {
    let is_noun = role == Role::Object && (is_built_in((role, name)) || !is_built_in((Role::Noun, name)));
    (if is_noun { Role::Noun } else { role }, name)
}

#[derive(Default)]
pub(super) struct Names<'a> {
    chosen: BTreeMap<Term<'a>, String>,
    taken: BTreeSet<String>,
}

impl<'a> Names<'a> {
    /// Built-in words keep their names. Nouns choose next, and unknown words last.
    pub fn of(terms: &BTreeSet<Term<'a>>) -> Names<'a> {
        let mut terms: Vec<Term> = terms.iter().copied().map(meaning).collect();
        terms.sort_by_key(|&term| (!is_built_in(term), term.0 != Role::Noun, check_new_name(term.1).is_err()));
        let mut names = Names::default();
        for term in terms {
            if !names.chosen.contains_key(&term) {
                names.choose(term, if is_built_in(term) { term.1.into() } else { names.free_name_like(term) });
            }
        }
        names
    }

    /// Adds a word that letters can spell, if it can have the name that they spell.
    pub fn add_as_spelt(&mut self, term: Term<'a>) -> bool {
        if !self.chosen.contains_key(&term) && !self.taken.contains(term.1) && (is_built_in(term) || self.fits(term)) {
            self.choose(term, term.1.into());
        }
        self.chosen.get(&term).is_some_and(|name| name == term.1)
    }

    fn choose(&mut self, term: Term<'a>, name: String) {
        self.taken.insert(name.clone());
        self.chosen.insert(term, name);
    }

    /// Only a noun may hide a built-in word: a property that does nothing must not look like one that does.
    fn fits(&self, (role, name): Term) -> bool {
        let hides_a_word = role != Role::Noun && BuiltIn::named(name, Format::Two).is_some();
        check_new_name(name).is_ok() && !self.taken.contains(name) && !hides_a_word
    }

    fn free_name_like(&self, (role, name): Term) -> String {
        if self.fits((role, name)) {
            return name.into();
        }
        let parts = name.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|part| !part.is_empty());
        let plain = fold(&parts.collect::<Vec<_>>().join("-"));
        let stem: String = plain.chars().take(limits::NAME_CHARS - 4).collect();
        let stem = if stem.is_empty() { "unnamed".into() } else { fold(&stem) };
        let candidates = [stem.clone(), format!("{stem}_")].into_iter().chain((2..).map(|n| format!("{stem}_{n}")));
        let fallbacks = (1..).map(|number| format!("unnamed_{number}"));
        let mut candidates = candidates.take(200).chain(fallbacks);
        candidates.find(|candidate| self.fits((role, candidate))).expect("the candidates never end")
    }

    /// The name of a term that this was made with.
    pub fn name(&self, term: Term<'a>) -> Name {
        let name = &self.chosen[&meaning(term)];
        if term.0 == Role::Object { Name::object(name) } else { Name::word(name) }
    }

    /// Each term that the engine does not have, with its new name.
    pub fn own(&self) -> impl Iterator<Item = (Term<'a>, &str)> {
        self.chosen.iter().filter(|(term, _)| !is_built_in(**term)).map(|(term, name)| (*term, name.as_str()))
    }
}
