//! Levels and packs for others: as a site, as one file, or as a link. The commands and the editor both come here.

mod contents;
mod fonts;
mod installable;
mod languages;
mod links;
mod page;
#[cfg(desktop)]
mod player;
#[cfg(desktop)]
mod player_build;

pub use contents::Packer;
pub use fonts::SYMBOLS;
pub use links::{link_to_level, link_to_pack};
pub use page::{Export, MARK, PAGE_FILE, Player};
#[cfg(desktop)]
pub use player::{Edition, PlayerSource};
