//! Hashes that are the same on every machine and in every release.

use serde::Serialize;
use sha2::{Digest as _, Sha256};

/// SHA-256 over the JSON of a series of values.
#[derive(Clone, Default)]
pub struct Digest(Sha256);

impl Digest {
    pub fn with(mut self, value: &impl Serialize) -> Digest {
        self.0.update(serde_json::to_vec(value).expect("engine data has only text keys"));
        self
    }

    /// The first 64 bits, in hexadecimal.
    pub fn finish(self) -> String {
        self.0.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
