//! The engine's tests, in one binary so that they link once.

mod cases;
mod generate;
mod keke;
mod laws;
mod limits;
mod model_cases;
mod properties;
mod random;
mod replays;
mod support;
mod writing;
