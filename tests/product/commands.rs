//! The commands that need no window.

use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use crate::sandbox::{Ran, Sandbox};

pub const PUSH_LEVEL: &str = r#"
name = "Push"
hint = "Go right."
solution = "rrrr"
plain_win = true
map = """
MIAU IS YOU  .    .    FLAG IS WIN
.    .  miau .    rock .    flag .
"""
"#;

pub const TRIPWIRE: &str = r#"
name = "Tripwire"
on_death = "respawn"
given = ["ROBOT IS YOU", "EXIT IS WIN"]
map = """
.     . .    .   .
robot . blue red exit
"""

[[hidden]]
id = "blue-arms-red"
trigger = "player_touch"
condition = { object = "blue" }
target = "red"
effect = "become_dangerous"
description = "After you touch blue, red is deadly."
"#;

/// No move can ever win it, and it has far more states than a test can search.
const VAST: &str = r#"
given = ["MIAU IS YOU", "ROCK IS PUSH"]
width = 14
height = 14
map = [".", ". miau . rock", ". rock . . rock", ". . rock . rock"]
"#;

#[test]
fn help_and_version_need_no_display() {
    let sandbox = Sandbox::new();
    sandbox.miau(&["--version"]).expect(0, &[env!("CARGO_PKG_VERSION")]);
    sandbox.miau(&["--help"]).expect(0, &["play", "solve", "--mods", "--data-dir"]);
    sandbox.miau(&["frolic"]).expect(2, &["frolic"]);
    let script = sandbox.miau(&["completions", "bash"]).expect(0, &["--optimal", "generate"]).out;
    assert!(!script.contains("evaluate-manifest"));
}

#[test]
fn without_a_display_the_game_says_so_in_one_sentence() {
    let sandbox = Sandbox::new();
    for mut command in [sandbox.command(&[]), sandbox.command(&["play", "first-steps"]), sandbox.command(&["edit"])] {
        assert_eq!(Ran::of(&mut command).expect(2, &["no display"]).err.lines().count(), 1);
    }
    if cfg!(target_os = "linux") {
        // Xlib refuses this name without trying to connect.
        let unusable = Ran::of(sandbox.command(&[]).env("DISPLAY", "no display")).expect(2, &["no display"]);
        assert!(!unusable.err.contains("panicked"), "{unusable:?}");
    }
}

#[test]
fn run_prints_board_rules_and_outcome_and_ends_with_0_either_way() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PUSH_LEVEL);
    sandbox
        .miau(&["run", "a.toml", "--moves", "R r"])
        .expect(0, &["miau+rock", "FLAG IS WIN", "Not won after 2 moves."]);
    sandbox.miau(&["run", "a.toml", "--moves", "rrrr"]).expect(0, &["Won in 4 moves."]);
    sandbox.miau(&["run", "a.toml", "--moves", "rq"]).expect(2, &["'q' at place 2"]);
    sandbox.miau(&["run", "first-step"]).expect(2, &["did you mean `first-steps`?"]);
}

#[test]
fn run_json_has_one_record_for_each_letter() {
    let sandbox = Sandbox::new();
    let played = sandbox.write("a.toml", PUSH_LEVEL).miau(&["run", "a.toml", "--moves", "rzdx", "--json"]).json();
    let turns = played["turns"].as_array().unwrap().iter().map(|turn| json!([turn["kind"], turn["accepted"]]));
    assert_eq!(
        json!(turns.collect::<Vec<_>>()),
        json!([["step", true], ["undo", true], ["step", false], ["reset", true]])
    );
    assert_eq!(
        played["state"]["entities"][6],
        json!({ "id": 6, "x": 2, "y": 1, "facing": "right", "kind": "object", "noun": "miau" })
    );
}

