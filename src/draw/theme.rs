//! A palette's colours and the player's choices of look, ready to draw with.

use egui::Color32;
use miau_engine::catalog::{Color, NounDef, Palette};
use miau_engine::words::Class;
use miau_engine::{BuiltIn, Format, Word};

/// Each class has a tile of its own shape: nouns a framed square, operators a disc, properties a solid plate, and
/// letters a plain square with one large sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WordClass {
    Noun,
    Operator,
    Property,
    Letter,
}

impl From<Word> for WordClass {
    fn from(word: Word) -> WordClass {
        match word {
            Word::Noun(_) => WordClass::Noun,
            Word::Operator(word) => word.class().into(),
            Word::Invented(word) => word.class().into(),
            Word::Note(_) => WordClass::Letter,
            Word::Property(_) => WordClass::Property,
        }
    }
}

impl From<Class> for WordClass {
    fn from(class: Class) -> WordClass {
        match class {
            Class::Noun => WordClass::Noun,
            Class::Property => WordClass::Property,
            Class::Letter => WordClass::Letter,
            _ => WordClass::Operator,
        }
    }
}

impl WordClass {
    /// The built-in word that a tile of this class and folded name shows, if there is one.
    pub(super) fn built_in(self, name: &str) -> Option<BuiltIn> {
        BuiltIn::named(name, Format::NEWEST).filter(|word| WordClass::from(word.class()) == self)
    }
}

/// The player's choices about the look.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Style {
    /// Nothing moves; marks on the board say what the last turn did.
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// Every object shows its name.
    pub labels: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub background: Color32,
    pub board: Color32,
    pub panel: Color32,
    pub ink: Color32,
    pub accent: Color32,
    pub danger: Color32,
    pub high_contrast: bool,
}

fn to_color32(Color([r, g, b]): Color) -> Color32 {
    Color32::from_rgb(r, g, b)
}

/// `from`, moved by `share` of the way to `to`.
pub fn mix(from: Color32, to: Color32, share: f32) -> Color32 {
    from.lerp_to_gamma(to, share)
}

impl Theme {
    pub fn new(palette: &Palette, high_contrast: bool) -> Theme {
        let color = |key: &str| palette.get(key).map_or(Color32::GRAY, to_color32);
        let theme = Theme {
            background: color("background"),
            board: color("board"),
            panel: color("panel"),
            ink: color("ink"),
            accent: color("accent"),
            danger: color("danger"),
            high_contrast,
        };
        let contrasting = Theme {
            background: Color32::from_gray(36),
            board: Color32::BLACK,
            panel: Color32::BLACK,
            ink: Color32::WHITE,
            accent: Color32::YELLOW,
            ..theme
        };
        if high_contrast { contrasting } else { theme }
    }

    /// The ground of a panel beside a board or a page.
    pub fn side_panel(&self) -> Color32 {
        mix(self.panel, self.background, 0.45)
    }

    /// Text that matters less.
    pub fn faint(&self) -> Color32 {
        mix(self.panel, self.ink, if self.high_contrast { 0.85 } else { 0.6 })
    }

    /// The panel's colour, lifted towards the ink.
    pub fn raised(&self, share: f32) -> Color32 {
        mix(self.panel, self.ink, if self.high_contrast { share * 1.8 } else { share })
    }

    /// The colour of a word, and of a noun's terrain: the palette's, or the noun's own, or the built-in word's, or that
    /// of its class.
    pub fn word(&self, palette: &Palette, name: &str, class: WordClass, look: Option<&NounDef>) -> Color32 {
        let class_key = match class {
            WordClass::Noun => "noun",
            WordClass::Operator => "operator",
            WordClass::Property => "property",
            WordClass::Letter => "default:letter",
        };
        let own = palette.get(name).filter(|_| !miau_engine::catalog::THEME_KEYS.contains(&name));
        let usual = || class.built_in(name).and_then(|_| palette.get(&format!("default:{name}")));
        let color = own
            .or(look.and_then(|look| look.color))
            .or_else(usual)
            .or(palette.get(class_key))
            .map_or(self.ink, to_color32);
        if self.high_contrast { mix(color, Color32::WHITE, 0.3) } else { color }
    }
}
