//! What a mod's Lua can do, and what its author is told when it goes wrong.

mod pattern_errors;

use crate::mods::check;
use crate::sandbox::Sandbox;

/// What a mod prints when `body` runs before its manifest.
fn printed(body: &str) -> String {
    check(&format!("{body}\nreturn {{ id = 'm' }}")).expect(0, &[]).err
}

#[test]
fn lua_mistakes_give_file_line_and_cause() {
    let mistakes = [
        ("local t\nreturn t.x", "m.lua:2: error: attempt to index a nil value"),
        ("\n\nreturn io.open('x')", "m.lua:3: error: attempt to index a nil value (global 'io'); mods have no"),
        ("return os.time()", "(global 'os')"),
        ("return dofile('m.lua')", "(global 'dofile')"),
        ("return { id = “m” }", "curly quotes"),
        ("\nrequire('socket')", "m.lua:2: error: cannot require `socket`"),
        ("\nrequire('miau').grid(3, 3):set(3, 0, 'rock')", "m.lua:2: error: (3, 0) is off the grid"),
        ("local x = 1", "expected the manifest to return a table"),
        ("local function f() return 1 + f() end\nf()", "m.lua:1: error:"),
        ("local t = {}\nfor i = 1, 1e9 do t[i] = ('x'):rep(100000) .. i end", "more than 64 MB of memory"),
        ("local t = { id = 'm' }\nt.palette = t\nreturn t", "does one hold itself?"),
        ("local t = {}\nfor _ = 1, 40 do t = { a = t, b = t } end\nreturn t", "nested more than 32 deep"),
        ("return { id = 'm', levels = { first, { map = '.' } } }", "levels: entry 1 is nil"),
        ("return { id = 'm', levels = { { map = '.' }, { map = 'OWL' } } }", "levels[2].map: cell (0, 0): unknown"),
    ];
    for (lua, message) in mistakes {
        check(lua).expect(1, &["m.lua", message]);
    }
}

#[test]
fn every_way_to_hang_ends_in_an_error_that_names_the_file() {
    let forever = "function() while true do end end";
    let hangs = [
        "while true do end".to_owned(),
        format!("while true do pcall({forever}) end"),
        format!("xpcall(error, {forever})"),
        format!("coroutine.wrap({forever})()"),
        format!("do local _ <close> = setmetatable({{}}, {{ __close = {forever} }}) end"),
        format!("kept = setmetatable({{}}, {{ __gc = {forever} }})"),
        "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')".to_owned(),
        "string.rep('', 1e15)".to_owned(),
        "table.move({}, 1, 1e15, 2)".to_owned(),
    ];
    let sandbox = Sandbox::new();
    for (index, hang) in hangs.iter().enumerate() {
        sandbox.write(&format!("mods/hang{index}.lua"), format!("{hang}\nreturn {{ id = 'hang{index}' }}"));
    }
    let ran = sandbox
        .miau(&["run", "first-steps", "--mods", "mods"])
        .expect(0, &["hang0.lua:1: error: the mod ran for more than 2 seconds"]);
    for index in 0..hangs.len() {
        assert!(
            ran.err.lines().any(|line| line.contains(&format!("hang{index}.lua")) && line.contains("was stopped")),
            "{index}: {}",
            ran.err
        );
    }
    let folder = sandbox.path("").canonicalize().unwrap();
    let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
    assert_eq!(
        processes
            .filter(|process| std::fs::read_link(process.path().join("cwd")).is_ok_and(|cwd| cwd == folder))
            .count(),
        0
    );
}

#[test]
fn lua_gives_the_same_results_on_every_run() {
    let walk = "local t, keys = { b = 1, a = 1, zz = 1, c = 1, 7 }, {}";
    assert_eq!(
        printed(&format!("{walk} for k in pairs(t) do keys[#keys + 1] = k end print(table.concat(keys))")),
        "[m] 1abczz\n"
    );
    assert_eq!(
        printed(&format!("{walk} for k in next, t do keys[#keys + 1] = k; t[k] = nil end print(table.concat(keys))")),
        "[m] 1abczz\n"
    );
    let dice = "print(math.random(1000000)) math.randomseed() print(math.random(1000000))";
    assert_eq!(printed(dice), printed(dice));
    let mut reference = miau_engine::generate::Mulberry32::new(42);
    let expected = format!("[m] {} {}\n", reference.next_u32(), reference.next_u32());
    assert_eq!(printed("local random = require('miau').random(42) print(random:next(), random:next())"), expected);
}

