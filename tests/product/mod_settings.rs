//! The settings that mods let their players choose.

use egui::Key::{self, ArrowDown as Down, ArrowRight as Right};

use crate::sandbox::Sandbox;
use crate::saves::progress;
use crate::sounds::with_mod_enabled;
use crate::stepped::Stepped;

/// With gravity, `rr` wins the first level. Without, it takes `rrdd`. The second level reads no setting.
const MOON: &str = r#"return {
  id = "m",
  name = "Moon",
  settings = {
    gravity = { default = "on", help = "Heavy things drop." },
    sky_colour = { choices = { "black", "blue" } },
    speed = { min = 1, max = 3, label = "Pace" },
  },
  vocabulary = { properties = { heavy = { late = "down [self | no solid] if gravity == on -> [ | self]" } } },
  levels = {
    { given = { "MIAU IS YOU AND HEAVY", "FLAG IS WIN" }, map = "miau . .\n.\n. . flag", solution = "rr", plain_win = true },
    { given = { "MIAU IS YOU", "FLAG IS WIN" }, map = "miau flag", plain_win = true },
  },
}"#;
const FLOATING: [&str; 2] = ["--set", "m:gravity=off"];

fn moon() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("m/mod.lua", MOON).miau(&["mod", "enable", "m"]).expect(0, &[]);
    sandbox
}

fn in_the_crater(sandbox: &Sandbox) -> Stepped {
    progress(sandbox).update_overview(|overview| overview.note_listed("m:level-1"));
    let mut game = with_mod_enabled(sandbox);
    game.click("Continue");
    game.wait_for("0 moves");
    game
}

fn toggle_gravity(game: &mut Stepped) {
    game.press(&[Key::O], 5);
    game.click("Gravity");
    game.press(&[Key::Escape], 5);
}

fn saved_for_mods(sandbox: &Sandbox) -> String {
    serde_json::from_str::<serde_json::Value>(&sandbox.read("data/settings.json")).unwrap()["mods"].to_string()
}

