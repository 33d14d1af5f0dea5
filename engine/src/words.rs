//! The words that the engine itself knows, and names as files spell them.

use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::ser::SerializeMap;
use strum::{Display, VariantArray};
use unicode_normalization::UnicodeNormalization;

use crate::limits;

/// A property, numbered within one level. The built-in ones have the same number in every level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Property(pub(crate) u8);

/// Name and help of each built-in property, in the order of their numbers.
pub const BUILT_IN_PROPERTIES: [(&str, &str); 21] = [
    ("you", "Moves when you do."),
    ("push", "Gives way when something walks into it."),
    ("stop", "Lets nothing walk in."),
    ("win", "Touch it with YOU to win."),
    ("sink", "Goes under, along with whatever touches it."),
    ("defeat", "Destroys any YOU that touches it."),
    ("hot", "Destroys whatever is MELT."),
    ("melt", "Is destroyed by whatever is HOT."),
    ("open", "Opens something that is SHUT; both are used up."),
    ("shut", "Is opened by something that is OPEN; both are used up."),
    ("weak", "Breaks when it is touched, or when it bumps into something."),
    ("float", "Touches only other things that FLOAT."),
    ("move", "Takes a step every turn, and turns round when blocked."),
    ("shift", "Carries whatever stands on it the way it faces."),
    ("pull", "Follows whatever walks away from it, and blocks the way."),
    ("swap", "Trades places with whatever it meets."),
    ("tele", "Sends whatever touches it to the next one of its kind."),
    ("up", "Faces up."),
    ("right", "Faces right."),
    ("down", "Faces down."),
    ("left", "Faces left."),
];

impl Property {
    pub const YOU: Property = Property(0);
    pub const PUSH: Property = Property(1);
    pub const STOP: Property = Property(2);
    pub const WIN: Property = Property(3);
    pub const SINK: Property = Property(4);
    pub const DEFEAT: Property = Property(5);
    pub const HOT: Property = Property(6);
    pub const MELT: Property = Property(7);
    pub const OPEN: Property = Property(8);
    pub const SHUT: Property = Property(9);
    pub const WEAK: Property = Property(10);
    pub const FLOAT: Property = Property(11);
    pub const MOVE: Property = Property(12);
    pub const SHIFT: Property = Property(13);
    pub const PULL: Property = Property(14);
    pub const SWAP: Property = Property(15);
    pub const TELE: Property = Property(16);
    /// UP, RIGHT, DOWN and LEFT, in the order of [`crate::Dir::ALL`].
    pub const DIRECTIONS: [Property; 4] = [Property(17), Property(18), Property(19), Property(20)];

    // No word spells the rest. They are flags that share the property index, so a step visits only those it concerns.
    pub const HIDDEN: Property = Property(59);
    pub const LOCKED: Property = Property(60);
    pub(crate) const TRANSFORMS: Property = Property(61);
    pub(crate) const MAKES: Property = Property(62);
    pub(crate) const CONDITIONAL: Property = Property(63);
}

const _: () = assert!(BUILT_IN_PROPERTIES.len() + limits::LEVEL_PROPERTIES <= Property::HIDDEN.0 as usize);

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

/// Name and help of the two nouns that have no object.
pub const BUILT_IN_NOUNS: [(&str, &str); 2] =
    [("text", "Stands for every word."), ("all", "Stands for every noun that the level began with.")];

impl Noun {
    pub const TEXT: Noun = Noun(0);
    pub const ALL: Noun = Noun(1);

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A word that is neither noun nor property.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, VariantArray)]
#[strum(serialize_all = "lowercase", const_into_str)]
#[derive(strum::IntoStaticStr)]
pub enum Operator {
    Is,
    Has,
    Make,
    And,
    Not,
    Lonely,
    On,
    Near,
    Facing,
}

impl Operator {
    pub fn help(self) -> &'static str {
        match self {
            Operator::Is => "Gives a noun a property, or turns it into another noun.",
            Operator::Has => "Says what a thing leaves behind when it is destroyed.",
            Operator::Make => "A thing leaves one of these wherever it stands.",
            Operator::And => "Joins two subjects, conditions or values in one sentence.",
            Operator::Not => "Means the opposite of the next word, and overrules it elsewhere.",
            Operator::Lonely => "Before a noun: only while nothing else is in its cell.",
            Operator::On => "Only while it shares a cell with one of these.",
            Operator::Near => "Only while one of these is at most a cell away.",
            Operator::Facing => "Only while one of these is in the cell ahead.",
        }
    }
}

