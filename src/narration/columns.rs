//! Text in columns, for a terminal, where a Japanese letter is as wide as two Latin ones.

use unicode_width::UnicodeWidthStr;

/// One tall stack should not pad every row of its column.
const WIDEST_COLUMN: usize = 40;

pub fn width(text: &str) -> usize {
    text.width()
}

/// With spaces after it, up to that width.
pub fn padded(text: &str, to: usize) -> String {
    format!("{text}{}", " ".repeat(to.saturating_sub(width(text))))
}

/// Cells in reading order, as lines of so many `columns`.
pub(super) fn aligned(cells: &[String], columns: usize) -> String {
    let columns = columns.max(1);
    let widest = |x: usize| cells.iter().skip(x).step_by(columns).map(|cell| width(cell)).max().unwrap_or(0);
    let widths = Vec::from_iter((0..columns).map(|x| widest(x).min(WIDEST_COLUMN)));
    let line = |row: &[String]| {
        let cells = Vec::from_iter(row.iter().zip(&widths).map(|(cell, &to)| padded(cell, to)));
        format!("{}\n", cells.join(" ").trim_end())
    };
    cells.chunks(columns).map(line).collect()
}