#[test]
fn commands_use_the_defaults_under_set_and_only_play_uses_what_was_saved() {
    let sandbox = moon();
    sandbox
        .write("data/settings.json", r#"{ "mods": { "m": { "gravity": false, "speed": 9, "gone": [] }, "x": {} } }"#);
    sandbox.miau(&["solve", "m:level-1"]).expect(0, &["solved in 2 moves"]);
    sandbox.miau(&[&["solve", "m:level-1"][..], &FLOATING].concat()).expect(0, &["solved in 4 moves"]);
    sandbox.miau(&[&["check", "m"][..], &FLOATING].concat()).expect(0, &["won in 4 moves", "0 failed, 0 warnings"]);
    let played = crate::commands::typed_into(&sandbox, "m:level-1", "rr\n").expect(0, &["played with Gravity: off"]);
    assert!(!progress(&sandbox).is_solved("m:level-1") && played.err.is_empty(), "{played:?}");
    assert!(
        !sandbox.miau(&["play", "m:level-1", "--text", "--set", "m:Gravity=ON"]).expect(0, &[]).out.contains("Gravity")
    );
}

#[test]
fn a_wrong_set_is_refused_with_its_cause() {
    let sandbox = moon();
    let faults = [
        ("gravity=off", "expected MOD:NAME=VALUE"),
        ("weather:wind=on", "the mod `weather` is not loaded; enable it"),
        ("m:gravty=on", "the mod has no setting `gravty`; it has gravity, sky_colour, speed"),
        ("m:sky_colour=bleu", "did you mean `blue`?"),
        ("m:speed=4", "expected a number from 1 to 3, found `4`"),
    ];
    for (set, cause) in faults {
        sandbox.miau(&["run", "m:level-1", "--set", set]).expect(2, &[&format!("--set `{set}`"), cause]);
    }
    sandbox.miau(&[&["replay", "a.json"][..], &FLOATING].concat()).expect(2, &["that it was recorded with"]);
}

#[test]
fn a_replay_verifies_with_the_values_that_it_recorded_whatever_is_chosen_or_usual_now() {
    let sandbox = moon();
    sandbox.miau(&["run", "m:level-1", "--moves", "rr", "--record", "heavy.json"]).expect(0, &["Won"]);
    let floating = [&["run", "m:level-1", "--moves", "rrdd", "--record", "light.json"][..], &FLOATING].concat();
    sandbox.miau(&floating).expect(0, &["Won"]);
    sandbox.write("data/settings.json", r#"{ "mods": { "m": { "gravity": "off" } } }"#);
    sandbox.miau(&["replay", "heavy.json", "--verify"]).expect(0, &["m:level-1 is won in 2 moves"]);
    sandbox.miau(&["replay", "light.json", "--verify"]).expect(0, &["m:level-1 (with Gravity: off) is won in 4 moves"]);

    let light = sandbox.read("light.json");
    assert!(light.contains(r#""m:gravity": 0"#) && !light.contains("speed"), "{light}");
    sandbox.write("forged.json", light.replace(r#""m:gravity": 0"#, r#""m:gravity": 1"#));
    sandbox.miau(&["replay", "forged.json", "--verify"]).expect(1, &["not verified"]);
    sandbox.write("m/mod.lua", MOON.replace(r#"default = "on""#, r#"default = "off""#));
    sandbox.miau(&["replay", "heavy.json", "--verify"]).expect(0, &["(with Gravity: on) is won in 2 moves"]);
}

#[test]
fn each_kind_of_setting_is_chosen_on_the_screen_and_only_changes_are_saved() {
    let sandbox = moon();
    let mut game = with_mod_enabled(&sandbox);
    game.click("Settings");
    assert!(
        ["MOON", "Heavy things drop.", "Sky colour", "Pace"].iter().all(|text| game.shows(text)),
        "{:?}",
        game.texts
    );
    game.click("Gravity");
    game.click("blue");
    game.tap(game.find("1") + egui::vec2(68.0, 0.0));
    assert_eq!(saved_for_mods(&sandbox), r#"{"m":{"gravity":"off","sky_colour":"blue","speed":"2"}}"#);
    game.click("black");
    assert_eq!(saved_for_mods(&sandbox), r#"{"m":{"gravity":"off","speed":"2"}}"#);
    game.click("Use the usual settings");
    assert_eq!(saved_for_mods(&sandbox), "null");
}

#[test]
fn a_changed_setting_has_its_own_place_and_records_and_no_par() {
    let sandbox = moon();
    let mut game = in_the_crater(&sandbox);
    game.press(&[Right], 1);
    assert!(game.shows("1 move") && game.shows("par 2"));
    toggle_gravity(&mut game);
    assert!(game.shows("0 moves") && !game.shows("par 2"), "{:?}", game.texts);
    game.press(&[Right, Right, Down, Down], 1);
    game.wait_for("with Gravity: off");
    let usual = progress(&sandbox).level("m:level-1");
    assert!(usual.best.is_none() && progress(&sandbox).is_solved("m:level-1"));
    game.press(&[Key::Escape], 5);
    game.wait_for("✓ other settings");

    game.click("level-1");
    toggle_gravity(&mut game);
    assert!(game.shows("1 move"), "{:?}", game.texts);
    game.press(&[Right], 1);
    game.wait_for("Solved at par!");
    let replays = miau::files::entries_of(&sandbox.path("data/replays"));
    assert_eq!((replays.len(), progress(&sandbox).level("m:level-1").best_moves()), (2, Some(2)));
    replays
        .iter()
        .for_each(|file| _ = sandbox.miau(&["replay", file.to_str().unwrap(), "--verify"]).expect(0, &["is won"]));
}

#[test]
fn a_setting_that_the_level_does_not_read_leaves_its_run_alone() {
    let sandbox = moon();
    let mut game = in_the_crater(&sandbox);
    game.press(&[Right, Key::O], 5);
    game.click("blue");
    game.press(&[Key::Escape], 5);
    game.press(&[Right], 1);
    game.wait_for("Solved at par!");
    assert_eq!(progress(&sandbox).level("m:level-1").best_moves(), Some(2));
}

#[test]
fn a_choice_outlasts_a_reload_of_its_mod_and_the_editor_tests_with_the_defaults() {
    let sandbox = moon();
    sandbox.write("data/settings.json", r#"{ "mods": { "m": { "gravity": "off" } } }"#);
    let mut game = in_the_crater(&sandbox);
    game.press(&[Right], 1);
    sandbox.write("m/mod.lua", MOON.replace("solution =", "name = 'Renamed', solution ="));
    game.wait_for("Renamed");
    game.press(&[Right], 20);
    assert!(game.shows("2 moves") && !game.shows("Solved"), "{:?}", game.texts);
    game.press(&[Key::E], 5);
    game.press(&[Key::F5], 5);
    game.wait_for("Testing");
    game.press(&[Right, Right], 1);
    game.wait_for("Keep as the solution");
}
