//! What a desktop and a browser each supply in their own way.
//!
//! The rest of the program is written against a few traits, and does not ask where it runs:
//!
//! - [`Storage`] keeps saves, in the data folder or in the page's `localStorage`.
//! - [`miau_engine::job::Runner`] does long work, on threads or between frames.
//! - [`network::Network`] asks a leaderboard.
//! - `app::Host` does what needs files, and adds the screens that only some builds have.
//! - `editing::Workspace` is where the editor keeps levels and packs.
//! - `window::Platform` joins a frame to sound, gamepads and the page.

#[cfg_attr(desktop, path = "desktop/mod.rs")]
#[cfg_attr(not(desktop), path = "browser/mod.rs")]
mod current;
pub mod network;
mod storage;

pub use current::*;
pub use storage::Storage;
