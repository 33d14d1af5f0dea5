//! What a player has worked out about a level's hidden rules. It reads only what turn records say was shown.

mod hypothesis;
mod knowledge;

pub use hypothesis::{Claim, Hypothesis, Standing, Trial, Witness};
pub use knowledge::{Knowledge, News, Observation};
