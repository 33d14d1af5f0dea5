//! What miniquad leaves out, or reports differently, from one window system to the next.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;
use std::rc::Rc;

use egui::Vec2;
use macroquad::miniquad::KeyMods;

#[cfg(target_os = "linux")]
use linux::attach;
#[cfg(target_os = "linux")]
pub(super) use linux::prepare;
#[cfg(windows)]
use windows::attach;
#[cfg(windows)]
pub(super) use windows::prepare;

use super::keys::Keystroke;

/// The defaults are right for macOS and for a browser.
#[cfg_attr(not(desktop), expect(dead_code, reason = "a page takes no files, and asks for frames itself"))]
pub(super) trait System {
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
fn dropped_on_miniquad() -> Vec<PathBuf> {
    macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path).collect()
}

/// The system of the window, which must be open.
pub(super) fn current() -> Rc<dyn System> {
    thread_local!(static CURRENT: Rc<dyn System> = attach());
    CURRENT.with(Rc::clone)
}

#[cfg(not(any(target_os = "linux", windows)))]
fn attach() -> Rc<dyn System> {
    struct Usual;
    impl System for Usual {}
    Rc::new(Usual)
}

/// Gets ready to open a window. False if there is no display.
#[cfg(all(desktop, not(any(target_os = "linux", windows))))]
pub(super) fn prepare(_: &mut macroquad::miniquad::conf::Platform) -> bool {
    true
}
