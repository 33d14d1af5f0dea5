//! X11 where it can be had, XWayland included, and otherwise Wayland.

mod connection;
mod drag_and_drop;
mod keyboard;
mod x11;

use std::rc::Rc;
use std::sync::LazyLock;

use egui::{Vec2, vec2};
use macroquad::miniquad::conf::{LinuxBackend, Platform};

use super::System;
use crate::window::screen_reader::{Adapter, Listener};

/// miniquad's own fallback is no help, because it panics when the X libraries are there and the X server is not.
static USES_WAYLAND: LazyLock<bool> = LazyLock::new(|| is_set("WAYLAND_DISPLAY") && !x11::has_server());

fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Chooses the window system. False if there is no display.
pub fn prepare(platform: &mut Platform) -> bool {
    platform.linux_backend = if *USES_WAYLAND { LinuxBackend::WaylandOnly } else { LinuxBackend::X11Only };
    *USES_WAYLAND || is_set("DISPLAY")
}

pub(super) fn attach() -> Rc<dyn System> {
    if *USES_WAYLAND { Rc::new(Wayland) } else { Rc::new(x11::X11::attach()) }
}

/// It talks to AT-SPI over the session's bus, and needs nothing of the window.
pub(in crate::window) fn accessibility_adapter(listener: Listener) -> Option<Adapter> {
    let mut adapter = accesskit_unix::Adapter::new(listener.clone(), listener.clone(), listener);
    Some(Box::new(move |tree, has_keys| {
        adapter.update_if_active(|| tree);
        adapter.update_window_focus_state(has_keys);
    }))
}

struct Wayland;

impl System for Wayland {
    /// A notch is 10 or 15 units, by compositor, and Wayland counts to the right where egui counts to the left.
    fn points_per_wheel_unit(&self) -> Vec2 {
        vec2(-40.0, 40.0) / 15.0
    }
}
