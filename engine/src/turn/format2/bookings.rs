//! Works out who would go where in one step of a take. Nothing here changes the board.

use super::facts::{Facts, Thing};
use super::meeting::{Clash, Meeting, meet};
use crate::board::Slot;
use crate::limits::Limit;
use crate::record::MoveCause;
use crate::turn::edit::Obstacle;
use crate::words::BuiltIn;
use crate::{Dir, Noun, Pos};

/// Pushes and pulls inside one another. A line across the widest board and back is far from it.
const DEEPEST: u32 = 1024;

/// A mover, and how far it has got.
#[derive(Clone, Copy, Debug)]
pub(super) struct Runner {
    pub thing: Thing,
    pub cause: MoveCause,
    /// The way that it means to go, which REVERSE turns round.
    pub heading: Dir,
    pub steps: u32,
    /// It goes its heading whichever way it faces.
    pub is_nudged: bool,
    pub keeps_facing: bool,
    pub turns_round: bool,
    pub pushes: bool,
    /// `None` once its step is over.
    pub stage: Option<u8>,
    /// The counts of restarts, and of those that were skipped, when it came to its stage.
    pub waits_since: (u32, u32),
    /// It needed more than one try, so its further steps come after those of all others.
    pub is_late: bool,
    /// It moved or was destroyed.
    pub acted: bool,
}

