//! A browser: the page's storage, and the pictures and languages that came with the site.

pub mod bridge;
pub mod fonts;
mod network;

use std::collections::BTreeMap;
use std::sync::OnceLock;

pub use bridge::LocalStorage;
use miau_language::{Part, Translation};
pub use network::Http;

/// The site's pictures as SVG, by their emoji. They are set once, as the player starts.
pub static EMOJI: OnceLock<BTreeMap<String, String>> = OnceLock::new();

/// The picture of an emoji as SVG, if the site has it.
pub fn emoji_svg(emoji: &str) -> Option<&'static str> {
    EMOJI.get()?.get(emoji).map(String::as_str)
}

/// It is set once, as the player starts.
pub static TRANSLATIONS: OnceLock<Vec<(Part, Translation)>> = OnceLock::new();

/// The files of the built-in languages, as far as the site has them.
pub fn translations() -> Vec<(Part, Translation)> {
    TRANSLATIONS.get().cloned().unwrap_or_default()
}