#[test]
fn a_bad_level_is_named_with_line_cell_and_nearest_name() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PUSH_LEVEL.replace("rock", "rokc"));
    sandbox
        .miau(&["run", "a.toml"])
        .expect(2, &["a.toml:8:19: error: cell (4, 1): unknown noun `rokc`; did you mean `rock`?"]);
    let unknown = sandbox.write("b.toml", "map = 'ghost yuo'").miau(&["run", "b.toml"]);
    unknown.expect(2, &["unknown noun `ghost`\n", "unknown noun `yuo`; did you mean `you`?"]);
    sandbox.miau(&["check", "a.toml"]).expect(1, &["FAIL a.toml: does not load"]);
    sandbox.miau(&["check", "missing.toml"]).expect(2, &["no such file"]);
}

#[test]
fn a_levels_text_cannot_steer_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", PUSH_LEVEL.replace("Push", r"\u001b[2Jgone"));
    assert!(!sandbox.miau(&["run", "a.toml"]).expect(0, &["[2Jgone"]).out.contains('\x1b'));
}

#[test]
fn plain_output_keeps_hidden_rules_until_they_are_earned() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", TRIPWIRE);
    let once = sandbox
        .miau(&["run", "t.toml", "--moves", "rrr"])
        .expect(0, &["? Something passed from blue to red.", "1 death"]);
    assert!(!once.out.contains("deadly") && !once.out.contains("blue-arms-red") && !once.out.contains("DEFEAT"));
    sandbox.miau(&["run", "t.toml", "--moves", "rrrrr"]).expect(0, &["! After you touch blue, red is deadly."]);
    let authors_view = sandbox.miau(&["run", "t.toml", "--moves", "rr", "--json"]).json();
    assert_eq!(authors_view["turns"][1]["reactions"][0]["rule"], "blue-arms-red");
    assert_eq!(authors_view["observations"][0]["confirmed"], false);
}

#[test]
fn solve_reports_solved_unsolvable_and_gave_up() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.toml", PUSH_LEVEL)
        .write("shut.toml", "given = ['MIAU IS YOU']\nmap = 'miau . flag'")
        .write("vast.toml", VAST);
    let solved = sandbox.miau(&["solve", "a.toml", "--optimal", "--json"]).expect(0, &[]).json();
    assert_eq!(
        json!([solved["level"], solved["status"], solved["moves"], solved["optimal"]]),
        json!(["a.toml", "solved", "rrrr", true])
    );
    let shut = sandbox.miau(&["solve", "shut.toml", "--json"]).expect(1, &[]).json();
    assert_eq!(json!([shut["status"], shut["states"]]), json!(["unsolvable", 3]));
    for (limit, name) in [(["--time", "0.05"], "time"), (["--states", "5000"], "states"), (["--memory", "4"], "memory")]
    {
        let cut_short = sandbox.miau(&[&["solve", "vast.toml", "--json"][..], &limit].concat()).expect(1, &[]).json();
        assert_eq!(json!([cut_short["status"], cut_short["limit"]]), json!(["gave_up", name]));
    }
    sandbox.miau(&["solve", "a.toml", "--time", "-1"]).expect(2, &[]);
    sandbox.miau(&["solve", "missing.toml", "a.toml"]).expect(2, &["a.toml: solved in 4 moves"]);
}

const TWO_WAYS: &str = r#"given = ["MIAU IS YOU", "ROCK IS WIN", "WALL IS STOP"]
plain_win = true
intended = { forms = ["FLAG IS WIN"] }
map = """
miau FLAG . IS WIN  wall
.    flag . .  rock wall
wall wall wall wall wall SINK
"""
"#;

#[test]
fn solve_lists_the_ways_and_what_they_leave_untouched() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", TWO_WAYS).write("shut.toml", "given = ['MIAU IS YOU']\nmap = 'miau . flag'");
    let line = sandbox.miau(&["solve", "a.toml", "--ways", "--json"]).expect(0, &[]).json();
    let first = json!({
        "moves": "rd", "summary": "Form FLAG IS WIN, and reach FLAG as MIAU",
        "forms": ["FLAG IS WIN"], "breaks": [], "you": "MIAU", "win": "FLAG",
    });
    assert_eq!(json!([line["ways"][0], line["ways"][1]["moves"], line["ways"][2]]), json!([first, "drrrr", null]));
    assert_eq!(
        json!([line["waysComplete"], line["untouched"][0]["text"], line["untouched"][1]]),
        json!([true, "SINK", null])
    );
    let said = [
        "2. Change no rule, and reach ROCK as MIAU (5 moves): drrrr",
        "that is proved",
        "No way touches SINK at (5, 2).",
    ];
    sandbox.miau(&["solve", "a.toml", "--ways"]).expect(0, &said);
    assert_eq!(sandbox.miau(&["solve", "shut.toml", "--ways", "--json"]).expect(1, &[]).json()["ways"], json!([]));
    assert_eq!(sandbox.miau(&["solve", "a.toml", "--json"]).json().get("ways"), None);
}

