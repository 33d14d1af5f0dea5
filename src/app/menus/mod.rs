//! The screens round the game.

mod daily;
mod glossary;
mod levels;
mod mod_settings;
mod settings;
mod stepper;
mod title;

pub use levels::LevelSelect;
pub use settings::SettingsPage;
pub use title::Title;
