//! The MIAU program: commands, screens, drawing, sound, the Lua host and saves. The rules are in `miau-engine`.

pub mod cli;
pub mod draw;
pub mod embedded;
pub mod files;
pub mod library;
pub mod lua;
pub mod mods;
pub mod narration;
pub mod store;
