//! The game in a browser: the data that `miau export` writes, and the player that reads it.

#[cfg(not(desktop))]
mod browser;

#[cfg(not(desktop))]
pub use browser::{editor, start};
pub use miau_content::site::{Site, VERSION};
