//! Changes the list of level files in a mod's Lua, and nothing else in it.

use std::ops::Range;

use crate::lua::tokens::{Token, entries, returned_table, tokens, value_of};

const NOT_PLAIN: &str = "its `levels` is not written out as a list, so it has to be changed by hand";

/// `levels`, or `["levels"]`.
fn is_the_key(before: Token, token: Token) -> bool {
    token.text == "levels" || (before.text == "[" && token.plain_string() == Some("levels"))
}

/// The manifest with `files` as its level files. They must be those that it has, in any order, and perhaps more.
///
/// Levels that are written as tables keep their places.
pub fn with_levels(lua: &str, files: &[String]) -> Result<String, &'static str> {
    if files.iter().any(|file| file.contains(['"', '\\', '\n'])) {
        return Err(NOT_PLAIN);
    }
    let tokens = tokens(lua);
    let manifest = returned_table(&tokens).ok_or(NOT_PLAIN)?;
    let mentions = tokens.windows(2).filter(|pair| is_the_key(pair[0], pair[1]));
    let list = match (value_of(&entries(manifest).ok_or(NOT_PLAIN)?, "levels"), mentions.count()) {
        (Some(list), 1) => list,
        (None, 0) => {
            let (head, tail) = lua.split_at(manifest[0].end());
            return with_levels(&format!("{head}\n  levels = {{}},{tail}"), files);
        }
        _ => return Err(NOT_PLAIN),
    };
    let listed = entries(list).ok_or(NOT_PLAIN)?;
    let not_tables = listed.iter().filter(|entry| entry[0].text != "{");
    let names = not_tables.map(|entry| Some(entry[0]).filter(|name| entry.len() == 1 && name.plain_string().is_some()));
    let names: Vec<Token> = names.collect::<Option<_>>().ok_or(NOT_PLAIN)?;
    let is_kept = |name: &Token| files.iter().any(|file| name.plain_string() == Some(file));
    if names.len() > files.len() || !names.iter().all(is_kept) {
        return Err("it lists levels that it did not list a moment ago; open this dialog again");
    }

    let written = |file: &String| names.iter().position(|name| name.plain_string() == Some(file));
    let spelled = |file: &String| written(file).map_or_else(|| format!("\"{file}\""), |was| names[was].text.into());
    let mut changed = lua.to_owned();
    let last = listed.last().map(|entry| (entry[0], entry[entry.len() - 1]));
    append(&mut changed, list[0], last, &files[names.len()..].iter().map(spelled).collect::<Vec<_>>());
    // Remarks go with their names, if every name has the end of a line to itself.
    let remarks: Option<Vec<_>> = names.iter().map(|&name| remark_after(&changed, name)).collect();
    let before = changed.clone();
    for (place, (name, file)) in names.iter().zip(files).enumerate().rev() {
        if let Some(remarks) = &remarks {
            changed
                .replace_range(remarks[place].clone(), written(file).map_or("", |was| &before[remarks[was].clone()]));
        }
        changed.replace_range(name.start..name.end(), &spelled(file));
    }
    Ok(changed)
}

/// The rest of the token's line after any comma, if that is blank or a comment.
fn remark_after(lua: &str, token: Token) -> Option<Range<usize>> {
    let line = lua[token.end()..].lines().next().unwrap_or_default();
    let rest = line.trim_start().strip_prefix([',', ';']).unwrap_or(line);
    let is_comment = rest.trim_start().strip_prefix("--").is_some_and(|comment| !comment.starts_with('['));
    let end = token.end() + line.len();
    (is_comment || rest.trim().is_empty()).then_some(end - rest.len()..end)
}

/// Adds entries to the list that `open` begins. `last` has the first and last token of its last entry.
fn append(lua: &mut String, open: Token, last: Option<(Token, Token)>, entries: &[String]) {
    let Some((first, last)) = last.filter(|_| !entries.is_empty()) else {
        let lines: String = entries.iter().map(|entry| format!("\n    {entry},")).collect();
        return lua.insert_str(open.end(), &if lines.is_empty() { lines } else { lines + "\n  " });
    };
    let Some(remark) = remark_after(lua, last) else {
        return lua.insert_str(last.end(), &format!(", {}", entries.join(", ")));
    };
    let line = lua[..first.start].rsplit('\n').next().unwrap_or_default();
    let indent = &line[..line.len() - line.trim_start().len()];
    let lines: String = entries.iter().map(|entry| format!("\n{indent}{entry},")).collect();
    lua.insert_str(remark.end, &lines);
    if remark.start == last.end() {
        lua.insert(last.end(), ',');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(lua: &str, levels: &[&str]) -> Result<String, &'static str> {
        with_levels(lua, &levels.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    #[test]
    fn a_list_is_reordered_and_extended_with_its_comments() {
        let manifest = |list: &str| format!("-- levels = none\nreturn {{ levels = {{\n{list}\n}}, id = 'x' }}");
        let (lua, changed) = ("\t'a', -- easy\n\t[[b]] -- hard", "\t[[b]], -- hard\n\t'a', -- easy\n\t\"c\",");
        assert_eq!(with(&manifest(lua), &["b", "a", "c"]).unwrap(), manifest(changed));
        assert_eq!(with(&manifest(lua), &["a", "b"]).unwrap(), manifest(lua));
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
