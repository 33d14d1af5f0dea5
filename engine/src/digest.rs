//! Hashes that are the same on every machine and in every release.

use serde_json::Value;
use sha2::{Digest as _, Sha256};

/// SHA-256 over the JSON of a series of values. Callers build those values field by field, and never from how a struct
/// happens to serialise.
#[derive(Clone, Default)]
pub struct Digest(Sha256);

impl Digest {
    pub fn with(mut self, value: &Value) -> Digest {
        self.0.update(value.to_string());
        self
    }

    /// The first 64 bits, in hexadecimal.
    pub fn finish(self) -> String {
        self.0.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
    }
}
