//! The screens round the game.

mod daily;
mod glossary;
mod language;
mod levels;
mod link;
mod mod_settings;
mod settings;
mod stepper;
mod title;

pub use levels::LevelSelect;
pub use link::{BrokenLink, LinkPage};
pub use settings::SettingsPage;
pub use title::Title;
