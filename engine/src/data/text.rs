//! Bytes as editors save them, to text.

use miau_language::tr;

use super::problem::{Problem, is_invisible};
use crate::limits;

/// Decodes UTF-8, or UTF-16 that has a byte-order mark, and makes every line end in `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Problem::error(tr!("file-too-large", megabytes = limits::FILE_BYTES >> 20)));
    }
    #[cfg(not(target_family = "wasm"))]
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // An exported site holds only UTF-8, and encoding_rs would add over 100 kB of tables to its download.
    #[cfg(target_family = "wasm")]
    let (text, is_malformed) = (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err());
    if let Some(offset) = text.find(|c| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER)) {
        let problem = Problem::error(tr!("file-not-utf8"));
        return Err(problem.on_line(line_and_column(&text, offset)));
    }
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// The line and column, both from 1, of a byte offset.
pub fn line_and_column(text: &str, offset: usize) -> (u32, u32) {
    let before = &text[..text.floor_char_boundary(offset)];
    let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
    (before.matches('\n').count() as u32 + 1, before[line_start..].chars().count() as u32 + 1)
}

/// A syntax error at a line and column. Where something on that line is the likely cause, it is named.
pub fn syntax_problem(text: &str, message: &str, place: (u32, u32)) -> Problem {
    let line = text.lines().nth((place.0 as usize).saturating_sub(1)).unwrap_or_default();
    Problem::error(match line.trim() {
        _ if text.trim().is_empty() => tr!("syntax-empty", message),
        line if line.starts_with("```") => tr!("syntax-fence", message),
        line if line.starts_with("//") => tr!("syntax-comment", message),
        _ => line.chars().find_map(|character| look_alike(character, message)).unwrap_or_else(|| message.into()),
    })
    .on_line(place)
}

/// The [`syntax_problem`] for JSON `text`.
pub fn json_problem(text: &str, error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    syntax_problem(text, message, (error.line().max(1) as u32, error.column().max(1) as u32))
}

/// The message with advice, if this character passes for another or for none.
fn look_alike(character: char, message: &str) -> Option<String> {
    match character {
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => Some(tr!("syntax-quotes", message)),
        '\u{A0}' | '\u{202F}' | '\u{3000}' => Some(tr!("syntax-space", message)),
        _ if is_invisible(character) => Some(tr!("syntax-invisible", message)),
        _ => None,
    }
}
