//! Adds a file to the list of tests in a mod's Lua, and changes nothing else in it.

use super::level_list::append;
use crate::lua::syntax::{Chunk, bare_value, is_table, parts};

const NOT_PLAIN: &str = "its `tests` is not written out as a list";

/// The manifest with `file` among its tests. The name must need no escapes.
pub fn with_test(lua: &str, file: &str) -> Result<String, &'static str> {
    let chunk = Chunk::parse(lua.into()).filter(|chunk| !chunk.has_errors()).ok_or("it has a syntax error")?;
    let manifest = chunk.returned_table().ok_or("the table that it returns is not written out")?;
    let mentions = chunk.nodes().filter(|&node| chunk.key_of(node) == Some("tests"));
    let (mut changed, entry) = (lua.to_owned(), format!("\"{file}\""));
    let list = match (chunk.value_of(manifest, "tests").map(|list| chunk.definition(list)), mentions.count()) {
        (Some(list), 1) if is_table(list) => list,
        (None, 0) => {
            append(&mut changed, manifest, parts(manifest).pop(), &["tests = {}".into()]);
            return with_test(&changed, file);
        }
        _ => return Err(NOT_PLAIN),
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
