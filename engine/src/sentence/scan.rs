//! Walks the runs of words on a board, and every reading of each.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::grammar::{Parser, Places};
use super::language::Language;
use super::rule::Rule;
use super::spelling::{Reading, Run};
use crate::board::{Board, Slot};
use crate::lexicon::Lexicon;
use crate::limits::{self, Limit};
use crate::words::BuiltIn;
use crate::{Format, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Axis {
    Horizontal,
    Vertical,
}

/// Keeps its buffers, so that a scan of plain runs allocates nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scanner {
    parser: Parser,
    /// The words of a run, cell after cell.
    stacked: Vec<(Slot, Word)>,
    /// For each cell of the run, where its words end in `stacked`, and which of them this reading picks.
    choices: Vec<(usize, usize)>,
    reading: Reading,
    aged: Vec<(u32, Rule)>,
}

impl Scanner {
    /// Replaces `rules` with the given ones and the board's, in the order of the rule table. Some may be equal.
    pub fn collect(&mut self, board: &Board, language: Language, rules: &mut Vec<Rule>) -> Result<(), Limit> {
        rules.clear();
        rules.extend_from_slice(language.given);
        if language.lexicon.format >= Format::Two {
            return self.collect_by_age(board, language.lexicon, rules);
        }
        self.scan(board, language.lexicon, |rule, _, _, _| {
            rules.push(rule);
            if rules.len() > 2 * limits::RULES { merge_equal(rules) } else { Ok(()) }
        })?;
        if rules.len() > limits::RULES { merge_equal(rules) } else { Ok(()) }
    }

    /// Format 2 keeps a rule as often as it is spelled, and orders rules by the age of their sentence's first tile.
    fn collect_by_age(&mut self, board: &Board, lexicon: &Lexicon, rules: &mut Vec<Rule>) -> Result<(), Limit> {
        let mut aged = std::mem::take(&mut self.aged);
        self.scan(board, lexicon, |rule, places, reading, _| {
            aged.push((board[reading.tiles_of(places.sentence)[0]].age, rule));
            if rules.len() + aged.len() > limits::RULES { Err(Limit::Rules) } else { Ok(()) }
        })?;
        aged.sort_by_key(|(age, _)| *age);
        rules.extend(aged.drain(..).map(|(_, rule)| rule));
        self.aged = aged;
        Ok(())
    }

    /// Calls `found` for each rule of each reading: the rows', then the columns'.
    #[inline]
    pub(super) fn scan(
        &mut self,
        board: &Board,
        lexicon: &Lexicon,
        mut found: impl FnMut(Rule, Places, &Reading, Axis) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let grid = board.grid();
        // Shorter runs hold no sentence, and matter only if stacks could take them past format 1's limit.
        let shortest = if grid.has_word_stacks() && lexicon.format == Format::One { 1 } else { 3 };
        for (axis, stride) in [(Axis::Horizontal, 1), (Axis::Vertical, grid.stride())] {
            for first in grid.word_cells().filter(|&cell| !grid.has_word(cell - stride)) {
                let length = (1..).take_while(|n| grid.has_word(first + n * stride)).count() + 1;
                if length < shortest {
                    continue;
                }
                let readings = self.gather(board, (0..length).map(|n| first + n * stride));
                if lexicon.format >= Format::Two && (readings > 1 || !self.is_plain(board)) {
                    self.scan_with_care(board, lexicon, &mut |rule, places, reading| {
                        found(rule, places, reading, axis)
                    })?;
                    continue;
                }
                if readings > limits::READINGS {
                    return Err(Limit::Readings);
                }
                loop {
                    board.spend(length as u64);
                    self.parser.read(&self.reading.words, lexicon, |rule, places| {
                        board.spend(10 + rule.conditions.len() as u64);
                        found(rule, places, &self.reading, axis)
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

    /// The run has no letter, and no object that is WORD.
    fn is_plain(&self, board: &Board) -> bool {
        self.stacked.iter().all(|&(slot, word)| word.as_letter().is_none() && board[slot].kind.is_word())
    }

    /// Reads a run of format 2 that has stacks, letters or objects in it. A sentence of the very same tiles counts once,
    /// however many readings hold it, and no object can say that its own noun is WORD.
    #[inline(never)]
    fn scan_with_care(
        &mut self,
        board: &Board,
        lexicon: &Lexicon,
        found: &mut dyn FnMut(Rule, Places, &Reading) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let starts = [0].into_iter().chain(self.choices.iter().map(|choice| choice.0));
        let cells: Vec<_> = starts.zip(&self.choices).map(|(start, choice)| &self.stacked[start..choice.0]).collect();
        let mut seen = FxHashSet::default();
        Run::new(&cells, lexicon)?.for_each_reading(&mut self.reading, |reading| {
            board.spend(cells.len() as u64);
            let (mut sentence, mut is_new) = (0..0, false);
            self.parser.read(&reading.words, lexicon, |rule, places| {
                if sentence != places.sentence {
                    sentence = places.sentence.clone();
                    is_new = seen.insert(reading.tiles_of(sentence.clone()).to_vec());
                }
                board.spend(10 + sentence.len() as u64);
                let holds_itself_up = lexicon.built_in(rule.value) == Some(BuiltIn::Word)
                    && !(rule.subject_negated || rule.value_negated || rule.verb != BuiltIn::Is)
                    && reading.tiles_of(places.subject.clone()).last().is_some_and(|&tile| !board[tile].kind.is_word());
                if is_new && !holds_itself_up { found(rule, places, reading) } else { Ok(()) }
            })?;
            board.check_effort()
        })
    }

    /// Takes in a run, and sets up its first reading. Returns how many there are of one tile a cell.
    fn gather(&mut self, board: &Board, cells: impl Iterator<Item = usize>) -> usize {
        self.stacked.clear();
        self.choices.clear();
        self.reading.clear();
        let mut readings = 1usize;
        for cell in cells {
            let first = self.stacked.len();
            self.stacked.extend(board.in_cell(cell).filter_map(|slot| Some((slot, board[slot].read_as()?))));
            readings = readings.saturating_mul(self.stacked.len() - first);
            self.choices.push((self.stacked.len(), first));
            self.reading.tiles.push(self.stacked[first].0);
            self.reading.words.push(self.stacked[first].1);
        }
        readings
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
            (self.reading.tiles[cell], self.reading.words[cell]) = self.stacked[*pick];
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
