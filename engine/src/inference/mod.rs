//! What a player has worked out about a level's hidden rules. It claims only what turn records say was shown.

mod hypothesis;
mod knowledge;
mod life;
mod sighting;
mod witness;

pub use hypothesis::{Claim, Hypothesis, Standing, Trial};
pub use knowledge::{Knowledge, News, Observation};
pub use witness::Witness;
