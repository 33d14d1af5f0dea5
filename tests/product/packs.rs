//! Making and playing a pack, in the real window.

use crate::editor::enter;
use crate::sandbox::Sandbox;
use crate::window::Window;

const WALK: &str = "given = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = ['miau . . flag', '. . . .']\n";

/// Adds a level in which the cat walks to an otter, and comes back to the pack.
fn add_level(window: &Window, steps: u8) {
    window.click("+ Level");
    window.wait_for("Not finished yet");
    for (row, sentence) in [(0, "miau is you"), (1, "otter is win")] {
        enter(window, &format!("t{sentence}"));
        window.wait_for("stamps it");
        window.click_at(window.cell(0, row));
        window.wait_for(&sentence.to_uppercase());
    }
    window.keys("b 1");
    window.wait_for("Right click erases");
    window.click_at(window.cell(5, 5));
    window.wait_for("(5, 5)");
    enter(window, "/otter");
    window.keys(&format!("{}space", "Right ".repeat(steps.into())));
    window.wait_for(&format!("Solvable in {steps}"));
    window.keys("ctrl+s");
    window.wait_for_no("(unsaved)");
    window.keys("ctrl+b");
    window.wait_for(&format!("{steps} of {steps} proved"));
}

#[test]
fn a_blank_editor_becomes_a_game_with_a_map_that_is_shared_and_played_to_its_ending() {
    let sandbox = crate::export::with_player();
    let Some(window) = Window::open(&sandbox, &["edit"]) else { return };
    window.click("Pack");
    window.find("Its name");
    enter(&window, "Honey");
    window.click("Add a noun…");
    window.find("A noun for the whole pack");
    enter(&window, "otter");
    window.click("told when the game is won");
    window.xdotool(&["type", "Home at last."]);
    (1..=3).for_each(|steps| add_level(&window, steps));
    window.click("+ Map");
    window.wait_for("players begin here");
    window.click("Share");
    window.wait_for("Every level is proved");
    window.click("One file");
    window.wait_for("honey.html");
    assert!(sandbox.read("data/shared/honey.html").contains("<title>Honey</title>"));
    window.click("Close");

    window.click("▶ Play");
    for steps in 1..=3 {
        window.wait_for(&format!("{} of 3 solved", steps - 1));
        window.play("rr");
        window.wait_for(&format!("{steps}  Level {steps}"));
        window.keys("Return");
        window.wait_for("0 moves");
        window.play(&"r".repeat(steps));
        window.click(if steps < 3 { "Go on" } else { "To the ending" });
    }
    window.wait_for("Home at last.");
    sandbox.miau(&["check", "honey"]).expect(0, &[]);
}

#[test]
fn changes_to_a_pack_outlive_a_kill_and_leave_its_lua_alone() {
    let sandbox = Sandbox::new();
    let lua = "-- Mine.\nlocal levels = {}\nfor _, id in ipairs { 'one', 'two', 'six' } do levels[#levels + 1] = id .. '.toml' end
return { id = 'm', version = '1.0.0', levels = levels }";
    sandbox
        .write("m/mod.lua", lua)
        .write("m/one.toml", WALK)
        .write("m/two.toml", "map = 'miau'")
        .write("m/six.toml", WALK);
    let Some(mut window) = Window::open(&sandbox, &["edit", "m"]) else { return };
    window.wait_for("cannot be won");
    window.drag(window.find("3  six"), {
        let (x, y) = window.find("1  one");
        (x - 10, y)
    });
    window.click("3  two");
    window.keys("Delete");
    window.wait_until("the save", |_| {
        sandbox.path("m/miau-pack.toml").exists() && sandbox.read("m/miau-pack.toml").contains("left_out")
    });
    window.kill_and_reopen(&sandbox, &["edit", "m"]);
    window.wait_for("2 of 2 proved");
    assert!(window.shows("1  six") && window.shows("2  one") && sandbox.read("m/mod.lua") == lua);
}

#[test]
fn a_test_run_resumes_after_an_edit_and_can_hide_the_hidden_rules() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.toml", format!("{WALK}hidden = [{{ id = 'topsy', trigger = 'turn', effect = 'reverse_gravity' }}]"));
    let Some(window) = Window::open(&sandbox, &["edit", "a.toml"]) else { return };
    window.wait_for("Solvable in 3");
    window.keys("F5");
    window.wait_for("0 moves");
    window.play("rr");
    window.wait_for("topsy");
    window.keys("F5");
    window.wait_for("Solvable in 3");
    window.click_at(window.cell(0, 1));
    window.wait_for("(unsaved)");
    window.keys("shift+n F5");
    window.wait_for("Going on from 2 moves");
    assert!(!window.shows("topsy"));
}

#[test]
fn a_story_comes_first_hints_come_in_turn_and_a_level_changes_on_the_map() {
    let sandbox = Sandbox::new();
    let map = "format = 2\nis_map = true\ngiven = ['MIAU IS YOU', 'ROCK IS WIN']\nmap = 'miau . .'
objects = [{ x = 1, y = 0, noun = 'level', opens = 'a' }]";
    let level = "format = 2\nstory = 'Once, a cat.'\nhint = ['Look right.', 'Push it.']\ngiven = ['MIAU IS YOU']
map = 'miau LEVEL . IS ROCK'";
    sandbox.write("m/mod.lua", "return { id = 'm', version = '1.0.0', levels = { 'map.toml', 'a.toml' } }");
    let Some(window) =
        Window::open(sandbox.write("m/map.toml", map).write("m/a.toml", level), &["play", "m:map", "--mods", "m"])
    else {
        return;
    };
    window.wait_for("0 of 1 solved");
    window.click_at(window.cell(1, 0));
    window.wait_for("Unsolved.");
    window.click("Play");
    window.wait_for("Once, a cat.");
    window.click("Begin");
    window.wait_for_no("Once, a cat.");
    for hint in ["Look right.", "Push it."] {
        window.keys("h");
        window.wait_for(hint);
    }
    window.play("r");
    window.wait_for("on the map has changed");
    window.keys("Escape");
    window.click("Restore");
    window.wait_for_no("Restore");
}

#[test]
fn a_link_opens_to_play_or_to_remix() {
    let sandbox = Sandbox::new();
    let link = sandbox.miau(&["link", "gadgets", "--site", "https://example.org/"]).out;
    let Some(mut window) = Window::open(&sandbox, &["play", link.trim()]) else { return };
    window.click("Play");
    window.wait_for("0 moves");
    window.kill_and_reopen(&sandbox, &["edit", link.trim()]);
    window.wait_for("7 of 7 proved");
    sandbox.miau(&["check", "gadgets-2"]).expect(0, &[]);
}
