//! The picture of a board. It reads states and turn records, and changes neither.
//!
//! A [`Stage`] lays a board out as a [`Scene`]: a list of tinted sprites, in pixels. The window draws that list with
//! the GPU and [`picture`] draws it into a file, so both look the same.

mod advice;
mod animated;
mod art;
mod canvas;
mod caption;
mod demeanour;
mod effects;
mod figures;
mod floor;
mod image;
mod layout;
mod lettering;
mod looks;
mod motion;
pub mod picture;
mod raster;
mod scene;
mod sprites;
mod stage;
mod svg;
mod terrain;
mod theme;

pub use art::{Art, WordState};
pub use image::{check_image, emoji_svg, flattened, png_size};
pub use layout::Audience;
pub use looks::MOODS;
pub use scene::{Camera, Mosaic, Quad, Scene};
pub use sprites::{SpriteId, Sprites};
pub use stage::Stage;
pub use theme::{Style, Theme, WordClass, mix};
