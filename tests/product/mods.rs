//! Loading mods, and the tools round them.

use std::io::{Cursor, Write};

use serde_json::Value;

use crate::sandbox::{Ran, Sandbox};

pub const SPOOKY: &str = r#"return {
  id = "spooky", version = "1.2.0",
  vocabulary = { nouns = { ghost = "👻" } },
  levels = { { id = "cellar", map = "GHOST IS YOU ghost . . . . . ." } },
}
"#;

const SQUARE_SVG: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><rect width="2" height="2" fill="lime"/></svg>"#;

fn check(lua: &str) -> Ran {
    Sandbox::new().write("m.lua", lua).miau(&["check", "m.lua"])
}

/// What a mod prints when `body` runs before its manifest.
fn printed(body: &str) -> String {
    check(&format!("{body}\nreturn {{ id = 'm' }}")).expect(0, &[]).err
}

fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn a_mod_is_a_file_a_folder_or_a_zip() {
    let sandbox = Sandbox::new();
    sandbox
        .write("one.lua", SPOOKY)
        .write("folder/mod.lua", "return require('parts.manifest')")
        .write("folder/parts/manifest.lua", SPOOKY);
    sandbox
        .write("flat.zip", zip_of(&[("mod.lua", SPOOKY.as_bytes())]))
        .write("nested.zip", zip_of(&[("spooky/mod.lua", SPOOKY.as_bytes())]));
    for path in ["one.lua", "folder", "folder/mod.lua", "flat.zip", "nested.zip"] {
        sandbox.miau(&["run", "spooky:cellar", "--mods", path]).expect(0, &["GHOST IS YOU ghost"]);
    }
    sandbox.miau(&["run", "spooky:cellar"]).expect(2, &["the mod `spooky` is not loaded"]);
    sandbox.miau(&["run", "first-steps", "--mods", "nowhere"]).expect(2, &["nowhere", "no such file"]);
}

#[test]
fn a_broken_mod_is_reported_and_skipped_and_the_rest_works() {
    let sandbox = Sandbox::new();
    sandbox.write("mods/spooky.lua", SPOOKY).write("mods/broken.lua", "local a = 1\nreturn { id = }");
    sandbox
        .write("mods/needy.lua", "return { id = 'needy', requires = { spooky = '^2', absent = '*' } }")
        .write("mods/twin.lua", SPOOKY);
    let complaints = [
        "broken.lua:2: error: unexpected symbol",
        "needs the mod `spooky` ^2, but its version is 1.2.0",
        "`absent` *, which is missing",
        "already taken by mods/spooky.lua",
    ];
    sandbox.miau(&["run", "spooky:cellar", "--mods", "mods"]).expect(0, &complaints).expect(0, &["GHOST IS YOU ghost"]);
}

#[test]
fn all_of_a_manifests_errors_come_at_once_with_their_paths() {
    let manifest = r#"return { id = "m", version = "one", palette = { background = "teal" }, levles = {},
        vocabulary = { nouns = { ghost = { emoji = 7 }, push = "👻", crest = { image = "crest.png" } },
            properties = { heavy = { implies = { "stpo" } } } } }"#;
    let expected = [
        "vocabulary.properties.heavy.implies[1]: unknown word `STPO`",
        "m.lua: error: version: expected a version of three numbers",
        "palette.background: expected a colour",
        "vocabulary.nouns.ghost.emoji: expected an emoji",
        "vocabulary.nouns.push: PUSH is a built-in word",
        "vocabulary.nouns.crest.image: cannot read `crest.png`",
        "unknown key `levles`; did you mean `levels`?",
    ];
    check(manifest).expect(1, &expected);
}

