//! The checked, immutable set of mods that levels take their words from.

mod animation;
mod asset;
mod definition;
mod expression;
mod invented;
mod loaded;
mod look;
mod pack;
mod palette;
mod picture;
mod setting;
mod slips;
mod sound;
mod source;
mod tune;
mod vocabulary;

pub use animation::{Advance, Animation, Sequence, Sides};
pub use asset::{Asset, AssetKind, Files, NoFiles, Readings, Recorder};
pub use definition::{Mod, Written, read_requires};
pub use expression::Expression;
pub use invented::{Argument, ConditionDef, CounterDef, PropertyDef, VerbDef, read_definitions};
pub use loaded::{CORE, Catalog, Rejection};
pub use look::{NounDef, Terrain, read_nouns};
pub use pack::{PackDef, WorldDef};
pub use palette::{Color, Palette, THEME_KEYS};
pub use picture::{Frames, Picture, Still, emoji_forms, is_emoji};
pub use setting::{SettingDef, SettingValues};
pub use sound::{Sound, Soundtrack, read_sounds};
pub use source::LevelSource;
pub use tune::{Instrument, Tune, TuneNote};
pub use vocabulary::{Entry, Meaning, Vocabulary};
