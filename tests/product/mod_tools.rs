//! `miau mod`, and naming mods on the command line.

use serde_json::Value;

use crate::mods::SPOOKY;
use crate::sandbox::Sandbox;

#[test]
fn a_working_copy_stands_in_for_the_installed_one_and_two_with_one_id_are_told_apart() {
    let sandbox = Sandbox::new();
    sandbox.write("spooky.lua", SPOOKY).miau(&["mod", "install", "spooky.lua", "--enable"]).expect(0, &[]);
    sandbox.write("work/mod.lua", SPOOKY.replace("ghost . .", "ghost rock ."));
    let ran = sandbox.miau(&["run", "spooky:cellar", "--mods", "work"]).expect(0, &["ghost rock", "used instead"]);
    assert!(!ran.err.contains("error"), "{ran:?}");

    sandbox.miau(&["mod", "enable", "work"]).expect(0, &["spooky.lua, which has the same id"]);
    sandbox.miau(&["run", "spooky:cellar"]).expect(0, &["ghost rock"]);
    sandbox.miau(&["mod", "disable", "spooky"]).expect(0, &[]);
    sandbox.miau(&["run", "spooky:cellar"]).expect(2, &["is not loaded"]);
    sandbox.miau(&["mod", "enable", "spooky"]).expect(2, &["name one by its path", "work", "spooky.lua"]);
}

#[test]
fn the_template_works_and_goes_from_new_to_installed() {
    let sandbox = Sandbox::new();
    sandbox.miau(&["mod", "new", "My Pack"]).expect(0, &["my-pack:first"]);
    assert!(sandbox.read("My Pack/.types/manifest.lua").contains("miau.Manifest"));
    sandbox.miau(&["mod", "new", "My Pack"]).expect(2, &["not an empty folder"]);
    sandbox.miau(&["check", "My Pack"]).expect(0, &["2 checked, 0 failed, 0 warnings"]);
    sandbox.miau(&["mod", "pack", "My Pack"]).expect(0, &["my-pack.zip"]);
    sandbox.miau(&["mod", "install", "my-pack.zip"]).expect(0, &["has not been run"]);
    sandbox.miau(&["run", "my-pack:first"]).expect(2, &["not loaded"]);
    sandbox.miau(&["mod", "enable", "my-pak"]).expect(2, &["did you mean `my-pack`?"]);
    sandbox.miau(&["mod", "enable", "my-pack"]).expect(0, &[]);
    sandbox.miau(&["solve", "my-pack:first"]).expect(0, &["solved"]);
    sandbox.miau(&["mod", "list"]).expect(0, &["0.1.0", "2 nouns, 2 properties"]);
    sandbox.miau(&["mod", "disable", "my-pack"]).expect(0, &[]);
    sandbox.miau(&["run", "my-pack:first"]).expect(2, &["not loaded"]);
}

#[test]
fn no_mod_runs_until_it_is_enabled() {
    let sandbox = Sandbox::new();
    sandbox.write("some file.lua", format!("print('I ran')\n{SPOOKY}"));
    for arguments in [
        &["mod", "install", "some file.lua"][..],
        &["mod", "list"],
        &["run", "first-steps"],
        &["mod", "disable", "spooky"],
    ] {
        assert!(!sandbox.miau(arguments).expect(0, &[]).err.contains("I ran"), "{arguments:?}");
    }
    let listed = sandbox.miau(&["mod", "list", "--json"]).out;
    assert!(
        listed.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()).all(|line| line["enabled"] == false)
    );
    sandbox.miau(&["mod", "enable", "spooky"]).expect(0, &["[spooky] I ran"]);
}

#[test]
fn a_listed_mod_can_be_named_by_its_id() {
    let sandbox = Sandbox::new();
    sandbox.miau(&["run", "gadgets:fall", "--mods", "gadgets"]).expect(0, &["ROCK IS FALL"]);
    sandbox.miau(&["run", "gadgets:fall", "--mods", "built-in/gadgets"]).expect(0, &["ROCK IS FALL"]);
    sandbox.miau(&["check", "snacks", "first-steps"]).expect(0, &["ok   mod snacks", "2 checked"]);
    sandbox.miau(&["run", "first-steps", "--mods", "gadget"]).expect(2, &["no mod with this id"]);
    sandbox.write("some file.lua", SPOOKY).miau(&["mod", "install", "some file.lua"]).expect(0, &[]);
    sandbox.miau(&["run", "spooky:cellar", "--mods", "spooky"]).expect(0, &["GHOST IS YOU"]);
    sandbox.miau(&["run", "spooky:cellar"]).expect(2, &["not loaded"]);
    sandbox.write("gadgets/mod.lua", "print('the folder') return { id = 'mine' }");
    sandbox.miau(&["run", "first-steps", "--mods", "gadgets"]).expect(0, &["the folder"]);
}

#[test]
fn a_mod_that_was_added_by_its_path_can_be_forgotten() {
    let sandbox = Sandbox::new();
    let is_listed = || sandbox.miau(&["mod", "list"]).out.contains("work");
    for (name, is_deleted) in [("spooky", false), ("work", false), ("./work", true)] {
        sandbox.write("work/mod.lua", SPOOKY).miau(&["mod", "enable", "work"]).expect(0, &[]);
        assert!(is_listed());
        if is_deleted {
            std::fs::remove_dir_all(sandbox.path("work")).unwrap();
        }
        sandbox.miau(&["mod", "forget", name]).expect(0, &["Forgot"]);
        assert!(!is_listed() && !sandbox.read("data/mods.json").contains("work"));
        assert_eq!(sandbox.path("work/mod.lua").exists(), !is_deleted);
    }
    sandbox.miau(&["mod", "forget", "spooky"]).expect(2, &["there is no mod `spooky`"]);
    sandbox.miau(&["mod", "forget", "snacks"]).expect(2, &["is built in"]);
    sandbox.write("spooky.lua", SPOOKY).miau(&["mod", "install", "spooky.lua"]).expect(0, &[]);
    sandbox.miau(&["mod", "forget", "spooky"]).expect(2, &["is installed", "spooky.lua"]);
}

/// One level of each kind that packing and exporting have to judge.
pub const DOUBTFUL: &str = r#"local given = { "MIAU IS YOU", "FLAG IS WIN", "WALL IS STOP", "ROCK IS PUSH" }
local vast = require("miau").grid(14, 14):fill(3, 3, 3, 2, "rock"):set(0, 0, "miau"):set(13, 13, "flag")
return { id = "doubtful", levels = {
  { id = "walled", given = given, map = "miau wall flag" },
  { id = "stale", given = given, map = "miau . flag", solution = "r" },
  { id = "vast", given = given, map = vast:set(12, 13, "wall"):set(13, 12, "wall") },
  { id = "stored", given = given, map = "miau flag", solution = "r" },
  { id = "easy", given = given, map = "miau flag" },
} }"#;

pub const DOUBTS: [&str; 3] = [
    "mod.lua:4: warning: levels[1]: the level `walled` cannot be won",
    "`stale` can be won, but not by its stored solution",
    "`vast` is not proved",
];

#[test]
fn packing_warns_of_levels_that_are_not_proved() {
    let sandbox = Sandbox::new();
    let packed = sandbox.write("m/mod.lua", DOUBTFUL).miau(&["mod", "pack", "m"]).expect(0, &DOUBTS);
    assert_eq!((packed.out.as_str(), packed.err.lines().count()), ("doubtful.zip\n", DOUBTS.len()));
}
