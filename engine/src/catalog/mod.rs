//! The checked, immutable set of mods that levels take their words from.

mod definition;
mod invented;
mod loaded;
mod look;
mod palette;
mod setting;
mod slips;
mod source;
mod vocabulary;

pub use definition::{Mod, read_requires};
pub use invented::{Argument, ConditionDef, CounterDef, PropertyDef, VerbDef, read_definitions};
pub use loaded::{CORE, Catalog, Rejection};
pub use look::{Files, Image, NoFiles, NounDef, Terrain, emoji_forms, is_emoji, read_nouns};
pub use palette::{Color, Palette, THEME_KEYS};
pub use setting::SettingDef;
pub use source::LevelSource;
pub use vocabulary::{Entry, Meaning, Vocabulary};
