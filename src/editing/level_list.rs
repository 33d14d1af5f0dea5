//! Changes the list of level files in a mod's Lua, and nothing else in it.

use std::ops::Range;

use crate::lua::syntax::{Chunk, Node, bare_value, is_table, parts};

const NOT_PLAIN: &str = "its `levels` is not written out as a list, so it has to be changed by hand";

/// The manifest with `files` as its level files. Of those that it lists, only the `known` ones may be left out.
///
/// Levels that are written as tables keep their places.
pub fn with_levels(lua: &str, known: &[String], files: &[String]) -> Result<String, &'static str> {
    if files.iter().any(|file| file.contains(['"', '\\', '\n'])) {
        return Err(NOT_PLAIN);
    }
    let chunk = Chunk::parse(lua.into()).filter(|chunk| !chunk.has_errors()).ok_or(NOT_PLAIN)?;
    let manifest = chunk.returned_table().ok_or(NOT_PLAIN)?;
    let mentions = chunk.nodes().filter(|&node| chunk.key_of(node) == Some("levels"));
    let list = match (chunk.value_of(manifest, "levels"), mentions.count()) {
        (Some(list), 1) if is_table(list) => list,
        (None, 0) => {
            let (head, tail) = lua.split_at(after_brace(manifest));
            return with_levels(&format!("{head}\n  levels = {{}},{tail}"), known, files);
        }
        _ => return Err(NOT_PLAIN),
    };
    let listed: Vec<Node> = parts(list).into_iter().map(bare_value).collect::<Option<_>>().ok_or(NOT_PLAIN)?;
    let names: Vec<Node> = listed.iter().copied().filter(|&entry| !is_table(entry)).collect();
    let texts: Vec<&str> =
        names.iter().map(|&name| chunk.plain_string(name)).collect::<Option<_>>().ok_or(NOT_PLAIN)?;
    let is_among = |text: &str, list: &[String]| list.iter().any(|file| file == text);
    if !texts.iter().all(|text| is_among(text, files) || is_among(text, known)) {
        return Err("it lists levels that it did not list a moment ago; open this dialog again");
    }
    if texts.len() > files.len() {
        let dropped = texts.iter().position(|text| !is_among(text, files)).ok_or(NOT_PLAIN)?;
        return with_levels(&without(lua, names[dropped]), known, files);
    }

    let written = |file: &String| texts.iter().position(|text| text == file);
    let spelled =
        |file: &String| written(file).map_or_else(|| format!("\"{file}\""), |was| chunk.text_of(names[was]).into());
    let mut changed = lua.to_owned();
    append(&mut changed, list, listed.last().copied(), &files[names.len()..].iter().map(spelled).collect::<Vec<_>>());
    // Comments go with their names, if every name has the end of a line to itself.
    let comments: Option<Vec<_>> = names.iter().map(|&name| comment_after(&changed, name)).collect();
    let before = changed.clone();
    for (place, (name, file)) in names.iter().zip(files).enumerate().rev() {
        if let Some(comments) = &comments {
            // A name that takes the place of a dropped one is the same level, renamed.
            let was = written(file).or((!is_among(texts[place], files)).then_some(place));
            changed.replace_range(comments[place].clone(), was.map_or("", |was| &before[comments[was].clone()]));
        }
        changed.replace_range(name.byte_range(), &spelled(file));
    }
    Ok(changed)
}

/// The text without an entry and one comma. An entry that has a line to itself takes that along, comment and all.
fn without(lua: &str, entry: Node) -> String {
    let (head, tail) = (&lua[..entry.start_byte()], &lua[entry.end_byte()..]);
    let before_line = head.trim_end_matches([' ', '\t']).strip_suffix('\n').map(|head| head.trim_end_matches('\r'));
    match (before_line.zip(comment_after(lua, entry)), tail.trim_start().strip_prefix([',', ';'])) {
        (Some((head, comment)), _) => [head, &lua[comment.end..]].concat(),
        (None, Some(tail)) => [head, tail.trim_start_matches(' ')].concat(),
        (None, None) => [head.trim_end_matches(' ').trim_end_matches([',', ';']), tail].concat(),
    }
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
pub(super) fn append(lua: &mut String, list: Node, last: Option<Node>, entries: &[String]) {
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

    fn with(lua: &str, levels: &[&str]) -> Result<String, &'static str> {
        with_levels(lua, &["old".into()], &levels.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    #[test]
    fn a_list_is_reordered_and_extended_with_its_comments() {
        let manifest = |list: &str| format!("-- levels = none\nreturn {{ levels = {{\n{list}\n}}, id = 'x' }}");
        let (lua, changed) = ("\t'a', -- easy\n\t[[b]] -- hard", "\t[[b]], -- hard\n\t'a', -- easy\n\t\"c\",");
        assert_eq!(with(&manifest(lua), &["b", "a", "c"]).unwrap(), manifest(changed));
        assert_eq!(with(&manifest(lua), &["a", "b"]).unwrap(), manifest(lua));
    }

    #[test]
    fn a_known_level_is_removed_or_renamed() {
        let manifest = |list: &str| format!("return {{ levels = {{{list}}} }}");
        let cases: [(&str, &[&str], &str); 5] = [
            ("\n  'old', -- easy\n  'b', -- hard\n", &["b"], "\n  'b', -- hard\n"),
            ("\n  'old', -- easy\n  'b', -- hard\n", &["new", "b"], "\n  \"new\", -- easy\n  'b', -- hard\n"),
            (" 'old', 'b' ", &["b"], " 'b' "),
            (" 'b', 'old' ", &["b"], " 'b' "),
            ("'old'", &[], ""),
        ];
        for (list, files, changed) in cases {
            assert_eq!(with(&manifest(list), files).unwrap(), manifest(changed));
        }
    }

    #[test]
    fn levels_that_are_tables_keep_their_places() {
        let manifest = |list: &str| format!("local m = {{ levels = {{ {list} }} }}\nreturn m");
        let lua = manifest("'a', { id = 'x}', map = [[ '.' ]] }, 'b', --[[ 'c' ]] { map = '.' }");
        let changed = manifest("'b', { id = 'x}', map = [[ '.' ]] }, 'a', --[[ 'c' ]] { map = '.' }, \"d\"");
        assert_eq!(with(&lua, &["b", "a", "d"]).unwrap(), changed);
    }

    #[test]
    fn a_manifest_without_a_list_gets_one() {
        assert_eq!(
            with("return {\n  id = 'levels' }", &["a"]).unwrap(),
            "return {\n  levels = {\n    \"a\",\n  },\n  id = 'levels' }"
        );
    }

    #[test]
    fn a_list_that_is_computed_or_would_lose_a_level_is_left_alone() {
        let computed = ["{ 'a', make() }", "made", "{ 'a' .. n }", "{ 'a", "{ 'b' }"];
        computed
            .iter()
            .for_each(|list| assert!(with(&format!("return {{ levels = {list} }}"), &["a"]).is_err(), "{list}"));
        assert!(with("local m = {}\nm.levels = made\nreturn m", &["a"]).is_err());
    }
}
