//! Replay files and result codes.

use miau_content::replay::{Replay, ResultCode};
use miau_engine::{Catalog, Level, parse_moves};
use serde_json::json;

use crate::support::{checked_mod, core, level, played};

const WALK: &str = "id = 'walk'\ngiven = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = ['miau . flag', '. . .']";

fn replay(moves: &str) -> Replay {
    Replay::record(&level(WALK), &parse_moves(moves).unwrap())
}

fn code(text: &str) -> ResultCode {
    ResultCode::find(text).unwrap().unwrap()
}

#[test]
fn a_replay_keeps_undos_and_resets_through_its_file() {
    let text = replay("dxrdzr").to_json();
    let data: serde_json::Value = serde_json::from_str(&text).unwrap();
    assert_eq!(json!([data["format"], data["level"], data["inputs"]]), json!([1, "walk", "dxrdzr"]));
    assert_eq!(data["mods"], json!({ "core": "1.0.0" }));
    let game = Replay::from_json(&text).unwrap().verify(&level(WALK)).unwrap();
    assert!(game.state().won() && game.state().moves() == 2);
}

#[test]
fn a_changed_level_is_named_as_the_cause() {
    let rule = "\nhidden = [{ trigger = 'turn', effect = 'reverse_gravity' }]";
    for changed in [WALK.replace(". . .", ". rock ."), format!("{WALK}\ntie = 'win'"), format!("{WALK}{rule}")] {
        assert_eq!(replay("rr").verify(&level(&changed)).unwrap_err(), "the level has changed since this was recorded");
    }
}

#[test]
fn names_hints_and_looks_are_no_change() {
    let dressed = format!("{WALK}\nname = 'A walk'\nhint = 'Go right.'\nsolution = 'rr'\nnouns.flag = '🏁'");
    assert!(replay("rr").verify(&level(&dressed)).is_ok());
}

#[test]
fn a_mod_changes_a_level_only_by_what_its_properties_do() {
    let with = |version: &str, effect: &str, words: &str| {
        let reactions = json!([{ "trigger": "turn", "effect": effect, "description": words }]);
        let vocabulary = json!({ "properties": { "odd": { "help": words, "reactions": reactions } } });
        let odd = checked_mod(&json!({ "id": "odd", "version": version, "vocabulary": vocabulary }));
        let text = "requires.odd = '^1'\ngiven = 'ROCK IS ODD'\nmap = 'rock .'";
        Level::from_toml(text, &Catalog::build(vec![core(), odd]).0).unwrap().into()
    };
    let replay = Replay::record(&with("1.0.0", "nudge", "Walks."), &parse_moves("w").unwrap());
    assert!(replay.verify(&with("1.0.1", "nudge", "Strolls.")).is_ok());
    assert_eq!(
        replay.verify(&with("1.1.0", "disappear", "Walks.")).unwrap_err(),
        "the level has changed since this was recorded; the mod `odd` was 1.0.0 and is now 1.1.0"
    );
}

#[test]
fn an_altered_replay_does_not_verify() {
    let shortened = Replay::from_json(&replay("drru").to_json().replace("drru", "rr")).unwrap();
    let mut forged = replay("rr");
    forged.digest = replay("r").digest;
    for altered in [shortened, forged] {
        assert!(altered.verify(&level(WALK)).unwrap_err().ends_with("the replay was altered or damaged"));
    }
}

#[test]
fn a_bad_replay_file_says_what_is_wrong() {
    let good = replay("rr").to_json();
    for (text, start) in [
        (good.replace("\"format\": 1", "\"format\": 2"), "format: format 2 needs a newer version of MIAU"),
        (good.replace("\"rr\"", "\"rq\""), "inputs: 'q' at place 2 is no move"),
        (good.replace("\"rr\"", &format!("\"{}\"", "w".repeat(1_000_001))), "inputs: the limit is 1000000 inputs"),
        (good.replace("digest", "sum"), "the key `digest` is missing"),
        (good[..good.len() / 2].into(), "EOF while parsing"),
        ("name = 'A level'".into(), "this is no replay"),
        ("```json\n{}\n```".into(), "expected value; this line is a Markdown fence"),
    ] {
        let detail = Replay::from_json(&text).unwrap_err()[0].detail();
        assert!(detail.starts_with(start), "{detail}");
    }
}

#[test]
fn a_result_code_is_found_in_a_message_and_verifies() {
    for (moves, kept) in [("rr", "rr"), ("wdrru", "wdrru"), ("dzurr", "rr")] {
        let made = ResultCode::of(&played(WALK, moves));
        let found = code(&format!("Beat this ({made})! So easy."));
        assert_eq!((&found, found.level.as_str()), (&made, "walk"));
        assert_eq!(miau_engine::spell_moves(found.verify(&level(WALK)).unwrap().inputs()), kept);
    }
}

#[test]
fn a_result_code_keeps_any_level_name() {
    for id in ["spooky:cellar", "my first level", "100% sûr", "a%20b"] {
        let made = ResultCode::of(&played(&WALK.replace("walk", id), "rr"));
        assert_eq!(code(&format!("see {made} here")).level, id);
    }
}

#[test]
fn a_result_code_that_is_altered_or_no_win_is_refused() {
    let (long, short) = (ResultCode::of(&played(WALK, "drru")), ResultCode::of(&played(WALK, "rr")));
    let mut forged = long.clone();
    forged.inputs = short.inputs;
    assert!(forged.verify(&level(WALK)).unwrap_err().ends_with("it was altered or mistyped"));
    assert!(long.verify(&level(&WALK.replace("miau . flag", "flag . miau"))).is_err());
    assert_eq!(ResultCode::of(&played(WALK, "r")).verify(&level(WALK)).unwrap_err(), "these moves do not win");
}

#[test]
fn a_broken_result_code_is_told_from_none() {
    assert_eq!(ResultCode::find("miau walk g"), None);
    for text in ["miau1:", "miau1:walk:g", "miau1:walk:g:12345", "miau1::g:123456", "miau1:a:9:123456", "miau1:a:g:İİ"]
    {
        assert!(ResultCode::find(text).unwrap().unwrap_err().contains("cut short or mistyped"), "{text}");
    }
}
