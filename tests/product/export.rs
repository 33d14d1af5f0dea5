//! `miau export`, with a made-up player. `.ci/web` plays real sites in a browser.

use miau::web::{Site, VERSION};
use miau_content::library::{Library, World};

use crate::mod_tools::{DOUBTFUL, DOUBTS};
use crate::sandbox::{Ran, Sandbox, in_repository};

const LEVEL: &str = "given = ['MIAU IS YOU', 'FISH IS WIN']\nmap = 'miau . fish'\n";

/// A WebAssembly module with nothing but the sections that export reads.
fn player(version: &str) -> Vec<u8> {
    let section = |name: &str, contents: &str| {
        [&[0, (1 + name.len() + contents.len()) as u8, name.len() as u8], name.as_bytes(), contents.as_bytes()].concat()
    };
    [b"\0asm\x01\0\0\0".to_vec(), section("miau-version", version), section("miau-glue", "// glue")].concat()
}

pub fn with_player() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/miau-player.wasm", player(VERSION));
    sandbox
}

fn export(sandbox: &Sandbox, arguments: &[&str]) -> Ran {
    Ran::of(sandbox.command(&["export", "--out", "site"]).args(arguments).env_remove("MIAU_WEB_PLAYER"))
}

/// The site as the player reads it.
fn exported(sandbox: &Sandbox, arguments: &[&str]) -> (Site, Library) {
    export(sandbox, arguments).expect(0, &["Exported"]);
    let site = Site::parse(sandbox.read("site/miau-site.json").as_bytes()).unwrap();
    let library = site.library().unwrap();
    for (world, source) in library.levels() {
        let level = library.load(source, Some(world)).unwrap();
        let looks = level.lexicon.nouns().map(|(_, noun)| &noun.look);
        for emoji in looks.flat_map(|look| look.shown_emoji()) {
            assert!(site.emoji.contains_key(emoji), "{} lacks {emoji}", level.id);
        }
    }
    (site, library)
}

fn level_names(library: &Library) -> Vec<String> {
    library.levels().map(|(_, level)| level.full_id()).collect()
}

#[test]
fn a_site_has_every_frame_and_each_sound_once_as_a_file_and_loses_those_of_an_earlier_export() {
    let (sandbox, tune) = (with_player(), crate::sounds::wav(&[1; 99]));
    let level = format!("{LEVEL}music = 'tune.wav'\nnouns.fish = {{ frames = ['🐠', '🐡', 'a.svg'] }}");
    sandbox
        .write("a.toml", &level)
        .write("b.toml", &level)
        .write("tune.wav", &tune)
        .write("a.svg", crate::mods::SQUARE_SVG);
    let (site, library) = exported(&sandbox, &["a.toml", "b.toml"]);
    assert!(site.emoji.contains_key("🐠") && site.emoji.contains_key("🐡") && site.sound_files().len() == 1);
    let level = library.load(&library.worlds[0].levels[0], None).unwrap();
    let name = str::from_utf8(&miau::sound::music_of_level(&level, &library.catalog).unwrap().bytes).unwrap();
    assert_eq!(std::fs::read(sandbox.path("site").join(name)).unwrap(), tune);

    exported(sandbox.write("site/miau-sound-mine.wav", "").write("a.toml", LEVEL), &["a.toml"]);
    assert!(!sandbox.path("site").join(name).exists() && sandbox.path("site/miau-sound-mine.wav").exists());
}

#[test]
fn a_site_plays_patterns_and_has_the_emoji_of_counters() {
    let level = "given = ['MIAU IS YOU AND HOP', 'WALL IS STOP', 'KEY IS LOOT']\nmap = 'miau wall key'
requires.mechanics = '*'\ncounters.keys.emoji = '🐸'\npatterns.late = '[you] if keys > 0 -> win'";
    let (site, library) = exported(with_player().write("a.toml", level), &["a.toml", "--mods", "mechanics"]);
    let mut game = miau_engine::Game::new(library.load(&library.worlds[0].levels[0], None).unwrap());
    game.play_all(&miau_engine::parse_moves("rw").unwrap());
    assert!(game.state().won() && site.emoji.contains_key("🐸"));
}

