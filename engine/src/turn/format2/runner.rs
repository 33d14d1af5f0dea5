//! The movers of a take, and the order in which they try within one step.
//!
//! A mover's stage says how hard it has tried. At 0 it goes only if all is free, at 1 it pushes, at 2 it tries again,
//! at 3 it turns round first if it is MOVE, and at 4 it tries once more. A round takes those at the lowest stage, and
//! whenever one gets through after stage 0 there is a restart: all that wait at 2 or later go back to 0.
//!
//! Done to the letter, that takes the square of the number of movers. So a blocked mover is parked, and skips the tries
//! that are sure to fail, until something changes in its way.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::facts::Thing;
use crate::Dir;
use crate::record::MoveCause;
use crate::turn::edit::Obstacle;

/// A mover in a take.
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
            is_late: false,
            acted: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Place {
    /// `None` once its step is over. A parked mover is at 3 or 4, and any other at 2 or less.
    stage: Option<u8>,
    /// What blocked it could be pushed, if only there were room.
    was_pushing: bool,
    obstacle: Obstacle,
    /// The counts of restarts and of passes when it was parked.
    restarts: u32,
    passes: u32,
}

/// Says which movers try next. They go by their place in the take's list.
#[derive(Clone, Debug, Default)]
pub(super) struct Queue {
    places: Vec<Place>,
    /// By stage. An entry is stale if its mover has gone to another stage.
    active: [Vec<u32>; 3],
    parked: BinaryHeap<Reverse<(u8, u32)>>,
    /// Those that were parked at 4, in order.
    turned: Vec<u32>,
    /// Parked movers whose way has changed.
    disturbed: Vec<u32>,
    restarts: u32,
    /// How often the movers have come up to stage 3. One that is blocked both ways turns round each time.
    passes: u32,
    restarts_at_last_pass: u32,
}

impl Queue {
    /// Begins a step for those of the runners that `takes_part` picks. False if that is none.
    #[inline]
    pub fn begin(&mut self, runners: &mut [Runner], mut takes_part: impl FnMut(&mut Runner) -> bool) -> bool {
        self.active.iter_mut().for_each(Vec::clear);
        self.places.clear();
        self.parked.clear();
        self.turned.clear();
        self.disturbed.clear();
        (self.restarts, self.passes, self.restarts_at_last_pass) = (0, 0, 0);
        for (index, runner) in (0..).zip(runners) {
            let stage = takes_part(runner).then_some(0);
            self.places.push(Place { stage, ..Place::default() });
            self.active[0].extend(stage.and(Some(index)));
        }
        !self.active[0].is_empty()
    }

    /// Replaces `round` with the movers that try next, in order, and returns their stage.
    #[inline]
    pub fn next_round(&mut self, round: &mut Vec<u32>) -> Option<u8> {
        round.clear();
        if let Some(stage) = self.active.iter().position(|movers| !movers.is_empty()) {
            std::mem::swap(round, &mut self.active[stage]);
            if !round.is_sorted() {
                round.sort_unstable();
            }
            return Some(stage as u8);
        }
        self.passes += u32::from(std::mem::replace(&mut self.restarts_at_last_pass, self.restarts) != self.restarts);
        while let Some(Reverse((stage, index))) = self.parked.pop() {
            if self.is_at(index, stage) {
                round.push(index);
                return Some(stage);
            }
        }
        None
    }

    #[inline]
    pub fn is_at(&self, index: u32, stage: u8) -> bool {
        self.places[index as usize].stage == Some(stage)
    }

    #[inline]
    pub fn finish(&mut self, index: u32) {
        self.places[index as usize].stage = None;
    }

    #[inline]
    pub fn activate(&mut self, index: u32, stage: u8) {
        self.places[index as usize].stage = Some(stage);
        self.active[usize::from(stage)].push(index);
    }

    /// `turn_round` is called for each mover that owes a turn, and is no longer parked at 4.
    pub fn park(
        &mut self,
        index: u32,
        stage: u8,
        (obstacle, was_pushing): (Obstacle, bool),
        mut turn_round: impl FnMut(u32),
    ) {
        // The next pass may end at this mover, before it comes to those behind it.
        while let Some(later) = self.turned.pop_if(|later| stage == 3 && *later >= index) {
            if self.owes_a_turn(later) {
                turn_round(later);
            }
            if self.is_at(later, 4) {
                self.places[later as usize].stage = Some(3);
                self.parked.push(Reverse((3, later)));
            }
        }
        self.turned.extend((stage == 4).then_some(index));
        self.places[index as usize] =
            Place { stage: Some(stage), was_pushing, obstacle, restarts: self.restarts, passes: self.passes };
        self.parked.push(Reverse((stage, index)));
    }

    /// What blocked a parked mover, if it is sure to do so still.
    #[inline]
    pub fn sure_obstacle(&self, index: u32) -> Option<Obstacle> {
        self.disturbed.is_empty().then(|| self.places[index as usize].obstacle)
    }

    /// Whether a mover has turned round an odd number of times while it was parked.
    pub fn owes_a_turn(&self, index: u32) -> bool {
        let place = &self.places[index as usize];
        place.stage == Some(4) && (self.passes - place.passes) % 2 == 1
    }

    /// `untried` is the rest of the round that a success at stage 2 has cut short.
    pub fn restart(&mut self, untried: &[u32]) {
        self.restarts += 1;
        while let Some(index) = self.active[2].pop() {
            self.activate(index, 0);
        }
        untried.iter().for_each(|&index| self.activate(index, 0));
    }

    pub fn disturb(&mut self, index: u32) {
        self.disturbed.push(index);
    }

    pub fn disturb_all(&mut self) {
        self.disturbed.clear();
        self.disturbed.extend(0..self.places.len() as u32);
    }

    /// Gives the disturbed movers the stages that they would have by now, after a round at `stage`. `turn_round` is
    /// called for each that owes a turn.
    #[inline]
    pub fn wake(&mut self, stage: u8, had_restart: bool, mut turn_round: impl FnMut(u32)) {
        while let Some(index) = self.disturbed.pop_if(|_| stage < 3 || had_restart) {
            let Place { stage: Some(3 | 4), was_pushing, restarts, .. } = self.places[index as usize] else { continue };
            if self.owes_a_turn(index) {
                turn_round(index);
            }
            let is_restarted = restarts != self.restarts;
            match (is_restarted, had_restart) {
                (true, true) => self.activate(index, 0),
                (true, false) if stage == 0 && was_pushing => self.activate(index, 1),
                _ => self.activate(index, 2),
            }
        }
    }
}
