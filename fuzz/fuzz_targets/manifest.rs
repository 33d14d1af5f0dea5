//! JSON as the table that a manifest returns, or as a list of such tables.
#![no_main]

use miau_content::mod_tests::{self, TestRun};
use miau_engine::Catalog;
use miau_engine::catalog::NoFiles;
use miau_engine::data::has_errors;
use miau_engine::job::{Job, NEVER};
use miau_fuzz::exercise;
use miau_fuzz::support::CATALOG;
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(data) = serde_json::from_str::<Value>(text) else { return };
    let (mut mods, mut tests) = (CATALOG.mods().to_vec(), Vec::new());
    for manifest in data.as_array().map_or(std::slice::from_ref(&data), Vec::as_slice) {
        let (read, problems) = miau_content::manifest::read(manifest, "mod.lua", "", &NoFiles);
        assert_eq!(read.is_none(), has_errors(&problems));
        tests.extend(read.iter().flat_map(|read| mod_tests::read(manifest, read, "", &Default::default(), &NoFiles)));
        mods.extend(read.map(Into::into));
    }
    let offered = mods.len();
    let (catalog, rejections) = Catalog::build(mods);
    assert_eq!(catalog.mods().len() + rejections.len(), offered);
    catalog.mods().iter().flat_map(|each| &each.levels).for_each(|level| exercise(level.load(&catalog)));
    // Only the first moves, as a test may have thousands of slow ones.
    let mut run = TestRun::new(&catalog, tests.into());
    let results = (0..40).find_map(|_| run.step(NEVER)).unwrap_or_default();
    results.iter().for_each(|result| drop((result.to_string(), result.to_json())));
});
