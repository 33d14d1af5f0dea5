//! The engine's tests, in one binary so that they link once.

mod cases;
mod generate;
mod laws;
mod limits;
mod merits;
mod model_cases;
mod notebook;
mod properties;
mod random;
mod released;
mod solver;
mod support;
mod writing;
