//! Running a manifest. Lua only registers things: what comes back is plain data, and no Lua runs during play.

mod convert;
mod host;
pub mod tokens;
mod worker;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use host::evaluate;
pub use worker::{WORKER_COMMAND, evaluate_apart, serve};

/// How long a manifest may run.
pub const TIME_LIMIT: std::time::Duration = std::time::Duration::from_secs(2);
/// The memory of one Lua state.
const MEMORY_LIMIT: usize = 64 << 20;

/// Where a manifest failed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Fault {
    /// A file of the mod and a line in it, where that is known.
    pub place: Option<(String, u32)>,
    pub message: String,
}

/// What running a manifest has done so far.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Trace {
    /// What it printed, a line each.
    pub printed: Vec<String>,
    /// The Lua files that it asked for, each with a hash of what it got.
    pub inputs: BTreeMap<String, u64>,
    /// The last place at which it was seen running.
    pub place: Option<(String, u32)>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Evaluation {
    pub manifest: Result<serde_json::Value, Fault>,
    pub trace: Trace,
}
