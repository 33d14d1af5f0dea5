//! What comes of running a manifest, and the terms on which it runs.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use miau_engine::catalog::Files;
use miau_engine::data::decode_text;
use serde::{Deserialize, Serialize};

/// The memory of one Lua state.
pub(super) const MEMORY_LIMIT: usize = 64 << 20;

/// A line in one of a mod's files.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub file: String,
    pub line: u32,
}

/// An error or a warning from running a manifest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    pub place: Option<Place>,
    pub message: String,
}

/// What running a manifest has done so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Trace {
    /// What it printed, a line each.
    pub printed: Vec<String>,
    /// The Lua files that it asked for, each with the [`fingerprint`] of what it got.
    pub inputs: BTreeMap<String, u64>,
    /// The last place at which it was seen running.
    pub place: Option<Place>,
    /// The globals that it read while they had no value, each with the first place where it did.
    pub undefined: BTreeMap<String, Place>,
}

impl Trace {
    /// The text of each Lua file that was read, by its name.
    pub fn texts(&self, files: &dyn Files) -> BTreeMap<String, String> {
        let text = |name: &String| Some((name.clone(), decode_text(&files.read(name).ok()?).ok()?));
        self.inputs.keys().filter_map(text).collect()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evaluation {
    pub manifest: Result<serde_json::Value, Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    pub trace: Trace,
}

/// Changes when what was read does. It is the same in every process of one build, and in every language, so all
/// failures are alike.
pub fn fingerprint(read: &Result<Arc<[u8]>, String>) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(read.as_ref().ok())
}

/// The files that `require(name)` tries, in order.
pub(super) fn module_paths(name: &str) -> [String; 2] {
    let name = name.strip_suffix(".lua").unwrap_or(name);
    let stem = if name.contains(['/', '\\']) { name.to_owned() } else { name.replace('.', "/") };
    [format!("{stem}.lua"), format!("{stem}/init.lua")]
}
