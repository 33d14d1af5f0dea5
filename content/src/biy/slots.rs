//! The 156 slots that a level's tiles refer to, with the changes that its `.ld` makes to them.

use std::collections::HashMap;

use miau_engine::Problem;
use miau_engine::words::{Class, fold};

use self::Role::*;
use super::ini::{Ini, Section};

/// An object, or a word's part in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Object,
    Noun,
    Verb,
    Property,
    Prefix,
    Not,
    Letter,
    And,
    Infix,
    /// A class that only a script can give a meaning.
    Scripted,
}

impl Role {
    fn of_type(number: i64) -> Role {
        let by_type = [Noun, Verb, Property, Prefix, Not, Letter, And, Infix];
        usize::try_from(number).ok().and_then(|index| by_type.get(index).copied()).unwrap_or(Scripted)
    }

    pub fn of_class(class: Class) -> Role {
        match class {
            Class::Noun => Noun,
            Class::Verb(_) => Verb,
            Class::Property => Property,
            Class::Prefix => Prefix,
            Class::Not => Not,
            Class::Letter => Letter,
            Class::And => And,
            Class::Infix(_) => Infix,
        }
    }
}

/// What one slot holds in one level.
pub(super) struct Slot<'a> {
    /// Folded, and for a word without its `text_`.
    pub name: String,
    pub role: Role,
    /// The name that it has in a level that does not change it.
    pub default_name: &'static str,
    pub number: usize,
    changes: Section<'a>,
}

impl<'a> Slot<'a> {
    /// A field that the level changes, such as `colour`.
    pub fn field(&self, field: &str) -> Option<&'a str> {
        self.changes.text(&key(self.number, field))
    }

    /// The name of an object's sprite, which a new name for the slot does not change.
    pub fn picture(&self) -> &'a str {
        self.field("image").unwrap_or(self.default_name)
    }
}

fn key(number: usize, field: &str) -> String {
    format!("object{number:03}_{field}")
}

pub(super) struct Slots<'a> {
    pub all: Vec<Slot<'a>>,
    by_code: HashMap<u16, usize>,
}

