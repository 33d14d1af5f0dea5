//! Reading what people wrote: bytes to text, TOML to plain data, plain data to checked values.
//!
//! Level files and Lua manifests both arrive as a [`serde_json::Value`], so one checker serves both. A [`Problem`]
//! first knows only its path in that data; [`locate`] finds its line afterwards.

mod bulk;
mod cells;
mod excerpt;
mod field;
mod json_source;
mod problem;
mod text;
mod toml_source;

pub use cells::Layout;
pub use excerpt::Excerpt;
pub use field::{Field, Report, Table};
pub use json_source::parse_json;
pub use problem::{Locator, Path, Problem, Segment, Severity, did_you_mean, has_errors, quoted};
pub use text::{decode_text, json_problem, line_and_column, syntax_problem};
pub use toml_source::{locate, parse_toml};
