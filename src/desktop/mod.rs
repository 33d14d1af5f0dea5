//! What the screens have only on a desktop: the data folder, the mods as they reload, and the Mods screen.

mod drops;
mod mods_page;
mod state;
mod test_runs;

pub use drops::Drops;
pub use mods_page::ModsPage;
pub use state::{Desktop, SharedDesktop};
pub use test_runs::ModResults;
