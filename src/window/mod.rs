//! The macroquad shell: a window or a canvas, its events, and the frame loop.

mod clipboard;
mod frame_loop;
pub mod gamepad;
pub mod gpu;
mod input;
mod keys;
#[cfg(desktop)]
mod native;
#[cfg(desktop)]
mod pace;
mod probe;
#[cfg(desktop)]
mod screen_reader;
mod system;

pub use clipboard::Clipboard;
pub use frame_loop::{Platform, configuration, run};
#[cfg(desktop)]
pub use native::open;
