//! TOML text to plain data, and problems back to their lines.

use serde_json::Value;
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_parser::lexer::TokenKind;

use super::{Problem, Segment, line_and_column, syntax_problem};
use crate::level::map;
use crate::limits;

/// Parses TOML. A syntax error has its line and, where a look-alike character caused it, names that.
pub fn parse_toml(text: &str) -> Result<Value, Problem> {
    check_bulk(text)?;
    let table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        syntax_problem(text, error.message(), line_and_column(text, offset))
    })?;
    plain(text, &Spanned::new(table.span(), DeValue::Table(table.into_inner())), 0)
}

/// A parsed value takes a hundred times the memory of its text, so they are counted first, which takes none.
fn check_bulk(text: &str) -> Result<(), Problem> {
    let (mut values, mut tables) = (0, 0);
    for token in toml_parser::Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftCurlyBracket | TokenKind::LeftSquareBracket => tables += 1,
            TokenKind::Whitespace
            | TokenKind::Equals
            | TokenKind::RightCurlyBracket
            | TokenKind::RightSquareBracket => {}
            _ => values += 1,
        }
        if values > limits::TOML_TOKENS || tables > limits::TOML_TABLES {
            let message = format!(
                "the file has more than {} tables and lists, or {} parts in all",
                limits::TOML_TABLES,
                limits::TOML_TOKENS
            );
            return Err(Problem::error(message).on_line(line_and_column(text, token.span().start())));
        }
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
        DeValue::Float(float) => float.as_str().parse::<f64>().map_or(Value::Null, Value::from),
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
pub fn locate(text: &str, problems: &mut [Problem]) {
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
            let offset = node.span().start + cell_offset(&text[node.span()], problem).unwrap_or(0);
            let (line, column) = line_and_column(text, offset);
            (problem.line, problem.column) = (Some(line), Some(column));
        }
    }
}

/// Where the problem's cell starts in a map as the file spells it, quotes included.
fn cell_offset(literal: &str, problem: &Problem) -> Option<usize> {
    let cell = problem.cell?;
    let inside = literal.trim_start_matches(['"', '\'']);
    let row = map::rows(inside).nth(cell.y.into())?;
    let token = map::tokens(row).nth(cell.x.into())?;
    Some(token.as_ptr() as usize - literal.as_ptr() as usize)
}
