//! The screens with no window, stepped frame by frame, for what turns on the frame in which a key comes.

use egui::{Event, Key, vec2};

use crate::sandbox::Sandbox;
use crate::stepped::Stepped;

#[test]
fn enter_leads_on_in_every_frame_after_a_win() {
    use Key::{ArrowRight as Right, ArrowUp as Up};
    for pause in 0..16 {
        let sandbox = Sandbox::new();
        let mut game = Stepped::at_the_title(&sandbox);
        game.press(&[], 2);
        game.press(&[Key::Enter], 2);
        game.press(&[Right, Right, Right, Right, Right, Up, Right], pause);
        game.press(&[Key::Enter], 1);
        let told = game.app.out.narration.last().unwrap();
        assert!(told.starts_with("1  First steps. Solved in 7 moves"), "after {pause} frames: {told}");
    }
}

#[test]
fn the_editor_asks_twice_before_it_shows_a_hidden_rule() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(sandbox.write("data/progress.json", r#"{ "last_level": "out-of-the-blue" }"#));
    game.press(&[], 2);
    game.press(&[Key::Enter], 2);
    game.press(&[Key::E, Key::Space, Key::E], 2);
    assert!(game.shows("The editor shows") && game.shows("YOUR OBSERVATIONS"));
    game.press(&[Key::E], 2);
    assert!(game.shows("Type a sentence"));
}

#[test]
fn continue_resumes_an_endless_level() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Endless");
    game.tap(game.find("New") - vec2(60.0, 0.0));
    game.press(&[Key::Backspace; 6], 0);
    game.send(vec![Event::Text("77".into())], 0);
    game.press(&[Key::Enter], 0);
    game.wait_for("Made from seed 77");
    game.press(&[Key::Space, Key::Space], 0);
    game.press(&[Key::Escape], 2);
    assert!(game.shows("Go on with seed"));
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Continue");
    game.wait_for("2 moves");
}

#[test]
fn a_guess_outlasts_an_abandoned_revision_and_can_name_what_has_vanished() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(sandbox.write("data/progress.json", r#"{ "last_level": "now-you-see-it" }"#));
    game.click("Continue");
    game.press(&[Key::ArrowRight; 3], 2);
    ["Hypotheses", "exit", "Add “exit is safe”", "Revise", "is dangerous", "Back to the board"]
        .into_iter()
        .for_each(|text| game.click(text));
    assert!(game.shows("“exit is safe”: untested"));
    ["Hypotheses", "Revise", "is dangerous", "Change it to"].into_iter().for_each(|text| game.click(text));
    assert!(game.shows("“exit is dangerous”: untested") && !game.shows("exit is safe"));
}

#[test]
fn the_arrows_stay_within_a_dialog() {
    use Key::{ArrowDown as Down, ArrowRight as Right, ArrowUp as Up};
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Play");
    game.press(&[Right, Right, Right, Right, Right, Up, Right], 20);
    // From Leave, the nearest button downwards is one of the play screen's.
    [Down, Right, Down, Up, Key::Enter].into_iter().for_each(|key| game.press(&[key], 2));
    assert!(game.shows("Replay: First steps"), "{:?}", game.texts);
}
