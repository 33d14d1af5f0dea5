//! The level editor, in the real window.

use crate::sandbox::Sandbox;
use crate::window::Window;

const STROLL: &str =
    "# Mine.\ngiven = [\"MIAU IS YOU\", \"FLAG IS WIN\"]\nmap = \"\"\"\nmiau . . flag\n. . . .\n\"\"\"\n";

pub fn enter(window: &Window, text: &str) {
    window.xdotool(&["type", "--delay", "0", text]);
    window.keys("Return");
}

fn files_in(sandbox: &Sandbox, folder: &str, extension: &str) -> usize {
    let files = miau::files::entries_of(&sandbox.path(folder));
    files.iter().filter(|file| miau::files::has_extension(file, extension)).count()
}

/// Opens [`STROLL`] and draws a wall under the cat.
fn with_a_wall_drawn(sandbox: &Sandbox, more_arguments: &[&str]) -> Option<Window> {
    sandbox.write("a.toml", STROLL);
    let window = Window::open(sandbox, &[&["edit", "a.toml"], more_arguments].concat())?;
    window.wait_for("Solvable in 3");
    window.click_at(window.cell(0, 1));
    window.wait_for("(unsaved)");
    Some(window)
}

fn save(window: &Window) {
    window.keys("ctrl+s");
    window.wait_for_no("(unsaved)");
}

#[test]
fn a_level_is_made_from_nothing_proved_played_saved_and_won() {
    let sandbox = Sandbox::new();
    let Some(window) = Window::open(&sandbox, &["edit"]) else { return };
    window.wait_for("Not finished yet");
    for (row, sentence) in [(0, "miau is you"), (1, "flag is win"), (2, "wall is stop")] {
        enter(&window, &format!("t{sentence}"));
        window.wait_for("stamps it");
        window.click_at(window.cell(0, row));
        window.wait_for(&sentence.to_uppercase());
    }
    window.keys("r");
    window.wait_for("Drag a frame");
    window.drag(window.cell(4, 4), window.cell(9, 6));
    window.keys("b 1");
    window.wait_for("Right click erases");
    window.click_at(window.cell(5, 5));
    window.wait_for("(5, 5)");
    window.keys("4 Right Right Right space");
    window.wait_for("Solvable in 3");

    window.keys("F5");
    window.wait_for_no("Solvable in 3");
    window.play("urrr");
    window.click("Keep as the solution");
    window.wait_for("Par is 3");
    window.keys("ctrl+s");
    window.wait_for("Your levels");
    window.find("level.toml");
    enter(&window, "made");
    window.wait_for_no("(unsaved)");

    assert!(sandbox.read("data/levels/made.toml").contains("solution = \"rrr\""));
    let run = sandbox.miau(&["run", "data/levels/made.toml", "--moves", "urrr", "--json"]).json();
    assert_eq!((&run["turns"][0]["accepted"], &run["state"]["won"]), (&false.into(), &true.into()));
}

#[test]
fn a_draft_comes_back_after_the_process_is_killed() {
    let sandbox = Sandbox::new();
    let Some(window) = with_a_wall_drawn(&sandbox, &[]) else { return };
    window.wait_until("the autosave", |_| files_in(&sandbox, "data/drafts", "json") == 1);
    // Dropping the window kills the game, and waits until the system has let go of its files.
    drop(window);
    let window = Window::open(&sandbox, &[]).unwrap();
    window.wait_for("Open the Editor to get it back");
    window.click("Editor");
    assert_eq!(sandbox.read("a.toml"), STROLL);
    window.click("Restore");
    window.wait_for("a.toml (unsaved)");
    save(&window);
    assert_eq!(sandbox.read("a.toml"), STROLL.replace(". . . .", "wall . . ."));
    assert_eq!(sandbox.read("a.toml.bak"), STROLL);
    window.wait_until("the draft to be removed", |_| files_in(&sandbox, "data/drafts", "json") == 0);
}

