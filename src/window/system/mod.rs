//! What miniquad leaves out, or reports differently, from one window system to the next.

mod interface;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(windows)]
mod windows;

use std::rc::Rc;

pub(super) use interface::System;
#[cfg(target_os = "linux")]
use linux::attach;
#[cfg(target_os = "linux")]
pub(super) use linux::prepare;
#[cfg(windows)]
use windows::attach;
#[cfg(windows)]
pub(super) use windows::prepare;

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
