//! Showing how the tests of mods went: a bar below every screen while any fails, and a screen with each difference.

mod bar;
mod boards;
mod page;

pub use bar::failure_bar;
pub use page::TestsPage;
