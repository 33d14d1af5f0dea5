//! Changes the list of level files in a mod's Lua, and nothing else in it.

use std::ops::Range;

const NOT_PLAIN: &str = "its `levels` is not a plain list of file names, so it has to be changed by hand";

/// The place of the next thing at or after `from` that is neither white space nor a line comment.
fn skip_blank(lua: &str, from: usize) -> usize {
    let rest = lua[from..].trim_start();
    let place = lua.len() - rest.len();
    match rest.starts_with("--") {
        true => skip_blank(lua, rest.find('\n').map_or(lua.len(), |end| place + end)),
        false => place,
    }
}

/// The place after `sign`, if that comes next.
fn after(lua: &str, from: usize, sign: char) -> Option<usize> {
    let place = skip_blank(lua, from);
    lua[place..].starts_with(sign).then_some(place + 1)
}

/// Where `word` stands as a word of its own, outside line comments, and ends.
fn ends_of<'a>(lua: &'a str, word: &'a str) -> impl DoubleEndedIterator<Item = usize> + 'a {
    let is_code = move |&start: &usize| {
        let line = lua[..start].rsplit('\n').next().unwrap_or_default();
        !line.contains("--") && !line.ends_with(|c: char| c.is_alphanumeric() || "_./\"'".contains(c))
    };
    let starts: Vec<usize> = lua.match_indices(word).map(|(start, _)| start).filter(is_code).collect();
    starts.into_iter().map(move |start| start + word.len())
}

/// The quoted names of the list that begins at `from`, if it holds nothing else.
fn names(lua: &str, mut from: usize) -> Option<Vec<Range<usize>>> {
    let mut names = Vec::new();
    while after(lua, from, '}').is_none() {
        let start = skip_blank(lua, from);
        let quote = lua[start..].chars().next().filter(|c| ['"', '\''].contains(c))?;
        let end = start + 2 + lua[start + 1..].find(quote)?;
        names.push(start..end);
        from = after(lua, end, ',').or_else(|| after(lua, end, '}').and(Some(end)))?;
    }
    Some(names)
}

/// The manifest with `levels` as its list. That must be the list it has, in any order, and perhaps more.
pub fn with_levels(lua: &str, levels: &[String]) -> Result<String, &'static str> {
    if levels.iter().any(|level| level.contains(['"', '\\', '\n'])) {
        return Err(NOT_PLAIN);
    }
    let lists: Vec<usize> = ends_of(lua, "levels").filter_map(|end| after(lua, end, '=')).collect();
    let [value] = lists[..] else {
        let table =
            ends_of(lua, "return").next_back().and_then(|end| after(lua, end, '{')).filter(|_| lists.is_empty());
        let (head, tail) = lua.split_at(table.ok_or(NOT_PLAIN)?);
        return with_levels(&format!("{head}\n  levels = {{}},{tail}"), levels);
    };
    let start = after(lua, value, '{').ok_or(NOT_PLAIN)?;
    let names = names(lua, start).ok_or(NOT_PLAIN)?;
    let is_kept = |name: &Range<usize>| levels.iter().any(|level| *level == lua[name.start + 1..name.end - 1]);
    if names.len() > levels.len() || !names.iter().all(is_kept) {
        return Err("it lists levels that it did not list a moment ago; open this dialog again");
    }
    let (mut changed, mut copied) = (lua[..start].to_owned(), start);
    for (index, level) in levels.iter().enumerate() {
        let gap = names.get(index).map(|name| &lua[std::mem::replace(&mut copied, name.end)..name.start]);
        changed += &format!("{}\"{level}\"", gap.unwrap_or(if index == 0 { "\n    " } else { ",\n    " }));
    }
    let close = if names.is_empty() && !levels.is_empty() { ",\n  " } else { "" };
    Ok(format!("{changed}{close}{}", &lua[copied..]))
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
    fn a_manifest_without_a_list_gets_one() {
        assert_eq!(
            with("return {\n  id = 'x' }", &["a"]).unwrap(),
            "return {\n  levels = {\n    \"a\",\n  },\n  id = 'x' }"
        );
    }

    #[test]
    fn a_list_that_is_computed_or_would_lose_a_level_is_left_alone() {
        let computed = ["{ 'a', { map = '.' } }", "made", "{ 'a' .. n }", "{ 'a", "{ 'b' }"];
        computed
            .iter()
            .for_each(|list| assert!(with(&format!("return {{ levels = {list} }}"), &["a"]).is_err(), "{list}"));
        assert!(with("local m = {}\nreturn m", &["a"]).is_err());
    }
}