#[test]
fn a_misspelt_palette_key_is_warned_of() {
    let palette = "palette = { olw = '#fff', rock = '#fff', zebra = '#fff' }";
    let checked = check(&format!("return {{ id = 'm', vocabulary = {{ nouns = {{ owl = '🦉' }} }}, {palette} }}"));
    checked.expect(0, &["palette.olw: nothing is called `olw`; did you mean `owl`?", "1 warning"]);
}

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
fn lua_mistakes_give_file_line_and_cause() {
    let mistakes = [
        ("local t\nreturn t.x", "m.lua:2: error: attempt to index a nil value"),
        ("\n\nreturn io.open('x')", "m.lua:3: error: attempt to index a nil value (global 'io'); mods have no"),
        ("return os.time()", "(global 'os')"),
        ("return dofile('m.lua')", "(global 'dofile')"),
        ("return { id = “m” }", "curly quotes"),
        ("\nrequire('socket')", "m.lua:2: error: cannot require `socket`"),
        ("\nrequire('miau').grid(3, 3):set(3, 0, 'rock')", "m.lua:2: error: (3, 0) is off the grid"),
        ("local x = 1", "expected the manifest to return a table"),
        ("local function f() return 1 + f() end\nf()", "m.lua:1: error:"),
        ("local t = {}\nfor i = 1, 1e9 do t[i] = ('x'):rep(100000) .. i end", "more than 64 MB of memory"),
        ("local t = { id = 'm' }\nt.palette = t\nreturn t", "does one hold itself?"),
        ("local t = {}\nfor _ = 1, 40 do t = { a = t, b = t } end\nreturn t", "nested more than 32 deep"),
        ("return { id = 'm', levels = { first, { map = '.' } } }", "levels: entry 1 is nil"),
        ("return { id = 'm', levels = { { map = '.' }, { map = 'OWL' } } }", "levels[2].map: cell (0, 0): unknown"),
    ];
    for (lua, message) in mistakes {
        check(lua).expect(1, &["m.lua", message]);
    }
}

#[test]
fn every_way_to_hang_ends_in_an_error_that_names_the_file() {
    let forever = "function() while true do end end";
    let hangs = [
        "while true do end".to_owned(),
        format!("while true do pcall({forever}) end"),
        format!("xpcall(error, {forever})"),
        format!("coroutine.wrap({forever})()"),
        format!("do local _ <close> = setmetatable({{}}, {{ __close = {forever} }}) end"),
        format!("kept = setmetatable({{}}, {{ __gc = {forever} }})"),
        "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')".to_owned(),
        "string.rep('', 1e15)".to_owned(),
        "table.move({}, 1, 1e15, 2)".to_owned(),
    ];
    let sandbox = Sandbox::new();
    for (index, hang) in hangs.iter().enumerate() {
        sandbox.write(&format!("mods/hang{index}.lua"), format!("{hang}\nreturn {{ id = 'hang{index}' }}"));
    }
    let ran = sandbox
        .miau(&["run", "first-steps", "--mods", "mods"])
        .expect(0, &["hang0.lua:1: error: the mod ran for more than 2 seconds"]);
    for index in 0..hangs.len() {
        assert!(
            ran.err.lines().any(|line| line.contains(&format!("hang{index}.lua")) && line.contains("was stopped")),
            "{index}: {}",
            ran.err
        );
    }
    let folder = sandbox.path("").canonicalize().unwrap();
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    assert_eq!(
        processes
            .filter(|process| std::fs::read_link(process.path().join("cwd")).is_ok_and(|cwd| cwd == folder))
            .count(),
        0
    );
}

#[test]
fn files_stay_inside_the_mod() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.lua", "return {}").write("secret.svg", SQUARE_SVG).write("secret.toml", "map = 'rock'");
    let reaching =
        |what: &str| sandbox.write("m/mod.lua", what).miau(&["check", "m"]).expect(1, &["outside the mod's folder"]);
    reaching("require('../secret')");
    reaching("return { id = 'm', levels = { '../secret.toml' } }");
    reaching(&format!("return {{ id = 'm', levels = {{ [[{}]] }} }}", sandbox.path("secret.toml").display()));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(sandbox.path("secret.svg"), sandbox.path("m/link.svg")).unwrap();
        reaching("return { id = 'm', vocabulary = { nouns = { a = { image = 'link.svg' } } } }");
    }
    sandbox.write("slip.zip", zip_of(&[("mod.lua", SPOOKY.as_bytes()), ("../out.txt", b"")]));
    sandbox.miau(&["mod", "install", "slip.zip"]).expect(2, &["outside the mod's folder"]);
    sandbox.write("bomb.zip", zip_of(&[("mod.lua", SPOOKY.as_bytes()), ("zeros", &vec![0; 65 << 20])]));
    sandbox.miau(&["check", "bomb.zip"]).expect(1, &["unpacks to more than 64 MB"]);
}

