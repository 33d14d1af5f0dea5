//! Works out who would go where in one step of a take. Nothing here changes the board.

mod bodies;

use super::facts::{Facts, Thing};
use super::meeting::{Clash, Meeting, meet};
use crate::board::Slot;
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::record::MoveCause;
use crate::turn::edit::Obstacle;
use crate::words::BuiltIn;
use crate::{Dir, Noun, Pos};

/// Pushes and pulls inside one another. A line across the widest board and back is far from it.
const DEEPEST: u32 = 1024;

#[derive(Clone, Copy, Debug)]
pub(super) struct Booking {
    pub thing: Thing,
    pub dir: Dir,
    /// `None` keeps the facing that it has.
    pub facing: Option<Dir>,
    pub cause: MoveCause,
    /// What pushes or pulls it.
    pub by: Option<Thing>,
}

/// Each stamp is a value of [`Bookings::clock`], so nothing has to be cleared.
#[derive(Clone, Copy, Debug, Default)]
struct Status {
    /// The step that the next three belong to.
    booked_in: u64,
    /// One bit for each way that it is booked to go.
    ways: u8,
    last_booking: u32,
    facing: Option<Dir>,
    /// The round in which it was last sent on its way.
    sent_in: u64,
    /// The series of moves in one direction that last sent it.
    reached_in: u64,
    /// Whether it can be pushed, and when and in which direction that was found.
    tested: (u64, Dir),
    obstacle: Option<Obstacle>,
    /// It belongs to a body whose step is being worked out, so it is in nobody's way.
    is_planned: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Bookings {
    /// Those that are in effect, in order.
    pub booked: Vec<Booking>,
    /// What takes effect when the round ends.
    pending: Vec<Booking>,
    pub clashes: Vec<(Thing, Thing, Clash)>,
    /// WEAK things that were pushed against something.
    pub broken: Vec<Thing>,
    /// The empty cells first if a rule is about them, and then the slots.
    status: Vec<Status>,
    first_slot: usize,
    /// By cell and direction: when the way into it was found blocked, or 0 if something there has changed since.
    blocked_at: Vec<[u64; 4]>,
    /// Older findings no longer count.
    findings_from: u64,
    /// The cells from which a way that was found blocked has changed.
    pub disturbed: Vec<Pos>,
    clock: u64,
    step: u64,
    round: u64,
    /// Rises with every change. That a thing can be pushed is known only until then.
    view: u64,
    series: (u64, Dir),
    is_shift: bool,
    /// Rules of `step` have a say.
    is_steered: bool,
    /// How many bodies are pushing or pulling one another.
    depth: usize,
    /// A body has been held up in this step; and something has been booked in the last round.
    has_blocked_body: bool,
    has_booked: bool,
}

impl Bookings {
    #[inline]
    fn tick(&mut self) -> u64 {
        self.clock += 1;
        self.clock
    }

    #[inline]
    pub fn begin_step(&mut self, facts: &Facts, cause: MoveCause) {
        (self.step, self.is_shift) = (self.tick(), cause == MoveCause::Shift);
        (self.is_steered, self.has_blocked_body) = (facts.level.patterns.has(Moment::Step), false);
        self.first_slot = if facts.has_rules_about(Noun::EMPTY) { facts.board.size.area() } else { 0 };
        self.booked.clear();
        self.pending.clear();
        self.clashes.clear();
        self.broken.clear();
        self.disturbed.clear();
        self.blocked_at.resize(facts.board.size.area(), [0; 4]);
        self.forget_findings(facts);
    }

    #[inline]
    pub fn begin_round(&mut self) {
        self.round = self.tick();
        self.series.0 = self.round;
    }

    /// For when anything at all may have changed.
    #[inline]
    pub fn forget_findings(&mut self, facts: &Facts) {
        self.findings_from = self.tick();
        self.make_room(facts);
    }

    /// Must be called after things have been made.
    #[inline]
    pub fn make_room(&mut self, facts: &Facts) {
        self.view = self.tick();
        if self.status.len() < self.first_slot + facts.board.slot_count() {
            self.status.resize(self.first_slot + facts.board.slot_count(), Status::default());
        }
    }