#[test]
fn a_mod_that_loops_for_ever_leaves_an_unsaved_draft_to_be_edited_and_saved() {
    let sandbox = Sandbox::new();
    sandbox
        .write("spooky.lua", "return { id = 'spooky', version = '1.0.0', vocabulary = { nouns = { ghost = '👻' } } }");
    let Some(window) = with_a_wall_drawn(&sandbox, &["--mods", "spooky.lua"]) else { return };
    sandbox.write("spooky.lua", "while true do pcall(function() while true do end end) end");
    enter(&window, "/ghost");
    window.keys("Right space");
    window.wait_for("The mod spooky has an error");
    save(&window);
    let saved = sandbox.read("a.toml");
    assert!(saved.contains("wall ghost") && saved.contains("requires = { spooky = \"^1.0.0\" }"), "{saved}");
}

#[test]
fn a_level_saved_into_a_mod_is_packed_and_installed_elsewhere() {
    let sandbox = Sandbox::new();
    let Some(window) = with_a_wall_drawn(&sandbox, &[]) else { return };
    window.keys("ctrl+p");
    window.find("Its name");
    enter(&window, "Cat \"Nap\"");
    window.click("View the pack");
    window.click("Share");
    window.wait_for("Every level is proved");
    window.click("Mod zip");
    window.wait_for("cat-nap.zip");

    let friend = Sandbox::new();
    let zip = sandbox.path("data/shared/cat-nap.zip");
    friend.miau(&["mod", "install", zip.to_str().unwrap()]).expect(0, &[]);
    friend.miau(&["mod", "enable", "cat-nap"]).expect(0, &[]);
    assert_eq!(friend.miau(&["run", "cat-nap:a", "--moves", "rrr", "--json"]).json()["state"]["won"], true);
}

#[test]
fn a_picture_from_elsewhere_is_saved_beside_the_level_and_replaces_no_other() {
    let sandbox = Sandbox::new();
    let svg = |color: &str| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><path d='M0 0H1V1H0' fill='{color}'/></svg>")
    };
    sandbox.write("work/crest.svg", svg("blue")).write("art/crest.svg", svg("red"));
    let Some(window) = Window::open(sandbox.write("work/a.toml", STROLL), &["edit", "work/a.toml"]) else { return };
    window.keys("n");
    window.find("A noun for this level");
    window.xdotool(&["type", "crest"]);
    window.click("Use a picture file…");
    window.find("Choose a PNG or SVG");
    enter(&window, "../art/crest.svg");
    window.click("Add");
    window.wait_for("(unsaved)");
    window.keys("ctrl+s");
    window.wait_for("is another picture than the level's");
    assert_eq!([sandbox.read("work/a.toml"), sandbox.read("work/crest.svg")], [STROLL.into(), svg("blue")]);
    std::fs::remove_file(sandbox.path("work/crest.svg")).unwrap();
    window.click("OK");
    window.wait_for_no("is another picture");
    save(&window);
    assert_eq!(sandbox.read("work/crest.svg"), svg("red"));
    sandbox.miau(&["check", "work/a.toml"]).expect(0, &[]);
}

#[test]
fn digits_and_undo_work_on_azerty() {
    let sandbox = Sandbox::new();
    let Some(window) = Window::open(sandbox.write("a.toml", STROLL), &["edit", "a.toml"]) else { return };
    window.tool("setxkbmap", &["fr"]);
    window.wait_for("Solvable in 3");
    window.keys("Down 4 space Right 6 space Right space ctrl+z ctrl+s");
    window.wait_until("the save", |_| sandbox.read("a.toml").contains("flag IS . .\n"));
}

#[test]
fn the_clipboard_and_the_exports_reach_the_outside() {
    let sandbox = Sandbox::new();
    let Some(window) = with_a_wall_drawn(&sandbox, &[]) else { return };
    window.keys("ctrl+c");
    window.wait_for("Copied");
    window.keys("Right ctrl+v");
    window.wait_for("puts it down");
    window.keys("Return ctrl+s");
    window.wait_until("the save", |_| sandbox.read("a.toml").contains("wall wall"));
    window.wait_for("Solvable in 3");
    for (keys, extension) in [("ctrl+e", "png"), ("ctrl+shift+e", "gif")] {
        window.keys(keys);
        window.wait_until("the picture", |_| files_in(&sandbox, "data/pictures", extension) == 1);
    }
}
