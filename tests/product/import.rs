//! Levels and packs of Baba Is You, through the commands.

use std::io::{Cursor, Write};

use crate::biy_files::{STROLL, level_files, picture};
use crate::sandbox::Sandbox;

const ODD_NAME: &str = r#"Wugs" .. error() .. "\ ]] --"#;

fn pack_files() -> Vec<(String, Vec<u8>)> {
    let sprite = "[tiles]\nobject125_image=wug\nobject125_root=0\nobject125_colour=2,2";
    let levels = [
        ("1level", level_files("WUG IS YOU / FLAG IS WIN / wug . flag", &format!("name=Own sprite\n{sprite}"))),
        ("2 level", level_files(STROLL, "name=Plain\nauthor=Guest")),
    ];
    let pair = |(stem, (tiles, ld)): (&str, (Vec<u8>, String))| {
        [(format!("{stem}.l"), tiles), (format!("{stem}.ld"), ld.into())]
    };
    let others = [
        ("world_data.txt".into(), format!("[general]\nname={ODD_NAME}\nauthor=Host").into()),
        ("Sprites/wug_0_1.png".into(), picture(24, 24, [255; 3])),
        ("Lua/mod.lua".into(), "error('a script was run')".into()),
    ];
    levels.into_iter().flat_map(pair).chain(others).collect()
}

/// It has the pack in the folder `pack`, and two folders deep in `pack.zip`.
pub fn sandbox_with_pack() -> Sandbox {
    let (sandbox, mut zip) = (Sandbox::new(), zip::ZipWriter::new(Cursor::new(Vec::new())));
    for (name, bytes) in pack_files() {
        sandbox.write(&format!("pack/{name}"), &bytes);
        for path in [format!("Worlds/pack/{name}"), format!("__MACOSX/._{name}")] {
            zip.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
            zip.write_all(&bytes).unwrap();
        }
    }
    sandbox.write("pack.zip", zip.finish().unwrap().into_inner());
    sandbox
}

#[test]
fn every_command_takes_a_level_file() {
    let (sandbox, level) = (sandbox_with_pack(), "pack/1level.l");
    let state = &sandbox.miau(&["run", level, "--moves", "rr", "--json", "--record", "run.json"]).expect(0, &[]).json()
        ["state"];
    assert_eq!(state["won"], true);
    sandbox.miau(&["replay", "run.json", "--verify"]).expect(0, &[]);
    sandbox.miau(&["solve", level]).expect(0, &["rr"]);
    sandbox.miau(&["check", level]).expect(0, &["1 checked"]);
    sandbox.miau(&["render", level, "--out", "board.png"]).expect(0, &[]);

    let (tiles, settings) = level_files("GUARD:1", "");
    sandbox.write("verb.l", tiles).miau(&["run", "verb.l"]).expect(2, &["verb.l: error: verb.ld is missing"]);
    sandbox.write("verb.ld", settings).miau(&["run", "verb.l"]).expect(0, &["verb.l: warning: ", "`GUARD`"]);
}

#[test]
fn a_folder_or_a_zip_becomes_a_mod() {
    let sandbox = sandbox_with_pack();
    for (pack, id) in [("pack", "of-folder"), ("pack.zip", "of-zip"), (".", "nested")] {
        let out = format!("data/out/{id}");
        sandbox.miau(&["import", pack, "--out", &out]).expect(0, &["2 of 2 levels play.", "Lua/mod.lua", ODD_NAME]);
        let ran = sandbox.miau(&["run", &format!("{id}:1level"), "--mods", &out, "--moves", "rr", "--json"]);
        assert_eq!((&ran.json()["state"]["won"], ran.err.as_str()), (&true.into(), ""));
        sandbox.miau(&["mod", "list", "--mods", &out]).expect(0, &[id]);
        assert!(sandbox.read(&format!("{out}/levels/1level.toml")).contains("author = \"Host\""));
        assert!(sandbox.read(&format!("{out}/levels/2-level.toml")).contains("author = \"Guest\""));
    }
    sandbox.miau(&["import", "pack/1level.l", "--out", "one"]).expect(0, &["1 of 1 level plays."]);
}

#[test]
fn a_damaged_file_is_named_and_the_rest_import() {
    let sandbox = sandbox_with_pack();
    let account = sandbox
        .write("pack/1level.l", "ACHT")
        .miau(&["import", "pack", "--out", "out", "--json"])
        .expect(1, &[])
        .json();
    let [plays, cut] = [&account["levels"][0], &account["levels"][1]];
    assert_eq!([&plays["status"], &plays["file"], &cut["status"]], ["plays", "levels/2-level.toml", "unreadable"]);
    assert_eq!(cut["problem"]["file"], "pack/1level.l");
    sandbox.miau(&["solve", "out:2-level", "--mods", "out"]).expect(0, &["rr"]);

    sandbox.write("cut.zip", &std::fs::read(sandbox.path("pack.zip")).unwrap()[..200]);
    sandbox.miau(&["import", "cut.zip", "--out", "none"]).expect(2, &["cut.zip: error: cannot unpack this zip"]);
    sandbox.miau(&["import", "pack/1level.l", "--out", "none"]).expect(2, &["cut short"]);
    sandbox.miau(&["import", "pack/Lua", "--out", "none"]).expect(2, &["this is no level pack"]);
    assert!(!sandbox.path("none").exists());
}

#[test]
fn an_import_harms_nothing_that_is_there() {
    let (sandbox, import) = (sandbox_with_pack(), ["import", "pack", "--out", "out", "--force"]);
    sandbox.write("out/notes.txt", "mine").write("out/mod.lua", "mine");
    sandbox.miau(&import[..4]).expect(2, &["out/mod.lua: error: this file is there already and differs"]);
    assert!(sandbox.read("out/mod.lua") == "mine" && !sandbox.path("out/levels").exists());
    sandbox.miau(&import).expect(0, &[]);
    sandbox.miau(&import[..4]).expect(0, &[]);
    assert!(sandbox.read("out/mod.lua").contains("levels/1level.toml") && sandbox.read("out/notes.txt") == "mine");
}
