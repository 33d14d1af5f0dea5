//! Colours by name.

use std::collections::BTreeMap;

use miau_language::text;

use crate::data::Field;
use crate::words::fold;

/// Palette keys that colour the theme. Any other key is the name of a word.
pub const THEME_KEYS: [&str; 9] =
    ["background", "board", "panel", "ink", "accent", "danger", "noun", "operator", "property"];

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 3]);

impl Color {
    /// Reads `#rrggbb` or `#rgb`; the `#` may be left out.
    pub fn parse(text: &str) -> Option<Color> {
        let digit = |c: char| c.to_digit(16).map(|value| value as u8);
        let digits: Vec<u8> = text.trim().trim_start_matches('#').chars().map(digit).collect::<Option<_>>()?;
        match digits[..] {
            [r, g, b] => Some(Color([r * 17, g * 17, b * 17])),
            [r, r2, g, g2, b, b2] => Some(Color([r * 16 + r2, g * 16 + g2, b * 16 + b2])),
            _ => None,
        }
    }

    pub(crate) fn read(field: &Field) -> Option<Color> {
        field.value.as_str().and_then(Color::parse).or_else(|| field.expected(text!("wanted-colour")))
    }
}

impl std::fmt::Display for Color {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let [r, g, b] = self.0;
        write!(f, "#{r:02x}{g:02x}{b:02x}")
    }
}

impl serde::Serialize for Color {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Colours of the theme and of words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Palette(pub BTreeMap<String, Color>);

impl Palette {
    pub fn read(entries: Vec<(&str, Field)>) -> Palette {
        Palette(entries.iter().filter_map(|(key, field)| Some((fold(key), Color::read(field)?))).collect())
    }

    pub fn get(&self, key: &str) -> Option<Color> {
        self.0.get(key).copied()
    }

    /// Lays `other` over this. Unless `whole`, it only fills in words that have no colour yet.
    pub fn overlay(&mut self, other: &Palette, whole: bool) {
        for (key, color) in &other.0 {
            if whole || !self.0.contains_key(key) {
                self.0.insert(key.clone(), *color);
            }
        }
    }
}
