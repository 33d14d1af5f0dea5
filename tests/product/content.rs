//! The pictures, sounds and nouns that are built in.

use miau::mods::Registry;
use miau::sound::Cue;
use miau_content::library::Library;
use serde_json::Value;
use strum::IntoEnumIterator;

use crate::sandbox::PROGRAM;

pub fn library() -> Library {
    Library::new(Registry::new(PROGRAM.into(), None, Vec::new()).catalog().0, miau_content::built_in::worlds())
}

#[test]
fn emoji_of_every_form_have_a_picture() {
    let library = library();
    let of_core = library.catalog.mods()[0].nouns.values().filter_map(|noun| noun.emoji.as_deref());
    for emoji in of_core.chain(["❤", "❤️", "👩🏽‍🍳", "🇸🇪", "1️⃣", "🏳️‍🌈", "🏳‍🌈"])
    {
        assert!(miau::draw::emoji_svg(emoji).is_some(), "{emoji}");
    }
}

#[test]
fn every_sound_is_short_audible_unclipped_and_its_own() {
    let sounds: Vec<Vec<f32>> = Cue::iter().map(|cue| cue.samples()).collect();
    for (cue, samples) in Cue::iter().zip(&sounds) {
        let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.05..0.9).contains(&peak) && samples.len() < miau::sound::SAMPLE_RATE as usize, "{cue:?}: {peak}");
        assert!(samples[0].abs() < 0.01 && samples.last().unwrap().abs() < 0.01, "{cue:?} clicks");
        assert_eq!(sounds.iter().filter(|other| *other == samples).count(), 1);
    }
}

#[test]
fn the_copy_of_the_core_for_programs_without_lua_is_up_to_date() {
    let core = miau::mods::LoadedMod::load(miau::mods::Location::core(), PROGRAM.as_ref());
    let table = core.good.unwrap().written.manifest.clone();
    let copy: Value = serde_json::from_str(miau_content::built_in::CORE_JSON).unwrap();
    assert!(copy == table, "content/src/core.json should hold:\n{table:#}");
}
