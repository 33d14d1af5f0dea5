//! Adds a file to the list of tests in a mod's Lua, and changes nothing else in it.

use std::ops::Range;

use miau_language::{Text, text, tr};

use crate::lua::syntax::{Chunk, Node, bare_value, is_table, parts};

const NOT_PLAIN: Text = text!("test-list-not-plain");

/// The manifest with `file` among its tests. The name must need no escapes.
pub fn with_test(lua: &str, file: &str) -> Result<String, String> {
    let chunk =
        Chunk::parse(lua.into()).filter(|chunk| !chunk.has_errors()).ok_or_else(|| tr!("test-list-syntax-error"))?;
    let manifest = chunk.returned_table().ok_or_else(|| tr!("test-list-no-table"))?;
    let mentions = chunk.nodes().filter(|&node| chunk.key_of(node) == Some("tests"));
    let (mut changed, entry) = (lua.to_owned(), format!("\"{file}\""));
    let list = match (chunk.value_of(manifest, "tests").map(|list| chunk.definition(list)), mentions.count()) {
        (Some(list), 1) if is_table(list) => list,
        (None, 0) => {
            append(&mut changed, manifest, parts(manifest).pop(), &["tests = {}".into()]);
            return with_test(&changed, file);
        }
        _ => return Err(NOT_PLAIN.into()),
    };
    let listed: Vec<_> = parts(list).into_iter().map(bare_value).collect::<Option<_>>().ok_or(NOT_PLAIN)?;
    match listed.last() {
        _ if listed.iter().any(|&name| chunk.plain_string(name) == Some(file)) => {}
        // A call gives all its values only while it is the last entry, so the name goes before it.
        Some(last) if last.kind() == "function_call" => {
            let before = &lua[..last.start_byte()];
            let space = &before[before.trim_end_matches([' ', '\t']).len()..];
            let parting = if before.ends_with(&format!("\n{space}")) { format!("\n{space}") } else { " ".into() };
            changed.insert_str(last.start_byte(), &format!("{entry},{parting}"));
        }
        last => append(&mut changed, list, last.copied(), &[entry]),
    }
    Ok(changed)
}

fn after_brace(table: Node) -> usize {
    table.start_byte() + 1
}

/// The rest of the entry's line after any comma, if that is blank or a comment.
fn comment_after(lua: &str, entry: Node) -> Option<Range<usize>> {
    let line = lua[entry.end_byte()..].lines().next().unwrap_or_default();
    let rest = line.trim_start().strip_prefix([',', ';']).unwrap_or(line);
    let is_comment = rest.trim_start().strip_prefix("--").is_some_and(|comment| !comment.starts_with('['));
    let end = entry.end_byte() + line.len();
    (is_comment || rest.trim().is_empty()).then_some(end - rest.len()..end)
}

/// Adds entries to a list, after its `last` one.
fn append(lua: &mut String, list: Node, last: Option<Node>, entries: &[String]) {
    let Some(last) = last.filter(|_| !entries.is_empty()) else {
        let lines: String = entries.iter().map(|entry| format!("\n    {entry},")).collect();
        return lua.insert_str(after_brace(list), &if lines.is_empty() { lines } else { lines + "\n  " });
    };
    let Some(comment) = comment_after(lua, last) else {
        return lua.insert_str(last.end_byte(), &format!(", {}", entries.join(", ")));
    };
    let line = lua[..last.start_byte()].rsplit('\n').next().unwrap_or_default();
    let indent = &line[..line.len() - line.trim_start().len()];
    let lines: String = entries.iter().map(|entry| format!("\n{indent}{entry},")).collect();
    lua.insert_str(comment.end, &lines);
    if comment.start == last.end_byte() {
        lua.insert(last.end_byte(), ',');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_name_is_all_that_is_added() {
        let cases = [
            ("return { tests = { 'a', { map = '.' } } }", "return { tests = { 'a', { map = '.' }, \"new\" } }"),
            ("return { tests = { 'new' } }", "return { tests = { 'new' } }"),
            ("return { tests = { table.unpack(t) } }", "return { tests = { \"new\", table.unpack(t) } }"),
            (
                "local all = {\n  'a', -- first\n  make(),\n}\nreturn { tests = all }",
                "local all = {\n  'a', -- first\n  \"new\",\n  make(),\n}\nreturn { tests = all }",
            ),
            ("return {\n  id = 'm' -- mine\n}", "return {\n  id = 'm', -- mine\n  tests = {\n    \"new\",\n  },\n}"),
        ];
        for (lua, changed) in cases {
            assert_eq!(with_test(lua, "new").unwrap(), changed);
        }
    }

    #[test]
    fn a_list_that_is_computed_or_has_names_is_left_alone() {
        let lists = ["require('tests')", "{ slides = {} }", "{ 'a'"].map(|list| format!("return {{ tests = {list} }}"));
        lists.iter().for_each(|lua| assert!(with_test(lua, "new").is_err(), "{lua}"));
        assert!(with_test("local m = {}\nm.tests = {}\nreturn m", "new").is_err());
    }
}
