//! Refuses a text with too many parts. Parsed, it would take a hundred times its own memory; counting takes none.

use miau_language::tr;
use toml_parser::lexer::TokenKind;

use super::problem::Problem;
use super::text::line_and_column;
use crate::limits;

/// A level may list as many objects as a board holds, so their keys do not count as entries.
const OBJECT_KEYS: [&str; 7] = ["x", "y", "kind", "text", "noun", "facing", "id"];

pub(super) fn check_toml_bulk(text: &str) -> Result<(), Problem> {
    let mut count = TomlCount { open: vec![Some(0)], ..TomlCount::default() };
    let mut previous = (TokenKind::Newline, "");
    for token in toml_parser::Source::new(text).lex().filter(|token| token.kind() != TokenKind::Whitespace) {
        count.add(token.kind(), previous);
        previous = (token.kind(), &text[token.span().start()..token.span().end()]);
        if let Some(excess) = count.excess() {
            return Err(Problem::error(excess).on_line(line_and_column(text, token.span().start())));
        }
    }
    Ok(())
}

#[derive(Default)]
struct TomlCount {
    tokens: usize,
    tables: usize,
    entries: usize,
    /// The dots of what may turn out to be a key, in which each makes a table.
    dots: usize,
    /// For each open bracket the keys so far, or `None` in a list. The first is for the current section.
    open: Vec<Option<usize>>,
}

impl TomlCount {
    fn add(&mut self, kind: TokenKind, (previous, spelling): (TokenKind, &str)) {
        match kind {
            TokenKind::LeftCurlyBracket => {
                self.tables += 1;
                self.open.push(Some(0));
            }
            TokenKind::LeftSquareBracket => {
                // The header `[[objects]]` makes one table.
                self.tables += usize::from(self.open.len() != 2 || previous != TokenKind::LeftSquareBracket);
                if self.open.len() == 1 && previous == TokenKind::Newline {
                    self.open[0] = Some(0);
                }
                self.open.push(None);
            }
            TokenKind::RightCurlyBracket | TokenKind::RightSquareBracket if self.open.len() == 1 => self.entries += 1,
            TokenKind::RightCurlyBracket => _ = self.open.pop(),
            TokenKind::RightSquareBracket => {
                self.tables += std::mem::take(&mut self.dots);
                self.open.pop();
            }
            TokenKind::Equals => {
                self.tables += std::mem::take(&mut self.dots);
                let keys = self.open.last_mut().and_then(Option::as_mut);
                let has_room = keys.is_some_and(|keys| std::mem::replace(keys, *keys + 1) < OBJECT_KEYS.len());
                self.entries += usize::from(!has_room || !OBJECT_KEYS.contains(&spelling.trim_matches(['"', '\''])));
            }
            TokenKind::Newline | TokenKind::Comma | TokenKind::Comment => {
                self.tokens += 1;
                self.dots = 0;
            }
            _ => {
                self.tokens += 1;
                self.dots += usize::from(kind == TokenKind::Dot);
                let is_header = self.open.len() <= 3 && previous == TokenKind::LeftSquareBracket;
                self.entries += usize::from(self.open.last() == Some(&None) && !is_header);
            }
        }
    }

    fn excess(&self) -> Option<String> {
        use limits::{TOML_ENTRIES, TOML_TABLES, TOML_TOKENS};
        if self.tokens > TOML_TOKENS || self.tables > TOML_TABLES {
            Some(tr!("file-too-many-tables", tables = TOML_TABLES, parts = TOML_TOKENS))
        } else {
            let message = || tr!("file-too-many-keys", count = TOML_ENTRIES);
            (self.entries > TOML_ENTRIES).then(message)
        }
    }
}

pub(super) fn check_json_bulk(text: &str) -> Result<(), Problem> {
    let (mut values, mut is_in_string, mut is_escaped) = (0, false, false);
    for (offset, byte) in text.bytes().enumerate() {
        is_in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        values += usize::from(!is_in_string && matches!(byte, b',' | b'[' | b'{'));
        if values > limits::JSON_VALUES {
            let message = tr!("file-too-many-values", count = limits::JSON_VALUES);
            return Err(Problem::error(message).on_line(line_and_column(text, offset)));
        }
    }
    Ok(())
}
