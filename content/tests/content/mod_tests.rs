//! What a mod's tests can say, and what each thing that they say is held against.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_content::mod_tests::{self, TestResult, TestRun};
use miau_content::{built_in, manifest};
use miau_engine::catalog::Files;
use miau_engine::data::parse_toml;
use miau_engine::job::{Job, NEVER};
use miau_engine::{Catalog, Dir, Input, Level};

const MOD: &str = r#"
id = "m"
vocabulary.properties.heavy.implies = "stop"
settings = { reach = { max = 3, default = 1 }, icy = {} }
vocabulary.counters = { keys = {}, unused = {} }
vocabulary.properties.loot.late = "[you + self] if keys < reach -> [you] keys += 1"
levels = [{ id = "one", given = ["MIAU IS YOU", "FLAG IS WIN"], map = "miau flag" }]
"#;
const GIVEN: &str = r#"given = ["MIAU IS YOU", "FLAG IS WIN", "SKULL IS DEFEAT", "ROCK IS HEAVY"]"#;

/// The catalog with [`MOD`], and its tests, given the TOML of further keys of its manifest.
fn load(keys: &str, files: &dyn Files) -> (Catalog, Vec<mod_tests::ModTest>) {
    let table = parse_toml(&format!("{MOD}{keys}")).unwrap();
    let (read, problems) = manifest::read(&table, "mod.lua", "", files);
    assert_eq!(problems, []);
    let tests = mod_tests::read(&table, read.as_ref().unwrap(), "", &Default::default(), files);
    (Catalog::build([built_in::library().catalog.mods(), &[read.unwrap().into()]].concat()).0, tests)
}

fn run(keys: &str, file: &str) -> Vec<TestResult> {
    let (catalog, tests) = load(keys, &BTreeMap::from([("a.toml".to_owned(), Arc::from(file.as_bytes()))]));
    TestRun::new(&catalog, tests.into()).run(NEVER)
}

/// Runs a test that has these keys, and [`GIVEN`] unless it names a level.
fn one(keys: &str) -> TestResult {
    let given = if keys.starts_with("level") || keys.contains("given =") { "" } else { GIVEN };
    run(&format!("[[tests]]\n{given}\n{}", keys.replace("; ", "\n")), "").remove(0)
}

#[track_caller]
fn passes(keys: &str) {
    let result = one(keys);
    assert!(result.passed() && result.problems.is_empty(), "{keys}\n{result}");
}

#[track_caller]
fn fails(keys: &str, told: &str) {
    let result = one(keys);
    assert!(!result.passed() && result.to_string().contains(told), "{keys}\n{result}");
}

#[test]
fn a_map_is_compared_with_facings_only_where_they_are_written() {
    let walk =
        |expect: &str| format!("map = 'grass miau+tile'; moves = 'l'; legend = {{ C = 'miau<' }}; expect = {expect}");
    for right in ["'miau+grass tile'", "'grass+miau< tile>'", "['C+grass tile']", "{ board = 'miau+? *' }"] {
        passes(&walk(right));
    }
    fails(&walk("'grass+miau> tile'"), "cell (0, 0): expected grass+miau>, found grass+miau<");
    fails(&walk("'miau tile'"), "expected miau, found grass+miau");
    fails(&walk("'grass+miau+miau ?'"), "cell (0, 0)");
    fails(&walk("'MIAU+? ?'"), "expected MIAU+?");
    fails(&walk("'grass+miau tile .'"), "the expected map is 3 by 1, but the board is 2 by 1");
    fails(&walk("'grass+miau'"), "the expected map is 1 by 1");
    passes("map = 'rock^+rock!'; expect = 'rock+rock^'");
}

