//! The game in a real window.

use crate::commands::{PUSH_LEVEL, TRIPWIRE};
use crate::content::library;
use crate::mods::SPOOKY;
use crate::sandbox::Sandbox;
use crate::window::Window;

/// The name and solution of each level of the first world.
fn first_world() -> Vec<(String, String)> {
    let library = library();
    let levels = library.worlds[0].levels.iter().map(|source| source.load(&library.catalog).unwrap());
    levels.map(|level| (level.name, level.file.solution.unwrap())).collect()
}

#[test]
fn the_keyboard_alone_goes_from_a_new_save_through_a_world_to_the_next() {
    let sandbox = Sandbox::new();
    let Some(window) = Window::open(&sandbox, &[]) else { return };
    window.wait_for("Twemoji");
    window.keys("Return");
    // The fourth win opens the gate on the road to the next world.
    let walks = ["rr", "ruu", "dddd", "uurrrrrrrrr"];
    for (solved, ((name, solution), to_the_next)) in (1..).zip(first_world().iter().zip(walks)) {
        window.wait_until(name, |window| window.shows(name) && window.shows("0 moves"));
        window.play(solution);
        window.wait_for("Solved at par!");
        window.keys("Return");
        window.wait_for(&format!("{solved} of "));
        window.play(to_the_next);
        window.keys("Return");
    }
    window.wait_until("the second map", |window| window.shows("The Kitchen") && !window.shows("Home"));
    window.play("rr");
    window.keys("Return");
    window.wait_until("its first level", |window| window.shows("Fondue") && window.shows("0 moves"));
    window.keys("Escape");
    window.wait_for("1  Fondue");
    window.keys("Escape");
    window.wait_for("Home");
    assert_eq!(sandbox.read("stderr.txt"), "", "with no audio device there is no noise on the terminal");
    sandbox.miau(&["replay", "data/replays/first-steps.json", "--verify"]).expect(0, &["Verified"]);
}

#[test]
fn the_pointer_alone_wins_a_level_and_watches_its_replay() {
    let sandbox = Sandbox::new();
    let Some(window) = Window::open(&sandbox, &[]) else { return };
    let (name, solution) = &first_world()[0];
    window.click("Levels");
    window.click("Go to the map");
    window.wait_for("Home");
    window.click_at(window.cell(3, 2));
    window.wait_for(name);
    window.click("Play");
    window.wait_for("0 moves");
    window.click("Wait");
    window.wait_for("1 move");
    window.click("Undo");
    window.wait_for("0 moves");
    let (x, y) = window.cell(4, 3);
    for (count, letter) in (1..).zip(solution.chars()) {
        let (dx, dy) = [(0, -90), (90, 0), (0, 90), (-90, 0)]["urdl".find(letter).unwrap()];
        window.drag((x, y), (x + dx, y + dy));
        window.wait_for(&format!("{count} move"));
    }
    window.click("Watch replay");
    window.wait_for(&format!("{0} of {0}", solution.len()));
    window.click("◀");
    window.wait_for(&format!("{} of {}", solution.len() - 1, solution.len()));
    window.click("Back");
    window.click("Go on");
    window.wait_for("1 of ");
    window.click_at(window.cell(5, 2));
    window.wait_for(&first_world()[1].0);
}

#[test]
fn no_key_is_lost_or_reordered_and_the_place_outlasts_a_kill() {
    let sandbox = Sandbox::new();
    sandbox.write("open.toml", "given = ['MIAU IS YOU']\nwidth = 9\nheight = 9\nmap = 'miau'");
    let Some(mut window) = Window::open(&sandbox, &["play", "open.toml"]) else { return };
    let moves = "rrdrddlulwurdldu".to_owned() + &"rdlu".repeat(50);
    window.play(&moves);
    window.keys("d s a w");
    let saved = format!("{moves}rdlu");
    window.wait_until("the save", |_| {
        crate::saves::progress(&sandbox).level("file/open").unfinished.as_ref().is_some_and(|run| run.moves == saved)
    });
    window.kill_and_reopen(&sandbox, &["play", "open.toml"]);
    window.wait_for(&format!("{} moves", moves.len() + 4));
    window.play("zz");
    window.wait_for(&format!("{} moves", moves.len() + 2));
}

#[test]
fn a_held_key_repeats_and_a_rebound_one_works() {
    let sandbox = Sandbox::new();
    sandbox
        .write("data/settings.json", r#"{ "repeat_rate": 20 }"#)
        .write("row.toml", "given = ['MIAU IS YOU']\nmap = 'miau . . . . . .'");
    let Some(window) = Window::open(&sandbox, &["play", "row.toml"]) else { return };
    for (key, until) in [("Right", "6 moves"), ("z", "0 moves")] {
        window.xdotool(&["keydown", key]);
        window.wait_for(until);
        window.xdotool(&["keyup", key]);
    }
    window.click("⚙");
    window.wait_for("KEYS");
    window.click("→");
    window.wait_for("press…");
    window.keys("k Escape");
    window.wait_for("0 moves");
    window.xdotool(&["keydown", "k"]);
    window.wait_for("6 moves");
}

#[test]
fn losing_control_offers_undo_and_hints_say_how_far() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.toml",
        "hint = 'Mind the water.'\ngiven = ['MIAU IS YOU', 'WATER IS SINK', 'FLAG IS WIN']\nmap = 'flag . miau water'",
    );
    let Some(window) = Window::open(&sandbox, &["play", "a.toml"]) else { return };
    window.keys("h");
    window.wait_for("Mind the water.");
    window.keys("h");
    window.wait_for("Next move: left");
    window.play("rw");
    window.wait_for("Nothing is YOU");
    window.keys("h");
    window.wait_for("This can no longer be won: undo 2 moves.");
    window.click("Restart");
    window.wait_for_no("Nothing is YOU");
}

