//! Finds the entities that a selector means.

use std::ops::ControlFlow;

use super::compiled::{Compiled, Select};
use crate::board::{Board, Slot};
use crate::geometry::AROUND;
use crate::reaction::Reach;
use crate::{Dir, Pos, Properties};

/// What `self` and `other` are in one firing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Match {
    pub subject: Option<Slot>,
    pub other: Option<Slot>,
}

impl Match {
    pub fn of(subject: Slot) -> Match {
        Match { subject: Some(subject), other: None }
    }
}

/// Evaluates selectors on a board for one match.
#[derive(Clone, Copy)]
pub(crate) struct Finder<'a> {
    pub board: &'a Board,
    pub found: Match,
}

impl Finder<'_> {
    /// Whether an entity with these properties matches. They are passed in because the board forgets a dead one's.
    #[inline]
    pub fn fits(self, select: &Select, slot: Slot, properties: Properties) -> bool {
        match select {
            Select::Any => true,
            Select::Noun(noun) => self.board[slot].kind.noun() == *noun,
            Select::Property(property) => properties.has(*property),
            Select::Labelled(labelled) => slot == *labelled,
            Select::Subject => Some(slot) == self.found.subject,
            Select::Other => Some(slot) == self.found.other,
            Select::Filter { is, not, at } => self.passes(is, not, *at, slot, properties),
        }
    }

    fn passes(self, is: &Select, not: &[Select], at: Option<Reach>, slot: Slot, properties: Properties) -> bool {
        let is_within =
            |reach| Some(slot) != self.found.subject && self.cells(reach).any(|cell| cell == self.board[slot].pos);
        self.board.spend(not.len() as u64);
        self.fits(is, slot, properties)
            && !not.iter().any(|not| self.fits(not, slot, properties))
            && at.is_none_or(is_within)
    }

    fn cells(self, reach: Reach) -> impl Iterator<Item = Pos> {
        const ADJACENT: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        let subject = self.found.subject.map(|slot| &self.board[slot]);
        let offsets: &[(i32, i32)] = match reach {
            Reach::Here => &[(0, 0)],
            Reach::Ahead => std::slice::from_ref(&ADJACENT[subject.map_or(Dir::Up, |subject| subject.facing) as usize]),
            Reach::Adjacent => &ADJACENT,
            Reach::Around => &AROUND,
        };
        offsets.iter().filter_map(move |&offset| self.board.size.shift(subject?.pos, offset))
    }

    /// Visits the living matches, in no fixed order, looking no further than the selector requires.
    fn visit(self, select: &Select, visit: &mut dyn FnMut(Slot) -> ControlFlow<()>) -> ControlFlow<()> {
        let board = self.board;
        let mut if_fitting = |slot: Slot| {
            board.spend(1);
            if self.fits(select, slot, board.properties(slot)) { visit(slot) } else { ControlFlow::Continue(()) }
        };
        let mut if_alive =
            |slot: Option<Slot>| slot.into_iter().filter(|&slot| board[slot].alive).try_for_each(&mut if_fitting);
        match select {
            Select::Labelled(slot) => if_alive(Some(*slot)),
            Select::Subject => if_alive(self.found.subject),
            Select::Other => if_alive(self.found.other),
            Select::Property(property) => {
                board.spend_on_walk(64);
                board.holders(*property).try_for_each(if_fitting)
            }
            Select::Filter { at: Some(reach), .. } => {
                self.cells(*reach).flat_map(|cell| board.at(cell)).try_for_each(if_fitting)
            }
            Select::Filter { is, .. } => self.visit(is, &mut if_fitting),
            Select::Any => {
                board.spend_on_walk(4);
                board.slots().try_for_each(if_fitting)
            }
            Select::Noun(noun) => {
                board.spend_on_walk(4);
                board.slots().filter(|&slot| board[slot].kind.noun() == *noun).try_for_each(visit)
            }
        }
    }

    pub fn for_each(self, select: &Select, mut act: impl FnMut(Slot)) {
        let _ = self.visit(select, &mut |slot| {
            act(slot);
            ControlFlow::Continue(())
        });
    }

    /// Replaces `slots` with the living matches, by id.
    pub fn gather(self, select: &Select, slots: &mut Vec<Slot>) {
        slots.clear();
        self.for_each(select, |slot| slots.push(slot));
        slots.sort_unstable();
    }

    /// Whether the rule's `some` and `none` hold.
    pub fn allows(self, rule: &Compiled) -> bool {
        let exists = |select| self.visit(select, &mut |_| ControlFlow::Break(())).is_break();
        rule.some.iter().all(exists) && !rule.none.iter().any(exists)
    }
}

impl Compiled {
    /// Visits each entity that matches `object`; without an object, it visits once.
    pub fn for_each_subject(&self, board: &Board, mut visit: impl FnMut(Match)) {
        match &self.object {
            Some(object) => Finder { board, found: Match::default() }.for_each(object, |slot| visit(Match::of(slot))),
            None => visit(Match::default()),
        }
    }
}
