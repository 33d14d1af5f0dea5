//! What a win's idea is made of: the sentences that it forms and breaks, and who touches what in the end.

use crate::board::Slot;
use crate::sentence::Rule;
use crate::{BuiltIn, Noun, Property, State};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Event {
    /// A turn ends with a rule that it did not begin with.
    Forms(Rule),
    Breaks(Rule),
    Wins(Finish),
}

/// The nouns of what is YOU and what is WIN as a level is won. Either is `None` where no thing on the board is that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Finish {
    pub you: Option<Noun>,
    pub win: Option<Noun>,
}

impl Finish {
    fn of(state: &State) -> Finish {
        let board = &state.world.board;
        let is_goal = |&slot: &Slot| board.is(slot, Property::WIN) || board.is(slot, BuiltIn::End);
        let pairs = board.holders(Property::YOU).map(|you| (you, board.touching(you).find(is_goal)));
        let pair = pairs.min_by_key(|(_, goal)| goal.is_none());
        let noun = |slot: Slot| board[slot].kind.noun();
        Finish { you: pair.map(|pair| noun(pair.0)), win: pair.and_then(|pair| pair.1).map(noun) }
    }
}

impl Event {
    /// Whether the turn that led to `state` did this.
    #[inline]
    pub fn has_just_happened(&self, state: &State) -> bool {
        let (before, now) = (state.last_turn().table_before.as_ref(), &state.world.table.rules);
        match self {
            Event::Forms(rule) => before.is_some_and(|before| now.contains(rule) && !before.rules.contains(rule)),
            Event::Breaks(rule) => before.is_some_and(|before| !now.contains(rule) && before.rules.contains(rule)),
            Event::Wins(finish) => state.won() && Finish::of(state) == *finish,
        }
    }

    /// All that the turn that led to `state` did. One may come more than once.
    pub fn all_in_last_turn(state: &State) -> impl Iterator<Item = Event> {
        let tables = state.last_turn().table_before.iter().map(|before| (before, &state.world.table));
        let changes = tables.flat_map(|(before, now)| {
            let broken = before.rules.iter().filter(|rule| !now.rules.contains(rule)).cloned().map(Event::Breaks);
            broken.chain(now.rules.iter().filter(|rule| !before.rules.contains(rule)).cloned().map(Event::Forms))
        });
        changes.chain(state.won().then(|| Event::Wins(Finish::of(state))))
    }
}
