//! The properties that change how a thing looks: its colour, and the small signs of its mood.

use egui::Color32;
use miau_engine::words::Topic;
use miau_engine::{BuiltIn, Level, Properties, Property, Word};

use super::theme::{Theme, WordClass};

/// Each property that shows as a sign, with its emoji.
pub const MOODS: [(BuiltIn, &str); 6] = [
    (BuiltIn::Sleep, "💤"),
    (BuiltIn::Best, "✨"),
    (BuiltIn::Sad, "💧"),
    (BuiltIn::Wonder, "💫"),
    (BuiltIn::Party, "🎉"),
    (BuiltIn::Pet, "💕"),
];

/// Those properties as one level numbers them.
#[derive(Clone, Copy)]
pub(super) struct Looks<'a> {
    level: &'a Level,
    colors: Properties,
    moods: Properties,
}

impl<'a> Looks<'a> {
    pub fn new(level: &'a Level) -> Looks<'a> {
        Looks {
            level,
            colors: level.lexicon.built_in_properties(|word| word.topic() == Topic::Colours),
            moods: level.lexicon.built_in_properties(|word| MOODS.iter().any(|mood| mood.0 == word)),
        }
    }

    pub fn has_several_colors(&self, properties: Properties) -> bool {
        properties.within(self.colors).iter().nth(1).is_some()
    }

    /// The colour word that shows on this beat. Several take turns.
    #[inline]
    pub fn color(&self, properties: Properties, beat: usize) -> Option<Property> {
        let colors = properties.within(self.colors);
        colors.iter().nth(beat.checked_rem(colors.iter().count())?)
    }

    /// The colour of a property's tile.
    pub fn paint_of(&self, property: Property, theme: &Theme) -> Color32 {
        theme.word(&self.level.palette, &self.level.lexicon.property(property).name, WordClass::Property, None)
    }

    #[inline]
    pub fn signs(self, properties: Properties) -> impl Iterator<Item = &'static str> {
        properties.within(self.moods).iter().filter_map(move |property| {
            let word = self.level.lexicon.built_in(Word::Property(property))?;
            Some(MOODS.iter().find(|mood| mood.0 == word)?.1)
        })
    }
}
