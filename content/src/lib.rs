//! What there is to play, checked: manifests and their tests, worlds, the built-in levels, other games' level sets and replays.
//!
//! It needs no Lua, window or disk, so a server or a tool can use it as the game does.
//!
//! ```
//! use miau_content::{built_in, replay::Replay};
//!
//! let library = built_in::library();
//! let (world, source) = library.find("first-steps").expect("it is the first level");
//! let level = library.load(source, Some(world)).expect("it loads");
//!
//! let replay = Replay::record(&level, &level.solution().expect("it has a solution"));
//! assert!(replay.verify(&level).expect("nothing has changed").state().won());
//! ```

pub mod biy;
pub mod built_in;
pub mod daily;
pub mod file_stems;
pub mod keke;
mod languages;
pub mod leaderboard;
pub mod library;
pub mod link;
pub mod manifest;
pub mod map;
pub mod mod_tests;
pub mod pack;
pub mod proof;
pub mod replay;
pub mod site;

use miau_engine::Problem;
use miau_language::tr;

/// The one problem to tell, of those for which something was refused.
pub fn first_error(problems: Vec<Problem>) -> Problem {
    problems.into_iter().find(Problem::is_error).unwrap_or_else(|| Problem::error(tr!("file-unreadable")))
}
