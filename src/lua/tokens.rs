//! Lua source cut into its pieces, for finding a key in a manifest without running it.

/// A name or a number, a string with its quotes, or one sign.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub start: usize,
    pub text: &'a str,
}

impl<'a> Token<'a> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// What a string says, unless it has escapes.
    pub fn plain_string(self) -> Option<&'a str> {
        let inside = |quote| self.text.strip_prefix(quote)?.strip_suffix(quote);
        let bracketed = || self.text.strip_prefix("[[")?.strip_suffix("]]");
        inside('"').or_else(|| inside('\'')).or_else(bracketed).filter(|inside| !inside.contains('\\'))
    }
}

/// The length of the `[[...]]` or `[=[...]=]` that `text` begins with.
fn long_bracket(text: &str) -> Option<usize> {
    let level = text.strip_prefix('[')?.find(|c| c != '=').filter(|&level| text[level + 1..].starts_with('['))?;
    let close = format!("]{}]", "=".repeat(level));
    Some(text.find(&close).map_or(text.len(), |start| start + close.len()))
}

/// The length of the token or comment that `text` begins with. One that is never closed runs to the end.
fn first_length(text: &str, first: char) -> usize {
    let mut is_escaped = false;
    let end = match first {
        '-' if text.starts_with("--") => long_bracket(&text[2..]).map(|length| length + 2).or_else(|| text.find('\n')),
        '"' | '\'' => {
            let closes = |c: char| {
                let was_escaped = is_escaped;
                is_escaped = !was_escaped && c == '\\';
                !was_escaped && c == first
            };
            text[1..].find(closes).map(|inside| inside + 2)
        }
        _ if first.is_alphanumeric() || first == '_' => text.find(|c: char| !c.is_alphanumeric() && c != '_'),
        _ => long_bracket(text).or(Some(first.len_utf8())),
    };
    end.unwrap_or(text.len())
}

/// All but white space and comments.
pub fn tokens(lua: &str) -> Vec<Token<'_>> {
    let mut rest = lua;
    let next = || {
        rest = rest.trim_start();
        let (start, length) = (lua.len() - rest.len(), first_length(rest, rest.chars().next()?));
        let text;
        (text, rest) = rest.split_at(length);
        Some(Token { start, text })
    };
    std::iter::from_fn(next).filter(|token| !token.text.starts_with("--")).collect()
}

/// The entries of the table that `tokens` begins with, and nothing if they begin with no whole table.
pub fn entries<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<Vec<&'t [Token<'a>]>> {
    tokens.first().filter(|token| token.text == "{")?;
    let (mut entries, mut first, mut depth) = (Vec::new(), 1, 0);
    for (index, token) in tokens.iter().enumerate() {
        depth += i32::from(["{", "(", "["].contains(&token.text)) - i32::from(["}", ")", "]"].contains(&token.text));
        if depth == 0 || (depth == 1 && [",", ";"].contains(&token.text)) {
            entries.extend((first < index).then(|| &tokens[first..index]));
            first = index + 1;
        }
        if depth == 0 {
            return Some(entries);
        }
    }
    None
}

/// From the `{` of the table that the source ends by returning.
pub fn returned_table<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
    let mut depth = 0;
    let is_outermost_return = |token: &Token| {
        depth += i32::from(token.text == "}") - i32::from(token.text == "{");
        depth == 0 && token.text == "return"
    };
    let returned = &tokens[tokens.iter().rposition(is_outermost_return)? + 1..];
    // `local manifest = { ... }`, and later `return manifest`.
    let is_definition = |three: &[Token]| matches!(returned, [name] if [name.text, "=", "{"] == [three[0].text, three[1].text, three[2].text]);
    let table = tokens.windows(3).rposition(is_definition).map_or(returned, |name| &tokens[name + 2..]);
    table.first().is_some_and(|token| token.text == "{").then_some(table)
}

/// The value of `key = value` among a table's entries.
pub fn value_of<'t, 'a>(entries: &[&'t [Token<'a>]], key: &str) -> Option<&'t [Token<'a>]> {
    entries.iter().rev().find_map(|entry| match entry {
        [name, equals, value @ ..] if name.text == key && equals.text == "=" => Some(value),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_are_whole_and_comments_are_dropped() {
        let lua = "a_1 = { 'it\\'s -- }', [==[ ]] ]==] } --[[ x\n} ]] - é -- y\n\"open";
        let texts: Vec<&str> = tokens(lua).iter().map(|token| token.text).collect();
        assert_eq!(texts, ["a_1", "=", "{", "'it\\'s -- }'", ",", "[==[ ]] ]==]", "}", "-", "é", "\"open"]);
    }

    #[test]
    fn a_key_is_taken_from_the_returned_table_and_from_no_table_inside_it() {
        let id = |lua: &str| {
            let tokens = tokens(lua);
            Some(value_of(&entries(returned_table(&tokens)?)?, "id")?[0].plain_string()?.to_owned())
        };
        let table = "{ levels = { { id = 'level' } }, -- id = 'old'\n f = function() return 1 end; id = 'mod' }";
        assert_eq!(id(&format!("return {table}")).as_deref(), Some("mod"));
        assert_eq!(id(&format!("local m = {table}\nreturn m")).as_deref(), Some("mod"));
        assert_eq!([id("return make()"), id("return { id = 'a'"), id("")], [None, None, None]);
    }
}
