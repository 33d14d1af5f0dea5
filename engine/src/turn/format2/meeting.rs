//! What one thing is to another that goes into its cell.

use super::facts::{Facts, Thing};
use crate::record::DestroyCause;
use crate::words::BuiltIn;
use crate::{Dir, Properties, Property};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meeting {
    Free,
    /// Free, and one or both are destroyed.
    Clash(Clash),
    Pushable,
    Solid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Clash {
    Unlock,
    Eat,
    /// An empty cell that is WEAK. An entity that is WEAK waits for the contacts.
    Break,
}

impl Clash {
    pub fn cause(self) -> DestroyCause {
        match self {
            Clash::Unlock => DestroyCause::Unlock,
            Clash::Eat => DestroyCause::Eat,
            Clash::Break => DestroyCause::Weak,
        }
    }
}

/// `is_leaving` says that `other` is already booked out of the way.
#[inline(always)]
pub(super) fn meet(facts: &Facts, comer: Thing, other: Thing, dir: Dir, is_leaving: bool) -> Meeting {
    use BuiltIn::{Open, Pull, Push, Shut, Stop, Swap, Weak};
    let theirs = facts.properties_among(other, facts.set_of([Open, Shut, Swap, Push, Stop, Pull, Weak]));
    if theirs.meets(facts.set_of([Open, Shut, Swap, Weak])) || facts.clauses.has_verb(BuiltIn::Eat) {
        return meet_with_care(facts, comer, other, theirs, dir, is_leaving);
    }
    if is_leaving || theirs.is_empty() {
        Meeting::Free
    } else if theirs.has(Property::PUSH) && !facts.is_stuck(other, dir) {
        Meeting::Pushable
    } else {
        Meeting::Solid
    }
}

fn meet_with_care(
    facts: &Facts,
    comer: Thing,
    other: Thing,
    theirs: Properties,
    dir: Dir,
    is_leaving: bool,
) -> Meeting {
    use BuiltIn::{Open, Pull, Push, Safe, Shut, Stop, Swap, Weak};
    let is = |word: BuiltIn| theirs.meets(facts.set_of([word]));
    let fits = (is(Shut) && facts.is(comer, Open)) || (is(Open) && facts.is(comer, Shut));
    if fits && facts.are_level(comer, other) && !(facts.is(comer, Safe) && facts.is(other, Safe)) {
        return Meeting::Clash(Clash::Unlock);
    }
    if facts.eats(comer, other) && facts.are_level(comer, other) && !facts.is(other, Safe) {
        return Meeting::Clash(Clash::Eat);
    }
    let gives_way = is(Weak) && facts.are_level(comer, other);
    let free = if other.slot().is_none() && gives_way { Meeting::Clash(Clash::Break) } else { Meeting::Free };
    if is_leaving || (is(Swap) && !facts.is_stuck(other, dir.opposite())) {
        free
    } else if is(Push) && !facts.is_stuck(other, dir) {
        Meeting::Pushable
    } else if (is(Push) || is(Stop) || is(Pull)) && !gives_way {
        Meeting::Solid
    } else {
        free
    }
}