#[test]
fn check_warns_of_an_unintended_win_and_says_whether_none_is_a_proof() {
    let sandbox = Sandbox::new();
    let tight = TWO_WAYS.replace(r#""ROCK IS WIN", "#, "");
    sandbox
        .write("leaky.toml", TWO_WAYS)
        .write("tight.toml", &tight)
        .write("stored.toml", format!("solution = 'rd'\n{tight}"));
    let warning = "leaky.toml:3:23: warning: intended.forms[1]: it can be won without forming FLAG IS WIN: drrrr";
    sandbox.miau(&["check", "leaky.toml"]).expect(0, &[warning, "it has an unintended win"]);
    sandbox.miau(&["check", "tight.toml"]).expect(0, &["proved to have no unintended win", "0 warnings"]);
    sandbox.miau(&["check", "stored.toml", "--states", "2"]).expect(0, &["but that is no proof", "0 warnings"]);
    let sentence = json!({ "list": "forms", "sentence": "FLAG IS WIN", "verdict": "refuted", "moves": "drrrr" });
    let line = sandbox.miau(&["check", "leaky.toml", "--json"]).json();
    assert_eq!(line["intended"], json!({ "verdict": "refuted", "sentences": [sentence] }));
}

#[test]
fn check_walks_folders_and_fails_only_on_errors() {
    let sandbox = Sandbox::new();
    sandbox
        .write("set/good.toml", PUSH_LEVEL)
        .write("set/deeper/long.toml", PUSH_LEVEL.replace("rrrr", "lrrrrr").replace("plain_win = true", ""));
    sandbox
        .miau(&["check", "set"])
        .expect(0, &["shorter than the stored 6", "without changing any rule", "2 checked, 0 failed, 2 warnings"]);
    sandbox.write("set/wrong.toml", PUSH_LEVEL.replace("rrrr", "l"));
    sandbox
        .miau(&["check", "set"])
        .expect(1, &["wrong.toml:4:12: error: solution: the stored solution does not win; this does: rrrr"]);
    let fairness = &sandbox.write("t.toml", TRIPWIRE).miau(&["check", "t.toml", "--json"]).json()["fairness"];
    let all_proved = json!({ "solvable": "proved", "discoverable": "proved", "blindRoute": "proved", "rulesMatter": "proved", "blindMoves": 6 });
    assert_eq!(*fairness, all_proved);
}

#[test]
fn import_writes_levels_keeps_winning_solutions_and_overwrites_nothing() {
    let sandbox = Sandbox::new();
    let ascii = r"______\n_B12._\n_b.f._\n_F13._\n______";
    let set = format!(
        r#"{{"levels": [ // two levels
        {{"id": 1, "name": null, "author": "A", "ascii": "{ascii}", "solution": "RsR"}},
        {{"id": "../2", "name": "B", "author": "A", "ascii": "{ascii}", "solution": "L"}}]}}"#
    );
    let import = || sandbox.miau(&["import", "set.json", "--out", "out"]);
    sandbox.write("set.json", set);
    import().expect(0, &["Wrote 2 levels", "Kept 1 solution; dropped 1"]);
    let first = sandbox.read("out/1.toml");
    assert!(
        ["solution = \"rwr\"", "author = \"A\"", "blocked = \"wait\""].iter().all(|line| first.contains(line)),
        "{first}"
    );
    assert!(!sandbox.read("out/---2.toml").contains("solution"));
    sandbox.write("out/1.toml", "# mine");
    import().expect(1, &["--force"]);
    assert_eq!(sandbox.read("out/1.toml"), "# mine");
}

