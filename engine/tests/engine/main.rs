//! The engine's tests, in one binary so that they link once.

mod model_cases;
mod support;
