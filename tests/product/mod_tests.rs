//! A mod's tests: the command, the running game and the editor's recorder.

use egui::Key;

use crate::sandbox::Sandbox;
use crate::stepped::Stepped;
use crate::window::Window;

/// A mod whose second test expects `pushed` of a rock that the cat walks into.
fn manifest(pushed: &str) -> String {
    format!(
        r#"return {{
  id = "m",
  vocabulary = {{ properties = {{ light = {{ implies = "push" }} }} }},
  tests = {{
    "tests/walk.toml",
    {{ name = "a push", given = {{ "MIAU IS YOU", "ROCK IS LIGHT" }}, map = "miau rock .", moves = "r", expect = "{pushed}" }},
  }},
  levels = {{ {{ id = "one", given = {{ "MIAU IS YOU", "FLAG IS WIN" }}, map = "miau flag", plain_win = true }} }},
}}"#
    )
}

const RIGHT: &str = ". miau rock";
const WRONG: &str = "miau rock .";
const WALK: &str = "# Level one can be won.\nname = \"a walk\"\nlevel = \"one\"\nmoves = \"r\"\nexpect = \"won\"\n";

fn with_mod(pushed: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("m/mod.lua", manifest(pushed)).write("m/tests/walk.toml", WALK);
    sandbox
}

#[test]
fn a_failure_shows_its_place_its_cells_and_both_boards() {
    let sandbox = with_mod(WRONG);
    let ran = sandbox.miau(&["mod", "test", "m"]).expect(1, &[]);
    let report = "\
ok   a walk
FAIL a push
     m/mod.lua:6: after the move r:
       cell (0, 0): expected miau, found nothing
       cell (1, 0): expected rock, found miau
       cell (2, 0): expected nothing, found rock

          expected        |  actual
          0    1    2     |  0    1    2
       0  miau rock .     |  .    miau rock
          ^^^^ ^^^^ ^     |  ^    ^^^^ ^^^^

m: 1 of 2 tests fails
";
    assert_eq!(ran.out, report);

    let ran = sandbox.miau(&["mod", "test", "m", "--json"]).expect(1, &[]);
    let lines: Vec<serde_json::Value> = ran.out.lines().map(|line| line.parse().unwrap()).collect();
    let [walk, push, whole] = &lines[..] else { panic!("{ran:?}") };
    assert_eq!([&walk["file"], &push["actual"]], ["m/tests/walk.toml", ". miau rock\n"]);
    assert_eq!([&walk["line"], &push["line"], &push["cells"][2]["cell"]["x"], &whole["failed"]], [2, 6, 2, 1]);
    assert_eq!([&walk["ok"], &push["ok"], &whole["ok"]], [true, false, false]);

    sandbox.miau(&["mod", "test", "m", "--only", "WALK"]).expect(0, &["m: 1 test passes"]);
    sandbox.miau(&["mod", "test", "m", "--only", "run"]).expect(2, &["no test has `run` in its name"]);
    sandbox.miau(&["check", "m"]).expect(1, &["m/mod.lua:6: error: the test \"a push\" fails", "1 of 2 tests fails"]);
    sandbox.miau(&["mod", "pack", "m"]).expect(0, &["warning: the test \"a push\" fails"]);
    sandbox.miau(&["run", "m:one", "--mods", "m", "--moves", "r"]).expect(0, &["Won"]);
}

#[test]
fn a_mod_is_tested_as_a_folder_a_zip_a_file_or_by_its_id() {
    let sandbox = with_mod(RIGHT);
    sandbox.write("m/single.lua", manifest(RIGHT)).miau(&["mod", "pack", "m"]).expect(0, &[]);
    sandbox.miau(&["mod", "install", "m.zip"]).expect(0, &[]);
    for name in ["m/", "m/mod.lua", "m.zip", "m/single.lua"] {
        sandbox.miau(&["mod", "test", name]).expect(0, &["m: 2 tests pass"]);
    }
    crate::sandbox::Ran::of(sandbox.command(&["mod", "test"]).current_dir(sandbox.path("m")))
        .expect(0, &["2 tests pass"]);
    std::fs::remove_dir_all(sandbox.path("m")).unwrap();
    sandbox.miau(&["mod", "test", "m"]).expect(0, &["m: 2 tests pass"]);
    sandbox.miau(&["mod", "test", "gadgets", "snacks"]).expect(0, &["tests pass", "snacks: no tests"]);
    sandbox.miau(&["mod", "new", "pets"]).expect(0, &[]);
    sandbox.miau(&["mod", "test", "pets"]).expect(0, &["ok   ", "pass"]);

    sandbox.miau(&["mod", "test", "nowhere.lua"]).expect(2, &["there is no such file or folder"]);
    sandbox
        .write("broken.lua", "return {")
        .miau(&["mod", "test", "broken.lua"])
        .expect(1, &["broken.lua:1", "no test was run"]);
}