#[test]
fn ties_in_a_long_sort_come_out_in_one_order() {
    // A list that rises and then falls splits badly, which sends Lua's own sort to the clock.
    let sort = "local list, sum = {}, 0
        for i = 1, 2000 do list[i] = { key = math.min(i, 2000 - i) // 4, id = i } end
        table.sort(list, function(a, b) return a.key < b.key end)
        for i = 2, #list do assert(list[i - 1].key <= list[i].key) sum = (sum * 31 + list[i].id) % 1000000007 end
        print(sum)";
    assert_eq!(printed(sort), "[m] 636134691\n");
    let random = "local list, sum = {}, 0
        for i = 1, 500 do list[i] = { key = math.random(20), id = i } end
        table.sort(list, function(a, b) return a.key < b.key end)
        for i = 1, #list do sum = (sum * 31 + list[i].id) % 1000000007 end
        print(sum)";
    assert_eq!(printed(random), "[m] 812349811\n", "a sort that Lua's own always gave one result for keeps it");
}

#[test]
fn next_keeps_up_with_a_table_that_is_drained_and_refilled() {
    let drain = "local open, count = {}, 0
        for i = 1, 20000 do open['k' .. i] = true end
        while next(open) do open[next(open)], count = nil, count + 1 end
        print(count, getmetatable(open))";
    assert_eq!(printed(drain), "[m] 20000 nil\n");
    let against_a_search = "local t = {}
        for _ = 1, 3000 do
            local key, least = math.random(300), nil
            if key % 3 == 0 then t[next(t) or 0] = nil elseif key % 2 == 0 then rawset(t, key, 1) else t[key + 0.0] = 1 end
            for i = 300, 1, -1 do least = t[i] and i or least end
            assert(tostring(next(t) or nil) == tostring(least))
        end
        local walked, listed = {}, {}
        for key in next, t do walked[#walked + 1] = key end
        for key in pairs(t) do listed[#listed + 1] = key end
        print(#walked > 32, table.concat(walked, ' ') == table.concat(listed, ' '))";
    assert_eq!(printed(against_a_search), "[m] true true\n");
}

#[test]
fn a_global_that_has_no_value_is_a_warning_with_its_line() {
    let misspelt = "local colours = { ink = '#fff' }\nreturn { id = 'm',\n palette = colors, name = Spooky }";
    let warnings = [
        "m.lua:3: warning: `colors` is not defined, so it is nil; did you mean `colours`?",
        "m.lua:3: warning: `Spooky` is not defined",
        "0 failed, 2 warnings",
    ];
    check(misspelt).expect(0, &warnings);
    assert_eq!(printed("size = size or 3\nfunction twice() return 2 * size end\nprint(twice())"), "[m] 6\n");
    assert!(!check("return io.open('x')").err.contains("warning"), "the error has said it");
}

#[test]
fn a_keyword_as_a_key_is_explained_once() {
    for (key, advice) in [("repeat", r#"write ["repeat"]"#), ("not", r#"write ["not"] or `except`"#)] {
        for before in ["", "a = 1, "] {
            let checked = check(&format!("return {{\n {before}{key} = true }}")).expect(1, &["m.lua:2: error:"]);
            assert_eq!(checked.err.matches(advice).count(), 1, "{checked:?}");
        }
    }
}

#[test]
fn the_usual_slips_in_a_table_are_explained() {
    let slips = [
        ("ёж = '🦔'", r#"write such a key as ["café"]"#),
        ("cafe\u{301} = '☕'", r#"write such a key as ["café"]"#),
        ("owl = 🦉", "put text in quotes"),
        ("owl =\u{A0}'🦉'", "a no-break or wide space"),
        ("a = 1, my-mod = '*'", r#"has a hyphen as ["my-mod"]"#),
        (r"'levels\level.toml'", "write a file's path with /"),
        ("levels = ['a.toml']", "a list goes in { }"),
        ("id: 'm'", "key = value"),
        ("'id': 'm'", "key = value"),
        ("id = 'm' name = 'M'", "is a comma missing"),
    ];
    for (entry, advice) in slips {
        let checked = check(&format!("return {{\n {entry} }}")).expect(1, &["m.lua:2: error:", advice]);
        assert_eq!(checked.err.matches("; ").count(), 1, "{checked:?}");
    }
}
