//! What the game remembers between runs.

mod accounts;
mod document;
mod progress;
mod replays;
mod settings;

pub use accounts::{Account, Accounts, Consent};
pub use document::{Document, Saved};
pub use progress::{DailyResult, LevelProgress, PROGRESS_FILE, Product, Progress, ProgressWriter, Run};
pub use replays::{file_stem_for, level_file_of, link_level_file};
pub use settings::{Action, Settings};
