//! `miau export`, with a made-up player. `.ci/web` plays real sites in a browser.

use std::process::Command;

use miau::web::{Site, VERSION};
use miau_content::library::{Library, World};

use crate::mod_tools::{DOUBTFUL, DOUBTS};
use crate::sandbox::{PROGRAM, Ran, Sandbox, in_repository};

const LEVEL: &str = "given = ['MIAU IS YOU', 'FISH IS WIN']\nmap = 'miau . fish'\n";

/// A WebAssembly module with nothing but the sections that export reads.
fn player(version: &str) -> Vec<u8> {
    let section = |name: &str, contents: &str| {
        [&[0, (1 + name.len() + contents.len()) as u8, name.len() as u8], name.as_bytes(), contents.as_bytes()].concat()
    };
    [b"\0asm\x01\0\0\0".to_vec(), section("miau-version", version), section("miau-glue", "// glue")].concat()
}

fn with_player() -> Sandbox {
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
    let name = str::from_utf8(&miau::sound::music(Some(&level), &library.catalog).unwrap().bytes).unwrap();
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
    export(&sandbox, &["midas", "--player", "old.wasm"]).expect(2, &["version 0.0.1", "web/build"]);
    export(&sandbox, &["midas", "--player", "cut.wasm"]).expect(2, &["not a player", "web/build"]);
    let mut by_variable = sandbox.command(&["export", "midas", "--out", "site"]);
    Ran::of(by_variable.env("MIAU_WEB_PLAYER", "gone.wasm")).expect(2, &["gone.wasm", "cannot read"]);
}

#[test]
fn an_installed_program_says_how_to_get_a_player_and_finds_it_beside_itself() {
    let sandbox = Sandbox::new();
    // A link, as a fresh copy cannot be run while another test's child still holds it open.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let program = folder.path().join(format!("miau{}", std::env::consts::EXE_SUFFIX));
    std::fs::hard_link(PROGRAM, &program).unwrap();
    let export = || {
        let arguments = ["export", "midas", "--out", "site", "--data-dir", "data"];
        Ran::of(Command::new(&program).args(arguments).current_dir(sandbox.path("")).env_remove("MIAU_WEB_PLAYER"))
    };
    export().expect(2, &["rustup target add wasm32-unknown-unknown", "web/build", "--player"]);
    std::fs::write(folder.path().join("miau-player.wasm"), player(VERSION)).unwrap();
    export().expect(0, &["Exported 1 level"]);
}

#[test]
fn exporting_warns_of_levels_that_are_not_proved() {
    let sandbox = with_player();
    sandbox.write("m/mod.lua", DOUBTFUL).write("lost.toml", LEVEL.replace(". fish", "."));
    export(&sandbox, &["m", "lost.toml"]).expect(0, &DOUBTS).expect(0, &["`lost` cannot be won", "Exported 6 levels"]);
    assert_eq!(export(&sandbox, &["gadgets"]).expect(0, &["Exported 7 levels"]).err, "");
}
