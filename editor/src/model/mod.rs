//! The level being edited, as plain data: nothing here knows of a window or a file.

mod document;
mod draft;
mod floating;
mod grid;
mod original;
mod shapes;
mod tidy;
mod workbench;

pub use document::Document;
pub use draft::Draft;
pub use floating::Floating;
pub use grid::{Grid, Region, Thing, Turn};
pub use original::{Manuscript, Original};
pub use workbench::{Tool, Workbench};
