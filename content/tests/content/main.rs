//! The tests of this crate, in one binary so that they link once.

mod biy;
mod biy_files;
mod keke;
mod mod_tests;
mod replays;
#[path = "../../../engine/tests/engine/support.rs"]
mod support;
