//! A level in play, and ways to look at it.

mod link;
mod play;
mod snapshot;
mod view;

pub use link::Link;
pub use play::State;
pub use snapshot::Snapshot;
pub use view::StateView;
