//! The memory that format 2's steps work in.

use super::bookings::Bookings;
use super::facts::{Facts, Holder, Memo};
use super::runner::{Queue, Runner};
use crate::board::Slot;
use crate::{Dir, Kind};

pub(super) type Turn<'a> = crate::turn::context::Turn<'a, Format2>;

#[derive(Clone, Debug, Default)]
pub(in crate::turn) struct Format2 {
    pub(super) memo: Memo,
    /// `None` while a take has them.
    pub(super) bookings: Option<Box<Bookings>>,
    pub(super) queue: Option<Box<Queue>>,
    pub(super) runners: Vec<Runner>,
    pub(super) round: Vec<u32>,
    pub(super) holders: Vec<Holder>,
    /// The latched properties may not be what the table gives.
    pub(super) needs_latch: bool,
    /// The board's revision when the stored properties last had their conditions tested.
    pub(super) conditions_as_of: u64,

    // What the rules have one step of a turn remember for a later one.
    /// Things of this age or younger came about in this turn.
    pub(super) first_fresh: u32,
    /// What HAS, MAKE and MORE have made, in order.
    pub(super) newly_made: Vec<Slot>,
    /// Each follower that began the turn next to its target, with that target, in order.
    pub(super) followed: Vec<(Slot, Slot)>,
    /// Each thing that is held, with its holder, in order.
    pub(super) held: Vec<(Slot, Slot)>,
    /// Each thing that is BACK, with the turns for which it has been, in order.
    pub(super) going_back: Vec<(Slot, u32)>,
    /// The way that each thing went in the first fall, in order.
    pub(super) fell: Vec<(Slot, Dir)>,
    /// What the level is about to turn into.
    pub(super) level_becomes: Vec<Kind>,
}

#[inline(always)]
pub(super) fn facts<'a>(turn: &'a Turn) -> Facts<'a> {
    let (clauses, life, work) = (&turn.table.clauses, &turn.counters.life, &turn.buffers.patterns);
    Facts { level: turn.level, board: turn.board, clauses, life, holds: turn.holds, memo: &turn.own.memo, work }
}

/// Lends `work` the list that `gather` fills, in the order of the rules and then of age.
#[inline]
pub(super) fn with_holders<T>(
    turn: &mut Turn,
    gather: impl FnOnce(Facts, &mut Vec<Holder>),
    work: impl FnOnce(&mut Turn, &[Holder]) -> T,
) -> T {
    turn.with_buffer(
        |turn| &mut turn.own.holders,
        |turn, holders| {
            gather(facts(turn), holders);
            if holders.len() > 1 {
                holders.sort_unstable_by_key(|holder| holder.order);
            }
            work(turn, holders)
        },
    )
}

/// The value that goes with `slot` in a list that is in the order of slots.
pub(super) fn look_up<T: Copy>(list: &[(Slot, T)], slot: Slot) -> Option<T> {
    list.binary_search_by_key(&slot, |entry| entry.0).ok().map(|place| list[place].1)
}
