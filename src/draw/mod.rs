//! Drawing.
mod image;
pub use image::check_image;
