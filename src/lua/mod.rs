//! Running a manifest. Lua only registers things: what comes back is plain data, and no Lua runs during play.

mod convert;
mod errors;
mod evaluation;
mod host;
mod literal;
mod source_map;
pub mod syntax;

pub use evaluation::{Diagnostic, Evaluation, Place, Trace, fingerprint};
pub use host::{SharedTrace, evaluate};
pub use source_map::SourceMap;
