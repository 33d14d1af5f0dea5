//! TOML text to plain data, and problems back to their lines.

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::{Layout, Problem, Segment, line_and_column, syntax_problem};
use crate::limits;

/// Parses TOML. A syntax error has its line and, where a look-alike character caused it, names that.
pub fn parse_toml(text: &str) -> Result<Value, Problem> {
    check_bulk(text)?;
    let (table, errors) = DeTable::parse_recoverable(text);
    // The parser lists errors by their kind, but a later one is often only the consequence of an earlier.
    let offset_of = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
    if let Some(error) = errors.iter().min_by_key(|error| offset_of(error)) {
        return Err(explain(text, error.message(), offset_of(error)));
    }
    plain(text, &Spanned::new(table.span(), DeValue::Table(table.into_inner())), 0)
}

fn explain(text: &str, message: &str, offset: usize) -> Problem {
    let problem = syntax_problem(text, message, line_and_column(text, offset));
    if problem.message != message || !message.starts_with("key with no value") {
        return problem;
    }
    let message = "expected `key = value`; if this line is a title or a remark, begin it with #".into();
    Problem { message, ..problem }
}

/// A parsed value takes a hundred times the memory of its text, so they are counted first, which takes none.
fn check_bulk(text: &str) -> Result<(), Problem> {
    let (mut tokens, mut tables, mut listed) = (0, 0, 0);
    // For each open bracket the keys so far, or `None` in a list. The first entry is for the current section.
    let mut open = vec![Some(0)];
    let mut previous = TokenKind::Newline;
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::Whitespace => continue,
            TokenKind::LeftCurlyBracket => {
                tables += 1;
                open.push(Some(0));
            }
            TokenKind::LeftSquareBracket => {
                tables += 1;
                if open.len() == 1 && previous == TokenKind::Newline {
                    open[0] = Some(0);
                }
                open.push(None);
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket => open.truncate((open.len() - 1).max(1)),
            TokenKind::Equals => open.last_mut().into_iter().flatten().for_each(|keys| *keys += 1),
            kind => {
                tokens += 1;
                let ends_a_plain_value = kind == TokenKind::Comma && previous != TokenKind::RightCurlyBracket;
                listed += usize::from(ends_a_plain_value && open.last() == Some(&None));
            }
        }
        previous = token.kind();
        let entries = listed.max(open.last().copied().flatten().unwrap_or(0));
        let message = if tokens > limits::TOML_TOKENS || tables > limits::TOML_TABLES {
            format!(
                "the file has more than {} tables and lists, or {} parts in all",
                limits::TOML_TABLES,
                limits::TOML_TOKENS
            )
        } else if entries > limits::TOML_ENTRIES {
            format!("the file has more than {} plain values in its lists, or keys in one table", limits::TOML_ENTRIES)
        } else {
            continue;
        };
        return Err(Problem::error(message).on_line(line_and_column(text, token.span().start())));
    }
    Ok(())
}

fn plain(text: &str, node: &Spanned<DeValue>, depth: usize) -> Result<Value, Problem> {
    let fault = |message: String| Problem::error(message).on_line(line_and_column(text, node.span().start));
    if depth > limits::NESTING {
        return Err(fault(format!("tables and lists are nested more than {} deep", limits::NESTING)));
    }
    Ok(match node.get_ref() {
        DeValue::String(string) => string.as_ref().into(),
        DeValue::Boolean(flag) => (*flag).into(),
        DeValue::Datetime(date) => date.to_string().into(),
        DeValue::Float(float) => {
            let number = float.as_str().parse().ok().and_then(serde_json::Number::from_f64);
            number.map_or_else(|| float.as_str().into(), Value::Number)
        }
        DeValue::Integer(integer) => i64::from_str_radix(integer.as_str(), integer.radix())
            .map_err(|_| fault("this number is too large".into()))?
            .into(),
        DeValue::Array(items) => items.iter().map(|item| plain(text, item, depth + 1)).collect::<Result<_, _>>()?,
        DeValue::Table(table) => {
            let entries =
                table.iter().map(|(key, value)| Ok((key.get_ref().to_string(), plain(text, value, depth + 1)?)));
            Value::Object(entries.collect::<Result<_, Problem>>()?)
        }
    })
}

/// Gives each problem the line of its path in the TOML `text`, and of its cell where the path is the map.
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
                Segment::Key(key) => node.get_ref().get(key.as_str()),
                Segment::Index(index) => node.get_ref().get(*index),
            };
            let Some(child) = child else { break };
            node = child;
        }
        if !std::ptr::eq(node, &root) {
            let offset = node.span().start + cell_offset(&text[node.span()], map_layout, problem).unwrap_or(0);
            let (line, column) = line_and_column(text, offset);
            (problem.line, problem.column) = (Some(line), Some(column));
        }
    }
}

/// Where the problem's cell starts in a map as the file spells it, quotes included.
fn cell_offset(literal: &str, layout: Layout, problem: &Problem) -> Option<usize> {
    let cell = problem.cell?;
    let inside = literal.trim_start_matches(['"', '\'']);
    let row = layout.rows(inside).nth(cell.y.into())?;
    let token = layout.cells(row).nth(cell.x.into())?;
    Some(token.as_ptr() as usize - literal.as_ptr() as usize)
}
