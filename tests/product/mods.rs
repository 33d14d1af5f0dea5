//! Loading mods.

use std::io::{Cursor, Write};

use crate::sandbox::{Ran, Sandbox};

pub const SPOOKY: &str = r#"return {
  id = "spooky", version = "1.2.0",
  vocabulary = { nouns = { ghost = "👻" } },
  levels = { { id = "cellar", map = "GHOST IS YOU ghost . . . . . ." } },
}
"#;

pub const SQUARE_SVG: &str =
    r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><rect width="2" height="2" fill="lime"/></svg>"#;

pub fn check(lua: &str) -> Ran {
    Sandbox::new().write("m.lua", lua).miau(&["check", "m.lua"])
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
        "m.lua:1: error: version: expected a version of three numbers",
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
fn a_mod_that_is_dropped_on_the_window_is_added_but_not_enabled() {
    let (sandbox, ctx) = (Sandbox::new(), egui::Context::default());
    let options =
        miau::cli::Options { data_dir: Some(sandbox.path("data")), lang: Some("en".into()), ..Default::default() };
    let (mut app, _) = miau::cli::Context::bare(&options).unwrap().start(&ctx);
    app.take_dropped(&sandbox.write("spooky.lua", SPOOKY).path("spooky.lua"));
    let listed = sandbox.miau(&["mod", "list"]).out;
    assert!(listed.lines().any(|line| line.starts_with("spooky") && line.contains("disabled")), "{listed}");
}

#[test]
fn a_zips_mod_is_found_at_any_depth() {
    let sandbox = Sandbox::new();
    let run = |files: &[(&str, &[u8])]| {
        sandbox.write("a.zip", zip_of(files)).miau(&["run", "spooky:cellar", "--mods", "a.zip"])
    };
    let (good, bad) = (SPOOKY.as_bytes(), &b"error('the wrong one')"[..]);
    run(&[("repo-main/README.md", b""), ("repo-main/spooky/mod.lua", good)]).expect(0, &["GHOST IS YOU"]);
    run(&[("a/b/c/mod.lua", good), ("a/b/c/d/mod.lua", bad), ("a/oldmod.lua", bad)]).expect(0, &["GHOST IS YOU"]);
    run(&[("pets copy/mod.lua", bad), ("pets/mod.lua", good)]).expect(0, &["GHOST IS YOU"]);
    run(&[("a/one/mod.lua", good), ("a/two/mod.lua", good)])
        .expect(2, &["several mods, such as `a/one/` and `a/two/`"]);
    run(&[("a/readme.txt", b"")]).expect(2, &["the zip has no mod.lua"]);
}

#[test]
fn a_files_name_is_found_however_its_accents_are_stored() {
    const SPELLINGS: [&str; 2] = ["caf\u{e9}", "cafe\u{301}"];
    let level = "given = ['MIAU IS YOU']\nmap = 'miau rock'\nid = 'a'";
    let manifest = |name: &str| format!("return {{ id = 'm', levels = {{ '{name}/{name}.toml' }} }}");
    let loads = |sandbox: &Sandbox, path: &str| sandbox.miau(&["run", "m:a", "--mods", path]).expect(0, &["miau rock"]);
    for (written, stored) in SPELLINGS.into_iter().flat_map(|written| SPELLINGS.map(|stored| (written, stored))) {
        let (sandbox, file) = (Sandbox::new(), format!("{stored}/{stored}.toml"));
        loads(sandbox.write("m/mod.lua", manifest(written)).write(&format!("m/{file}"), level), "m");
        loads(
            sandbox.write("m.zip", zip_of(&[("mod.lua", manifest(written).as_bytes()), (&file, level.as_bytes())])),
            "m.zip",
        );
    }
    // Windows stores `é` as the byte 0x82, of code page 437.
    let packed = zip_of(&[("mod.lua", manifest(SPELLINGS[0]).as_bytes()), ("caf#/caf#.toml", level.as_bytes())]);
    let in_cp437 = |(index, &byte): (usize, &u8)| if packed[..=index].ends_with(b"caf#") { 0x82 } else { byte };
    loads(Sandbox::new().write("m.zip", packed.iter().enumerate().map(in_cp437).collect::<Vec<u8>>()), "m.zip");
}

#[test]
fn an_error_in_a_manifests_content_has_its_line() {
    let manifest = r##"local properties = {
  glow = { reactions = {
    { trigger = "turn", effect = "disappear" },
    { trigger = "turn",
      effect = "sparkle" },
  } },
  heavy = { implies = { "stpo" } },
}
local function tint(color) return { emoji = "🦉", color = color } end
local manifest = {
  id = "m",
  palette = require("colours"),
  vocabulary = { properties = properties, nouns = {
    owl = tint("brownish"),
  } },
  version = "1.0.0",
}
manifest.version = "one"
return manifest"##;
    let sandbox = Sandbox::new();
    sandbox.write("m/mod.lua", manifest).write("m/colours.lua", "return {\n  ink = '#fff',\n  Board = 'teal',\n}");
    let expected = [
        "m/mod.lua:5: error: vocabulary.properties.glow.reactions[2].effect",
        "m/mod.lua:7: error: vocabulary.properties.heavy.implies[1]",
        "m/mod.lua:14: error: vocabulary.nouns.owl.color",
        "m/mod.lua:18: error: version",
        "m/colours.lua:3: error: palette.Board",
    ];
    sandbox.miau(&["check", "m"]).expect(1, &expected);
    check("return { id = 'm',\n requires = {\n absent = '*' } }").expect(1, &["m.lua:3: error: requires.absent"]);
    let level = "return { id = 'm', levels = { {\n id = 'a', map = [[\n miau .\n . owl\n . .\n]] } } }";
    check(level).expect(1, &["m.lua:4: error: levels[1].map: cell (1, 1)"]);
}