#[test]
fn a_faulty_test_is_told_at_its_line_in_lua_and_in_a_file_as_windows_saves_it() {
    let sandbox = Sandbox::new();
    let lua = "local function test(name, expect)\n  return { name = name, map = 'miau', expect = expect }\nend\n\
        return { id = 'm', tests = {\n  test('built', 'rock'),\n  { map = 'miau .\\n. .', expect = [[\n. .\nmiau rokc\n]] },\n\
        'a.toml',\n'gone.toml',\n} }";
    sandbox
        .write("m/mod.lua", lua)
        .write("m/a.toml", "\u{FEFF}map = 'miau'\r\n[expect]\r\nwon = false\r\nmoves = 'r'\r\n");
    let told = [
        "m/mod.lua:5: at the start",
        "m/mod.lua:8: error: tests[2].expect: cell (1, 1): unknown noun `rokc`; did you mean `rock`?",
        "m/a.toml:4:9: error: expect.moves: `moves` stands below [expect]",
        "m/mod.lua:11: error: tests[4]: cannot read `gone.toml`",
        "4 of 4 tests fail",
    ];
    sandbox.miau(&["mod", "test", "m"]).expect(1, &told);
}

#[test]
fn the_game_runs_the_tests_after_each_save_and_shows_the_difference() {
    let sandbox = with_mod(WRONG);
    sandbox.miau(&["mod", "enable", "m"]).expect(0, &[]);
    let mut game = Stepped::at_the_title(&sandbox);
    game.click("Mods");
    game.wait_for("1 of 2 tests fails");
    assert!(!game.shows("Show the difference"), "a player is not told");
    game.press(&[Key::Escape], 2);

    sandbox.write("m/mod.lua", manifest(RIGHT));
    game.wait_for("m: 2 tests pass.");
    sandbox.write("m/mod.lua", manifest(". miau ."));
    game.click("Show the difference");
    assert!(
        game.shows("cell (2, 0): expected nothing, found rock") && game.shows("ACTUAL") && !game.shows("tests pass")
    );
    game.click("Watch the moves");
    game.wait_for("Replay: a push");
    game.press(&[Key::Escape], 2);
    sandbox.write("m/tests/walk.toml", WALK.replace("won\"", "lost\""));
    game.wait_for("outcome: expected lost, found won");
    game.press(&[Key::Escape], 2);
    game.click("Hide");
    assert!(!game.shows("tests fail"));
}

#[test]
fn the_editor_records_a_test_run_with_its_blocked_move_and_without_what_was_undone() {
    let sandbox = with_mod(RIGHT);
    sandbox.write("a.toml", "given = ['MIAU IS YOU', 'ROCK IS LIGHT']\nmap = '''\nmiau rock .\n. . .\n'''\n");
    let Some(window) = Window::open(&sandbox, &["edit", "a.toml", "--mods", "m"]) else { return };
    window.keys("ctrl+t");
    window.wait_for("Play the level first");
    window.keys("F5");
    window.wait_for("Testing:");
    window.play("dzrr");
    window.click("Save as a test");
    window.wait_for("After the moves rr, it expects the outcome “blocked”");
    window.xdotool(&["type", "--delay", "0", "The edge \"stops\" it"]);
    window.keys("Return");
    window.wait_for("m: 3 tests pass.");

    let listed = manifest(RIGHT).replace("\" },\n  },", "\" },\n    \"tests/the-edge-stops-it.toml\",\n  },");
    assert_eq!([sandbox.read("m/mod.lua"), sandbox.read("m/mod.lua.bak")], [listed.clone(), manifest(RIGHT)]);
    sandbox.write("m/mod.lua", listed.replace("implies = \"push\"", "implies = \"stop\""));
    sandbox.miau(&["mod", "test", "m"]).expect(1, &["FAIL The edge \"stops\" it"]);
}

#[test]
fn a_won_run_is_recorded_over_no_other_file_and_a_computed_list_is_left_to_its_author() {
    let sandbox = Sandbox::new();
    let lua = "local function all() return {} end\nreturn { id = 'm', levels = { 'levels/a.toml' }, tests = all() }";
    sandbox.write("m/mod.lua", lua).write("m/tests/a-r.toml", "# Mine.");
    sandbox.write("m/levels/a.toml", "given = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = 'miau flag'");
    let Some(window) = Window::open(&sandbox, &["edit", "m:a", "--mods", "m"]) else { return };
    window.keys("F5");
    window.wait_for("Testing:");
    window.play("r");
    window.wait_for("Keep as the solution");
    window.click("Save as a test");
    window.click("Save the test");
    window.wait_for("Add \"tests/a-r-2.toml\" to the mod's `tests`");
    assert_eq!([sandbox.read("m/mod.lua"), sandbox.read("m/tests/a-r.toml")], [lua, "# Mine."]);
    assert!(sandbox.read("m/tests/a-r-2.toml").contains("outcome = \"won\""));
    sandbox.write("m/mod.lua", lua.replace("return {}", "return { 'tests/a-r-2.toml' }"));
    sandbox.miau(&["mod", "test", "m"]).expect(0, &["ok   a, r"]);
}