#[test]
fn with_nothing_given_the_site_is_the_built_in_game() {
    let sandbox = with_player();
    let (site, library) = exported(&sandbox, &[]);
    let outline = |worlds: &[World]| {
        let texts = |world: &World| world.levels.iter().map(|level| level.text.clone()).collect::<Vec<_>>();
        worlds
            .iter()
            .map(|world| (world.name.clone(), world.kind, world.palette.clone(), texts(world)))
            .collect::<Vec<_>>()
    };
    assert_eq!(outline(&library.worlds), outline(&miau_content::built_in::worlds()));
    let core_emoji = library.catalog.mods()[0].nouns.values().filter_map(|noun| noun.emoji.as_ref());
    core_emoji.for_each(|emoji| assert!(site.emoji.contains_key(emoji), "{emoji}"));
    assert_eq!(sandbox.read("site/miau-glue.js"), "// glue");
    let module = sandbox.read("site/miau-player.wasm");
    assert!(module.ends_with(VERSION) && !module.contains("glue"), "the script is not sent twice");
    assert!(sandbox.read("site/index.html").contains("CC BY 4.0"));
}

#[test]
fn a_level_brings_only_its_own_emoji_and_pictures() {
    let sandbox = with_player();
    sandbox.write("private/one.toml", LEVEL.replace(" . ", " pet ") + "nouns = { pet = { image = 'pet.png' } }");
    sandbox.miau(&["render", "first-steps", "--cell", "8", "--out", "private/pet.png"]).expect(0, &[]);
    let (site, library) = exported(&sandbox, &["private"]);
    assert_eq!(level_names(&library), ["one"]);
    assert_eq!(site.emoji.keys().collect::<Vec<_>>(), ["🐟", "🐱", "🔒"]);
    let level = library.load(&library.worlds[0].levels[0], None).unwrap();
    let picture = &level.file.nouns["pet"].image.as_ref().unwrap().bytes;
    assert_eq!(**picture, std::fs::read(sandbox.path("private/pet.png")).unwrap());
    assert!(!sandbox.read("site/miau-site.json").contains("private"));
}

#[test]
fn an_svg_with_a_bitmap_in_it_is_shipped_as_a_png_that_looks_the_same() {
    const RED_DOT: &str = "data:image/gif;base64,R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=";
    let svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='2'><image width='2' height='2' href='{RED_DOT}'/></svg>"
    );
    let sandbox = with_player();
    sandbox
        .write("one.toml", LEVEL.replace(" . ", " pet ") + "nouns = { pet = { image = 'pet.svg' } }")
        .write("pet.svg", svg);
    let (_, library) = exported(&sandbox, &["one.toml"]);
    let level = library.load(&library.worlds[0].levels[0], None).unwrap();
    let shipped = level.file.nouns["pet"].image.as_ref().unwrap();
    assert_eq!(miau::draw::check_image(&shipped.path, &shipped.bytes), Ok(None));
    let picture = resvg::tiny_skia::Pixmap::decode_png(&shipped.bytes).unwrap();
    let [left, right] = [256, 768].map(|x| picture.pixel(x, 256).map(|pixel| (pixel.red(), pixel.alpha())));
    assert_eq!((picture.width(), left, right), (1024, Some((255, 255)), Some((0, 0))));
}

#[test]
fn a_mod_is_shipped_evaluated_with_its_levels() {
    let (sandbox, haunted) = (with_player(), in_repository("mods/haunted"));
    let haunted = haunted.to_str().unwrap();
    for arguments in [&[haunted][..], &["--mods", haunted]] {
        let (_, library) = exported(&sandbox, arguments);
        assert_eq!(
            level_names(&library),
            ["haunted:poltergeist", "haunted:come-down", "haunted:graveyard-shift", "haunted:night-watch"]
        );
        assert_eq!(library.catalog.get("haunted").unwrap().properties["haunt"].implies, ["you", "float"]);
    }
    let (_, library) = exported(&sandbox, &["haunted:come-down", "midas", "midas", "--mods", haunted]);
    assert_eq!(level_names(&library), ["haunted:come-down", "midas"]);
}

