//! The MIAU program: commands, screens, drawing, sound, the Lua host and saves. The rules are in `miau-engine`.

pub mod app;
pub mod archive;
pub mod calendar;
#[cfg(desktop)]
pub mod cli;
#[cfg(desktop)]
pub mod desktop;
pub mod draw;
pub mod editing;
pub mod embedded;
#[cfg(desktop)]
pub mod files;
pub mod language;
pub mod leaderboard;
#[cfg(desktop)]
pub mod lua;
#[cfg(desktop)]
pub mod mods;
pub mod narration;
pub mod platform;
pub mod session;
pub mod share;
pub mod sound;
pub mod store;
#[cfg(desktop)]
pub mod test_results;
pub mod truetype;
pub mod web;
pub mod window;
