//! What the screens show and where, on a desktop's window and on a phone's.

use egui::Key::{ArrowDown as Down, ArrowRight as Right, ArrowUp as Up};
use egui::{Event, Key, Vec2, vec2};

use crate::sandbox::Sandbox;
use crate::saves::progress;
use crate::stepped::{Stepped, button};

const FIRST_STEPS: [Key; 7] = [Right, Right, Right, Right, Right, Up, Right];
pub const SIZES: [Vec2; 4] = [vec2(1100.0, 720.0), vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(360.0, 560.0)];
const DROWNING: &str = "hint = 'Mind the water.'\ngiven = ['MIAU IS YOU', 'WATER IS SINK', 'FLAG IS WIN']
width = 9\nheight = 7\nmap = 'flag . miau water'";

fn at_level(sandbox: &Sandbox, key: &str) -> Stepped {
    let key = key.to_owned();
    progress(sandbox).update_overview(move |overview| overview.note_listed(&key));
    sandbox.write("data/settings.json", r#"{ "all_worlds_open": true }"#);
    let mut game = Stepped::at_the_title(sandbox);
    game.click("Continue");
    game
}

pub fn at_file(sandbox: &Sandbox, level: &str, size: Vec2) -> Stepped {
    let mut game = Stepped::at_the_title(sandbox);
    game.size = size;
    game.app.take_dropped(&sandbox.write("a.toml", level).path("a.toml"));
    game.wait_for("0 moves");
    game
}

/// Each is shown whole, and no other text lies over it.
#[track_caller]
fn assert_clear(game: &Stepped, texts: &[&str]) {
    for text in texts {
        let rect = game.rect_of(text).shrink(1.0);
        let there: Vec<_> = game.texts.iter().filter(|other| other.1.intersects(rect)).collect();
        assert_eq!(there.len(), 1, "at {:?}: {there:?}", game.size);
    }
}

#[test]
fn undo_after_a_restart_brings_the_run_back() {
    let sandbox = Sandbox::new();
    let mut game = at_level(&sandbox, "first-steps");
    game.press(&[Right, Right, Right, Key::R], 1);
    assert!(game.shows("0 moves"));
    game.click("Undo");
    assert!(game.shows("3 moves"));
}

#[test]
fn the_time_since_the_last_move_is_saved_on_leaving() {
    let sandbox = Sandbox::new();
    let mut game = at_level(&sandbox, "first-steps");
    game.press(&[Right], 50);
    game.press(&[Key::Escape], 1);
    assert_eq!(progress(&sandbox).level("first-steps").unfinished.as_ref().unwrap().milliseconds, 5100);
}

#[test]
fn no_card_or_error_covers_another_or_is_cut_off() {
    for size in SIZES {
        let sandbox = Sandbox::new();
        let mut game = at_file(&sandbox, DROWNING, size);
        game.press(&[Key::H], 3);
        assert_clear(&game, &["Mind the water.", "RULES", "MIAU IS YOU"]);
        game.press(&[Right, Key::H], 0);
        game.wait_for("Nothing is YOU");
        sandbox.write("a.toml", DROWNING.replace("miau water", "miau wter"));
        game.wait_for("The level has an error");
        assert_clear(&game, &["Nothing is YOU", "The level has an error"]);
        let below_title = |shown: &&(String, egui::Rect)| shown.1.top() - game.rect_of("Nothing is YOU").top() < 60.0;
        let restart = game.texts.iter().filter(below_title).find(|shown| shown.0.starts_with("Restart"));
        game.tap(restart.unwrap_or_else(|| panic!("{size:?}: {:?}", game.texts)).1.center());
        assert!(game.shows("0 moves"), "{size:?}");
    }
}

#[test]
fn back_from_a_level_shows_its_world_however_it_was_opened() {
    let sandbox = Sandbox::new();
    sandbox.miau(&["mod", "enable", "haunted"]).expect(0, &[]);
    let Some(window) = crate::window::Window::open(&sandbox, &["play", "haunted:come-down"]) else { return };
    window.wait_for("0 moves");
    window.keys("Escape");
    window.wait_until("the mod's world", |window| window.shows(" solved") && window.shows("What goes up"));
}

#[test]
fn each_page_and_each_world_opens_at_its_top() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    game.size = vec2(700.0, 420.0);
    for _ in 0..2 {
        game.click("Glossary");
        assert!(game.shows("Words in a row"));
        game.press(&[Key::PageDown, Key::PageDown], 5);
        assert!(!game.shows("Words in a row"));
        game.press(&[Key::Escape], 2);
    }
    game.click("Levels");
    game.press(&[Key::PageDown, Key::PageDown], 5);
    let second = game.app.env.library.worlds[1].name.clone();
    game.click(&second);
    assert!(game.shows(&game.app.env.library.worlds[1].blurb), "{:?}", game.texts);
    game.press(&[Key::Escape], 2);

    game.size = vec2(700.0, 480.0);
    game.click("Play");
    game.press(&[Key::PageDown], 5);
    assert!(!game.shows("RULES"));
    game.press(&FIRST_STEPS, 0);
    game.click("Go on");
    game.press(&[Right, Right, Key::Enter], 2);
    assert!(game.shows("RULES"));
}

#[test]
fn continue_says_why_it_goes_back_to_a_solved_level() {
    let sandbox = Sandbox::new();
    let mut game = at_level(&sandbox, "first-steps");
    game.press(&FIRST_STEPS, 0);
    game.press(&[Key::Z], 0);
    game.app.save();
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Continue");
    assert!(game.shows("6 moves") && game.shows("You have solved this level in 7 moves"));
}

