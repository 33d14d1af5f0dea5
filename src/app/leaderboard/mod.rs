//! What the screens show of a leaderboard.

mod histogram;
mod settings;
mod standing;

pub(super) use settings::BoardSettings;
pub(super) use standing::Standing;
