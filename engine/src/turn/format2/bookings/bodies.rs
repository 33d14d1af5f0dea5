//! Steps in which the rules of `step` have a say: they can halt a thing, and join others to it.

use super::{Booking, Bookings, is_fragile};
use crate::Dir;
use crate::board::Slot;
use crate::limits::{self, Limit};
use crate::record::MoveCause;
use crate::rewrite::Heads;
use crate::turn::edit::Obstacle;
use crate::turn::format2::facts::{Facts, Thing};
use crate::turn::patterns::Body;
use crate::words::BuiltIn;

/// What stops a thing, and whether it would push that.
type Blockage = (Option<Obstacle>, bool);

impl Bookings {
    /// The last round has booked something, and a body may have been waiting for that.
    #[inline]
    pub fn may_have_freed_a_body(&self) -> bool {
        self.has_blocked_body && self.has_booked
    }

    /// Lends `work` the body of `slot`, which is in nobody's way meanwhile.
    fn with_body<T>(&mut self, facts: &Facts, slot: Slot, heads: Heads, work: impl FnOnce(&mut Self, &Body) -> T) -> T {
        self.depth += 1;
        facts.board.spend(if self.depth > limits::BODIES { limits::TURN_EFFORT } else { 1 });
        self.status(facts, slot.into()).is_planned = true;
        let enlist = |other: Slot| {
            self.ways(facts, other.into()) == 0
                && !std::mem::replace(&mut self.status(facts, other.into()).is_planned, true)
        };
        let body = facts.with_steering(|steering| steering.body(slot, heads, enlist));
        let result = work(self, &body);
        body.members().for_each(|(member, _)| self.status(facts, member.into()).is_planned = false);
        self.depth -= 1;
        result
    }

    #[inline(never)]
    pub(super) fn body_obstacle(
        &mut self,
        facts: &Facts,
        slot: Slot,
        dir: Dir,
        cause: MoveCause,
        pushes: bool,
    ) -> Blockage {
        self.with_body(facts, slot, Heads::new(dir, cause), |this, body| {
            let mut blockages = body.members().map(|(member, halted_by)| {
                let cause = if member == slot { cause } else { MoveCause::Join };
                let blockage = this.member_obstacle(facts, (member, halted_by), dir, cause, pushes);
                let breaks = member != slot && is_fragile(facts, member.into());
                this.has_blocked_body |= member != slot && blockage.0.is_some();
                if breaks { (None, false) } else { blockage }
            });
            blockages.find(|blockage| blockage.0.is_some()).unwrap_or((None, false))
        })
    }

    fn member_obstacle(
        &mut self,
        facts: &Facts,
        member: (Slot, Option<Slot>),
        dir: Dir,
        cause: MoveCause,
        pushes: bool,
    ) -> Blockage {
        let (slot, thing) = (member.0, Thing::Entity(member.0));
        let is_stuck = facts.is_stuck(thing, dir) || facts.board.check_effort().is_err();
        match (member.1.or(is_stuck.then_some(slot)), cause) {
            (Some(blocker), _) => (Some(Obstacle::Thing(blocker)), false),
            // These come into a cell that is being left.
            (None, MoveCause::Pull | MoveCause::Swap) => (None, false),
            (None, _) => {
                let swaps = cause != MoveCause::Push && facts.is(thing, BuiltIn::Swap);
                match self.look_ahead(facts, thing, dir, pushes, swaps) {
                    (None, _) => (self.unswappable(facts, slot, dir, swaps).map(Obstacle::Thing), false),
                    blockage => blockage,
                }
            }
        }
    }

    /// What would be swapped with a thing that steps, but cannot make the step back.
    fn unswappable(&mut self, facts: &Facts, slot: Slot, dir: Dir, swaps: bool) -> Option<Slot> {
        let ahead = facts.board.size.step(facts.board[slot].pos, dir).filter(|_| facts.may_be_any(BuiltIn::Swap))?;
        facts.board.at(ahead).find(|&other| {
            (swaps || facts.is(other, BuiltIn::Swap))
                && !(self.status(facts, other.into()).is_planned || facts.is_stuck(other.into(), dir.opposite()))
                && self.body_obstacle(facts, other, dir.opposite(), MoveCause::Swap, true).0.is_some()
        })
    }

    #[inline]
    pub(super) fn may_be_pulled(&mut self, facts: &Facts, thing: Thing, dir: Dir) -> bool {
        thing.slot().filter(|_| self.is_steered).is_none_or(|slot| {
            !self.status(facts, thing).is_planned
                && self.body_obstacle(facts, slot, dir, MoveCause::Pull, true).0.is_none()
        })
    }

    /// Sends a thing whose way is clear, and all that joins it.
    #[inline(never)]
    pub(super) fn advance_body(
        &mut self,
        facts: &Facts,
        slot: Slot,
        booking: Booking,
        depth: u32,
    ) -> Result<(), Limit> {
        let Booking { thing, dir, cause, .. } = booking;
        self.with_body(facts, slot, Heads::new(dir, cause), |this, body| {
            match cause {
                MoveCause::Swap => this.book(facts, booking),
                _ => this.advance_alone(facts, booking, depth)?,
            }
            for member in body.members().skip(1) {
                let joined =
                    Booking { thing: member.0.into(), dir, facing: Some(dir), cause: MoveCause::Join, by: Some(thing) };
                if !this.reach(facts, joined.thing) {
                    continue;
                }
                match this.member_obstacle(facts, member, dir, MoveCause::Join, true).0 {
                    Some(_) => this.broken.extend(is_fragile(facts, joined.thing).then_some(joined.thing)),
                    None => this.advance_alone(facts, joined, depth + 1)?,
                }
            }
            Ok(())
        })
    }
}
