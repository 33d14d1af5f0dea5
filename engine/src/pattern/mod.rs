//! Pattern rules as files write them: some cells before and after. `docs/patterns.md` describes the language.

mod fault;
mod parse;
mod passes;
pub(crate) mod syntax;
mod tokens;

pub(crate) use fault::{Fault, FaultKind};
pub(crate) use parse::{parse_pass, parse_when};
pub use passes::{Moment, Pass, Passes};
pub(crate) use tokens::without_layout;
pub use tokens::{Span, names_in};
