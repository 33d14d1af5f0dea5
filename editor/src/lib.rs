//! MIAU's editor of levels and packs. It has no window and touches no file: the program round it is its [`Pictures`] and its
//! [`Storage`], and draws [`Editor::board`] under the panels.

pub mod analysis;
mod camera;
mod editor;
mod frame;
mod host;
pub mod model;
mod ui;

pub use camera::Camera;
pub use editor::Editor;
pub use host::{LevelGroup, Next, Pack, Parcel, Pictures, RecoveredDraft, Request, Shared, Storage, TestRun};
