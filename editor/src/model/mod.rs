//! The level or the pack being edited, as plain data: nothing here knows of a window or a file.

mod clip;
mod document;
mod draft;
mod floating;
mod grid;
mod original;
mod pack;
mod pack_text;
mod shapes;
mod snapshot;
mod tidy;
mod upgrade;
mod workbench;

pub use clip::Clip;
pub use document::Document;
pub use draft::Draft;
pub use floating::Floating;
pub use grid::{Grid, Region, Thing, Transform};
pub use original::Original;
pub use pack::{Listed, PackDraft, Section, Spot};
pub use pack_text::{pack_file_text, retitled};
pub use snapshot::Snapshot;
pub use upgrade::{SolutionFate, Upgrade};
pub use workbench::{Tool, Workbench};
