//! The line of a file on which a fault is, for showing with a caret under the very character.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::problem::is_invisible;

/// Characters of a line that are kept, at most.
const WIDEST: usize = 100;

/// A line, cut in two just before the character that is at fault. It has no tabs or unseen characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Excerpt {
    /// `None` for a text that no file spells out, because a program made it.
    pub line: Option<u32>,
    pub before: String,
    pub rest: String,
}

impl Excerpt {
    /// The line of `text` that has the byte at `offset`.
    pub fn new(text: &str, offset: usize, line: Option<u32>) -> Excerpt {
        let (before, rest) = text.split_at(text.floor_char_boundary(offset));
        let shown = |part: &str| -> String {
            let visible = |c: char| match c {
                '\t' => ' ',
                _ if c.is_control() || is_invisible(c) => char::REPLACEMENT_CHARACTER,
                _ => c,
            };
            part.chars().map(visible).collect()
        };
        let before = shown(before.rsplit('\n').next().unwrap_or_default().trim_start());
        Excerpt { line, before, rest: shown(rest.lines().next().unwrap_or_default().trim_end()) }.fitted(WIDEST)
    }

    /// The part round the fault that has at most `width` characters, with an ellipsis where something is left out.
    pub fn fitted(&self, width: usize) -> Excerpt {
        let (width, before, rest) = (width.max(8), self.before.chars().count(), self.rest.chars().count());
        let room_before = width - rest.clamp(1, width / 3);
        let room_after = width - before.min(room_before);
        Excerpt {
            line: self.line,
            before: match before > room_before {
                true => std::iter::once('…').chain(self.before.chars().skip(before + 1 - room_before)).collect(),
                false => self.before.clone(),
            },
            rest: match rest > room_after {
                true => self.rest.chars().take(room_after - 1).chain(['…']).collect(),
                false => self.rest.clone(),
            },
        }
    }

    /// What goes before the line, such as `  12 | `.
    pub fn margin(&self) -> String {
        format!("{:>4} | ", self.line.map_or(String::new(), |line| line.to_string()))
    }
}

/// Two lines for a terminal.
impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let margin = self.margin();
        writeln!(f, "{margin}{}{}", self.before, self.rest)?;
        write!(f, "{:>left$}{:indent$}^", "| ", "", left = margin.len(), indent = self.before.width())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caret_allows_for_wide_characters_and_tabs() {
        let text = "first\n\t猫 =\t\"[🦉 ?]\"  \nlast";
        let excerpt = Excerpt::new(text, text.find('?').unwrap(), Some(2));
        assert_eq!(excerpt.to_string(), "   2 | 猫 = \"[🦉 ?]\"\n     |           ^");
    }

    #[test]
    fn a_long_line_keeps_what_is_round_the_fault() {
        let text = format!("{}!{}", "a".repeat(500), "b".repeat(500));
        let parts = |offset| {
            let Excerpt { before, rest, .. } = Excerpt::new(&text, offset, None).fitted(9);
            format!("{before}^{rest}")
        };
        assert_eq!([parts(0), parts(500), parts(text.len())], ["^aaaaaaaa…", "…aaaaa^!b…", "…bbbbbbb^"]);
    }
}
