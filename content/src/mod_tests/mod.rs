//! A mod's tests: a board, some moves, and what should come of them. `docs/mod-tests.md` describes them.
//!
//! They are no part of the mod that is played, so a faulty test never keeps a mod from loading.
//!
//! ```
//! use miau_content::{built_in, manifest, mod_tests};
//! use miau_engine::catalog::NoFiles;
//! use miau_engine::job::{Job, NEVER};
//!
//! let table = serde_json::json!({
//!     "id": "pets",
//!     "tests": [{ "given": ["MIAU IS YOU"], "map": "miau .", "moves": "r", "expect": ". miau" }],
//! });
//! let pets = manifest::read(&table, "mod.lua", "", &NoFiles).0.expect("it loads");
//! let tests = mod_tests::read(&table, &pets, "", &Default::default(), &NoFiles);
//! let results = mod_tests::TestRun::new(&built_in::library().catalog, tests.into()).run(NEVER);
//! assert!(results[0].passed());
//! ```

mod board;
mod expected;
mod outcome;
mod playthrough;
mod read;
mod record;
mod result;
mod run;
mod settings;
mod side_by_side;

pub use board::{Board, Cell, Comparison, Thing};
pub use read::{ModTest, read};
pub use record::{Recording, record};
pub use result::TestResult;
pub use run::TestRun;
