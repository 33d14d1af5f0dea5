//! Finding out why a turn went as it did, on the command line and in the panel; and counters, as the game shows them.

use egui::Key;
use serde_json::json;

use crate::sandbox::{Ran, Sandbox};
use crate::screens::{SIZES, at_file};
use crate::stepped::Stepped;

const HOP: &str = "given = ['MIAU IS YOU', 'WALL IS STOP']
map = 'miau wall . wall wall'
counters = { hops = { label = 'Hops', emoji = '🐸' }, unseen = { hidden = true } }
patterns.blocked = '[> you | | no solid] -> [ | | you] hops += 1 unseen += 1'";

const SECRET: &str = "given = ['MIAU IS YOU']
map = 'miau ice . rock'
patterns.late = '[you + rock] -> win'
hidden = [{ id = 'crumble', moved = '[> you + ice] [rock] -> [you + ice] []' }]";

fn run(level: &str, arguments: &str) -> Ran {
    let arguments = Vec::from_iter(["run", "a.toml"].into_iter().chain(arguments.split(' ')));
    Sandbox::new().write("a.toml", level).miau(&arguments)
}

fn click_cell(game: &mut Stepped, x: f32) {
    let camera = game.app.out.scene.camera.unwrap();
    game.tap(camera.centre(egui::vec2(x, 0.0)));
}

#[test]
fn why_tells_the_steps_of_the_last_move() {
    let steps = "Move 1: right
 1. The word rules
    miau at (0, 0) cannot go right: it is blocked by wall.
 2. level:blocked:1
    [> you | | no solid] -> [ | | you] hops += 1 unseen += 1
    At (0, 0) (1, 0) (2, 0), turned right:
      miau at (0, 0) jumps to (2, 0).
      hops goes from 0 to 1.";
    run(HOP, "--moves rr --why")
        .expect(0, &["1. The word rules\n    miau at (2, 0) cannot go right: it is blocked by wall."]);
    run(HOP, "--moves r --why").expect(0, &[steps, "The turn stands."]);
    run(HOP, "--why").expect(0, &["no turn to explain"]);
    run(SECRET, "--moves r --why").expect(0, &["crumble (hidden)", "rock at (3, 0) is destroyed"]);
}

#[test]
fn the_part_that_did_not_match_is_marked_even_in_a_refused_turn() {
    let marked = "level:blocked:1 at (2, 0)
    [> you | | no solid] -> [ | | you] hops += 1 unseen += 1
               ^^^^^^^^
    With the rule turned right, `no solid` does not hold, because of what is at (4, 0).";
    for rule in ["", " --rule level", " --rule LEVEL:blocked", " --rule level:blocked:1"] {
        run(HOP, &format!("--moves rr --why --cell 2,0{rule}")).expect(0, &["Move 2", "The turn is refused", marked]);
    }
}

#[test]
fn a_mark_finds_its_line_in_a_rule_of_several() {
    let level =
        "given = ['MIAU IS YOU']\nmap = 'miau rock'\npatterns.late = '''\n right [you |\n      key]\n  -> win'''";
    run(level, "--moves w --why --cell 0,0").expect(0, &["    right [you |\n    key]\n    ^^^\n    -> win\n"]);
}

#[test]
fn json_has_a_why_only_when_asked() {
    assert!(run(HOP, "--moves r --json").json().get("why").is_none());
    assert_eq!(run(HOP, "--json --why").json().get("why"), Some(&json!(null)));
    let why = &run(HOP, "--moves r --json --why --cell 0,0").json()["why"];
    assert_eq!(why["steps"][1]["rule"], "level:blocked:1");
    assert_eq!(why["steps"][1]["matches"][0]["cells"][2], json!({ "x": 2, "y": 0 }));
    assert_eq!((&why["accepted"], &why["answers"][0]["matched"]), (&json!(true), &json!(true)));
}

