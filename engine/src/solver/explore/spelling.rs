//! Picks a sentence that the words in reach could spell, and a place for it.

use super::tactics::{Errand, View};
use crate::random::Mulberry32;
use crate::words::{BuiltIn, Class};
use crate::{Dir, Property, Word};

/// A place in a sentence.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Noun,
    Verb,
    Value,
    /// WIN or YOU.
    Goal,
    Not,
    And,
    Prefix,
    Infix,
    Letter,
}

impl Part {
    pub const ALL: [Part; 9] = {
        use Part::*;
        [Noun, Verb, Value, Goal, Not, And, Prefix, Infix, Letter]
    };

    #[inline(always)]
    pub fn fits(self, word: Option<Word>) -> bool {
        let class = || word.and_then(Word::as_operator).map(|operator| operator.class());
        match self {
            Part::Noun => matches!(word, Some(Word::Noun(_))),
            Part::Verb => matches!(class(), Some(Class::Verb(_))),
            Part::Value => matches!(word, Some(Word::Noun(_) | Word::Property(_))),
            Part::Goal => matches!(word, Some(Word::Property(Property::WIN | Property::YOU))),
            Part::Not => word == Some(Word::Operator(BuiltIn::Not)),
            Part::And => class() == Some(Class::And),
            Part::Prefix => matches!(class(), Some(Class::Prefix | Class::Not)),
            Part::Infix => matches!(class(), Some(Class::Infix(_))),
            Part::Letter => class() == Some(Class::Letter),
        }
    }
}

/// The errands that make a line of words round one that stays where it is. `None` if the one that was drawn cannot be.
pub(super) fn choose_sentence(view: &View, dice: &mut Mulberry32) -> Option<Vec<Errand>> {
    use Part::*;
    let shapes: [(&[Part], usize); 9] = [
        (&[Noun, Verb, Value], 12),
        (&[Noun, Verb, Goal], 3),
        (&[Noun, Verb, Not, Value], 2),
        (&[Prefix, Noun, Verb, Value], 2),
        (&[Noun, Infix, Noun, Verb, Value], 2),
        (&[Noun, And, Noun, Verb, Value], 2),
        (&[Noun, Verb, Value, And, Value], 2),
        (&[Verb, Value], 1),
        (&[Letter, Letter], 3),
    ];
    let shape = dice.weighted(&shapes);
    shape.iter().all(|&part| view.fitting(part) != 0).then_some(())?;
    let (dir, place) = (dice.one_of([Dir::Right, Dir::Down]), dice.below(shape.len()));
    let anchors = view.fitting(shape[place]) & if dice.one_in(8) { u64::MAX } else { view.nearby };
    let anchor = view.choose(anchors, dice)?;
    let line = anchor.cell.ahead(dir.opposite(), place).ray(dir).take(shape.len());
    line.clone().all(|cell| view.unwalled.has(cell)).then_some(())?;
    let mut free = view.in_reach & !line.clone().fold(0, |pieces, cell| pieces | view.pieces_at(cell));
    let mut errands = Vec::new();
    for (cell, &part) in line.zip(shape).filter(|&(cell, _)| cell != anchor.cell) {
        if view.pieces_at(cell) & view.fitting(part) == 0 || dice.one_in(3) {
            let word = view.take(&mut free, view.fitting(part), dice)?;
            errands.insert(dice.below(errands.len() + 1), Errand::Bring(word.slot, cell));
        }
    }
    Some(errands)
}