#[test]
fn pictures_names_and_palettes_reach_the_board() {
    let sandbox = Sandbox::new();
    let mut blue = resvg::tiny_skia::Pixmap::new(600, 600).unwrap();
    blue.fill(resvg::tiny_skia::Color::from_rgba8(0, 0, 255, 255));
    sandbox.write("m/a.svg", SQUARE_SVG).write("m/b.png", blue.encode_png().unwrap());
    let manifest = r##"return { id = "m", palette = { background = "#ff0000" },
        vocabulary = { nouns = { ["猫"] = { image = "a.svg" }, ["Ёж"] = { image = "b.png" } } },
        levels = { { id = "l", map = "猫 ёж [猫] IS YOU ЁЖ" } } }"##;
    sandbox.write("m/mod.lua", manifest).miau(&["run", "m:l", "--mods", "m"]).expect(0, &["猫 IS YOU"]);
    sandbox.miau(&["render", "m:l", "--mods", "m", "--out", "l.png"]).expect(0, &[]);
    let picture = resvg::tiny_skia::Pixmap::decode_png(&std::fs::read(sandbox.path("l.png")).unwrap()).unwrap();
    let color = |x, y| picture.pixel(x, y).map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).unwrap();
    assert_eq!([color(1, 1), color(64, 64), color(128, 64)], [[255, 0, 0], [0, 255, 0], [0, 0, 255]]);
    sandbox.write("m/b.png", "not a picture").miau(&["check", "m"]).expect(1, &["`b.png` is not a readable PNG"]);
}

#[test]
fn lua_gives_the_same_results_on_every_run() {
    let walk = "local t, keys = { b = 1, a = 1, zz = 1, c = 1, 7 }, {}";
    assert_eq!(
        printed(&format!("{walk} for k in pairs(t) do keys[#keys + 1] = k end print(table.concat(keys))")),
        "[m] 1abczz\n"
    );
    assert_eq!(
        printed(&format!("{walk} for k in next, t do keys[#keys + 1] = k; t[k] = nil end print(table.concat(keys))")),
        "[m] 1abczz\n"
    );
    let dice = "print(math.random(1000000)) math.randomseed() print(math.random(1000000))";
    assert_eq!(printed(dice), printed(dice));
    let mut reference = miau_engine::generate::Mulberry32::new(42);
    let expected = format!("[m] {} {}\n", reference.next_u32(), reference.next_u32());
    assert_eq!(printed("local random = require('miau').random(42) print(random:next(), random:next())"), expected);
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
    sandbox.miau(&["mod", "list"]).expect(0, &["0.1.0", "2 nouns, 1 property"]);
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
fn a_mod_that_is_dropped_on_the_window_is_added_but_not_enabled() {
    let (sandbox, ctx) = (Sandbox::new(), egui::Context::default());
    let options = miau::cli::Options { data_dir: Some(sandbox.path("data")), mods: Vec::new() };
    let mut app = miau::app::App::new(miau::cli::Context::bare(&options).unwrap().into_env(&ctx), Vec::new());
    app.take_dropped(&sandbox.write("spooky.lua", SPOOKY).path("spooky.lua"));
    let listed = sandbox.miau(&["mod", "list"]).out;
    assert!(listed.lines().any(|line| line.starts_with("spooky") && line.contains("disabled")), "{listed}");
}