#[test]
fn a_mods_tests_are_left_out() {
    let sandbox = with_player();
    sandbox.miau(&["mod", "new", "pets"]).expect(0, &[]);
    let manifest =
        sandbox.read("pets/mod.lua").replace("  tests = {", "  tests = { 'tests/secret.toml', { name = 'secret' },");
    sandbox.write("pets/mod.lua", manifest).write("pets/tests/secret.toml", "name = 'secret'");
    sandbox.miau(&["mod", "test", "pets"]).expect(1, &["FAIL secret"]);
    assert_eq!(level_names(&exported(&sandbox, &["pets"]).1), ["pets:first"]);
    assert!(!sandbox.read("site/miau-site.json").contains("secret"));
}

#[test]
fn an_enabled_mod_is_shipped_only_if_a_level_needs_it() {
    let sandbox = with_player();
    for id in ["snacks", "haunted"] {
        sandbox.miau(&["mod", "enable", id]).expect(0, &[]);
    }
    sandbox.write("lunch.toml", LEVEL.replace(" . ", " pizza "));
    let (_, library) = exported(&sandbox, &["lunch.toml"]);
    assert_eq!(library.catalog.mods().iter().map(|each| &each.id).collect::<Vec<_>>(), ["core", "snacks"]);
}

#[test]
fn bad_input_is_refused_before_anything_is_written() {
    let sandbox = with_player();
    sandbox.write("bad.toml", LEVEL.replace(" . ", " unicorm ")).write("broken.lua", "return {");
    sandbox.write("a/same.toml", LEVEL).write("b/same.toml", LEVEL.replace(" . ", " ")).write("empty/notes.txt", "");
    export(&sandbox, &["bad.toml"]).expect(2, &["bad.toml", "unicorm"]);
    export(&sandbox, &["broken.lua", "a"]).expect(2, &["broken.lua does not load"]);
    export(&sandbox, &["a", "b"]).expect(2, &["also has the id"]);
    export(&sandbox, &["empty"]).expect(2, &["no level to export"]);
    export(&sandbox, &["first-stepz"]).expect(2, &["first-steps"]);
    assert!(!sandbox.path("site").exists());
}

#[test]
fn only_an_earlier_export_is_replaced() {
    let sandbox = with_player();
    sandbox.write("site/index.html", "mine").write("site/CNAME", "mine too");
    export(&sandbox, &["midas"]).expect(2, &["index.html", "left alone"]);
    assert_eq!(sandbox.read("site/index.html"), "mine");
    assert!(!sandbox.path("site/miau.js").exists());

    std::fs::remove_file(sandbox.path("site/index.html")).unwrap();
    exported(&sandbox, &["midas"]);
    assert_eq!(level_names(&exported(&sandbox, &["first-steps"]).1), ["first-steps"]);
    assert_eq!(sandbox.read("site/CNAME"), "mine too");
}

#[test]
fn a_player_of_another_version_or_none_at_all_is_refused() {
    let (sandbox, whole) = (with_player(), player(VERSION));
    sandbox.write("old.wasm", player("0.0.1")).write("cut.wasm", &whole[..whole.len() - 1]);
    export(&sandbox, &["midas", "--player", "old.wasm"]).expect(2, &["version 0.0.1", "without --player"]);
    export(&sandbox, &["midas", "--player", "cut.wasm"]).expect(2, &["not a player"]);
    let mut by_variable = sandbox.command(&["export", "midas", "--out", "site"]);
    Ran::of(by_variable.env("MIAU_WEB_PLAYER", "gone.wasm")).expect(2, &["gone.wasm", "cannot read"]);
}

