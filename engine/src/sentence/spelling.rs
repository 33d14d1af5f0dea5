//! The readings of a run that has letter tiles in it.
//!
//! Whole words and spelled ones are tokens, each as wide as its tiles. A reading is a chain of tokens that cannot be
//! made longer at either end.

use std::ops::Range;

use crate::Word;
use crate::board::Slot;
use crate::lexicon::Lexicon;
use crate::limits::{self, Limit};
use crate::words::{BuiltIn, Note};

/// One choice of words along a run.
#[derive(Clone, Debug, Default)]
pub(super) struct Reading {
    pub words: Vec<Word>,
    pub tiles: Vec<Slot>,
    /// Where each word's tiles end. Empty while each word is one tile.
    ends: Vec<usize>,
}

impl Reading {
    pub fn clear(&mut self) {
        self.words.clear();
        self.tiles.clear();
        self.ends.clear();
    }

    /// The tiles of the words at these places.
    #[inline]
    pub fn tiles_of(&self, words: Range<usize>) -> &[Slot] {
        let before = |word: usize| if self.ends.is_empty() || word == 0 { word } else { self.ends[word - 1] };
        &self.tiles[before(words.start)..before(words.end)]
    }
}

struct Token {
    word: Word,
    /// One in each cell from the token's first.
    tiles: Vec<Slot>,
}

/// A run, as the tiles of each of its cells.
pub(super) struct Run<'a> {
    cells: &'a [&'a [(Slot, Word)]],
    lexicon: &'a Lexicon,
    /// By the cell that they begin in.
    tokens: Vec<Vec<Token>>,
    /// Counts down the work that one run may take.
    steps_left: usize,
}

impl<'a> Run<'a> {
    pub fn new(cells: &'a [&'a [(Slot, Word)]], lexicon: &'a Lexicon) -> Result<Run<'a>, Limit> {
        let mut run = Run { cells, lexicon, tokens: Vec::new(), steps_left: 16 * limits::READINGS };
        let mut follows_play = false;
        for (first, tiles) in cells.iter().enumerate() {
            let whole = tiles.iter().filter(|(_, word)| word.as_letter().is_none());
            let mut tokens: Vec<Token> = whole.map(|&(tile, word)| Token { word, tiles: vec![tile] }).collect();
            run.spell(first, &mut String::new(), &mut Vec::new(), &mut tokens)?;
            if follows_play {
                tokens.extend(tiles.iter().filter_map(|&tile| run.note(first, tile)));
            }
            follows_play |= tokens.iter().any(|token| token.word == Word::Operator(BuiltIn::Play));
            run.tokens.push(tokens);
        }
        Ok(run)
    }

    /// Adds the words that `text`, which `tiles` spell, becomes with more letters from `cell` on.
    fn spell(
        &mut self,
        cell: usize,
        text: &mut String,
        tiles: &mut Vec<Slot>,
        into: &mut Vec<Token>,
    ) -> Result<(), Limit> {
        for &(tile, word) in self.cells.get(cell).copied().unwrap_or_default() {
            let Some(letter) = word.as_letter() else { continue };
            self.steps_left = self.steps_left.checked_sub(1).ok_or(Limit::Readings)?;
            text.push_str(letter.name());
            tiles.push(tile);
            let spellable = &self.lexicon.spellable;
            let nearest = spellable.get(spellable.partition_point(|(name, _)| **name < **text));
            if let Some((name, word)) = nearest.filter(|(name, _)| name.starts_with(&**text)) {
                if **name == **text && tiles.len() >= 2 {
                    into.push(Token { word: *word, tiles: tiles.clone() });
                }
                self.spell(cell + 1, text, tiles, into)?;
            }
            text.truncate(text.len() - letter.name().len());
            tiles.pop();
        }
        Ok(())
    }

    fn note(&self, cell: usize, first: (Slot, Word)) -> Option<Token> {
        let rest = self.cells[cell + 1..].iter().map(|tiles| tiles[0]);
        let letters = || [first].into_iter().chain(rest.clone());
        let (note, width) = Note::spelled_by(letters().map_while(|(_, word)| word.as_letter()))?;
        Some(Token { word: Word::Note(note), tiles: letters().take(width).map(|(tile, _)| tile).collect() })
    }

    pub fn for_each_reading(
        &self,
        reading: &mut Reading,
        mut read: impl FnMut(&Reading) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let mut is_reached = vec![false; self.cells.len() + 1];
        let mut readings = 0;
        let mut counted = |reading: &Reading| {
            readings += 1;
            if readings > limits::READINGS { Err(Limit::Readings) } else { read(reading) }
        };
        for (cell, tokens) in self.tokens.iter().enumerate().filter(|(_, tokens)| !tokens.is_empty()) {
            tokens.iter().for_each(|token| is_reached[cell + token.tiles.len()] = true);
            if !is_reached[cell] {
                reading.clear();
                self.extend(cell, reading, &mut counted)?;
            }
        }
        Ok(())
    }

    fn extend(
        &self,
        cell: usize,
        reading: &mut Reading,
        read: &mut dyn FnMut(&Reading) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let Some(tokens) = self.tokens.get(cell).filter(|tokens| !tokens.is_empty()) else { return read(reading) };
        for token in tokens {
            reading.words.push(token.word);
            reading.tiles.extend(&token.tiles);
            reading.ends.push(reading.tiles.len());
            self.extend(cell + token.tiles.len(), reading, read)?;
            reading.words.pop();
            reading.ends.pop();
            reading.tiles.truncate(reading.tiles.len() - token.tiles.len());
        }
        Ok(())
    }
}
