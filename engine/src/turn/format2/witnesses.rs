//! Matches a condition's arguments with the things that bear them out.

use std::ops::ControlFlow;

use crate::board::Board;
use crate::sentence::{Clauses, Condition};
use crate::{Noun, Word};

/// A witness is the noun that covers it, or EMPTY for an empty cell. This one is a cell that is off the board.
pub(super) const OFF_THE_BOARD: Noun = Noun::ALL;

pub(super) type Visit<'v> = &'v mut dyn FnMut(Noun) -> ControlFlow<()>;

/// What one witness must be.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Wanted {
    Is(Noun),
    IsNot(Noun),
}

impl Wanted {
    fn fits(self, witness: Noun, clauses: &Clauses) -> bool {
        match self {
            Wanted::Is(noun) => witness == noun,
            Wanted::IsNot(Noun::EMPTY) => witness != Noun::EMPTY,
            Wanted::IsNot(noun) => {
                let is_member = noun.group().is_some_and(|group| clauses.members[group].contains(&witness));
                witness.has_objects() && witness != noun && !is_member
            }
        }
    }

    fn count_on(self, board: &Board, own: Option<Noun>, clauses: &Clauses) -> u32 {
        let count = match self {
            Wanted::Is(noun) => board.count_of(noun),
            Wanted::IsNot(_) => {
                board.nouns().filter(|&noun| self.fits(noun, clauses)).map(|noun| board.count_of(noun)).sum()
            }
        };
        count.saturating_sub(own.is_some_and(|own| self.fits(own, clauses)).into())
    }
}

/// One entry for each witness that the arguments need, plain nouns first. `None` if they name a group with no members.
fn wanted_by(arguments: &[Condition], clauses: &Clauses) -> Option<Vec<Wanted>> {
    let mut wanted = Vec::new();
    for argument in arguments {
        let Some(Word::Noun(noun)) = argument.argument else { continue };
        match (noun, noun.group(), argument.argument_negated) {
            (Noun::ALL, _, false) => wanted.extend(clauses.all.iter().copied().map(Wanted::Is)),
            (Noun::ALL, _, true) => wanted.extend([Noun::TEXT, Noun::EMPTY].map(Wanted::Is)),
            (_, Some(group), false) if clauses.members[group].is_empty() => return None,
            (_, Some(group), false) => wanted.extend(clauses.members[group].iter().copied().map(Wanted::Is)),
            (_, _, false) => wanted.push(Wanted::Is(noun)),
            (_, _, true) => wanted.push(Wanted::IsNot(noun)),
        }
    }
    wanted.sort_unstable();
    Some(wanted)
}

/// The one noun that most conditions ask for.
#[inline]
pub(super) fn only_noun(arguments: &[Condition]) -> Option<Noun> {
    let [Condition { argument: Some(Word::Noun(noun)), argument_negated: false, .. }] = *arguments else { return None };
    (noun.is_ordinary() || noun == Noun::TEXT || noun == Noun::EMPTY).then_some(noun)
}

/// Whether each argument finds a witness of its own among those that `survey` visits.
pub(super) fn are_borne_out(
    arguments: &[Condition],
    clauses: &Clauses,
    survey: impl FnOnce(Visit) -> ControlFlow<()>,
) -> bool {
    if let Some(noun) = only_noun(arguments) {
        return survey(&mut |witness| if witness == noun { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
            .is_break();
    }
    let Some(mut wanted) = wanted_by(arguments, clauses) else { return false };
    let mut bear_out = |witness: Noun| {
        if let Some(place) = wanted.iter().position(|wanted| wanted.fits(witness, clauses)) {
            wanted.remove(place);
        }
        if wanted.is_empty() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    // Everything is in the level, so that is one witness for LEVEL, and for nothing else.
    let names_level =
        |argument: &Condition| argument.argument == Some(Word::Noun(Noun::LEVEL)) && !argument.argument_negated;
    let has_enough = arguments.iter().any(names_level) && bear_out(Noun::LEVEL).is_break();
    has_enough || survey(&mut bear_out).is_break() || wanted.is_empty()
}

/// Whether the board has enough for any one of the arguments, and for all of them, without a thing of the noun `own`.
pub(super) fn are_on_board(
    arguments: &[Condition],
    own: Option<Noun>,
    board: &Board,
    clauses: &Clauses,
) -> (bool, bool) {
    if let Some(noun) = only_noun(arguments) {
        let is_there = Wanted::Is(noun).count_on(board, own, clauses) > 0;
        return (is_there, is_there);
    }
    let Some(wanted) = wanted_by(arguments, clauses) else { return (false, false) };
    let is_there = |alike: &[Wanted]| {
        board.spend(board.nouns().len() as u64 / 4);
        alike[0].count_on(board, own, clauses) + u32::from(alike[0] == Wanted::Is(Noun::LEVEL)) >= alike.len() as u32
    };
    wanted
        .chunk_by(Wanted::eq)
        .map(is_there)
        .fold((false, true), |(any, all), is_there| (any || is_there, all && is_there))
}
