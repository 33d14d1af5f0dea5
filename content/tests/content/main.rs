//! The tests of this crate, in one binary so that they link once.

mod biy;
mod biy_files;
mod keke;
mod languages;
mod links;
mod maps;
mod mod_tests;
mod packs;
mod replays;
#[path = "../../../engine/tests/engine/support.rs"]
mod support;