#[test]
fn a_replay_verifies_until_its_level_or_its_inputs_change() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.toml", PUSH_LEVEL)
        .miau(&["run", "a.toml", "--moves", "rzrrrr", "--record", "run.json"])
        .expect(0, &[]);
    let verify = |file| sandbox.miau(&["replay", file, "--verify"]);
    verify("run.json").expect(0, &["Verified: a is won in 4 moves"]);
    sandbox.write("altered.json", sandbox.read("run.json").replace("rzrrrr", "rrrr"));
    verify("altered.json").expect(1, &["altered or damaged"]);
    sandbox.write("a.toml", PUSH_LEVEL.replace("Go right.", "Another hint."));
    verify("run.json").expect(0, &[]);
    sandbox.write("a.toml", PUSH_LEVEL.replace("rock", "dog"));
    verify("run.json").expect(1, &["the level has changed"]);
}

#[test]
fn a_daily_result_is_checked_with_its_score_and_date() {
    let sandbox = Sandbox::new();
    let level = sandbox.miau(&["daily", "--date", "2027-03-15"]).expect(0, &[]).out;
    let level = miau_engine::Level::from_toml(&level, &crate::content::library().catalog).unwrap();
    let mut game = miau_engine::Game::new(level.clone().into());
    game.play_all(&level.solution().unwrap());
    let line = miau::narration::result_line(&game, Some(jiff::civil::date(2027, 3, 15)));
    let verify =
        |line: &str| sandbox.miau(&[&["replay", "--verify"], &line.split(' ').collect::<Vec<_>>()[..]].concat());
    let score = format!("{} moves", game.inputs().len());
    verify(&line).expect(0, &["Verified", &score]);
    verify(line.rsplit(' ').next().unwrap()).expect(0, &["Verified"]);
    verify(&line.replace(&score, "2 moves")).expect(1, &["another score"]);
    verify(&line.replace("2027-03-15", "2027-03-16")).expect(1, &["not the level of 2027-03-16"]);
    verify(&line[..line.len() - 3]).expect(2, &["cut short"]);
    sandbox.miau(&["daily", "--date", "2027-02-29"]).expect(2, &["no such day"]);
    sandbox.miau(&["generate", "--seed", "1", "--world", "6"]).expect(2, &["from 1 to 5"]);
}

#[test]
fn render_draws_a_png_of_the_board_and_a_gif_of_the_moves() {
    let sandbox = Sandbox::new();
    sandbox
        .write("a.toml", PUSH_LEVEL)
        .miau(&["render", "a.toml", "--moves", "r", "--cell", "40", "--out", "a.png"])
        .expect(0, &[]);
    let picture = resvg::tiny_skia::Pixmap::decode_png(&std::fs::read(sandbox.path("a.png")).unwrap()).unwrap();
    assert_eq!((picture.width(), picture.height()), (9 * 40, 3 * 40));
    let is_cat = |x: u32| picture.pixel(x * 40 + 34, 74).is_some_and(|pixel| pixel.red() > 200 && pixel.blue() < 130);
    assert_eq!([is_cat(2), is_cat(3)], [false, true]);

    sandbox.miau(&["render", "a.toml", "--cell", "16", "--out", "a.gif"]).expect(0, &[]);
    let decoder = gif::DecodeOptions::new().read_info(std::fs::File::open(sandbox.path("a.gif")).unwrap()).unwrap();
    assert!(decoder.into_iter().map(Result::unwrap).count() > 8);
    sandbox.miau(&["render", "a.toml", "--out", "a.jpg"]).expect(2, &[".png or .gif"]);
}

