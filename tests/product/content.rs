//! What is built in keeps its promises.

use std::collections::BTreeSet;

use miau::mods::Registry;
use miau::sound::Cue;
use miau_content::library::{Library, WorldKind};
use miau_engine::{BuiltIn, Format};
use serde_json::Value;
use strum::IntoEnumIterator;

use crate::sandbox::{PROGRAM, Sandbox};

pub fn library() -> Library {
    Library::new(Registry::new(PROGRAM.into(), None, Vec::new()).catalog().0, miau_content::built_in::worlds())
}

#[test]
fn every_world_loads_and_lists_each_of_its_files_once() {
    let mut ids = BTreeSet::new();
    for folder in miau_content::built_in::LEVELS.dirs() {
        let world = miau_content::built_in::read_world(folder).unwrap();
        assert_eq!(world.levels.len() + 1, folder.files().count(), "{}", world.id);
        assert!(world.levels.iter().all(|level| ids.insert(level.id.clone())), "{}", world.id);
    }
    assert!(ids.len() >= 65);
}

#[test]
fn all_that_is_built_in_passes_its_check_with_no_warning_and_is_fair() {
    let report = Sandbox::new().miau(&["check", "--json"]).expect(0, &[]);
    let lines: Vec<Value> = report.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().all(|line| line["problems"] == serde_json::json!([])), "{}", report.out);
    assert_eq!(lines.iter().filter(|line| line["mod"].is_string()).count(), 6);

    let library = library();
    let mut understanding_pays = Vec::new();
    for (world, level) in library.levels() {
        let line = lines.iter().find(|line| line["level"] == level.id).unwrap();
        assert_eq!(line["optimal"], true, "{line}");
        if world.kind == WorldKind::Hidden {
            let fairness = &line["fairness"];
            assert!(
                ["solvable", "discoverable", "blindRoute", "rulesMatter"]
                    .iter()
                    .all(|verdict| fairness[verdict] == "proved"),
                "{line}"
            );
            understanding_pays.push(line["par"].as_u64().unwrap() + 4 <= fairness["blindMoves"].as_u64().unwrap());
        }
    }
    assert!(
        understanding_pays.len() >= 25
            && 2 * understanding_pays.iter().filter(|&&pays| pays).count() >= understanding_pays.len()
    );
}

#[test]
fn the_word_worlds_use_every_word_and_only_the_first_level_needs_no_rule_changed() {
    let library = library();
    let levels = library
        .levels()
        .filter(|(world, _)| world.kind == WorldKind::Words)
        .map(|(_, source)| source.load(&library.catalog).unwrap());
    let levels: Vec<_> = levels.collect();
    let on_boards: BTreeSet<&str> = levels
        .iter()
        .flat_map(|level| &level.file.pieces)
        .filter(|piece| piece.name.is_word())
        .map(|piece| piece.name.text())
        .collect();
    assert_eq!(
        BuiltIn::all(Format::One).map(BuiltIn::name).filter(|word| !on_boards.contains(word)).collect::<Vec<_>>(),
        [""; 0]
    );
    assert!(levels.len() >= 40 && levels.iter().all(|level| !level.file.hints.is_empty() && level.par().is_some()));
    assert_eq!(
        levels.iter().filter(|level| level.file.plain_win).map(|level| &*level.id).collect::<Vec<_>>(),
        ["first-steps"]
    );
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
