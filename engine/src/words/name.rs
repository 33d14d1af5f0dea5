//! Names as files spell them.

use std::sync::Arc;

use miau_language::tr;
use serde::Serialize;
use serde::ser::SerializeMap;
use unicode_normalization::UnicodeNormalization;

use super::table::BuiltIn;
use crate::format::Format;
use crate::limits;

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

    /// As it displays, but in the current language.
    pub fn shown(&self) -> String {
        shown(&self.to_string())
    }
}

/// [`Name::shown`], for a name that is kept as it displays.
pub fn shown(spelling: &str) -> String {
    let bare = spelling.trim_matches(['[', ']']);
    match miau_language::word(bare) {
        same if same == bare => spelling.into(),
        noun if spelling == bare.to_lowercase() => noun,
        word => Name::word(&word).to_string(),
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
///
/// Only the first format's words are taken. A name that a later format adds is free, and the definition wins over it.
pub fn check_new_name(name: &str) -> Result<(), String> {
    let fits = |c: char| !(c.is_whitespace() || c.is_control() || c.is_ascii_punctuation()) || "_-".contains(c);
    if name.is_empty() || name.chars().count() > limits::NAME_CHARS {
        Err(tr!("name-length", count = limits::NAME_CHARS))
    } else if let Some(bad) = name.chars().find(|&c| !fits(c)) {
        Err(tr!("name-character", character = format!("{bad:?}")))
    } else if BuiltIn::named(name, Format::One).is_some() {
        Err(tr!("name-built-in", word = name.to_uppercase()))
    } else if RESERVED.contains(&name) {
        Err(tr!("name-reserved", name))
    } else {
        Ok(())
    }
}