#[test]
fn patterns_verbs_and_conditions_can_clash_too() {
    let words = [
        "properties = { zap = { late = '[self | NOUN] -> [self | ]' } }",
        "verbs = { zap = { late = '[X | NOUN] -> [X | ]' } }",
        "conditions = { zap = { when = '[X | NOUN]' } }",
    ];
    for words in words {
        for (other, told) in [("key", "define `ZAP` differently"), ("rock", "0 warnings")] {
            let with =
                |id, noun| format!("return {{ id = '{id}', vocabulary = {{ {} }} }}", words.replace("NOUN", noun));
            let sandbox = Sandbox::new();
            sandbox.write("lib/a.lua", with("a", "rock")).write("lib/b.lua", with("b", other));
            sandbox.write("m.lua", "return { id = 'm', requires = { a = '*', b = '*' } }");
            sandbox.miau(&["check", "m.lua", "--mods", "lib"]).expect(0, &[told]);
        }
    }
}

#[test]
fn required_mods_that_define_one_word_differently_are_warned_of() {
    let with =
        |id: &str, words: &str, rest: &str| format!("return {{ id = '{id}', vocabulary = {{ {words} }}, {rest} }}");
    let heavy =
        |implied: &str| format!("nouns = {{ owl = '🦉' }}, properties = {{ heavy = {{ implies = '{implied}' }} }}");
    let sandbox = Sandbox::new();
    sandbox.write("lib/a.lua", with("a", &heavy("stop"), "")).write("lib/b.lua", with("b", &heavy("push"), ""));
    sandbox.write("lib/on-a.lua", with("on-a", &heavy("sink"), "requires = { a = '*' }"));
    let check = |file: &str, text: String| sandbox.write(file, text).miau(&["check", file, "--mods", "lib"]);
    let clash = "warning: requires: the mods `a` and `b` define `HEAVY` differently; that of `b` is used";

    check("m.lua", with("m", "", "\nrequires = { a = '*', b = '*' }")).expect(0, &["m.lua:2: ", clash, "1 warning"]);
    check("m.lua", with("m", &heavy("hot"), "requires = { a = '*', b = '*' }")).expect(0, &["0 warnings"]);
    check("m.lua", with("m", "", "requires = { a = '*', ['on-a'] = '*' }")).expect(0, &["0 warnings"]);

    let level = |word: &str| {
        format!(
            "requires = {{ a = '*', b = '*' }}\nplain_win = true\ngiven = ['OWL IS YOU', 'FLAG IS WIN']\nmap = 'owl flag {word}'"
        )
    };
    check("l.toml", level("HEAVY")).expect(0, &["l.toml:1:", clash, "1 warning"]);
    check("l.toml", level(".")).expect(0, &["0 warnings"]);
}

#[test]
fn what_is_fall_comes_to_rest_on_a_word() {
    let level = "requires = { gadgets = '^1' }\ngiven = ['MIAU IS YOU', 'ROCK IS FALL']\nmap = ['rock miau', '. .', 'WIN .', '. .']";
    let ran = Sandbox::new().write("l.toml", level).miau(&["run", "l.toml", "--moves", "w", "--mods", "gadgets"]);
    let first_column: Vec<&str> =
        ran.out.lines().skip(2).take(4).filter_map(|row| row.split_whitespace().next()).collect();
    assert_eq!(first_column, [".", "rock", "WIN", "."], "{ran:?}");
}
