//! Pattern rules as files write them: some cells before and after. `docs/patterns.md` describes the language.

mod passes;

pub use passes::{Moment, Pass, Passes};
