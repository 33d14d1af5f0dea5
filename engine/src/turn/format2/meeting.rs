//! What one thing is to another that goes into its cell.

use super::facts::{Facts, Thing};
use crate::record::DestroyCause;
use crate::words::BuiltIn;
use crate::{Dir, Property};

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
#[inline]
pub(super) fn meet(facts: &Facts, comer: Thing, other: Thing, dir: Dir, is_leaving: bool) -> Meeting {
    use BuiltIn::{Open, Pull, Safe, Shut, Swap, Weak};
    let fits = |key: Thing, lock: Thing| facts.is(key, Open) && facts.is(lock, Shut);
    if (fits(comer, other) || fits(other, comer))
        && facts.are_level(comer, other)
        && !(facts.is(comer, Safe) && facts.is(other, Safe))
    {
        return Meeting::Clash(Clash::Unlock);
    }
    if facts.eats(comer, other) && facts.are_level(comer, other) && !facts.is(other, Safe) {
        return Meeting::Clash(Clash::Eat);
    }
    let gives_way = || facts.is(other, Weak) && facts.are_level(comer, other);
    let free = if other.slot().is_none() && gives_way() { Meeting::Clash(Clash::Break) } else { Meeting::Free };
    if is_leaving || (facts.is(other, Swap) && !facts.is_stuck(other, dir.opposite())) {
        return free;
    }
    let is_push = facts.is(other, Property::PUSH);
    if is_push && !facts.is_stuck(other, dir) {
        Meeting::Pushable
    } else if (is_push || facts.is(other, Property::STOP) || facts.is(other, Pull)) && !gives_way() {
        Meeting::Solid
    } else {
        free
    }
}
