//! The pulses that the player has seen since they last died. An author is shown every firing instead.

use std::collections::VecDeque;

use miau_engine::{Game, TurnRecord};
use miau_language::tr;

use crate::narration;

const LINES_A_TURN: usize = 40;
/// Earlier lives are kept as well, because an undo can go back into them.
const ENTRIES_KEPT: usize = 4096;

#[derive(PartialEq)]
enum Entry {
    Line(String),
    Death,
}

#[derive(Default)]
pub(super) struct LifeLog {
    /// Each with the number of its move.
    entries: VecDeque<(usize, Entry)>,
}

impl LifeLog {
    /// Takes in the record of the command that `game` has just accepted.
    pub fn write(&mut self, game: &Game, record: &TurnRecord, is_for_author: bool) {
        let turn = game.inputs().len();
        self.entries.truncate(self.entries.partition_point(|entry| entry.0 <= turn));
        self.entries.extend(record.died.then_some((turn, Entry::Death)));
        let is_shown = |seq: u32| is_for_author || record.respawn_seq.is_none_or(|respawn| seq >= respawn);
        let firings = record.reactions.iter().filter(|firing| firing.hidden_rule.is_some() && is_shown(firing.seq));
        for firing in firings.take(LINES_A_TURN) {
            let line = match (&firing.tell, is_for_author) {
                (Some(_), true) => tr!("life-log-fired", rule = firing.rule),
                (None, true) => tr!("life-log-fired-idly", rule = firing.rule),
                (Some(tell), false) => narration::pulse(tell),
                (None, false) => continue,
            };
            let entry = (turn, Entry::Line(line));
            if self.entries.back() != Some(&entry) {
                self.entries.push_back(entry);
            }
        }
        self.entries.drain(..self.entries.len().saturating_sub(ENTRIES_KEPT));
    }

    /// Each line with the number of its move, the latest first.
    pub fn this_life(&self) -> impl Iterator<Item = (usize, &str)> {
        self.entries.iter().rev().map_while(|(turn, entry)| match entry {
            Entry::Line(line) => Some((*turn, line.as_str())),
            Entry::Death => None,
        })
    }
}