#[test]
fn a_bad_question_gets_a_clear_error() {
    run(HOP, "--moves r --why --cell 0,0 --rule levle").expect(2, &["did you mean `level`?"]);
    run(HOP, "--moves r --why --cell 0,0 --rule x").expect(2, &["it has `level:blocked:1`"]);
    run(HOP, "--moves r --why --cell 5,0").expect(2, &["off the board, which ends at (4, 0)"]);
    run(HOP, "--moves r --why --cell two").expect(2, &["such as 2,0"]);
    run(HOP, "--moves r --why --rule level").expect(2, &["--cell"]);
    run("map = 'miau'", "--why --cell 0,0").expect(2, &["no pattern rules"]);
}

#[test]
fn a_turn_that_is_cancelled_or_too_complex_names_its_pass() {
    let level = |pass: &str| format!("given = ['MIAU IS YOU']\nmap = 'miau . rock'\npatterns.late = '{pass}'");
    run(&level("[you] -> [you] cancel"), "--moves r --why").expect(0, &["level:late:1 cancelled it"]);
    let endless = level("repeat [rock] -> [rock is key]; [key] -> [key is rock]");
    run(&endless, "--moves r --why").expect(0, &["more steps.", "The turn is refused as too complex"]);
    let sandbox = Sandbox::new();
    let mut game = at_file(&sandbox, &endless, SIZES[0]);
    game.press(&[Key::ArrowRight], 2);
    assert!(game.shows("too complex") && game.shows("level:late:1"), "{:?}", game.texts);
}

#[test]
fn the_panel_steps_through_a_turn_and_answers_a_click() {
    for size in [SIZES[0], SIZES[1]] {
        let sandbox = Sandbox::new();
        let mut game = at_file(&sandbox, HOP, size);
        game.press(&[Key::Y], 2);
        assert!(game.shows("no turn to explain"));
        game.press(&[Key::ArrowRight], 2);
        game.click("Why?");
        assert!(game.shows("STEP 2 OF 2") && game.shows("jumps to (2, 0)") && game.shows("Hops: 1"));
        game.click("Earlier");
        assert!(game.shows("STEP 1 OF 2") && game.shows("blocked by wall"));
        game.click("Earlier");
        assert!(game.shows("Before the turn") && game.shows("Hops: 0"));
        game.press(&[Key::ArrowRight; 3], 1);
        assert!(game.shows("The turn stands") && game.shows("1 move"));
        game.press(&[Key::Escape], 1);
        game.press(&[Key::ArrowRight, Key::Y], 2);
        assert!(game.shows("The turn is refused"));
        click_cell(&mut game, 2.0);
        assert!(game.shows("No match at (2, 0)") && game.shows("`no solid` does not hold"), "{:?}", game.texts);
    }
}

#[test]
fn a_player_is_not_shown_a_hidden_rule_that_is_undiscovered() {
    let sandbox = Sandbox::new();
    let mut game = at_file(&sandbox, SECRET, SIZES[0]);
    game.press(&[Key::ArrowRight, Key::Y], 2);
    assert!(game.shows("STEP 1 OF 1"));
    for key in [Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowRight] {
        game.press(&[key], 1);
        assert!(game.shows("level:late:1") && !game.shows("crumble") && !game.shows("ice]"), "{:?}", game.texts);
    }
}

#[test]
fn a_key_that_was_given_away_stays_with_its_action() {
    let mut settings = miau::store::Settings::default();
    settings.keys.insert("edit".into(), vec!["Y".into()]);
    assert_eq!(settings.action_of(Key::Y), Some(miau::store::Action::Edit));
    assert!(settings.keys_of(miau::store::Action::Why).is_empty());
}

#[test]
fn counters_are_told_unless_they_are_hidden() {
    assert!(!run(HOP, "--moves r").expect(0, &["Not won after 1 move. Hops: 1."]).out.contains("unseen"));
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", HOP).write("typed", "r\nwhy\nz\n");
    let typed = std::fs::File::open(sandbox.path("typed")).unwrap();
    let told = ["Hops: 0.\n", "row 1. Hops: 1.\n", "2. level:blocked:1", "row 1. Hops: 0.\n"];
    Ran::of(sandbox.command(&["play", "a.toml", "--text"]).stdin(typed)).expect(0, &told);
    let mut game = at_file(&sandbox, HOP, SIZES[0]);
    game.press(&[Key::ArrowRight], 1);
    assert!(game.shows("Hops: 1") && !game.shows("unseen"));
}
