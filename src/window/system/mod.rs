//! What miniquad leaves out, or reports differently, from one window system to the next.

mod interface;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use std::rc::Rc;

pub(super) use interface::System;
#[cfg(target_os = "linux")]
use linux::attach;
#[cfg(target_os = "linux")]
pub(super) use linux::{accessibility_adapter, prepare};
#[cfg(target_os = "macos")]
pub(super) use macos::accessibility_adapter;
#[cfg(windows)]
use windows::attach;
#[cfg(windows)]
pub(super) use windows::{accessibility_adapter, prepare};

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

#[cfg(all(desktop, not(any(target_os = "linux", windows, target_os = "macos"))))]
pub(super) fn accessibility_adapter(_: super::screen_reader::Listener) -> Option<super::screen_reader::Adapter> {
    None
}
