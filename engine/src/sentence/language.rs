//! What reading a level's sentences needs to know of that level.

use super::rule::Rule;
use crate::Noun;
use crate::lexicon::Lexicon;

#[derive(Clone, Copy)]
pub(crate) struct Language<'a> {
    pub lexicon: &'a Lexicon,
    /// The rules that hold with no words on the board.
    pub given: &'a [Rule],
    /// What ALL stands for, in ascending order.
    pub all: &'a [Noun],
    /// The nouns that can join ALL later. There are at most 64, so a set of them is a number.
    pub latecomers: &'a [Noun],
}

impl Language<'_> {
    /// What ALL stands for once these latecomers have joined it.
    pub fn all_with(&self, joined: u64) -> Vec<Noun> {
        let mut all = self.all.to_vec();
        all.extend(crate::words::set_bits(joined).map(|place| self.latecomers[place]));
        all.sort_unstable();
        all
    }

    /// The set of this latecomer alone, which is empty for any other noun.
    pub fn latecomer(&self, noun: Noun) -> u64 {
        self.latecomers.iter().position(|&each| each == noun).map_or(0, |place| 1 << place)
    }
}
