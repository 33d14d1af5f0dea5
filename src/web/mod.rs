//! The game in a browser: the data that `miau export` writes, and the player that reads it.

#[cfg(not(desktop))]
mod bridge;
#[cfg(not(desktop))]
mod browser;
mod site;

#[cfg(not(desktop))]
pub use browser::{emoji_svg, start};
pub use site::{Bundle, Site, SiteLevel, SiteMod, SiteWorld};

/// What a player, its page and its data must agree on. Raise the format when `site.rs` or `bridge.rs` changes shape.
pub const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), " (site format 1)");
