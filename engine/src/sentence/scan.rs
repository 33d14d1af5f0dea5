//! Walks the runs of words on a board, and every reading of each.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::grammar::{Parser, Places};
use super::rule::Rule;
use crate::Word;
use crate::board::{Board, Slot};
use crate::limits::{self, Limit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    Horizontal,
    Vertical,
}

/// Keeps its buffers, so that a scan allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scanner {
    parser: Parser,
    /// The words of a run, cell after cell.
    stacked: Vec<(Slot, Word)>,
    /// For each cell of the run, where its words end in `stacked`, and which of them this reading picks.
    choices: Vec<(usize, usize)>,
    slots: Vec<Slot>,
    reading: Vec<Word>,
}

impl Scanner {
    /// Replaces `rules` with the given ones and the board's, in the order of the rule table. Some may be equal.
    pub fn collect(&mut self, board: &Board, given: &[Rule], rules: &mut Vec<Rule>) -> Result<(), Limit> {
        rules.clear();
        rules.extend_from_slice(given);
        self.scan(board, |rule, _, _, _| {
            rules.push(rule);
            if rules.len() > 2 * limits::RULES { merge_equal(rules) } else { Ok(()) }
        })?;
        if rules.len() > limits::RULES { merge_equal(rules) } else { Ok(()) }
    }

    /// Calls `found` for each rule of each reading: the rows', then the columns'. The slots are the reading's.
    #[inline]
    pub(super) fn scan(
        &mut self,
        board: &Board,
        mut found: impl FnMut(Rule, Places, &[Slot], Axis) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let grid = board.grid();
        // Shorter runs hold no sentence, and matter only if stacks could take them past the limit.
        let shortest = if grid.has_word_stacks() { 1 } else { 3 };
        for (axis, stride) in [(Axis::Horizontal, 1), (Axis::Vertical, grid.stride())] {
            for first in grid.word_cells().filter(|&cell| !grid.has_word(cell - stride)) {
                let length = (1..).take_while(|n| grid.has_word(first + n * stride)).count() + 1;
                if length < shortest {
                    continue;
                }
                self.gather(board, (0..length).map(|n| first + n * stride))?;
                loop {
                    board.spend(length as u64);
                    self.parser.read(&self.reading, |rule, places| {
                        board.spend(10 + rule.conditions.len() as u64);
                        found(rule, places, &self.slots, axis)
                    })?;
                    board.check_effort()?;
                    if !self.next_reading() {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    /// Takes in a run, and sets up its first reading.
    fn gather(&mut self, board: &Board, cells: impl Iterator<Item = usize>) -> Result<(), Limit> {
        self.stacked.clear();
        self.choices.clear();
        self.slots.clear();
        self.reading.clear();
        let mut readings = 1;
        for cell in cells {
            let first = self.stacked.len();
            self.stacked.extend(board.in_cell(cell).filter_map(|slot| Some((slot, board[slot].kind.as_word()?))));
            readings *= self.stacked.len() - first;
            if readings > limits::READINGS {
                return Err(Limit::Readings);
            }
            self.choices.push((self.stacked.len(), first));
            self.slots.push(self.stacked[first].0);
            self.reading.push(self.stacked[first].1);
        }
        Ok(())
    }

    /// Counts on like an odometer, the last cell fastest. False once every reading has been seen.
    fn next_reading(&mut self) -> bool {
        if self.stacked.len() == self.choices.len() {
            return false;
        }
        for cell in (0..self.choices.len()).rev() {
            let first = cell.checked_sub(1).map_or(0, |before| self.choices[before].0);
            let (end, pick) = &mut self.choices[cell];
            *pick = if *pick + 1 == *end { first } else { *pick + 1 };
            (self.slots[cell], self.reading[cell]) = self.stacked[*pick];
            if *pick != first {
                return true;
            }
        }
        false
    }
}

#[cold]
fn merge_equal(rules: &mut Vec<Rule>) -> Result<(), Limit> {
    let mut seen = FxHashSet::default();
    rules.retain(|rule| seen.insert(rule.clone()));
    if rules.len() > limits::RULES { Err(Limit::Rules) } else { Ok(()) }
}
