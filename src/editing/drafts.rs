//! Unsaved work as it is kept for a run that ends without warning.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use miau_editor::RecoveredDraft;
use miau_editor::model::Snapshot;
use miau_engine::LevelSource;
use miau_engine::catalog::{NounDef, Sound};
use serde::{Deserialize, Serialize};

const FORMAT: u32 = 1;
/// Edits are gathered for so many seconds before they are written.
pub const DELAY: f64 = 0.4;

/// Keeps the draft of one open editor.
pub trait Drafts {
    /// Those that earlier runs left, the latest first. One that cannot be read is left where it is.
    fn left_behind(&self) -> Vec<RecoveredDraft>;

    /// Called when the unsaved work has changed. It is `None` once there is none.
    fn keep(&mut self, unsaved: Option<Snapshot>);

    /// Removes a draft that was left behind: at once, or if it is `restored`, when this editor has written its own.
    fn settle(&mut self, found: &RecoveredDraft, restored: bool);

    /// Called on every frame. Gives the reason why the draft cannot be kept, once.
    fn poll(&mut self, now: f64) -> Option<String>;

    /// Returns when the last draft is written.
    fn finish(&mut self);
}

#[derive(Serialize, Deserialize)]
struct Stored {
    format: u32,
    path: Option<PathBuf>,
    owner: Option<String>,
    text: String,
    /// The text that the draft started from.
    original: Option<String>,
    pictures: BTreeMap<String, Arc<[u8]>>,
    /// The name of its music. That is too large to write with each edit, so its bytes are kept apart.
    #[serde(default)]
    music: Option<String>,
}

pub fn encode(draft: &Snapshot) -> Vec<u8> {
    let keys = &draft.draft.keys;
    let pictures = keys.nouns.values().flat_map(NounDef::images);
    let stored = Stored {
        format: FORMAT,
        // JSON has no form for a path that is not Unicode, and the draft matters more than its place.
        path: draft.path.clone().filter(|path| path.to_str().is_some()),
        owner: draft.owner.clone(),
        text: draft.text(),
        original: draft.original.text.as_deref().map(String::from),
        pictures: pictures.map(|image| (image.path.clone(), image.bytes.clone())).collect(),
        music: keys.music.as_ref().and_then(Sound::file).map(|music| music.path.clone()),
    };
    serde_json::to_vec(&stored).expect("a draft is plain data")
}

/// `key` is what its keeper knows it by, and `music` gives the bytes that were kept apart.
pub fn decode(key: PathBuf, bytes: &[u8], music: impl FnOnce() -> Option<Vec<u8>>) -> Option<RecoveredDraft> {
    let mut stored = serde_json::from_slice::<Stored>(bytes).ok().filter(|it| it.format <= FORMAT)?;
    stored.pictures.extend(stored.music.take().and_then(|name| Some((name, music()?.into()))));
    let source = |text: &str| {
        let mut source = LevelSource::from_toml(RecoveredDraft::UNNAMED, text, &stored.pictures).ok()?;
        source.owner.clone_from(&stored.owner);
        Some(source)
    };
    let (draft, original) = (source(&stored.text)?, stored.original.as_deref().and_then(source));
    Some(RecoveredDraft { key, draft, original, path: stored.path })
}
