//! Turns a board into its rule table, and remembers the latest few tables.

use std::sync::Arc;

use super::language::Language;
use super::rule::Rule;
use super::scan::Scanner;
use super::table::RuleTable;
use crate::board::Board;
use crate::limits::Limit;

/// A search meets the same few tables again and again.
const RECENT_TABLES: usize = 8;

#[derive(Clone, Debug, Default)]
pub(crate) struct Reader {
    scanner: Scanner,
    rules: Vec<Rule>,
    /// The latest first.
    recent: Vec<Arc<RuleTable>>,
}

impl Reader {
    /// The table that the board spells, unless that is `current`. `joined` is the latecomers that ALL includes.
    pub fn read(
        &mut self,
        board: &Board,
        language: Language,
        joined: u64,
        current: &RuleTable,
    ) -> Result<Option<Arc<RuleTable>>, Limit> {
        self.scanner.collect(board, language, &mut self.rules)?;
        let is_spelled = |table: &RuleTable| table.rules == self.rules && table.joined == joined;
        if is_spelled(current) {
            return Ok(None);
        }
        let table = match self.recent.iter().position(|table| is_spelled(table)) {
            Some(place) => self.recent.remove(place),
            None => Arc::new(RuleTable::new(self.rules.clone(), language, joined)?),
        };
        self.recent.truncate(RECENT_TABLES - 1);
        self.recent.insert(0, table.clone());
        Ok(Some(table))
    }
}
