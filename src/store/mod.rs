//! What the game remembers between runs.

mod document;
#[cfg(desktop)]
mod folder;
mod progress;
mod settings;

pub use document::{Document, Saved};
#[cfg(desktop)]
pub use folder::DataFolder;
pub use progress::{DailyResult, LevelProgress, Progress, Run};
pub use settings::{Action, Settings};

/// A place that keeps named files. Every error is a reason that can be shown to the player.
pub trait Shelf: Send + Sync {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;

    /// All or nothing.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String>;

    /// Runs `work` while no other copy of the game changes anything here.
    fn exclusively(&self, work: &mut dyn FnMut()) {
        work();
    }

    /// The file as messages name it.
    fn describe(&self, name: &str) -> String;
}

/// Keeps the best run of the level with this progress key. If that fails, so does saving the progress, which says so.
pub fn keep_replay(shelf: &dyn Shelf, key: &str, replay: &miau_content::replay::Replay) {
    let _ = shelf.write(&format!("replays/{}.json", file_stem_for(key)), replay.to_json().as_bytes());
}

/// A level's name as a file's stem. Names that differ within their first 60 characters give different stems.
pub fn file_stem_for(name: &str) -> String {
    let safe = |c: char| match c {
        ':' => ".".into(),
        _ if c.is_alphanumeric() || "-_".contains(c) => c.to_string(),
        _ => format!("%{:02X}", u32::from(c)),
    };
    name.chars().take(60).map(safe).collect()
}
