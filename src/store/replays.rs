//! The replay of each level's best run, and the way from a replay back to a loose level's file.
//!
//! A replay is made to be passed on, and a full path would give away its player's name. So the replay holds only the
//! file's name, and the path stays in the data folder, under the level's hash.

use std::path::{Path, PathBuf};

use miau_content::replay::{MOST_INPUTS, Replay};

use crate::platform::Storage;

/// Keeps the best run of the level with this progress key. If that fails, so does saving the progress, which says so.
pub(super) fn keep(storage: &dyn Storage, key: &str, replay: &Replay) {
    // A longer one could not be read back.
    if replay.inputs.len() <= MOST_INPUTS {
        let _ = storage.write(&format!("replays/{}.json", file_stem_for(key)), replay.to_json().as_bytes());
    }
}

fn path_note(replay: &Replay) -> String {
    format!("level-paths/{}.txt", file_stem_for(&replay.hash))
}

/// Gives a replay the name of its level's file, and notes where that is on this machine. If the note cannot be written,
/// the level is only looked for by its name.
pub fn link_level_file(storage: &dyn Storage, replay: &mut Replay, path: &Path) {
    replay.file = path.file_name().map(|name| name.to_string_lossy().into_owned());
    if let Ok(path) = std::path::absolute(path) {
        let _ = storage.write(&path_note(replay), path.to_string_lossy().as_bytes());
    }
}

/// Where the level of a replay was when the replay was made, if that was on this machine.
pub fn level_file_of(storage: &dyn Storage, replay: &Replay) -> Option<PathBuf> {
    Some(String::from_utf8(storage.read(&path_note(replay)).ok()??).ok()?.into())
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
