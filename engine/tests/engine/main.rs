//! The engine's tests, in one binary so that they link once.

mod generate;
mod model_cases;
mod support;
