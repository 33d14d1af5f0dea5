//! Cuts the text of a map into rows and cells.

/// What parts the cells of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Any run of white space. An empty cell is written as a dot.
    Spaced,
    /// Each single tab, as a spreadsheet copies its cells. An empty cell is an empty text.
    Tabbed,
}

impl Layout {
    /// Tells cells that were copied from a spreadsheet from a map that was only indented or lined up with tabs.
    pub fn of(text: &str) -> Layout {
        let mut tabbed = Layout::Tabbed.rows(text).flat_map(|row| Layout::Tabbed.cells(row));
        if !text.contains('\t') || tabbed.any(|cell| cell.contains(char::is_whitespace)) {
            return Layout::Spaced;
        }
        let widths = || Layout::Spaced.rows(text).map(|row| Layout::Spaced.cells(row).count());
        let is_written_out = text.split_whitespace().any(|cell| cell == ".") && widths().min() == widths().max();
        if is_written_out { Layout::Spaced } else { Layout::Tabbed }
    }

    /// The rows, without the blank lines round them.
    pub fn rows(self, text: &str) -> impl Iterator<Item = &str> {
        text.trim_matches(|c: char| c.is_whitespace() && (self, c) != (Layout::Tabbed, '\t')).lines()
    }

    pub fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        let parts = move |c: char| if self == Layout::Tabbed { c == '\t' } else { c.is_whitespace() };
        row.split(parts).map(str::trim).filter(move |cell| self == Layout::Tabbed || !cell.is_empty())
    }
}
