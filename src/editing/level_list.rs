//! Changes the list of level files in a mod's Lua, and nothing else in it.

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
    let name_in = |entry: &&[Token<'_>]| match entry {
        [name] => name.plain_string().map(|text| (name.start..name.end(), text.to_owned())),
        _ => None,
    };
    let not_tables = listed.iter().filter(|entry| entry[0].text != "{");
    let names: Vec<_> = not_tables.map(name_in).collect::<Option<_>>().ok_or(NOT_PLAIN)?;
    if names.len() > files.len() || !names.iter().all(|(_, name)| files.contains(name)) {
        return Err("it lists levels that it did not list a moment ago; open this dialog again");
    }

    let mut changed = lua.to_owned();
    let added: Vec<String> = files[names.len()..].iter().map(|file| format!("\n    \"{file}\"")).collect();
    match listed.last().and_then(|entry| entry.last()) {
        _ if added.is_empty() => {}
        Some(last) => changed.insert_str(last.end(), &format!(",{}", added.join(","))),
        None => changed.insert_str(list[0].end(), &format!("{},\n  ", added.join(","))),
    }
    for ((place, _), file) in names.into_iter().zip(files).rev() {
        changed.replace_range(place, &format!("\"{file}\""));
    }
    Ok(changed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(lua: &str, levels: &[&str]) -> Result<String, &'static str> {
        with_levels(lua, &levels.iter().map(ToString::to_string).collect::<Vec<_>>())
    }

    #[test]
    fn a_list_is_reordered_and_extended_round_its_comments() {
        let lua = "-- levels = none\nreturn { levels = { 'levels/a.toml', -- easy\n \"b\" }, id = 'x' }";
        let changed =
            "-- levels = none\nreturn { levels = { \"b\", -- easy\n \"levels/a.toml\",\n    \"c\" }, id = 'x' }";
        assert_eq!(with(lua, &["b", "levels/a.toml", "c"]).unwrap(), changed);
    }

    #[test]
    fn levels_that_are_tables_keep_their_places() {
        let lua =
            "local m = { levels = { 'a', { id = 'x}', map = [[ '.' ]] }, 'b', --[[ 'c' ]] { map = '.' } } }\nreturn m";
        let changed = lua.replace("'a'", "\"b\"").replace("'b'", "\"a\"").replace("'.' } }", "'.' },\n    \"d\" }");
        assert_eq!(with(lua, &["b", "a", "d"]).unwrap(), changed);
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
