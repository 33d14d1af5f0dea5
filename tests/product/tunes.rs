//! Music that is written as notes.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use miau::sound::{TUNE_RATE, music_of_level, music_of_menus, perform};
use miau_engine::catalog::{Asset, AssetKind, Tune};

use crate::content::library;
use crate::sandbox::Sandbox;

fn read(text: &str) -> Result<Tune, String> {
    let files: BTreeMap<String, Arc<[u8]>> = [("a.tune".into(), text.as_bytes().into())].into();
    Tune::read(&Asset::load(AssetKind::Music, "a.tune", &files)?).map_err(|problem| problem.to_string())
}

fn flute(notes: &str) -> String {
    format!("tempo = 60\n[[voices]]\ninstrument = 'flute'\nnotes = '{notes}'\n")
}

#[test]
fn notes_are_held_joined_and_repeated_until_the_longest_voice_ends() {
    let tune =
        read(&(flute("C4 - | . F#3+Bb5") + "[[voices]]\ninstrument = 'bass'\nsteps = 2\nnotes = 'A2 . . .'")).unwrap();
    let notes = Vec::from_iter(tune.notes.iter().map(|note| (note.pitch, note.start, note.length)));
    assert_eq!(notes, [(60, 0.0, 2.0), (54, 3.0, 1.0), (82, 3.0, 1.0), (45, 0.0, 0.5), (45, 2.0, 0.5)]);
    assert_eq!(tune.seconds, 4.0);
}

#[test]
fn the_a_above_middle_c_swings_440_times_a_second() {
    let samples = perform(&read(&flute("A4 - -")).unwrap());
    let second = &samples[TUNE_RATE as usize..=2 * TUNE_RATE as usize];
    let swings = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!((439..=441).contains(&swings), "{swings}");
}

#[test]
fn a_fault_in_a_tune_is_named_with_its_file_and_line() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "music = 'a.tune'\ngiven = ['MIAU IS YOU']\nmap = 'miau'");
    for (text, told) in [
        (flute("C4 H4"), "step 2 is `H4`; expected a note from C1 to B7"),
        (flute("C4").replace("flute", "flote"), "did you mean `flute`"),
        (flute(&"C4 ".repeat(121)), "a tune lasts from 1 to 120 seconds, not 121"),
        (flute(&["C4"; 17].join("+")), "on average 16 at once"),
    ] {
        sandbox.write("a.tune", text).miau(&["check", "a.toml"]).expect(1, &["a.tune", told]);
    }
}

#[test]
fn every_world_on_the_map_has_quiet_music_of_its_own_that_loops_without_a_click() {
    let library = library();
    let on_map = library.worlds.iter().filter(|world| world.is_on_map(&world.levels[0]));
    let levels = Vec::from_iter(on_map.map(|world| library.load(&world.levels[0], Some(world)).unwrap()));
    let of_worlds = levels.iter().map(|level| music_of_level(level, &library.catalog).unwrap());
    let pieces = Vec::from_iter(of_worlds.chain(music_of_menus(&library)));
    assert_eq!(BTreeSet::from_iter(pieces.iter().map(|piece| &piece.bytes)).len(), levels.len() + 1);
    for piece in pieces {
        let samples = perform(&Tune::read(piece).unwrap());
        let peak = samples.iter().fold(0.0, |peak: f32, sample| peak.max(sample.abs()));
        assert!((0.05..0.4).contains(&peak), "{}: {peak}", piece.path);
        assert!((samples[0] - samples[samples.len() - 1]).abs() < 0.02, "{} clicks", piece.path);
    }
}
