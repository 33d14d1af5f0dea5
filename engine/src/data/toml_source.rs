//! TOML text to plain data, and problems back to their lines.

use miau_language::tr;
use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::bulk::check_toml_bulk;
use super::{Layout, Problem, Segment, line_and_column, syntax_problem};
use crate::limits;
use crate::words::fold;

/// In a longer text only one syntax error is kept, because there could be millions.
const SHORT_TEXT_BYTES: usize = 256 << 10;

/// Parses TOML. A syntax error has its line and, where a look-alike character caused it, names that.
pub fn parse_toml(text: &str) -> Result<Value, Problem> {
    check_toml_bulk(text)?;
    let table = DeTable::parse(text).map_err(|error| {
        // The parser finds errors kind by kind, but a later one is often only the consequence of an earlier.
        let all = if text.len() <= SHORT_TEXT_BYTES { DeTable::parse_recoverable(text).1 } else { Vec::new() };
        let offset_of = |error: &&toml::de::Error| error.span().map_or(0, |span| span.start);
        let first = all.iter().min_by_key(offset_of).unwrap_or(&error);
        explain(text, first.message(), offset_of(&first))
    })?;
    plain(text, &Spanned::new(table.span(), DeValue::Table(table.into_inner())), 0)
}

fn explain(text: &str, message: &str, offset: usize) -> Problem {
    let offset = unclosed_text(text, offset).unwrap_or(offset);
    let problem = syntax_problem(text, message, line_and_column(text, offset));
    if problem.message != message || !message.starts_with("key with no value") {
        return problem;
    }
    let message = tr!("syntax-no-value");
    Problem { message, ..problem }
}

/// If the error at `offset` is a text in triple quotes that never ends: where its author most likely meant it to, which
/// is at its first curly quote, or else where it begins.
fn unclosed_text(text: &str, offset: usize) -> Option<usize> {
    let last = toml_parser::Source::new(text).lex().filter(|token| token.kind() != TokenKind::Eof).last()?;
    let is_multi_line = matches!(last.kind(), TokenKind::MlBasicString | TokenKind::MlLiteralString);
    let start = last.span().start();
    (is_multi_line && offset >= text.len()).then(|| start + text[start..].find(['“', '”', '‘', '’']).unwrap_or(0))
}

fn plain(text: &str, node: &Spanned<DeValue>, depth: usize) -> Result<Value, Problem> {
    let fault = |message: String| Problem::error(message).on_line(line_and_column(text, node.span().start));
    if depth > limits::NESTING {
        return Err(fault(tr!("file-nested", count = limits::NESTING)));
    }
    Ok(match node.get_ref() {
        DeValue::String(string) => string.as_ref().into(),
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Float(float) => {
            let number = float.as_str().parse().ok().and_then(serde_json::Number::from_f64);
            number.map_or_else(|| float.as_str().into(), Value::Number)
        }
        DeValue::Integer(integer) => {
            i64::from_str_radix(integer.as_str(), integer.radix()).map_err(|_| fault(tr!("number-too-large")))?.into()
        }
        DeValue::Array(items) => items.iter().map(|item| plain(text, item, depth + 1)).collect::<Result<_, _>>()?,
        DeValue::Table(table) => {
            let entries =
                table.iter().map(|(key, value)| Ok((key.get_ref().to_string(), plain(text, value, depth + 1)?)));
            Value::Object(entries.collect::<Result<_, Problem>>()?)
        }
    })
}

/// Gives each problem the line of its path in the TOML `text`, and the very place of its cell or its character.
pub fn locate(text: &str, map_layout: Layout, problems: &mut [Problem]) {
    if problems.iter().all(|problem| problem.path.0.is_empty()) {
        return;
    }
    let Ok(table) = DeTable::parse(text) else { return };
    let root = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    for problem in problems.iter_mut().filter(|problem| problem.line.is_none()) {
        let mut node = &root;
        for segment in &problem.path.0 {
            let child = match segment {
                Segment::Key(key) => node.get_ref().get(key.as_str()).or_else(|| {
                    node.get_ref().as_table()?.iter().find(|(it, _)| fold(it.get_ref()) == *key).map(|entry| entry.1)
                }),
                // A lone value counts as a list of one.
                Segment::Index(0) if !node.get_ref().is_array() => Some(node),
                Segment::Index(index) => node.get_ref().get(*index),
            };
            let Some(child) = child else { break };
            node = child;
        }
        if let Some(offset) = problem.character.and_then(|character| character_offset(text, node, character)) {
            problem.point_at(text, offset, line_and_column(text, offset));
        } else if !std::ptr::eq(node, &root) {
            let offset = node.span().start + cell_offset(&text[node.span()], map_layout, problem).unwrap_or(0);
            let (line, column) = line_and_column(text, offset);
            (problem.line, problem.column) = (Some(line), Some(column));
        }
    }
}

