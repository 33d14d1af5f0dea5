//! Bytes as editors save them, to text.

use super::Problem;
use crate::limits;

/// Decodes UTF-8 or UTF-16, with or without a byte-order mark, and makes every line end in `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<String, Problem> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(Problem::error(format!("the file is over the limit of {} MB", limits::FILE_BYTES >> 20)));
    }
    let text = match bytes {
        [0xFF, 0xFE, 0, 0, ..] | [0, 0, 0xFE, 0xFF, ..] => Err(Problem::error("the file is UTF-32; save it as UTF-8")),
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    }?;
    let text = text.trim_start_matches('\u{FEFF}').trim_end_matches('\u{1A}');
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf8(bytes: &[u8]) -> Result<String, Problem> {
    String::from_utf8(bytes.to_vec()).map_err(|error| {
        let good = String::from_utf8_lossy(&bytes[..error.utf8_error().valid_up_to()]);
        Problem::error("this is not UTF-8 text; save the file with the UTF-8 encoding")
            .on_line(line_and_column(&good, good.len()))
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    let (pairs, rest) = bytes.as_chunks::<2>();
    let text = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<String, _>>();
    text.ok().filter(|_| rest.is_empty()).ok_or_else(|| Problem::error("the file is not text, or is damaged UTF-16"))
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
    let cause = match line.trim() {
        _ if text.trim().is_empty() => "; the file is empty".into(),
        line if line.starts_with("```") => "; this line is a Markdown fence: delete it, and the closing one".into(),
        line if line.starts_with("//") => "; this kind of file takes no `//` comment".into(),
        _ => line.chars().find_map(look_alike).map_or(String::new(), |cause| format!("; this line has {cause}")),
    };
    Problem::error(format!("{message}{cause}")).on_line(place)
}

/// The [`syntax_problem`] for JSON `text`.
pub fn json_problem(text: &str, error: &serde_json::Error) -> Problem {
    let message = error.to_string();
    let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    syntax_problem(text, message, (error.line().max(1) as u32, error.column().max(1) as u32))
}

fn look_alike(character: char) -> Option<&'static str> {
    match character {
        '“' | '”' | '„' | '‘' | '’' | '«' | '»' => Some("curly quotes: write straight ones (\")"),
        '\u{A0}' | '\u{202F}' | '\u{3000}' => Some("a no-break or wide space: write a plain one"),
        '\u{200B}' | '\u{FEFF}' => Some("an invisible character: delete it"),
        _ => None,
    }
}
