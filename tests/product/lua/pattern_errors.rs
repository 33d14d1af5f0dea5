//! A bad pattern's error points at the character, in the file where it is written.

use crate::sandbox::Sandbox;
use crate::stepped::Stepped;

/// Checks `target`, and asserts that its first error is where `oops` stands in `file`, with a caret under that.
#[track_caller]
fn points_at_the_mark(sandbox: &Sandbox, target: &str, file: &str) {
    let text = sandbox.read(file);
    let mut lines = (1..).zip(text.trim_start_matches('\u{FEFF}').lines());
    let (number, line) = lines.find(|(_, line)| line.contains("oops")).unwrap();
    let before = &line[..line.find("oops").unwrap()];
    let ran = sandbox.miau(&["check", target]).expect(1, &[]);
    let [told, source, caret, ..] = ran.err.lines().collect::<Vec<_>>()[..] else { panic!("{text}\n{ran:#?}") };
    assert!(
        told.starts_with(&format!("{file}:{number}:{}: error: ", before.chars().count() + 1)),
        "{text}\n{}",
        ran.err
    );
    assert_eq!(source, format!("{number:4} | {}", line.trim()));
    assert_eq!(caret, format!("     | {}^", " ".repeat(before.trim_start().chars().count())));
}

#[test]
fn in_lua_however_the_pattern_is_written() {
    let manifests = [
        r#"return { id = "m", vocabulary = { properties = { Hop = { late = "[self]\t->\32[new oops]" } } } }"#,
        "return { id = 'm', vocabulary = { verbs = { eat = { late = { '[X] -> []', [=[\n  [X] -> [X];\n\t[oops] -> []\n]=] } } } } }",
        "return { id = 'm', vocabulary = { nouns = { ['é'] = { act = { '[é | oops] -> [é | ]' } } } } }",
        "local when = '[X] ; '\n  .. '[X | oops]'\nreturn { id = 'm', vocabulary = { conditions = { odd = { when = when } } } }",
        "local function late(text) return { late = text } end\nlocal words = {}\nwords.a = late('[self] -> []')\n\
         words.b = late('[\\'rock\\' | oops] -> [ | ]')\nreturn { id = 'm', vocabulary = { properties = words } }",
        "local words = {}\nfor _, noun in ipairs({ 'rock' }) do\n  words['eat' .. noun] = { late = '[' .. noun .. ' + oops] -> []' }\n\
         end\nreturn { id = 'm', vocabulary = { properties = words } }",
        "return { id = 'm', levels = { { map = 'miau',\n patterns = { late = '[oops] -> []' } } } }",
        "return { id = 'm', levels = { { map = 'miau', hidden = {\n { id = 'a', late = '[rock] -> []' },\n { id = 'b', late = '[oops] -> []' } } } } }",
    ];
    let sandbox = Sandbox::new();
    for manifest in manifests {
        for saved in [manifest.into(), format!("\u{FEFF}{}", manifest.replace('\n', "\r\n"))] {
            points_at_the_mark(sandbox.write("m.lua", saved), "m.lua", "m.lua");
        }
    }
    sandbox.write("n/mod.lua", "return { id = 'n', vocabulary = { properties = require('words') } }");
    points_at_the_mark(
        sandbox.write("n/words.lua", "return {\n  a = { late = '[oops] -> []' },\n}"),
        "n",
        "n/words.lua",
    );
}

#[test]
fn in_a_level_file() {
    let levels = [
        "map = 'miau'\npatterns.late = \"[miau]\\t-> [new\\u0020oops]\"",
        "map = 'miau'\r\n[patterns]\r\nlate = ['[rock] -> []', \"\"\"\r\n  [rock] -> \\\r\n  [];\r\n  [oops] -> []\r\n\"\"\"]\r\n",
        "\u{FEFF}map = 'miau'\n[[hidden]]\nid = 'a'\nlate = '''\n[oops] -> []'''",
    ];
    let sandbox = Sandbox::new();
    levels.iter().for_each(|level| points_at_the_mark(sandbox.write("a.toml", level), "a.toml", "a.toml"));
}

#[test]
fn a_computed_pattern_is_shown_as_it_came_out() {
    let sandbox = Sandbox::new();
    let lua =
        "return { id = 'm', vocabulary = { properties = { a = {\n late = ('[%s] -> []'):format('oo' .. 'ps') } } } }";
    sandbox
        .write("m.lua", lua)
        .miau(&["check", "m.lua"])
        .expect(1, &["m.lua:2: error", "\n     | [oops] -> []\n     |  ^\n"]);
}

#[test]
fn the_games_card_has_the_caret_under_the_character() {
    let sandbox = Sandbox::new();
    let line = "late = '[self | oops] -> [ | ]'";
    sandbox
        .write("m.lua", format!("return {{ id = 'm', vocabulary = {{ properties = {{ a = {{\n  {line}\n}} }} }} }}"));
    sandbox.miau(&["mod", "enable", "m.lua"]).expect(1, &[]);
    let mut game = Stepped::at_the_title(&sandbox);
    game.wait_for(line);
    let (shown, caret) = (game.rect_of(line), game.rect_of("^"));
    let column = (caret.left() - shown.left()) / shown.width() * ("   2 | ".len() + line.len()) as f32;
    assert_eq!(column.round() as usize, "   2 | ".len() + line.find("oops").unwrap());
    assert!(caret.top() > shown.center().y);
}
