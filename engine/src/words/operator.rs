//! Verbs and conditions, built in or invented by a mod.

use super::table::{BuiltIn, Class, Takes};
use crate::limits;

/// A mod's verb or condition, numbered within one level. It carries its class, so the parser needs no lexicon for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Invented(pub(super) u8);

impl Invented {
    const CLASSES: [Class; 4] =
        [Class::Verb(Takes::Nouns), Class::Prefix, Class::Infix(Takes::Nouns), Class::Infix(Takes::Properties)];

    pub(crate) fn new(index: usize, class: Class) -> Invented {
        let class = Invented::CLASSES.iter().position(|&each| each == class).expect("mods invent no other class");
        Invented((index * Invented::CLASSES.len() + class) as u8)
    }

    pub(crate) fn index(self) -> usize {
        usize::from(self.0) / Invented::CLASSES.len()
    }

    #[inline]
    pub fn class(self) -> Class {
        Invented::CLASSES[usize::from(self.0) % Invented::CLASSES.len()]
    }
}

const _: () = assert!(limits::LEVEL_OPERATORS * Invented::CLASSES.len() <= 1 << u8::BITS);

/// The verb or a condition of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Operator {
    BuiltIn(BuiltIn),
    Invented(Invented),
}

impl Operator {
    #[inline(always)]
    pub fn built_in(self) -> Option<BuiltIn> {
        if let Operator::BuiltIn(word) = self { Some(word) } else { None }
    }

    #[inline(always)]
    pub fn class(self) -> Class {
        match self {
            Operator::BuiltIn(word) => word.class(),
            Operator::Invented(word) => word.class(),
        }
    }

    /// It is followed by IS, as in ROCK THAT IS PUSH IS WIN.
    #[inline]
    pub fn needs_is(self) -> bool {
        matches!(self, Operator::Invented(word) if word.class() == Class::Infix(Takes::Properties))
    }
}

impl From<BuiltIn> for Operator {
    #[inline(always)]
    fn from(word: BuiltIn) -> Operator {
        Operator::BuiltIn(word)
    }
}

impl PartialEq<BuiltIn> for Operator {
    #[inline(always)]
    fn eq(&self, word: &BuiltIn) -> bool {
        self.built_in() == Some(*word)
    }
}