#[test]
fn each_outcome_holds_just_where_it_should() {
    let runs = [("flag", "won"), ("skull", "lost"), ("rock", "blocked"), (".", "playing")];
    for (ahead, found) in runs {
        for (_, wanted) in runs {
            let keys = |expect: String| format!("map = 'miau {ahead}'; moves = 'r'; {expect}");
            let holds = wanted == found || (wanted, found) == ("playing", "blocked");
            let said =
                ["expect = 'X'", "outcome = 'X'", "X = true", "expected = { X = true }", "expect.outcome = ['X']"];
            for way in said {
                assert_eq!(one(&keys(way.replace('X', wanted))).passed(), holds, "{ahead}: {way} {wanted}");
            }
            assert_eq!(one(&keys(format!("expect = 'Not {wanted}'"))).passed(), !holds);
            assert_eq!(one(&keys(format!("{wanted} = false"))).passed(), !holds);
        }
    }
    fails("map = 'miau rock'; moves = 'r'; blocked = 'wait'; expect = 'refused'", "expected blocked, found playing");
    fails("map = 'miau rock flag'; moves = 'rr'; expect = 'win'", "note: move 2 was blocked");
    passes("map = 'miau skull'; on_death = 'respawn'; moves = 'rr'; expect = { lost = true, deaths = 2 }");
    fails("map = 'miau .'; clock = 5; moves = 'r'; expect.clock = 5", "clock: expected 5, found 4");
}

#[test]
fn a_turn_that_is_given_up_fails_a_test_that_does_not_expect_it() {
    let endless = "map = 'miau .'; moves = 'w'; hidden = [\
        { id = 'a', trigger = 'turn', target = 'miau', effect = 'spawn', params.noun = 'rock' },\
        { id = 'b', trigger = 'object_touch', condition.object = 'rock', target = 'self', effect = 'disappear' },\
        { id = 'c', trigger = 'destroyed', condition.object = 'rock', target = 'miau', effect = 'spawn', params.noun = 'rock' }]";
    fails(&format!("{endless}; expect = 'miau .'"), "found too_complex, which the test does not expect");
    passes(&format!("{endless}; expect = 'too complex'"));
}

#[test]
fn rules_levels_formats_and_moves_in_words_can_be_named() {
    let push = "board = 'miau WALL . IS STOP'; moves = ['right', 'Wait, undo']";
    passes(&format!("{push}; expect = {{ rules = 'wall  is stop', no_rules = ['WALL IS WIN'] }}"));
    fails(&format!("{push}; expect.no_rules = 'WALL IS STOP'"), "WALL IS STOP should not hold, but it does");
    fails(&format!("{push}; expect.rules = 'WALL IS WIN'"), "there is no such rule");
    ["'one'", "'m:one'", "{ given = 'MIAU IS YOU AND WIN', map = 'miau .' }"]
        .iter()
        .for_each(|level| passes(&format!("level = {level}; moves = 'r'; won = true")));

    let falling =
        "{ given = 'ROCK IS FALL', map = ['rock', '.'], moves = 'w', blocked = 'wait', expect = ['.', 'rock'] }";
    let named = run(&format!("format = 2\ntests.falls = {falling}"), "");
    assert!(named[0].passed() && named[0].name == "falls", "{}", named[0]);
    assert!(run(&format!("tests = {falling}"), "")[0].to_string().contains("FALL is a word of format 2"));
}

const LOOTING: &str = "given = ['MIAU IS YOU', 'KEY IS LOOT']; map = 'miau key key'; moves = 'rr'";

#[test]
fn counters_are_compared_and_settings_are_the_tests_own() {
    passes(&format!("{LOOTING}; expect.counters.keys = 1"));
    passes(&format!("{LOOTING}; settings = {{ Reach = 3, 'm:icy' = true }}; counters.KEYS = 2"));
    passes(&format!("{LOOTING}; counters.own.start = 7; patterns.late = '[you] -> own += 1'; expect.counters.own = 9"));
    fails(&format!("{LOOTING}; counters.keys = 2"), "counter keys: expected 2, found 1");
    fails(
        &format!("{LOOTING}; expect.counters.kyes = 1"),
        "expect.counters.kyes: there is no counter `kyes`; did you mean",
    );
    fails(&format!("{LOOTING}; counters.unused = 0"), "no pattern that runs in this test names it");

    let looting = LOOTING.replace("; ", "\n");
    let (catalog, tests) = load(&format!("[[tests]]\n{looting}\ncounters.keys = 1"), &BTreeMap::new());
    let chosen = catalog.with_settings(&[(("m".into(), "reach".into()), 2)].into());
    assert!(TestRun::new(&chosen, tests.into()).run(NEVER)[0].passed());

    let level = Level::from_toml(&looting, &chosen).unwrap();
    let file = mod_tests::record(&level.file, &[Input::Move(Dir::Right); 2], "m", &chosen).unwrap().to_toml("loot");
    assert!(file.contains("settings = { reach = 2 }") && file.contains("counters = { keys = 2 }"), "{file}");
    assert!(run("tests = ['a.toml']", &file)[0].passed());
}