/// Exports with no player at hand, and with scripts in place of `rustc` and `cargo`.
#[cfg(unix)]
fn export_with_tools(sandbox: &Sandbox, rustc: &str, cargo: &str) -> Ran {
    use std::os::unix::fs::PermissionsExt;
    for (name, script) in [("bin/rustc", rustc), ("bin/cargo", cargo)] {
        sandbox.write(name, format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(sandbox.path(name), std::fs::Permissions::from_mode(0o755)).unwrap();
    }
    // A link, so that the program is not in a checkout's build folder. A fresh copy cannot be run while another test's
    // child still holds it open.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    std::fs::hard_link(crate::sandbox::PROGRAM, folder.path().join("miau")).unwrap();
    let mut miau = std::process::Command::new(folder.path().join("miau"));
    miau.args(["export", "midas", "--out", "site", "--data-dir", "data"]).current_dir(sandbox.path(""));
    Ran::of(
        crate::sandbox::in_english(&mut miau)
            .env("PATH", sandbox.path("bin"))
            .env("MIAU_SOURCE", "source")
            .env_remove("MIAU_WEB_PLAYER"),
    )
}

#[test]
#[cfg(unix)]
fn an_installed_program_builds_its_player_once_or_says_what_that_lacks() {
    let sandbox = Sandbox::new();
    export_with_tools(&sandbox, "", "").expect(2, &["MIAU_SOURCE", "--player"]);
    sandbox.write("source/web/page/index.html", "");
    export_with_tools(&sandbox, "echo /nowhere", "").expect(2, &["rustup target add wasm32-unknown-unknown"]);
    export_with_tools(&sandbox, "echo .", "echo no linker >&2; exit 1").expect(2, &["could not be built", "no linker"]);

    let built = |name: &str| {
        let (manifest, module) = (sandbox.path("crate/Cargo.toml"), sandbox.path("built.wasm"));
        let target = serde_json::json!({ "name": name });
        let message = serde_json::json!({ "reason": "compiler-artifact", "target": target, "manifest_path": manifest, "executable": module });
        format!("echo '{message}'\n")
    };
    sandbox.write("built.wasm", player(VERSION)).write("crate/Cargo.toml", "");
    ["gl", "sapp_jsutils", "quad-url"].iter().for_each(|name| _ = sandbox.write(&format!("crate/js/{name}.js"), ""));
    let cargo = ["miniquad", "sapp_jsutils", "quad_url", "miau"].map(built).concat();
    export_with_tools(&sandbox, "echo .", &cargo).expect(0, &["Building the web player", "Exported 1 level"]);
    export_with_tools(&sandbox, "", "exit 1").expect(0, &["Exported 1 level"]);
}

const MARKUP: &str = "</title></script><img src=x onerror=alert(1)> \" {{scripts}}";

#[test]
fn one_file_has_the_packs_own_face_and_its_text_stays_text() {
    let sandbox = with_player();
    let keys =
        format!("name = '{MARKUP}'\nauthor = '{MARKUP}'\npalette.background = '#123456'\npack.credits = 'Thanks, Mum'");
    sandbox.write("p/mod.lua", "return { id = 'p', version = '1.0.0', levels = { 'a.toml' } }");
    sandbox.write("p/miau-pack.toml", keys).write("p/a.toml", LEVEL);
    sandbox.miau(&["export", "p", "--out", "game.html"]).expect(0, &["Exported 1 level", "double click"]);
    let page = sandbox.read("game.html");
    assert!(page.contains("<title>&lt;/title&gt;") && page.contains("#123456") && page.contains("Thanks, Mum"));
    assert!(
        !page.contains("<img src=x") && !page.contains("<script src") && page.matches("id=\"miau.js\"").count() == 1
    );
}

#[test]
fn a_zip_has_its_page_at_the_top_and_only_an_export_is_replaced() {
    let sandbox = with_player();
    for name in ["game.zip", "game.html"] {
        (0..2).for_each(|_| _ = sandbox.miau(&["export", "midas", "--out", name]).expect(0, &["Exported"]));
        let mine = format!("my-{name}");
        sandbox.write(&mine, "mine").miau(&["export", "midas", "--out", &mine]).expect(2, &["left alone"]);
        assert_eq!(sandbox.read(&mine), "mine");
    }
    let zip = zip::ZipArchive::new(std::fs::File::open(sandbox.path("game.zip")).unwrap()).unwrap();
    assert!(["index.html", "miau-player.wasm"].iter().all(|name| zip.index_for_name(name).is_some()));
}

#[test]
fn exporting_warns_of_levels_that_are_not_proved() {
    let sandbox = with_player();
    sandbox.write("m/mod.lua", DOUBTFUL).write("lost.toml", LEVEL.replace(". fish", "."));
    export(&sandbox, &["m", "lost.toml"]).expect(0, &DOUBTS).expect(0, &["`lost` cannot be won", "Exported 6 levels"]);
    assert_eq!(export(&sandbox, &["gadgets"]).expect(0, &["Exported 7 levels"]).err, "");
}
