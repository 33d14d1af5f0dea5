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
}