#[test]
fn a_test_that_cannot_be_meant_says_why() {
    let cases = [
        ("map = 'miau'; moves = 'r'", "tests[1]: this test expects nothing"),
        ("map = 'miau'; expect = {}", "expects nothing"),
        ("map = 'miau .'; expect = '? ?'", "expects nothing"),
        ("map = 'miau'; expcet = 'won'", "unknown key `expcet`; did you mean `expect`?"),
        ("map = 'miau'; expect = 'miau'; wonn = true", "error: tests[1].wonn: unknown key `wonn`; did you mean `won`?"),
        ("map = 'miau'; expect = { map = 'miau', detahs = 1 }", "did you mean `deaths`?"),
        ("map = 'miau .'; expect = 'wno'", "`wno` is no outcome; did you mean `won`?"),
        ("map = 'miau'; expect = true", "expected a map, an outcome"),
        ("map = 'miau'; expect.map = ' '", "this map has no cells"),
        ("map = 'miau'; moves = 'rq'; won = false", "tests[1].moves: 'q' at place 2 is no move"),
        ("board = 'maiu'; won = false", "tests[1].board: cell (0, 0): unknown noun `maiu`"),
        ("map = 'miau'; won = false; settings.raech = 2", "has no setting `raech`; did you mean `reach`?"),
        ("map = 'miau'; won = false; settings.reach = 4", "tests[1].settings.reach: expected a number from 0 to 3"),
        ("won = false", "this test has no board"),
        ("level = 'oen'; won = false", "the mod has no level `oen`; did you mean `one`?"),
        ("level = 'one'; map = 'miau'; won = false", "tests[1].map: a test that has a `level`"),
    ];
    cases.into_iter().for_each(|(keys, told)| fails(keys, told));
    fails(&format!("map = 'miau'; won = false; moves = '{}'", "w".repeat(10_001)), "at most 10000 moves");
    let many = run(&format!("tests = [{}]", "'a.toml',".repeat(1001)), "");
    assert!(many.len() == 1 && many[0].to_string().contains("at most 1000 tests"));
    assert!(run("tests = [5]", "")[0].to_string().contains("expected a test file's name, or a table"));
    assert!(run("tests = 'a.toml'", "map = \n")[0].to_string().starts_with("a.toml:1:7: error"));
}

#[test]
fn of_a_large_board_the_part_round_the_first_difference_is_shown() {
    let empty = format!("{}\n", ". ".repeat(256)).repeat(256);
    let report = one(&format!("objects = [{{ x = 255, y = 255, noun = 'rock' }}]; expect = '''{empty}'''")).to_string();
    assert!(report.contains("cell (255, 255): expected nothing, found rock") && report.contains("^^^^\n"), "{report}");
    assert!(report.lines().count() < 30 && report.lines().all(|line| line.len() <= 120), "{report}");
}

#[test]
fn a_recording_passes_and_is_about_the_facings_that_show() {
    let (catalog, _) = load("", &BTreeMap::new());
    let text = "name = 'Mine'\nrequires.m = '0'\nsolution = 'r'\nlegend = { R = 'rock' }\n\
        given = ['MIAU IS YOU', 'ROCK IS HEAVY', 'BOX IS MOVE']\nmap = '''\nmiau . R\n. . box<\n'''\n\
        [[hidden]]\nid = 'a'\ntrigger = 'player_touch'\ncondition.object = 'rock'\neffect = 'disappear'";
    let level = Level::from_toml(text, &catalog).unwrap();
    let recording = mod_tests::record(&level.file, &[Input::Move(Dir::Right); 2], "m", &catalog).unwrap();
    assert_eq!((&*recording.outcome, &*recording.board), ("blocked", ". miau rock\n. box< .\n"));
    let file = recording.to_toml("a \"quoted\"\nname");
    assert!(!file.contains("requires") && !file.contains("solution"), "{file}");
    let result = run("tests = ['a.toml']", &file).remove(0);
    assert!(result.passed() && result.problems.is_empty() && result.name == "a \"quoted\"\nname", "{file}\n{result}");
    assert!(!run("tests = ['a.toml']", &file.replace("ROCK IS HEAVY", "ROCK IS FLOAT"))[0].passed());
}
