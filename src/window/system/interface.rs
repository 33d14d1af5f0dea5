//! What the game asks of a window system.

use std::path::PathBuf;

use egui::Vec2;
use macroquad::miniquad::KeyMods;

use crate::window::keys::Keystroke;

/// The defaults are right for macOS and for a browser.
#[cfg_attr(not(desktop), expect(dead_code, reason = "a page takes no files, and asks for frames itself"))]
pub(in crate::window) trait System {
    /// Turns miniquad's wheel units into egui's points, of which a notch is about 40.
    fn points_per_wheel_unit(&self) -> Vec2 {
        Vec2::splat(1.0)
    }

    /// Whether a key's character is reported before its press.
    fn sends_character_first(&self) -> bool {
        false
    }

    /// Adds what miniquad does not tell. Call it once for each press and release, in order.
    fn complete(&self, _: &mut Keystroke) {}

    /// The modifiers that were held, if the system tells. Call it once for each press of a button and turn of the wheel.
    fn take_button_modifiers(&self) -> Option<KeyMods> {
        None
    }

    /// The files and folders that were dropped on the window since the last call.
    fn take_dropped(&self) -> Vec<PathBuf> {
        dropped_on_miniquad()
    }

    /// Whether events wait for the next frame, if that can be seen.
    fn has_events(&self) -> Option<bool> {
        None
    }
}

/// miniquad reports only what it can read as a file, so no folders.
pub(super) fn dropped_on_miniquad() -> Vec<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
}
