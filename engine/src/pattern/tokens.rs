//! Splits the text of a pattern into names and symbols.

use miau_language::tr;

use super::fault::{Fault, FaultKind};
use crate::data::quoted;
use crate::limits;
use crate::words::fold;

/// A part of a pattern's text, in bytes.
pub type Span = std::ops::Range<usize>;

/// The longer ones first.
const SYMBOLS: [&str; 32] = [
    "...", "->", "+=", "-=", "<=", ">=", "==", "!=", ">>", "<<", "^^", "!!", "**", "[", "]", "|", "/", "+", "&", ";",
    ":", "(", ")", ",", "=", "<", ">", "^", "!", "*", "'", "#",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Token<'a> {
    /// Empty at the end of the pattern.
    pub text: &'a str,
    pub span: Span,
    /// A name, a keyword or a number.
    pub is_name: bool,
}

fn is_in_name(character: char) -> bool {
    character == '_' || !(character.is_whitespace() || character.is_control() || character.is_ascii_punctuation())
}

/// A hyphen belongs to a name only where more of the name follows.
fn name_length(text: &str) -> usize {
    let ends = |&(place, c): &(usize, char)| {
        !(is_in_name(c) || (c == '-' && place > 0 && text[place + 1..].starts_with(is_in_name)))
    };
    text.char_indices().find(ends).map_or(text.len(), |(place, _)| place)
}

/// The last token is the end. A comment runs from `--` to the end of its line.
pub(super) fn tokens(text: &str) -> Result<Vec<Token<'_>>, Fault> {
    if text.len() > limits::PASS_BYTES {
        return FaultKind::Limit.at(0, tr!("pattern-too-long", count = limits::PASS_BYTES));
    }
    let (mut tokens, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let start = text.len() - rest.len();
        if rest.starts_with("--") {
            rest = rest.trim_start_matches(|c| c != '\n').trim_start();
            continue;
        }
        // These pass for letters of a name, but are what a word processor makes of the symbols.
        let meant = match first {
            '→' => Some("->"),
            '…' => Some("..."),
            '‘' | '’' | '"' => Some("'"),
            '–' | '—' | '−' => Some("-"),
            _ => None,
        };
        let symbol = SYMBOLS.iter().find(|&symbol| rest.starts_with(symbol));
        let length = symbol.map_or_else(|| name_length(rest), |symbol| symbol.len());
        if length == 0 || meant.is_some() {
            let found = quoted(&first.to_string());
            let message = match meant {
                Some(meant) => tr!("pattern-look-alike", found, meant),
                None => tr!("pattern-bad-symbol", found),
            };
            return FaultKind::Syntax.at(start, message);
        }
        tokens.push(Token { text: &rest[..length], span: start..start + length, is_name: symbol.is_none() });
        rest = rest[length..].trim_start();
    }
    let end = text.trim_end().len();
    tokens.push(Token { text: "", span: end..end, is_name: false });
    Ok(tokens)
}

/// The pattern without its comments, and with one space between its parts.
pub(crate) fn without_layout(text: &str) -> String {
    Vec::from_iter(tokens(text).unwrap_or_default().iter().map(|token| token.text)).join(" ")
}

/// Whatever in a pattern could be the name of a word, folded.
pub fn names_in(text: &str) -> impl Iterator<Item = String> {
    tokens(text).unwrap_or_default().into_iter().filter(|token| token.is_name).map(|token| fold(token.text))
}