#[test]
fn a_question_mark_becomes_a_discovery_and_a_hypothesis_is_judged() {
    let sandbox = Sandbox::new();
    let Some(window) = Window::open(sandbox.write("t.toml", TRIPWIRE), &["play", "t.toml"]) else { return };
    window.play("rrr");
    window.wait_for("You died");
    assert!(
        window.shows("Something passed from blue to red.")
            && window.texts().contains(&"?".into())
            && !window.shows("deadly")
    );
    window.keys("n");
    window.click("Add “blue is safe”");
    window.wait_for("For: life 1, move 2, touched blue and lived");
    window.click("Confirm");
    window.click("Back to the board");
    window.wait_for_no("Back to the board");
    window.play("rr");
    window.wait_for("Discovery");
    assert!(window.shows("After you touch blue, red is deadly.") && window.shows("confirmed by you"));
    window.play("urrd");
    window.wait_for("DISCOVERED 1 OF 1");
}

#[test]
fn a_mod_is_edited_while_its_level_is_played() {
    let sandbox = Sandbox::new();
    let with_emoji = |emoji: &str| sandbox.write("spooky.lua", SPOOKY.replace("👻", emoji));
    let Some(window) = Window::open(with_emoji("🟥"), &["play", "spooky:cellar", "--mods", "spooky.lua"]) else {
        return;
    };
    let strongest = |x: u8, channel: usize| {
        window.wait_until("the new emoji", |window| {
            let color = window.color_of_cell(x, 0);
            color[channel] > 150 && color.iter().max() == Some(&color[channel])
        });
    };
    window.play("rr");
    window.wait_for("2 moves");
    strongest(5, 0);
    with_emoji("🟦");
    strongest(5, 2);
    assert!(window.shows("2 moves"));

    sandbox.write("spooky.lua", SPOOKY.replace("return {", "return {{{ ="));
    window.wait_for("spooky.lua:1: error");
    assert!(window.shows("2 moves") && window.shows("last good version"));
    window.play("r");
    strongest(6, 2);
    window.play("z");
    window.wait_for("2 moves");
    with_emoji("🟩");
    window.wait_for_no("error");
    strongest(5, 1);
    assert!(window.shows("2 moves"));

    sandbox.write("spooky.lua", SPOOKY.replace("ghost . . . . . .", "ghost ."));
    window.wait_for("Your moves stopped after 1 of 2");
    with_emoji("🟥");
    window.wait_until("the moves, and no notice", |window| window.shows("2 moves") && !window.shows("stopped"));
    with_emoji("ghost.png");
    window.wait_for("is not one emoji");
}

#[test]
fn a_board_too_large_for_pictures_is_drawn_in_its_things_colours() {
    let sandbox = Sandbox::new();
    let row = ["lava ".repeat(100), "water ".repeat(100)].concat();
    let Some(window) =
        Window::open(sandbox.write("a.toml", format!("map = {:?}", vec![row; 200])), &["play", "a.toml"])
    else {
        return;
    };
    window.wait_until("the colours", |window| {
        let (lava, water) = (window.color_of_cell(50, 120), window.color_of_cell(150, 120));
        lava[0] > lava[2].saturating_add(40) && water[2] > water[0].saturating_add(40)
    });
}

#[test]
fn a_loose_level_reloads_and_with_no_writable_folder_the_game_says_so_and_plays() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PUSH_LEVEL).write("a file", "");
    let Some(window) = Window::open(&sandbox, &["play", "a.toml", "--data-dir", "a file/data"]) else { return };
    window.wait_for("Nothing can be saved");
    sandbox.write("a.toml", PUSH_LEVEL.replace("rock", "rokc"));
    window.wait_for("unknown noun `rokc`");
    sandbox.write("a.toml", PUSH_LEVEL.replace("Push", "Mended"));
    window.wait_for("Mended");
    window.play("rrrr");
    window.wait_for("Solved at par!");
}

#[test]
fn the_mods_screen_adds_enables_and_shows_what_is_printed() {
    let sandbox = Sandbox::new();
    let Some(window) = Window::open(sandbox.write("spooky.lua", format!("print('boo')\n{SPOOKY}")), &[]) else {
        return;
    };
    window.click("Mods");
    window.click("A mod's path");
    window.xdotool(&["type", "spooky.lua"]);
    window.keys("Return");
    window.wait_for("Remove");
    assert!(!window.shows("boo"));
    window.click("spooky");
    window.wait_for("[spooky] boo");
    assert!(window.shows("1.2.0 · 1 noun, 1 level"));
    sandbox.miau(&["run", "spooky:cellar"]).expect(0, &[]);
    sandbox.miau(&["mod", "disable", "spooky"]).expect(0, &[]);
    window.wait_for_no("1.2.0 · 1 noun");
}

#[test]
fn the_daily_challenge_is_the_commands_level_and_its_result_verifies() {
    let sandbox = Sandbox::new();
    let Some(window) = Window::open(&sandbox, &[]) else { return };
    window.click("Daily");
    window.click("Play today's level");
    let level = miau_engine::Level::from_toml(&sandbox.miau(&["daily"]).out, &library().catalog).unwrap();
    window.wait_for(&level.name);
    window.play(level.file.solution.as_ref().unwrap());
    window.click("Done");
    window.wait_for("Streak: 1 day");
    let (_, result) = crate::saves::progress(&sandbox).latest_dailies(1).remove(0);
    sandbox.miau(&["replay", "--verify", &result.line]).expect(0, &["Verified"]);
}
