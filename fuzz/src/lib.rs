//! What the fuzz targets share, most of it with the engine's tests.

#[path = "../../engine/tests/engine/laws.rs"]
pub mod laws;
#[path = "../../engine/tests/engine/random.rs"]
pub mod random;
#[path = "../../engine/tests/engine/support.rs"]
pub mod support;

use miau_engine::{Level, Problem, parse_moves};

/// A level that loads can be played and described; one that does not says why.
pub fn exercise(loaded: Result<Level, Vec<Problem>>) {
    match loaded {
        Ok(level) => {
            let hidden = &level.file.hidden;
            assert!(hidden.iter().all(|rule| rule.description.is_some() || !rule.describe(hidden).is_empty()));
            let (level, commands) = (level.into(), parse_moves("rdzwlu").unwrap());
            laws::play_is_exact(&level, &commands);
            laws::a_rebuilt_state_plays_alike(&level, &commands, &support::CATALOG);
        }
        Err(problems) => assert!(problems.iter().any(|problem| problem.to_string().contains("error: "))),
    }
}
