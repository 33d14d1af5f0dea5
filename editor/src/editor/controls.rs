//! What the pointer and the keys are in the middle of.

use egui::{PointerButton, Pos2};
use miau_engine::Dir;

use crate::camera::Camera;

#[derive(Clone, Copy, Debug)]
pub enum Drag {
    Tool,
    Pan,
    /// With the camera and the pointer as they were at its start, and whether the board was fitted.
    Edge {
        edge: Dir,
        camera: Camera,
        from: Pos2,
        fitted: bool,
    },
}

/// Who gets the keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Canvas,
    Widget,
    Text,
    /// A menu or a dialog, which gets the pointer too.
    Popup,
}

#[derive(Debug, Default)]
pub struct Controls {
    /// Where the pointer is, while that is over the canvas.
    pub pointer: Option<Pos2>,
    /// The cursor was last moved by a key.
    pub on_keys: bool,
    pub drag: Option<(PointerButton, Drag)>,
    /// Scrolling that does not yet add up to a step of zoom.
    pub notches: f32,
    /// As of the last frame's end: egui drops the focus for Escape before that key is seen here.
    pub focus: Focus,
}