impl Runner {
    #[inline]
    pub fn new(thing: Thing, cause: MoveCause, heading: Dir, steps: u32) -> Runner {
        Runner {
            thing,
            cause,
            heading,
            steps,
            is_nudged: false,
            keeps_facing: false,
            turns_round: false,
            pushes: true,
            stage: None,
            waits_since: (0, 0),
            is_late: false,
            acted: false,
        }
    }
}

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
    /// By cell: the watch in which a blocked mover last looked at it.
    watched: Vec<u64>,
    /// Something has happened in a cell that a blocked mover has looked at.
    pub is_disturbed: bool,
    clock: u64,
    step: u64,
    round: u64,
    watch: u64,
    /// Rises whenever an answer about pushing may have changed.
    view: u64,
    series: (u64, Dir),
    is_shift: bool,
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
        self.first_slot = if facts.has_rules_about(Noun::EMPTY) { facts.board.size.area() } else { 0 };
        self.booked.clear();
        self.pending.clear();
        self.clashes.clear();
        self.broken.clear();
        self.watched.resize(facts.board.size.area(), 0);
    }

    #[inline]
    pub fn begin_round(&mut self, facts: &Facts) {
        self.round = self.tick();
        self.series.0 = self.round;
        self.look_afresh(facts);
    }

    /// Must be called after the board has changed.
    #[inline]
    pub fn look_afresh(&mut self, facts: &Facts) {
        self.view = self.tick();
        if self.status.len() < self.first_slot + facts.board.slot_count() {
            self.status.resize(self.first_slot + facts.board.slot_count(), Status::default());
        }
    }

    /// Forgets which cells the blocked movers have looked at, as they are about to look again.
    pub fn begin_watch(&mut self) {
        (self.watch, self.is_disturbed) = (self.tick(), false);
    }

    #[inline]
    pub fn note_change(&mut self, facts: &Facts, thing: Thing) {
        self.is_disturbed |= self.watched[facts.board.size.index(facts.pos(thing))] == self.watch;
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
        let counts_empty = self.first_slot != 0;
        facts.things_at(pos).filter(move |thing| counts_empty || thing.slot().is_some())
    }

    #[inline(always)]
    fn ways(&mut self, facts: &Facts, thing: Thing) -> u8 {
        let (step, status) = (self.step, self.status(facts, thing));
        if status.booked_in == step { status.ways } else { 0 }
    }

    #[inline]
    fn meet(&mut self, facts: &Facts, comer: Thing, other: Thing, dir: Dir) -> Meeting {
        let along = 1 << dir as u8 | 1 << dir.opposite() as u8;
        let is_leaving = self.ways(facts, other) & if self.is_shift { 0b1111 } else { along } != 0;
        meet(facts, comer, other, dir, is_leaving)
    }

    /// What stops a mover. Without `pushes`, whatever could be pushed stops it too. The flag says that it would push.
    pub fn obstacle(&mut self, facts: &Facts, mover: Thing, dir: Dir, pushes: bool) -> (Option<Obstacle>, bool) {
        let found = self.look_ahead(facts, mover, dir, pushes, facts.is(mover, BuiltIn::Swap));
        if facts.is_stuck(mover, dir) { (Some(as_obstacle(mover)), false) } else { found }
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
                Meeting::Solid => return (Some(self.blocked_at(facts, ahead, as_obstacle(other))), false),
                Meeting::Pushable if unpushed.is_some() => {}
                Meeting::Pushable if !pushes => unpushed = Some(as_obstacle(other)),
                Meeting::Pushable => {
                    unpushed = self.push_obstacle(facts, other, dir).filter(|_| !is_fragile(facts, other))
                }
            }
        }
        (unpushed.map(|obstacle| self.blocked_at(facts, ahead, obstacle)), unpushed.is_some())
    }

    /// Whether a thing that is pulled finds anything solid in its puller's cell.
    fn meets_solid(&mut self, facts: &Facts, pulled: Thing, dir: Dir, puller: Thing) -> bool {
        let mut others = self.things_at(facts, facts.pos(puller)).filter(|&other| other != puller);
        !facts.is(pulled, BuiltIn::Phantom)
            && others.any(|other| self.meet(facts, pulled, other, dir) == Meeting::Solid)
    }

    #[inline]
    fn blocked_at(&mut self, facts: &Facts, cell: Pos, obstacle: Obstacle) -> Obstacle {
        self.watched[facts.board.size.index(cell)] = self.watch;
        obstacle
    }

    /// What stops a thing that is pushed. Each is worked out once, so a blocked queue costs no more than its length.
    fn push_obstacle(&mut self, facts: &Facts, thing: Thing, dir: Dir) -> Option<Obstacle> {
        let tested = (self.view, dir);
        if self.status(facts, thing).tested != tested {
            let obstacle = self.look_ahead(facts, thing, dir, true, false).0;
            let status = self.status(facts, thing);
            (status.tested, status.obstacle) = (tested, obstacle);
        }
        self.status(facts, thing).obstacle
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

    /// True the first time in a series.
    #[inline]
    fn reach(&mut self, facts: &Facts, thing: Thing) -> bool {
        let series = self.series.0;
        std::mem::replace(&mut self.status(facts, thing).reached_in, series) != series
    }

    fn advance(&mut self, facts: &Facts, booking: Booking, depth: u32) -> Result<(), Limit> {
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
        let met = ahead.map(|cell| self.things_at(facts, cell).filter(|&other| Some(other) != by));
        for other in met.into_iter().flatten() {
            match self.meet(facts, thing, other, dir) {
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
                    self.book(
                        facts,
                        Booking { thing: other, dir: dir.opposite(), facing: None, cause: MoveCause::Swap, by: None },
                    );
                }
            }
        }
        let may_pull = facts.may_be_any(BuiltIn::Pull) || facts.may_have(Noun::EMPTY, BuiltIn::Pull);
        let behind = size.step(from, dir.opposite()).filter(|_| may_pull).map(|cell| self.things_at(facts, cell));
        for other in behind.into_iter().flatten() {
            if Some(other) != by
                && facts.is(other, BuiltIn::Pull)
                && !facts.is_stuck(other, dir)
                && !self.meets_solid(facts, other, dir, thing)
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
        self.note_change(facts, booking.thing);
        self.view = self.tick();
    }

    /// Puts the round's bookings into effect.
    #[inline]
    pub fn end_round(&mut self, facts: &Facts) {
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
