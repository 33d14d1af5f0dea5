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
mod file_stems;
pub mod keke;
pub mod library;
pub mod manifest;
pub mod mod_tests;
pub mod replay;
pub mod site;
