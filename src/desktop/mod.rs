//! What the screens have only on a desktop: the data folder, the mods as they reload, and the Mods screen.

mod mods_page;
mod state;

pub use mods_page::{ModsPage, add as add_mods};
pub use state::{Desktop, SharedDesktop};
