//! Links and files of progress, on the command line.

use crate::sandbox::Sandbox;
use crate::saves::progress;

const SITE: &str = "https://example.org/miau/";

fn link_to(sandbox: &Sandbox, what: &str) -> String {
    sandbox.miau(&["link", what, "--site", SITE]).expect(0, &[]).out.trim().into()
}

fn win(sandbox: &Sandbox, level: &str, moves: &str) {
    let mut play = sandbox.write("moves.txt", moves).command(&["play", level, "--text"]);
    crate::sandbox::Ran::of(play.stdin(std::fs::File::open(sandbox.path("moves.txt")).unwrap())).expect(0, &[]);
}

#[test]
fn every_command_that_takes_a_level_takes_a_link() {
    let (sandbox, friend) = (Sandbox::new(), crate::export::with_player());
    sandbox.write(
        "a.toml",
        "given = ['MIAU IS YOU', 'OTTER IS WIN']\nnouns.otter = '🦦'\nplain_win = true\nmap = 'miau . otter'",
    );
    let link = link_to(&sandbox, "a.toml");
    assert!(link.starts_with(&format!("{SITE}#miau1=")));
    assert_eq!(
        friend.miau(&["run", &link, "--moves", "rr", "--json", "--record", "run.json"]).json()["state"]["won"],
        true
    );
    assert_eq!(friend.miau(&["solve", &link, "--json"]).json()["moves"], "rr");
    friend.miau(&["replay", "run.json", "--verify", "--level", &link]).expect(0, &["is won"]);
    friend.miau(&["check", &link]).expect(0, &[]);
    friend.miau(&["render", &link, "--out", "a.png"]).expect(0, &[]);
    friend.miau(&["export", &link, "--out", "a.html"]).expect(0, &["1 level"]);
    assert_eq!(link_to(&friend, &link), link);
    friend.miau(&["run", &link[..link.len() - 30], "--moves", "r"]).expect(2, &["cut short"]);
    sandbox.miau(&["link", "a.toml", "--site", "javascript:alert(1)"]).expect(2, &["expected the address"]);
}

#[test]
fn a_mods_level_and_a_whole_mod_play_from_links_where_the_mod_is_off() {
    let sandbox = Sandbox::new();
    let solved = |level: &str, more: &[&str]| {
        sandbox.miau(&[&["solve", level, "--json"], more].concat()).json()["moves"].clone()
    };
    let own = solved("gadgets:slide", &["--mods", "gadgets"]);
    let alone = sandbox.miau(&["link", "gadgets:slide", "--mods", "gadgets", "--site", SITE]).expect(0, &[]).out;
    assert!(own.is_string());
    assert_eq!(
        [solved(alone.trim(), &[]), solved(&(link_to(&sandbox, "gadgets") + ":slide"), &[])],
        [own.clone(), own]
    );
}

#[test]
fn loading_progress_merges_and_loses_no_win() {
    let (home, away) = (Sandbox::new(), Sandbox::new());
    for sandbox in [&home, &away] {
        ["a", "b", "c"].iter().for_each(|id| {
            _ = sandbox.write(&format!("{id}.toml"), "given = ['MIAU IS YOU', 'FLAG IS WIN']\nmap = 'miau . flag'")
        });
    }
    [("a.toml", "rr"), ("b.toml", "rlrr")].iter().for_each(|(level, moves)| win(&home, level, moves));
    [("a.toml", "rlrr"), ("b.toml", "rr"), ("c.toml", "rr")].iter().for_each(|(level, moves)| win(&away, level, moves));
    away.miau(&["progress", "save", "all.json"]).expect(0, &["Saved"]);
    home.write("all.json", away.read("all.json"));
    home.miau(&["progress", "load", "all.json"]).expect(0, &["1 new win"]);
    home.miau(&["progress", "load", "all.json"]).expect(0, &["all its wins already"]);
    assert_eq!(["file/a", "file/b", "file/c"].map(|key| progress(&home).level(key).best_moves()), [Some(2); 3]);
}

#[test]
fn a_file_that_is_no_progress_is_neither_loaded_nor_replaced() {
    let sandbox = Sandbox::new();
    let with_level = r#"{ "kind": "miau progress", "format": 1, "levels": { "../../settings": {} } }"#;
    for (text, cause) in
        [("{}", "no file of"), ("{", "damaged"), (r#"{ "format": 9 }"#, "newer"), (with_level, "names no level")]
    {
        sandbox.write("a.json", text).miau(&["progress", "load", "a.json"]).expect(2, &["a.json", cause]);
    }
    sandbox.write("a.json", "{}").miau(&["progress", "save", "a.json"]).expect(2, &["left alone"]);
    assert_eq!(sandbox.read("a.json"), "{}");
}
