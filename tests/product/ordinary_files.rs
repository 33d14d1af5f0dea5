//! Files as people really save and type them, and files past a limit.

use miau::store::{Saved, Settings};

use crate::commands::PUSH_LEVEL;
use crate::mods::SPOOKY;
use crate::sandbox::Sandbox;
use crate::saves::open;

/// The same text as various editors save it.
fn encodings(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect();
    vec![windows.clone().into(), text.replace('\n', "\r").into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

/// Asserts that each form of a file gives the same output as the clean one.
#[track_caller]
fn all_alike(name: &str, clean: &str, typed: &[String], arguments: &[&str]) {
    let sandbox = Sandbox::new();
    let expected = sandbox.write("a.toml", PUSH_LEVEL).write(name, clean).miau(arguments).expect(0, &[]).out;
    for form in encodings(clean).into_iter().chain(typed.iter().map(|text| text.clone().into())) {
        assert_eq!(
            sandbox.write(name, &form).miau(arguments).expect(0, &[]).out,
            expected,
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn a_level_plays_the_same_however_it_was_saved() {
    let clean = "width = 5\nnouns = { \"café\" = \"☕\" }\nmap = \"\"\"\nCAFÉ IS YOU\ncafé . rock\n\"\"\"\n";
    let typed = [
        clean.replace(" IS ", "\tIS\u{A0}"),
        clean
            .replace("\nCAFÉ", "\n\n  \n    CAFÉ")
            .replace("\ncafé .", "\n    café .")
            .replace("rock\n", "rock  \n\n\n"),
        clean.replace("CAFÉ", "CAFE\u{301}").replace("\ncafé", "\ncafe\u{301}"),
        clean.replace("\"café\"", "\"cafe\u{301}\""),
        clean.replace("width = 5", "width = \"5\""),
        clean.replace("IS YOU", "is You"),
    ];
    let name = "мои уровни/a b.toml";
    all_alike(name, clean, &typed, &["run", name, "--moves", "r", "--json"]);
}

#[test]
fn mods_sets_and_replays_read_the_same_however_they_were_saved() {
    all_alike("模组 一/m.lua", SPOOKY, &[], &["run", "spooky:cellar", "--mods", "模组 一/m.lua", "--json"]);
    let set = "{\"levels\": [\n{\"id\": 1, \"ascii\": \"_____\\n_B12_\\n_____\"}\n]}";
    all_alike(
        "set.json",
        set,
        &[set.replace("\\n", "\\r\\n"), set.replace(": 1", ": \"1\"")],
        &["import", "set.json", "--out", "out"],
    );
    let sandbox = Sandbox::new();
    sandbox.miau(&["run", "first-steps", "--moves", "rr", "--record", "r.json"]).expect(0, &[]);
    let replay = sandbox.read("r.json");
    all_alike(
        "r.json",
        &replay,
        &[replay.replace("\"format\": 1", "\"format\": \"1\"")],
        &["replay", "r.json", "--verify"],
    );
}

#[test]
fn settings_read_the_same_however_they_were_saved() {
    let sandbox = Sandbox::new();
    for form in encodings("{\n\"format\": 1,\n\"volume_percent\": 30\n}") {
        assert_eq!(open::<Settings>(sandbox.write("data/settings.json", form)).volume_percent, 30);
    }
    let mut typed: Saved<Settings> = open(sandbox.write("data/settings.json", "{\n\"volume_percent\": \"30\"\n}"));
    assert!(typed.take_notice().unwrap().contains("line 2: invalid type: string \"30\""));
}

#[test]
fn what_cannot_be_read_is_named_with_cause_and_place() {
    let sandbox = Sandbox::new();
    let run = |bytes: &[u8]| sandbox.write("a.toml", bytes).miau(&["run", "a.toml"]);
    run("map = 'rock'\nname = “Mine”".as_bytes()).expect(2, &["a.toml:2:", "curly quotes"]);
    run("map = 'rock'\nname\u{A0}= 'Mine'".as_bytes()).expect(2, &["a.toml:2:", "no-break"]);
    run(b"map = 'rock'\nname = 'Caf\xE9'").expect(2, &["a.toml:2:12", "not UTF-8"]);
    run(b"format = 99\nmap = 'rock'").expect(2, &["needs a newer version"]);
    run(b"```toml\nmap = 'rock'\n```").expect(2, &["a.toml:1:", "Markdown fence"]);
    run(b"").expect(2, &["no board"]);
}

#[test]
fn input_past_a_limit_is_refused_with_the_limit() {
    let sandbox = Sandbox::new();
    let refused =
        |text: String, message: &str| sandbox.write("a.toml", text).miau(&["run", "a.toml"]).expect(2, &[message]);
    refused("#".repeat(17 << 20), "over the limit of 16 MB");
    refused(format!("map = 'rock'\nx = {}{}", "[".repeat(40), "]".repeat(40)), "nested more than 32 deep");
    refused(format!("map = 'rock'\nx = {}", "[".repeat(100_000)), "a.toml:2");
    refused(format!("given = [{}]", "1,".repeat(3_000_000)), "more than 250000 keys and listed values");
    refused("\n".repeat(6_000_000), "5000000 parts in all");
    refused(format!("map = '{}'", ". ".repeat(257)), "the limit is 256 by 256");
    refused(format!("map = '{}rock'", "rock+".repeat(250_000)), "more than 250000 entities");
    let mut huge = resvg::tiny_skia::Pixmap::new(2049, 1).unwrap().encode_png().unwrap();
    sandbox.write("huge.png", &huge);
    refused("nouns = { a = { image = 'huge.png' } }\nmap = 'a'".into(), "the limit is 2048 by 2048");
    huge.resize(5 << 20, 0);
    sandbox.write("huge.png", huge);
    refused("nouns = { a = { image = 'huge.png' } }\nmap = 'a'".into(), "over the limit of 4 MB");
}