#[test]
fn text_play_tells_each_turn_and_saves_the_win() {
    let sandbox = Sandbox::new();
    let mut command = sandbox.write("a.toml", PUSH_LEVEL).command(&["play", "a.toml", "--text"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"look\ndown\nhint\nhint\nnonsense\nr\nundo\nRRRR\n").unwrap();
    let told = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    let expected = [
        "Row 2: miau at 3; rock at 5; flag at 7.",
        "Blocked by the edge.",
        "Go right.",
        "Next move: right",
        "no move or command",
    ];
    for line in expected.into_iter().chain(["miau moves to column 4, row 2.", "Undone.", "Won in 4 moves."]) {
        assert!(told.contains(line), "{line:?} is not in {told}");
    }
    assert_eq!(crate::saves::progress(&sandbox).level("file/a").best.as_ref().unwrap().moves, "rrrr");
    sandbox.miau(&["replay", "--verify", "data/replays/file%2Fa.json"]).expect(0, &["Verified"]);
}

pub fn typed_into(sandbox: &Sandbox, level: &str, lines: &str) -> Ran {
    let keys = std::fs::File::open(sandbox.write("keys", lines).path("keys")).unwrap();
    Ran::of(sandbox.command(&["play", level, "--text"]).stdin(keys))
}

#[test]
fn text_play_tells_all_that_the_picture_shows_in_its_order() {
    let sandbox = Sandbox::new();
    sandbox.write("t.toml", TRIPWIRE);
    let expected = [
        ("musical-chairs", "w", "A turn passes. The clock is at"),
        ("now-you-see-it", "rrr", "exit vanishes at column"),
        ("last-will", "urrdr", "robot floats at column"),
        ("reincarnation", "rr", "robot is defeated. You died, and begin again. robot jumps to"),
        ("t.toml", "rr\nguess blue is safe\nconfirm 1", "1. blue is safe: confirmed by you\n  For: life 1, move 2"),
        ("t.toml", "guess touching blue removes red\ndrop 1", "1. touching blue removes red: contradicted"),
        ("t.toml", "guess ghost is safe", "A and B can be: blue, exit, red."),
    ];
    for (level, lines, told) in expected {
        typed_into(&sandbox, level, lines).expect(0, &[told]);
    }
}

#[test]
fn the_daily_challenge_counts_in_text_play() {
    let sandbox = Sandbox::new();
    let solved = sandbox.miau(&["solve", "daily", "--json"]).json();
    let played = typed_into(&sandbox, "daily", solved["moves"].as_str().unwrap()).expect(0, &["Streak: 1 day."]);
    sandbox.miau(&["replay", "--verify", played.out.lines().last().unwrap()]).expect(0, &["Verified"]);
}

#[test]
fn a_move_that_is_too_complex_is_named() {
    let level = "given = ['MIAU IS YOU']\nmap = 'miau blue'\nhidden = [
        { trigger = 'player_touch', condition = { object = 'blue' }, effect = 'disappear' },
        { trigger = 'destroyed', condition = { object = 'blue' }, effect = 'spawn', params = { noun = 'blue' } }]";
    let ran = Sandbox::new().write("a.toml", level).miau(&["run", "a.toml", "--moves", "wr"]);
    ran.expect(0, &["Move 2 was refused as too complex: reactions go on"]);
}

#[test]
#[cfg(target_os = "linux")]
fn text_play_at_a_terminal_resumes_and_piped_moves_do_not() {
    let sandbox = Sandbox::new();
    let typed = |lines: &str| {
        // util-linux's `script` gives the game a terminal.
        let mut command = std::process::Command::new("script");
        command.args(["-qec", "\"$MIAU\" play first-steps --text --data-dir data", "/dev/null"]);
        let keys = std::fs::File::open(sandbox.write("keys", lines).path("keys")).unwrap();
        Ran::of(
            crate::sandbox::in_english(&mut command)
                .env("MIAU", crate::sandbox::PROGRAM)
                .current_dir(sandbox.path(""))
                .stdin(keys),
        )
    };
    typed("rr\nquit\n").expect(0, &[]);
    assert!(!sandbox.miau(&["play", "first-steps", "--text"]).expect(0, &[]).out.contains("left off"));
    typed("z\nrrrrur\n").expect(0, &["You left off after 2 moves", "Undone.", "Won in 7 moves."]);
}
