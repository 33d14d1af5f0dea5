//! Words as one level numbers them, so that a board holds small numbers and sets of bits.

use super::note::Note;
use super::operator::{Invented, Operator};
use super::table::{BuiltIn, Class};
use crate::limits;

/// A property, numbered within one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Property(pub(crate) u8);

impl Property {
    pub const YOU: Property = Property(0);
    pub const PUSH: Property = Property(1);
    pub const STOP: Property = Property(2);
    pub const WIN: Property = Property(3);
    pub const FLOAT: Property = Property(4);

    /// The words of the constants above. Every level numbers them first, so that a front end needs no lexicon for them.
    pub(crate) const IN_EVERY_LEVEL: [BuiltIn; 5] =
        [BuiltIn::You, BuiltIn::Push, BuiltIn::Stop, BuiltIn::Win, BuiltIn::Float];

    // No word spells the rest. They are flags that share the property index, so a step visits only those it concerns.
    pub const HIDDEN: Property = Property(59);
    pub const LOCKED: Property = Property(60);
    pub(crate) const TRANSFORMS: Property = Property(61);
    /// It has a rule with a verb that acts on every turn, such as MAKE.
    pub(crate) const ACTS: Property = Property(62);
    pub(crate) const CONDITIONAL: Property = Property(63);
}

const _: () = assert!(limits::LEVEL_PROPERTIES <= Property::HIDDEN.0 as usize);

/// A set of properties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Properties(pub(crate) u64);

impl Properties {
    pub const NONE: Properties = Properties(0);
    /// Those that a word spells.
    pub const SPELLED: Properties = Properties((1 << Property::HIDDEN.0) - 1);

    pub const fn of(properties: &[Property]) -> Properties {
        match properties {
            [] => Properties::NONE,
            [first, rest @ ..] => Properties(1 << first.0 | Properties::of(rest).0),
        }
    }

    #[inline]
    pub fn has(self, property: Property) -> bool {
        self.0 >> property.0 & 1 != 0
    }

    #[inline]
    pub fn meets(self, other: Properties) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn set(&mut self, property: Property, on: bool) {
        self.0 = self.0 & !(1 << property.0) | u64::from(on) << property.0;
    }

    #[inline]
    pub fn with(self, other: Properties) -> Properties {
        Properties(self.0 | other.0)
    }

    #[inline]
    pub fn without(self, other: Properties) -> Properties {
        Properties(self.0 & !other.0)
    }

    #[inline]
    pub fn within(self, other: Properties) -> Properties {
        Properties(self.0 & other.0)
    }

    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Property> {
        set_bits(self.0).map(|bit| Property(bit as u8))
    }
}

/// The places of the ones in `bits`, lowest first.
#[inline]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A noun, numbered within one level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Noun(pub(crate) u16);

impl Noun {
    pub const TEXT: Noun = Noun(0);
    pub const ALL: Noun = Noun(1);
    pub const EMPTY: Noun = Noun(2);
    pub const LEVEL: Noun = Noun(3);
    pub(crate) const GROUPS: [Noun; 3] = [Noun(4), Noun(5), Noun(6)];

    /// The words of the constants above. Every level numbers them first, though format 1 can name only two.
    pub(crate) const IN_EVERY_LEVEL: [BuiltIn; 7] =
        [BuiltIn::Text, BuiltIn::All, BuiltIn::Empty, BuiltIn::Level, BuiltIn::Group, BuiltIn::Group2, BuiltIn::Group3];

    /// It can stand on a board as an object. LEVEL can, as a level's icon on a map.
    pub fn has_objects(self) -> bool {
        self.is_ordinary() || self == Noun::LEVEL
    }

    /// Its place among [`Noun::GROUPS`].
    pub(crate) fn group(self) -> Option<usize> {
        Noun::GROUPS.iter().position(|&group| group == self)
    }

    /// It is none of the nouns that the engine itself knows.
    #[inline]
    pub fn is_ordinary(self) -> bool {
        self.index() >= Noun::IN_EVERY_LEVEL.len()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// What a word means to the sentence reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Word {
    Noun(Noun),
    Property(Property),
    /// A verb, a condition, AND, NOT or a letter.
    Operator(BuiltIn),
    /// A mod's verb or condition.
    Invented(Invented),
    /// Only ever the value of a rule, and never a tile.
    Note(Note),
}

impl From<Operator> for Word {
    fn from(operator: Operator) -> Word {
        match operator {
            Operator::BuiltIn(word) => Word::Operator(word),
            Operator::Invented(word) => Word::Invented(word),
        }
    }
}

impl Word {
    #[inline(always)]
    pub(crate) fn as_operator(self) -> Option<Operator> {
        match self {
            Word::Operator(word) => Some(Operator::BuiltIn(word)),
            Word::Invented(word) => Some(Operator::Invented(word)),
            _ => None,
        }
    }

    #[inline]
    pub fn as_letter(self) -> Option<BuiltIn> {
        if let Word::Operator(word) = self { Some(word).filter(|word| word.class() == Class::Letter) } else { None }
    }
}

/// What an entity is: an object of some noun, or some word. Two bits of class above a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u16);

impl Kind {
    const CLASS_SHIFT: u16 = 10;
    const FIRST_INVENTED: u16 = 512;
    pub(crate) const BITS: u32 = 12;

    pub fn object(noun: Noun) -> Kind {
        Kind(noun.0)
    }

    pub fn word(word: Word) -> Kind {
        let (class, number) = match word {
            Word::Noun(noun) => (1, noun.0),
            Word::Property(property) => (2, property.0.into()),
            Word::Operator(operator) => (3, operator as u16),
            Word::Invented(word) => (3, Kind::FIRST_INVENTED + u16::from(word.0)),
            Word::Note(_) => unreachable!("only PLAY takes a note, and it makes no tile"),
        };
        Kind(class << Kind::CLASS_SHIFT | number)
    }

    #[inline]
    pub fn is_word(self) -> bool {
        self.0 >> Kind::CLASS_SHIFT != 0
    }

    #[inline]
    pub fn as_word(self) -> Option<Word> {
        let number = self.0 & ((1 << Kind::CLASS_SHIFT) - 1);
        match self.0 >> Kind::CLASS_SHIFT {
            0 => None,
            1 => Some(Word::Noun(Noun(number))),
            2 => Some(Word::Property(Property(number as u8))),
            _ => Some(match BuiltIn::TABLE.get(usize::from(number)) {
                Some(&word) => Word::Operator(word),
                None => Word::Invented(Invented(number as u8)),
            }),
        }
    }

    /// The noun that covers it: TEXT for every word.
    #[inline]
    pub fn noun(self) -> Noun {
        if self.is_word() { Noun::TEXT } else { Noun(self.0) }
    }

    /// What an entity of this kind turns into, leaves or makes for a noun value. TEXT is its own noun, as a word.
    pub(crate) fn product(self, value: Noun) -> Kind {
        if value == Noun::TEXT { Kind::word(Word::Noun(self.noun())) } else { Kind::object(value) }
    }
}

const _: () = assert!(Noun::IN_EVERY_LEVEL.len() + limits::LEVEL_NOUNS <= 1 << Kind::CLASS_SHIFT);
const _: () = assert!(BuiltIn::COUNT <= Kind::FIRST_INVENTED as usize);