/// What a word means to the sentence reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Word {
    Noun(Noun),
    Property(Property),
    Operator(Operator),
}

impl Word {
    /// The built-in word with this lower-case name.
    pub fn built_in(name: &str) -> Option<Word> {
        static BY_NAME: LazyLock<FxHashMap<&str, Word>> =
            LazyLock::new(|| built_in_words().map(|entry| (entry.0, entry.1)).collect());
        BY_NAME.get(name).copied()
    }
}

/// Name, meaning and help of every built-in word.
pub fn built_in_words() -> impl Iterator<Item = (&'static str, Word, &'static str)> {
    let operators = Operator::VARIANTS.iter().map(|&op| (op.into_str(), Word::Operator(op), op.help()));
    let properties = BUILT_IN_PROPERTIES.iter().zip(0..).map(|(p, n)| (p.0, Word::Property(Property(n)), p.1));
    let nouns = BUILT_IN_NOUNS.iter().zip(0..).map(|(noun, n)| (noun.0, Word::Noun(Noun(n)), noun.1));
    operators.chain(properties).chain(nouns)
}

/// What an entity is: an object of some noun, or some word. Two bits of class above a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(pub(crate) u16);

impl Kind {
    const CLASS_SHIFT: u16 = 10;
    pub(crate) const BITS: u32 = 12;

    pub fn object(noun: Noun) -> Kind {
        Kind(noun.0)
    }

    pub fn word(word: Word) -> Kind {
        let (class, number) = match word {
            Word::Noun(noun) => (1, noun.0),
            Word::Property(property) => (2, property.0.into()),
            Word::Operator(operator) => (3, operator as u16),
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
            _ => Some(Word::Operator(Operator::VARIANTS[usize::from(number)])),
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

const _: () = assert!(BUILT_IN_NOUNS.len() + limits::LEVEL_NOUNS <= 1 << Kind::CLASS_SHIFT);

/// What an entity is, by name, so that it means the same in any level. The text is always [`fold`]ed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Name {
    Object(Arc<str>),
    Word(Arc<str>),
}

impl Name {
    pub fn object(noun: &str) -> Name {
        Name::Object(fold(noun).into())
    }

    pub fn word(text: &str) -> Name {
        Name::Word(fold(text).into())
    }

    pub fn text(&self) -> &str {
        let (Name::Object(text) | Name::Word(text)) = self;
        text
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Name::Word(_))
    }
}

/// As a map spells it: `rock`, `ROCK`, or `[猫]` where capitals cannot tell the word from the object.
impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Name::Object(noun) => f.pad(noun),
            Name::Word(text) => match text.to_uppercase() {
                upper if upper != **text && fold(&upper) == **text => f.pad(&upper),
                _ => f.pad(&format!("[{text}]")),
            },
        }
    }
}

/// As fields of a record: `kind`, and `text` or `noun`.
impl Serialize for Name {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        match self {
            Name::Object(noun) => {
                map.serialize_entry("kind", "object")?;
                map.serialize_entry("noun", &**noun)?;
            }
            Name::Word(text) => {
                map.serialize_entry("kind", "word")?;
                map.serialize_entry("text", &text.to_uppercase())?;
            }
        }
        map.end()
    }
}

/// The one spelling under which a name is compared: lower case, with accents composed.
///
/// It goes by way of capitals, so that a word always names its noun: `straße` is STRASSE, and `iğne` İĞNE.
pub fn fold(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    name.to_lowercase().to_uppercase().to_lowercase().replace("i\u{307}", "i").nfc().collect()
}

/// Names that selectors use, and so no noun or property may.
pub const RESERVED: [&str; 4] = ["player", "any", "self", "other"];

/// Says why a folded name cannot be given to a new noun or property.
pub fn check_new_name(name: &str) -> Result<(), String> {
    let fits = |c: char| !(c.is_whitespace() || c.is_control() || c.is_ascii_punctuation()) || "_-".contains(c);
    if name.is_empty() || name.chars().count() > limits::NAME_CHARS {
        Err(format!("expected a name of 1 to {} characters", limits::NAME_CHARS))
    } else if let Some(bad) = name.chars().find(|&c| !fits(c)) {
        Err(format!("a name cannot hold {bad:?}; use letters, digits, _ and -"))
    } else if Word::built_in(name).is_some() {
        Err(format!("{} is a built-in word; choose another name", name.to_uppercase()))
    } else if RESERVED.contains(&name) {
        Err(format!("`{name}` is reserved for selectors; choose another name"))
    } else {
        Ok(())
    }
}
