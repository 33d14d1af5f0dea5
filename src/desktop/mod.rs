//! What the screens have only on a desktop: the data folder, the mods as they reload, and the Mods screen.

mod autosave;
mod drops;
mod mods_page;
mod progress_file;
mod state;
mod test_list;
mod test_runs;
mod workspace;

pub use drops::Drops;
pub use mods_page::ModsPage;
pub use progress_file::{load_progress, save_progress};
pub use state::{Desktop, SharedDesktop};
pub use test_runs::ModResults;
pub use workspace::DesktopWorkspace;
