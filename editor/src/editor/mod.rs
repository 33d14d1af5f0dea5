//! The editor's state and all that can be done to it. Nothing here draws: `ui` shows this, and calls into it.
//!
//! Each module uses only those above it.
//!
//! | module | holds |
//! |---|---|
//! | `forms`, `test_form`, `browser`, `dialog`, `panels`, `controls` | what dialogs, panels and the pointer remember between frames |
//! | `open_pack` | a pack with its history and its files |
//! | `state` | the [`Editor`] itself |
//! | `view`, `files`, `packs`, `pack_view`, `sharing`, `recording`, `nouns`, `clipboard`, `upgrade` | its operations |
//! | `commands` | the operations that have a key or a menu entry |
//! | `input` | keys and pointer |

pub mod browser;
mod clipboard;
pub mod commands;
pub mod controls;
pub mod dialog;
mod files;
pub mod forms;
mod input;
mod nouns;
pub mod open_pack;
pub mod pack_view;
pub mod packs;
pub mod panels;
mod recording;
mod sharing;
mod state;
pub mod test_form;
mod upgrade;
mod view;
mod walk;

pub use state::Editor;
