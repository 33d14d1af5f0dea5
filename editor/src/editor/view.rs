//! Panning and zooming.

use egui::{Pos2, Vec2};
use miau_engine::Pos;

use super::state::Editor;
use crate::camera::Camera;

impl Editor {
    pub(crate) fn reveal(&mut self, pos: Pos) {
        if let Some(camera) = &mut self.camera {
            camera.reveal(camera.cell_rect(pos).expand(12.0), self.canvas);
        }
    }

    pub(super) fn pan(&mut self, by: Vec2) {
        if by != Vec2::ZERO {
            self.look_through(Camera { origin: self.camera().origin + by, ..self.camera() });
        }
    }

    /// False if the notches are too few to make a difference.
    pub(super) fn zoom(&mut self, notches: f32, about: Pos2) -> bool {
        let mut camera = self.camera();
        camera.zoom(notches, about).then(|| self.look_through(camera)).is_some()
    }

    fn look_through(&mut self, mut camera: Camera) {
        camera.keep_in_sight(self.bench.grid().whole(), self.canvas);
        self.camera = Some(camera);
    }
}