/// Where a character of a string, or of the first in a list, is written. Past its end, that is the closing quote.
fn character_offset(text: &str, node: &Spanned<DeValue>, character: usize) -> Option<usize> {
    let span = Some(node.get_ref().get(0).unwrap_or(node)).filter(|node| node.get_ref().is_str())?.span();
    let literal = &text[span.clone()];
    let quote = if literal.starts_with("\"\"\"") || literal.starts_with("'''") { 3 } else { 1 };
    let inside = literal.get(quote..literal.len() - quote)?;
    let mut rest = inside.strip_prefix('\n').or_else(|| inside.strip_prefix("\r\n")).unwrap_or(inside);
    let mut left = character;
    loop {
        let escape = rest.strip_prefix('\\').filter(|_| literal.starts_with('"'));
        let length = match (escape.and_then(|escape| escape.chars().next()), rest.chars().next()) {
            // A backslash at the end of a line stands for nothing, and nor does the white space after it.
            (Some(' ' | '\t' | '\r' | '\n'), _) => {
                rest = rest[1..].trim_start_matches([' ', '\t', '\r', '\n']);
                continue;
            }
            (_, Some(_)) if left == 0 => break,
            (_, None) => break,
            (Some('U'), _) => 10,
            (Some('u'), _) => 6,
            (Some('x'), _) => 4,
            (Some(_), _) => 2,
            (None, Some(plain)) => plain.len_utf8(),
        };
        (rest, left) = (rest.get(length..)?, left - 1);
    }
    Some(span.end - quote - rest.len())
}

/// Where the problem's cell starts in a map as the file spells it, quotes included.
fn cell_offset(literal: &str, layout: Layout, problem: &Problem) -> Option<usize> {
    let cell = problem.cell?;
    let inside = literal.trim_start_matches(['"', '\'']);
    let row = layout.rows(inside).nth(cell.y.into())?;
    let token = layout.cells(row).nth(cell.x.into())?;
    Some(token.as_ptr() as usize - literal.as_ptr() as usize)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::data::Path;

    /// The line, and the rest of that line, where the `?` of the string `a` is written, or else its end.
    fn place_of_mark(text: &str) -> (u32, String) {
        let data = parse_toml(text).unwrap();
        let value = data.as_object().unwrap().values().next().unwrap();
        let character = value.get(0).unwrap_or(value).as_str().unwrap().chars().take_while(|&c| c != '?').count();
        let mut problems = [Problem { character: Some(character), ..Problem::error("").at(Path::of("a")) }];
        locate(text, Layout::Spaced, &mut problems);
        let [Problem { line: Some(line), column: Some(column), excerpt: Some(excerpt), .. }] = problems else {
            panic!("{problems:?}")
        };
        assert!(
            text.lines().nth(line as usize - 1).unwrap().chars().skip(column as usize - 1).eq(excerpt.rest.chars())
        );
        (line, excerpt.rest)
    }

    #[test]
    fn a_character_is_found_in_every_kind_of_string() {
        let cases = [
            (r#"a = "\t\"\\\u00e9\U0001F989\x41猫?b""#, 1, "?b\""),
            (r"A = 'x\n?b'", 1, "?b'"),
            (r#"a = ["x\u003Fb"]"#, 1, r#"\u003Fb"]"#),
            ("a = \"\"\"\nx\\  \n\n  y\n \\\n ?b\"\"\"\"", 6, "?b\"\"\"\""),
            ("a = '''\r\nx\\\r\ny?b\r\n'''", 3, "?b"),
            ("a = 'it ends' # here", 1, "' # here"),
            ("a = ''", 1, "'"),
        ];
        for (text, line, rest) in cases {
            assert_eq!(place_of_mark(text), (line, rest.into()), "{text}");
        }
    }
}