    /// Something in this cell has been booked, made or destroyed, so each blocked queue that ends in it may be free.
    #[inline]
    pub fn note_change(&mut self, facts: &Facts, changed: Pos) {
        let size = facts.board.size;
        self.view = self.tick();
        let latest = self.blocked_at[size.index(changed)].into_iter().max();
        if latest < Some(self.findings_from) {
            return;
        }
        for dir in Dir::ALL {
            let mut cell = changed;
            while std::mem::take(&mut self.blocked_at[size.index(cell)][dir as usize]) >= self.findings_from {
                cell = size.step(cell, dir.opposite()).expect("a way leads from a cell");
                self.disturbed.push(cell);
            }
        }
    }

    #[inline(always)]
    fn status(&mut self, facts: &Facts, thing: Thing) -> &mut Status {
        let place = thing
            .slot()
            .map_or_else(|| facts.board.size.index(facts.pos(thing)), |slot| self.first_slot + slot.index());
        &mut self.status[place]
    }

    /// The things of a cell that a rule can be about.
    #[inline(always)]
    fn things_at<'a>(&self, facts: &Facts<'a>, pos: Pos) -> impl Iterator<Item = Thing> + use<'a> {
        let (mut entities, mut empty) =
            (facts.board.at(pos), (self.first_slot != 0 && facts.board.is_empty(pos)).then_some(pos));
        std::iter::from_fn(move || entities.next().map(Thing::Entity).or_else(|| empty.take().map(Thing::Empty)))
    }

    #[inline(always)]
    fn ways(&mut self, facts: &Facts, thing: Thing) -> u8 {
        let (step, status) = (self.step, self.status(facts, thing));
        if status.booked_in == step { status.ways } else { 0 }
    }

    #[inline(always)]
    fn meet(&mut self, facts: &Facts, comer: Thing, other: Thing, dir: Dir) -> Meeting {
        let along = 1 << dir as u8 | 1 << dir.opposite() as u8;
        let is_leaving = self.ways(facts, other) & if self.is_shift { 0b1111 } else { along } != 0
            || (self.is_steered && self.status(facts, other).is_planned);
        meet(facts, comer, other, dir, is_leaving)
    }

    /// What stops a mover. Without `pushes`, whatever could be pushed stops it too. The flag says that it would push.
    #[inline]
    pub fn obstacle(
        &mut self,
        facts: &Facts,
        mover: Thing,
        dir: Dir,
        cause: MoveCause,
        pushes: bool,
    ) -> (Option<Obstacle>, bool) {
        match mover {
            _ if facts.is_stuck(mover, dir) => (Some(as_obstacle(mover)), false),
            Thing::Entity(slot) if self.is_steered => self.body_obstacle(facts, slot, dir, cause, pushes),
            _ => self.look_ahead(facts, mover, dir, pushes, facts.is(mover, BuiltIn::Swap)),
        }
    }

    fn look_ahead(
        &mut self,
        facts: &Facts,
        comer: Thing,
        dir: Dir,
        pushes: bool,
        swaps: bool,
    ) -> (Option<Obstacle>, bool) {
        if facts.is(comer, BuiltIn::Phantom) {
            return (None, false);
        }
        let Some(ahead) = facts.board.size.step(facts.pos(comer), dir) else { return (Some(Obstacle::Edge), false) };
        let mut unpushed = None;
        for other in self.things_at(facts, ahead).filter(|_| !swaps) {
            match self.meet(facts, comer, other, dir) {
                Meeting::Free | Meeting::Clash(_) => {}
                Meeting::Solid => return (Some(self.note_blocked(facts, ahead, dir, as_obstacle(other))), false),
                Meeting::Pushable if unpushed.is_some() => {}
                Meeting::Pushable if !pushes => unpushed = Some(as_obstacle(other)),
                Meeting::Pushable => {
                    unpushed = self.push_obstacle(facts, other, dir).filter(|_| !is_fragile(facts, other))
                }
            }
        }
        (unpushed.map(|obstacle| self.note_blocked(facts, ahead, dir, obstacle)), unpushed.is_some())
    }

    /// Whether a thing that is pulled finds anything solid in its puller's cell.
    fn meets_solid(&mut self, facts: &Facts, pulled: Thing, dir: Dir, puller: Thing) -> bool {
        let mut others = self.things_at(facts, facts.pos(puller)).filter(|&other| other != puller);
        !facts.is(pulled, BuiltIn::Phantom)
            && others.any(|other| self.meet(facts, pulled, other, dir) == Meeting::Solid)
    }

    #[inline]
    fn note_blocked(&mut self, facts: &Facts, cell: Pos, dir: Dir, obstacle: Obstacle) -> Obstacle {
        let now = self.tick();
        let found = &mut self.blocked_at[facts.board.size.index(cell)][dir as usize];
        if *found < self.findings_from {
            *found = now;
        }
        obstacle
    }

    /// What stops a thing that is pushed. Each is worked out once, so a blocked queue costs no more than its length.
    fn push_obstacle(&mut self, facts: &Facts, thing: Thing, dir: Dir) -> Option<Obstacle> {
        if let Some(slot) = thing.slot().filter(|_| self.is_steered) {
            return self.body_obstacle(facts, slot, dir, MoveCause::Push, true).0;
        }
        let ahead = facts.board.size.step(facts.pos(thing), dir).map(|cell| facts.board.size.index(cell));
        let stamp = |this: &Bookings, obstacle: Option<Obstacle>| match ahead.filter(|_| obstacle.is_some()) {
            Some(cell) => Some(this.blocked_at[cell][dir as usize]).filter(|&found| found >= this.findings_from),
            None => Some(this.view),
        };
        let Status { tested, obstacle, .. } = *self.status(facts, thing);
        if tested.1 == dir && Some(tested.0) == stamp(self, obstacle) {
            return obstacle;
        }
        let obstacle = self.look_ahead(facts, thing, dir, true, false).0;
        let (tested, status) = ((stamp(self, obstacle).unwrap_or(0), dir), self.status(facts, thing));
        (status.tested, status.obstacle) = (tested, obstacle);
        obstacle
    }

    /// Sends a mover whose way is clear, with all that it pushes, swaps and pulls.
    pub fn send(&mut self, facts: &Facts, booking: Booking) -> Result<(), Limit> {
        // Within a series, sending a thing again would change nothing.
        if self.series.1 != booking.dir {
            self.series = (self.tick(), booking.dir);
        }
        if booking.facing == Some(booking.dir) {
            self.status(facts, booking.thing).reached_in = self.series.0;
        }
        self.advance(facts, booking, 0)
    }

    /// The short way for a mover that is not stuck, meets nothing and pulls nothing. False if the cell ahead is not empty.
    #[inline]
    pub fn send_into_empty_cell(&mut self, facts: &Facts, booking: Booking) -> bool {
        let ahead = facts.board.size.step(facts.pos(booking.thing), booking.dir);
        let is_free = ahead.is_some_and(|cell| facts.board.is_empty(cell));
        if is_free {
            self.status(facts, booking.thing).sent_in = self.round;
            self.pending.push(booking);
        }
        is_free
    }

    /// True the first time in a series.
    #[inline]
    fn reach(&mut self, facts: &Facts, thing: Thing) -> bool {
        let series = self.series.0;
        std::mem::replace(&mut self.status(facts, thing).reached_in, series) != series
    }

    #[inline]
    fn advance(&mut self, facts: &Facts, booking: Booking, depth: u32) -> Result<(), Limit> {
        match booking.thing.slot().filter(|_| self.is_steered) {
            Some(slot) => self.advance_body(facts, slot, booking, depth),
            None => self.advance_alone(facts, booking, depth),
        }
    }

    fn advance_alone(&mut self, facts: &Facts, booking: Booking, depth: u32) -> Result<(), Limit> {
        let Booking { thing, dir, cause, by, .. } = booking;
        if depth > DEEPEST {
            return Err(Limit::Loop);
        }
        facts.board.check_effort()?;
        let (from, size, is_phantom) = (facts.pos(thing), facts.board.size, facts.is(thing, BuiltIn::Phantom));
        let ahead = size.step(from, dir).filter(|_| !is_phantom);
        let (is_mover, swaps) = (by.is_none(), facts.is(thing, BuiltIn::Swap));
        let taken_along =
            |other: Thing, cause: MoveCause| Booking { thing: other, dir, facing: Some(dir), cause, by: Some(thing) };
        let mut met = ahead.map(|cell| self.things_at(facts, cell));
        while let Some(other) = met.as_mut().and_then(Iterator::next) {
            match self.meet(facts, thing, other, dir) {
                _ if Some(other) == by => {}
                Meeting::Clash(clash) => self.clashes.push((thing, other, clash)),
                Meeting::Pushable if !(is_mover && swaps) && self.reach(facts, other) => {
                    match self.push_obstacle(facts, other, dir) {
                        // Only a pulled thing comes on although it cannot push.
                        Some(_) => self.broken.extend(is_fragile(facts, other).then_some(other)),
                        None => self.advance(facts, taken_along(other, MoveCause::Push), depth + 1)?,
                    }
                }
                _ => {}
            }
        }
        self.status(facts, thing).sent_in = self.round;
        self.pending.push(booking);

        if let Some(ahead) = ahead.filter(|_| swaps || facts.may_be_any(BuiltIn::Swap)) {
            let swaps_all = swaps && cause != MoveCause::Push;
            for other in facts.board.at(ahead).map(Thing::Entity) {
                let is_spared = !is_mover && (Some(other) == by || self.ways(facts, other) != 0);
                if (swaps_all || facts.is(other, BuiltIn::Swap)) && !is_spared && !facts.is_stuck(other, dir.opposite())
                {
                    let back =
                        Booking { thing: other, dir: dir.opposite(), facing: None, cause: MoveCause::Swap, by: None };
                    match other.slot().filter(|_| self.is_steered) {
                        Some(_) if self.status(facts, other).is_planned => {}
                        Some(slot) => self.advance_body(facts, slot, back, depth + 1)?,
                        None => self.book(facts, back),
                    }
                }
            }
        }
        let may_pull = facts.may_be_any(BuiltIn::Pull) || facts.may_have(Noun::EMPTY, BuiltIn::Pull);
        let Some(behind) = size.step(from, dir.opposite()).filter(|_| may_pull) else { return Ok(()) };
        for other in self.things_at(facts, behind) {
            if Some(other) != by
                && facts.is(other, BuiltIn::Pull)
                && !facts.is_stuck(other, dir)
                && !self.meets_solid(facts, other, dir, thing)
                && self.may_be_pulled(facts, other, dir)
                && self.reach(facts, other)
            {
                self.advance(facts, taken_along(other, MoveCause::Pull), depth + 1)?;
            }
        }
        Ok(())
    }

    fn book(&mut self, facts: &Facts, booking: Booking) {
        // An empty cell has no place of its own to change.
        if booking.thing.slot().is_none() {
            return;
        }
        let (step, place) = (self.step, self.booked.len() as u32);
        let status = self.status(facts, booking.thing);
        if status.booked_in != step {
            (status.booked_in, status.ways, status.facing) = (step, 0, None);
        }
        status.ways |= 1 << booking.dir as u8;
        (status.last_booking, status.facing) = (place, booking.facing.or(status.facing));
        self.booked.push(booking);
        self.note_change(facts, facts.pos(booking.thing));
    }

    /// Puts the round's bookings into effect.
    #[inline]
    pub fn end_round(&mut self, facts: &Facts) {
        self.has_booked = !self.pending.is_empty();
        for place in 0..self.pending.len() {
            self.book(facts, self.pending[place]);
        }
        self.pending.clear();
    }

    /// It is on its way in this round.
    pub fn is_sent(&mut self, facts: &Facts, thing: Thing) -> bool {
        thing.slot().is_some() && self.status(facts, thing).sent_in == self.round
    }

    /// The slot and the facing for the booking at this place, if it is the last one of its entity.
    #[inline]
    pub fn final_move(&self, place: usize) -> Option<(Slot, Option<Dir>)> {
        let slot = self.booked[place].thing.slot()?;
        let status = &self.status[self.first_slot + slot.index()];
        (status.last_booking as usize == place).then_some((slot, status.facing))
    }
}

fn as_obstacle(thing: Thing) -> Obstacle {
    thing.slot().map_or(Obstacle::Edge, Obstacle::Thing)
}

/// It breaks where it cannot go on.
pub(super) fn is_fragile(facts: &Facts, thing: Thing) -> bool {
    facts.is(thing, BuiltIn::Weak) && !facts.is(thing, BuiltIn::Safe)
}
