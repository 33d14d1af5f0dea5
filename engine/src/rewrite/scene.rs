//! A board as pattern rules see it.

use std::ops::ControlFlow;

use super::compiled::{Numbers, Patterns};
use crate::board::{Board, PropertyKey, Slot, SlotMap};
use crate::pattern::syntax::Mover;
use crate::record::MoveCause;
use crate::words::{BuiltIn, Invented};
use crate::{Dir, Noun, Properties, Property, Word};

/// Where a thing is going, or has gone, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heads {
    pub dir: Dir,
    pub cause: MoveCause,
    /// It goes on until it is blocked.
    pub slides: bool,
}

impl Heads {
    pub fn new(dir: Dir, cause: MoveCause) -> Heads {
        Heads { dir, cause, slides: false }
    }

    pub(super) fn mover(self) -> Mover {
        match self.cause {
            MoveCause::You | MoveCause::Move => Mover::Own,
            MoveCause::Push => Mover::Push,
            MoveCause::Pull => Mover::Pull,
            MoveCause::Shift => Mover::Shift,
            MoveCause::Swap => Mover::Swap,
            _ => Mover::Rule,
        }
    }
}

/// The things that an arrow on the left can find.
pub(crate) type Arrows = SlotMap<Heads>;

/// What Y stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Value {
    pub word: Word,
    pub is_negated: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Scene<'a> {
    pub board: &'a Board,
    pub patterns: &'a Patterns,
    pub numbers: &'a Numbers,
    pub arrows: &'a Arrows,
    /// The way that the player moves; `None` for a wait.
    pub input: Option<Dir>,
    pub gravity: Dir,
    /// Adds the nouns that a verb gives an entity.
    pub values: &'a dyn Fn(Slot, Invented, &mut Vec<Noun>),
    /// Says whether an entity has any of some properties, where the board's own word for it does not count.
    pub has_any: Option<&'a dyn Fn(Slot, Properties) -> bool>,
}

/// The things among which all that fit a term are.
#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Arrows,
    One(Slot),
    Holders(Property),
    Noun(Noun),
    Everything,
}

impl<'a> Scene<'a> {
    /// The scene of a mod's condition, which sees only the properties that `has_any` tells of.
    pub fn of_condition(
        board: &'a Board,
        patterns: &'a Patterns,
        numbers: &'a Numbers,
        gravity: Dir,
        has_any: &'a dyn Fn(Slot, Properties) -> bool,
    ) -> Scene<'a> {
        static NO_ARROWS: Arrows = Arrows::EMPTY;
        let (arrows, has_any) = (&NO_ARROWS, Some(has_any));
        Scene { board, patterns, numbers, arrows, input: None, gravity, values: &|_, _, _| {}, has_any }
    }

    #[inline(always)]
    pub(super) fn is(&self, slot: Slot, property: impl PropertyKey) -> bool {
        match self.has_any {
            None => self.board.is(slot, property),
            Some(has_any) => has_any(slot, property.as_set(self.board)),
        }
    }

    #[inline(always)]
    pub(super) fn is_solid(&self, slot: Slot) -> bool {
        self.is(slot, Properties::of(&[Property::STOP, Property::PUSH]).with(BuiltIn::Pull.as_set(self.board)))
    }

    #[inline]
    pub(super) fn has_value(&self, slot: Slot, Value { word, is_negated }: Value) -> bool {
        let noun = self.board[slot].kind.noun();
        match word {
            Word::Noun(named) if is_negated => noun != named && noun.is_ordinary(),
            Word::Noun(named) => noun == named,
            Word::Property(property) => self.is(slot, property) != is_negated,
            _ => false,
        }
    }

    /// No more things than this come from the source.
    #[inline]
    pub(super) fn size_of(&self, source: Source) -> usize {
        match source {
            Source::Arrows => self.arrows.most(),
            Source::One(_) => 1,
            Source::Holders(property) if self.has_any.is_none() => self.board.holder_count(property) as usize,
            Source::Noun(Noun::EMPTY) => 0,
            Source::Noun(noun) => self.board.count_of(noun) as usize,
            _ => self.board.living(),
        }
    }

    /// Visits the living things of a source, in no fixed order, and perhaps others too.
    #[inline]
    pub(super) fn visit(&self, source: Source, visit: &mut dyn FnMut(Slot) -> ControlFlow<()>) -> ControlFlow<()> {
        let board = self.board;
        let is_alive = |slot: &Slot| board[*slot].alive;
        match source {
            Source::Arrows => self.arrows.iter().map(|(slot, _)| slot).filter(is_alive).try_for_each(visit),
            Source::One(slot) => Some(slot).filter(is_alive).into_iter().try_for_each(visit),
            Source::Holders(property) if self.has_any.is_none() => {
                board.spend_on_walk(64);
                board.holders(property).try_for_each(visit)
            }
            Source::Noun(noun) => {
                let Patterns { originals, first_nouns, .. } = self.patterns;
                let changed = board.edited().filter(|slot| first_nouns[slot.index()] != noun);
                let all = originals[noun.index()].iter().copied().chain(changed).chain(board.made_slots());
                board.spend_on_walk(16);
                all.filter(|slot| is_alive(slot) && board[*slot].kind.noun() == noun).try_for_each(visit)
            }
            _ => {
                board.spend_on_walk(4);
                board.slots().try_for_each(visit)
            }
        }
    }
}