impl<'a> Slots<'a> {
    pub fn read(settings: &'a Ini) -> Result<Slots<'a>, Problem> {
        let changes = settings.section("tiles");
        let read = |(number, &(default_name, default_role, _)): (usize, &DefaultSlot)| {
            let text = |field| changes.text(&key(number, field));
            let is_word = text("unittype").map_or(default_role != Object, |unit| unit.trim() == "text");
            let role = match is_word {
                false => Object,
                true => changes.number(&key(number, "type"))?.map_or(default_role.max(Noun), Role::of_type),
            };
            let prefix = if default_role == Object || default_name == SPARE { "" } else { WORD_PREFIX };
            let full = text("name").map_or_else(|| format!("{prefix}{default_name}"), fold);
            let name = full.strip_prefix(WORD_PREFIX).filter(|_| is_word).unwrap_or(&full).to_owned();
            Ok(Slot { name, role, default_name, number, changes })
        };
        Ok(Slots {
            all: DEFAULTS.iter().enumerate().map(read).collect::<Result<_, Problem>>()?,
            by_code: DEFAULTS.iter().zip(0..).map(|(&(.., tile), number)| (u16::from_le_bytes(tile), number)).collect(),
        })
    }

    /// The number of the slot that has this tile code.
    pub fn with_code(&self, code: u16) -> Option<usize> {
        self.by_code.get(&code).copied()
    }

    /// The number in a reference such as `object117`.
    pub fn referred_to(&self, reference: &str) -> Option<usize> {
        reference.trim().strip_prefix("object")?.parse().ok().filter(|&number| number < self.all.len())
    }
}

pub(super) const WORD_PREFIX: &str = "text_";
const SPARE: &str = "default";

/// A name, a role, and the tile's column and row, which are the two bytes of its code.
type DefaultSlot = (&'static str, Role, [u8; 2]);

#[rustfmt::skip]
const DEFAULTS: [DefaultSlot; 156] = [
    ("baba", Object, [1, 0]), ("keke", Object, [2, 0]), ("rock", Object, [3, 0]),
    ("grass", Noun, [4, 0]), ("tile", Object, [5, 0]), ("and", And, [6, 0]),
    ("hide", Property, [7, 0]), ("follow", Verb, [8, 0]), ("float", Property, [9, 0]),
    ("lonely", Prefix, [10, 0]), ("lava", Object, [11, 0]), ("water", Object, [0, 1]),
    ("wall", Object, [1, 1]), ("empty", Noun, [2, 1]), ("tile", Noun, [3, 1]),
    ("weak", Property, [4, 1]), ("near", Infix, [5, 1]), ("cloud", Object, [6, 1]),
    ("pillar", Object, [7, 1]), ("fungus", Noun, [8, 1]), ("baba", Noun, [9, 1]),
    ("keke", Noun, [10, 1]), ("flag", Noun, [11, 1]), ("flag", Object, [0, 2]),
    ("ice", Object, [1, 2]), ("shift", Property, [2, 2]), ("rose", Object, [3, 2]),
    ("all", Noun, [4, 2]), ("right", Property, [5, 2]), ("cloud", Noun, [6, 2]),
    ("pillar", Noun, [7, 2]), ("fungus", Object, [8, 2]), ("rock", Noun, [9, 2]),
    ("lava", Noun, [10, 2]), ("wall", Noun, [11, 2]), ("ice", Noun, [0, 3]),
    ("is", Verb, [1, 3]), ("rose", Noun, [7, 3]), ("more", Property, [3, 3]),
    ("safe", Property, [4, 3]), ("up", Property, [5, 3]), ("star", Object, [6, 3]),
    ("word", Property, [0, 11]), ("fruit", Noun, [8, 3]), ("water", Noun, [9, 3]),
    ("win", Property, [10, 3]), ("push", Property, [11, 3]), ("stop", Property, [0, 4]),
    ("move", Property, [1, 4]), ("best", Property, [2, 4]), ("tele", Property, [3, 4]),
    ("hand", Object, [4, 4]), ("left", Property, [5, 4]), ("star", Noun, [6, 4]),
    ("red", Property, [7, 4]), ("fruit", Object, [8, 4]), ("melt", Property, [9, 4]),
    ("hot", Property, [10, 4]), ("you", Property, [11, 4]), ("not", Not, [0, 5]),
    ("sink", Property, [1, 5]), ("love", Object, [2, 5]), ("door", Object, [3, 5]),
    ("hand", Noun, [4, 5]), ("down", Property, [5, 5]), ("dust", Object, [6, 5]),
    ("flower", Noun, [7, 5]), ("tree", Noun, [8, 5]), ("ghost", Object, [10, 10]),
    ("defeat", Property, [10, 5]), ("skull", Object, [11, 5]), ("grass", Object, [0, 6]),
    ("skull", Noun, [1, 6]), ("love", Noun, [2, 6]), ("door", Noun, [3, 6]),
    ("text", Noun, [4, 6]), ("sleep", Property, [5, 6]), ("dust", Noun, [6, 6]),
    ("blue", Property, [7, 6]), ("tree", Object, [8, 6]), ("key", Object, [9, 6]),
    ("key", Noun, [10, 6]), ("open", Property, [11, 6]), ("shut", Property, [0, 7]),
    ("has", Verb, [1, 7]), ("box", Object, [2, 7]), ("box", Noun, [3, 7]),
    ("belt", Object, [4, 7]), ("make", Verb, [5, 7]), ("fall", Property, [6, 7]),
    ("flower", Object, [7, 7]), ("fence", Noun, [8, 7]), ("belt", Noun, [9, 7]),
    ("me", Object, [10, 7]), ("me", Noun, [11, 7]), ("swap", Property, [2, 8]),
    ("pull", Property, [3, 8]), ("on", Infix, [4, 8]), ("moon", Object, [6, 8]),
    ("ghost", Noun, [11, 10]), ("fence", Object, [8, 8]), ("hedge", Object, [0, 9]),
    ("hedge", Noun, [1, 9]), ("level", Noun, [2, 9]), ("orb", Noun, [3, 9]),
    ("orb", Object, [4, 9]), ("bonus", Property, [5, 9]), ("moon", Noun, [6, 9]),
    ("group", Noun, [7, 9]), ("line", Noun, [8, 9]), ("brick", Object, [9, 9]),
    ("brick", Noun, [10, 9]), ("wonder", Property, [11, 9]), ("eat", Verb, [0, 10]),
    ("statue", Noun, [1, 10]), ("statue", Object, [2, 10]), ("facing", Infix, [9, 10]),
    ("line", Object, [8, 10]), ("fear", Verb, [7, 10]), ("sad", Property, [6, 10]),
    ("default", Property, [0, 12]), ("default", Property, [1, 12]), ("default", Property, [2, 12]),
    ("default", Property, [3, 12]), ("default", Property, [4, 12]), ("default", Property, [5, 12]),
    ("default", Property, [6, 12]), ("default", Property, [7, 12]), ("default", Property, [8, 12]),
    ("default", Property, [9, 12]), ("default", Property, [10, 12]), ("default", Property, [11, 12]),
    ("default", Property, [12, 12]), ("default", Property, [0, 13]), ("default", Property, [1, 13]),
    ("default", Property, [2, 13]), ("default", Property, [3, 13]), ("default", Property, [4, 13]),
    ("default", Property, [5, 13]), ("default", Property, [6, 13]), ("default", Property, [7, 13]),
    ("default", Property, [8, 13]), ("default", Property, [9, 13]), ("default", Property, [10, 13]),
    ("default", Property, [11, 13]), ("default", Property, [12, 13]), ("default", Property, [13, 13]),
    ("default", Property, [14, 13]), ("default", Property, [15, 13]), ("default", Property, [16, 13]),
    ("cursor", Object, [5, 10]), ("default", Property, [0, 14]), ("default", Property, [1, 14]),
    ("default", Property, [2, 14]), ("default", Property, [3, 14]), ("default", Property, [4, 14]),
];
