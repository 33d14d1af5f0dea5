//! A browser: the page's storage, and the pictures that came with the site.

pub mod bridge;

use std::collections::BTreeMap;
use std::sync::OnceLock;

pub use bridge::LocalStorage;

/// The site's pictures as SVG, by their emoji. They are set once, as the player starts.
pub static EMOJI: OnceLock<BTreeMap<String, String>> = OnceLock::new();

/// The picture of an emoji as SVG, if the site has it.
pub fn emoji_svg(emoji: &str) -> Option<&'static str> {
    EMOJI.get()?.get(emoji).map(String::as_str)
}

/// A font of fixed width is not worth its download.
pub fn monospace_font() -> Option<&'static [u8]> {
    None
}
