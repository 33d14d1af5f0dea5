//! Two boards next to each other, as text for a terminal.

use std::fmt;
use std::ops::Range;

use miau_engine::Pos;
use miau_language::tr;
use unicode_width::UnicodeWidthStr;

use super::board::{Board, Comparison, shortened};

/// What one board may take of a terminal. Of a larger one, the part round the first difference is shown.
const WIDEST: usize = 52;
const TALLEST: usize = 20;
const WIDEST_CELL: usize = 24;
const GAP: &str = "  |  ";

fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Grows a range from `centre` to both sides in turn, within `0..length`, for as long as it `fits`.
fn around(centre: usize, length: usize, fits: impl Fn(Range<usize>) -> bool) -> Range<usize> {
    let mut range = centre..centre + 1;
    loop {
        let before = range.clone();
        range.end += usize::from(range.end < length && fits(range.start..range.end + 1));
        range.start -= usize::from(range.start > 0 && fits(range.start - 1..range.end));
        if range == before {
            return range;
        }
    }
}

/// The expected board on the left and the actual one on the right, with carets under the cells that differ.
impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let boards = [&self.expected, &self.actual];
        let width = usize::from(self.expected.size.width.max(self.actual.size.width));
        let height = usize::from(self.expected.size.height.max(self.actual.size.height));
        let at = |x: usize, y: usize| Pos::new(x as u8, y as u8);
        let text = |board: &Board, x, y| board.cell(at(x, y)).map_or(String::new(), |it| shortened(it, WIDEST_CELL));

        let first = self.differing.first().copied().unwrap_or_default();
        let rows = around(first.y.into(), height, |rows| rows.len() <= TALLEST);
        let column_width = |x: usize| {
            let cells = rows.clone().flat_map(|y| boards.map(|board| text(board, x, y).width()));
            cells.fold(x.to_string().len(), usize::max)
        };
        let widths: Vec<usize> = (0..width).map(column_width).collect();
        let span = |columns: Range<usize>| widths[columns].iter().map(|width| width + 1).sum::<usize>() - 1;
        let columns = around(first.x.into(), width, |columns| span(columns) <= WIDEST);

        let side = |cell: &dyn Fn(usize) -> String| {
            columns.clone().map(|x| padded(&cell(x), widths[x])).collect::<Vec<_>>().join(" ")
        };
        let headings = [tr!("test-board-expected"), tr!("test-board-actual")];
        let left_width = span(columns.clone()).max(headings[0].width());
        let mut line = |label: &str, [left, right]: [String; 2]| {
            writeln!(f, "{}", format!("{label:>3}  {}{GAP}{right}", padded(&left, left_width)).trim_end())
        };
        line("", headings)?;
        line("", boards.map(|_| side(&|x| x.to_string())))?;
        for y in rows.clone() {
            line(&y.to_string(), boards.map(|board| side(&|x| text(board, x, y))))?;
            let differs = |x| self.differing.binary_search(&at(x, y)).is_ok();
            let carets = |board, x| "^".repeat(if differs(x) { text(board, x, y).width() } else { 0 });
            if columns.clone().any(differs) {
                line("", boards.map(|board| side(&|x| carets(board, x))))?;
            }
        }
        if (columns.len(), rows.len()) != (width, height) {
            writeln!(f, "     {}", tr!("test-board-part", width, height))?;
        }
        Ok(())
    }
}