#[test]
fn a_seed_that_was_a_word_stays_one_and_the_kind_is_named() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    ["Endless", "Words", "1"].into_iter().for_each(|text| game.click(text));
    game.tap(game.find("New") - vec2(60.0, 0.0));
    game.press(&[Key::Backspace; 6], 0);
    game.send(vec![Event::Text("fish".into())], 0);
    game.press(&[Key::Enter], 0);
    game.wait_for("Made from seed “fish”");
    game.press(&[Key::Space, Key::Escape], 2);
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Endless");
    game.click("Go on with seed “fish”: words, compact, world 5, difficulty 1");
    game.wait_for("Made from seed “fish”");
}

#[test]
fn yesterdays_unfinished_challenge_is_offered_as_that_even_from_an_old_save() {
    let (sandbox, yesterday) = (Sandbox::new(), miau::calendar::today().yesterday().unwrap());
    let id = miau::calendar::recipe_for(yesterday).id();
    let old = serde_json::json!({ "levels": { &id: { "unfinished": { "moves": "w" } } }, "last_generated": id });
    let mut game = Stepped::at_the_title(sandbox.write("data/progress.json", old.to_string()));
    game.click("Daily");
    game.click(&format!("Go on with the Daily Challenge of {yesterday}"));
    game.wait_for(&format!("This is the Daily Challenge of {yesterday}"));
}

#[test]
fn the_notebooks_key_closes_it_and_the_focus_rests_on_what_was_chosen() {
    let sandbox = Sandbox::new();
    let mut game = at_level(&sandbox, "out-of-the-blue");
    game.press(&[Key::N], 3);
    game.click("exit");
    assert!(game.shows("Add “exit is safe”") && game.focused() == Some("exit"));
    game.press(&[Key::N], 2);
    assert!(!game.shows("Make a guess"));
}

#[test]
fn down_from_the_main_button_reaches_the_first_one_below() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    game.wait_for("Play");
    for (key, reached) in [(Down, "Levels"), (Right, "Daily, Endless"), (Down, "Mods"), (Up, "Daily, Endless")] {
        game.press(&[key], 1);
        assert_eq!(game.focused(), Some(reached));
    }
    game.click("Play");
    game.press(&FIRST_STEPS, 20);
    game.press(&[Down], 1);
    assert_eq!(game.focused(), Some("Play again"));
}

#[test]
fn a_held_undo_button_or_key_repeats_and_stops_at_the_start() {
    let sandbox = Sandbox::new();
    let mut game = at_level(&sandbox, "first-steps");
    game.press(&[Right, Key::R, Right, Right, Right, Right, Right], 1);
    let undo = game.find("Undo");
    game.send(button(undo, true), 2);
    game.send(button(undo, false), 1);
    assert!(game.shows("4 moves"));
    game.send(button(undo, true), 20);
    game.send(button(undo, false), 1);
    assert!(game.shows("0 moves"));
    game.press(&[Right, Right], 1);
    let modifiers = egui::Modifiers::NONE;
    game.send(vec![Event::Key { key: Key::Z, physical_key: None, pressed: true, repeat: false, modifiers }], 20);
    assert!(game.shows("0 moves"));
    game.send(vec![Event::Key { key: Key::Z, physical_key: None, pressed: false, repeat: false, modifiers }], 0);
    game.press(&[Key::Z], 1);
    assert!(game.shows("1 move"), "the run before the restart is still there");
}

#[test]
fn the_second_half_of_a_double_click_does_nothing_on_the_next_screen() {
    let sandbox = Sandbox::new();
    let mut game = at_level(&sandbox, "bath-time");
    game.size = SIZES[1];
    let key = |letter| [Up, Right, Key::ArrowDown, Key::ArrowLeft]["urdl".find(letter).unwrap()];
    game.press(&Vec::from_iter("rulurrrllllrddlururrrrrrur".chars().map(key)), 20);
    let leave = game.find("Leave");
    for _ in 0..2 {
        game.send([button(leave, true), button(leave, false)].concat(), 1);
    }
    game.send(Vec::new(), 5);
    assert!(game.shows("1 of "));
    game.tap(leave);
    assert!(game.shows("0 moves"), "a level does lie under the finger");
}

#[test]
fn a_notice_leaves_a_dialog_clear_and_takes_no_click() {
    for size in SIZES {
        let sandbox = Sandbox::new();
        let mut game = at_level(&sandbox, "first-steps");
        game.size = size;
        game.press(&FIRST_STEPS, 20);
        game.app.out.notify("A notice that is so long that it needs two lines on a phone.");
        game.send(Vec::new(), 4);
        assert!(game.rect_of("A notice").bottom() < game.rect_of("Solved at par").top(), "{size:?}");
        game.click("Play again");
        assert!(game.shows("0 moves"));
    }
    let sandbox = Sandbox::new();
    let mut game = at_level(&sandbox, "first-steps");
    game.size = SIZES[3];
    game.app.out.notify("A notice that is so long that it needs two lines on a phone.");
    game.send(Vec::new(), 2);
    assert!(game.rect_of("A notice").expand(14.0).contains(game.find("‹")));
    game.click("‹");
    assert!(game.shows(" solved"));
}

#[test]
fn the_scale_counts_only_as_far_as_there_is_room_and_waits_until_settings_closes() {
    let sandbox = Sandbox::new();
    let mut game = Stepped::at_the_title(&sandbox);
    game.app.env.device.largest_scale_percent = Some(124);
    game.click("Settings");
    let plus = game.texts.iter().find(|shown| shown.0 == "+").unwrap().1.center();
    (0..5).for_each(|_| game.tap(plus));
    assert!(game.shows("120%") && game.shows("no room for more") && game.app.scale_percent() == 100);
    game.press(&[Key::Escape], 1);
    assert_eq!(game.app.scale_percent(), 120);
}
