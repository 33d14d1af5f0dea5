//! The game in a browser: the data that `miau export` writes, and the player that reads it.

#[cfg(not(desktop))]
mod browser;

#[cfg(not(desktop))]
pub use browser::start;
pub use miau_content::site::{Bundle, Site, SiteLevel, SiteMod, SiteWorld, VERSION};
