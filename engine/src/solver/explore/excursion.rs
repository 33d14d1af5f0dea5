//! Plays tactics from a stored state, and reports the new states that it comes by. This is the work that threads share.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::archive::{Choice, NodeId};
use super::freedom::Appraiser;
use super::tactics::Planner;
use super::traits::{Describer, Traits, log};
use crate::job::Stop;
use crate::random::Mulberry32;
use crate::solver::expand::Worker;
use crate::solver::sketch::{Cells, Terrain};
use crate::solver::terms::Goal;
use crate::{Input, Level, Property, State};

/// A state that was not known when its batch set out. The ranges and ends are places in its report's lists.
pub(super) struct Sighting {
    pub identity: u64,
    /// No other excursion has come by it first.
    pub is_new: bool,
    pub traits: Traits,
    /// Of the states in a niche, the one with the lowest cost is kept.
    pub cost: i32,
    pub depth: u16,
    /// The board changes even while the player waits.
    pub is_restless: bool,
    pub moves: usize,
    pub packed: Range<usize>,
}

pub(super) struct Excursion {
    pub from: Choice,
    pub first_move: usize,
    pub sightings: Range<usize>,
    pub work: u32,
}

/// What came of some excursions.
#[derive(Default)]
pub(super) struct Report {
    pub excursions: Vec<Excursion>,
    pub sightings: Vec<Sighting>,
    pub moves: Vec<Input>,
    pub bytes: Vec<u8>,
    pub features: Vec<u64>,
    /// The moves that win from a stored state.
    pub win: Option<(NodeId, Vec<Input>)>,
    pub turns: u64,
    pub looks: u64,
}

/// One thread's means to make excursions. Nothing that it keeps from one has any effect on the next.
pub(super) struct Scout {
    worker: Worker,
    terrain: Terrain,
    planner: Planner,
    describer: Describer,
    appraiser: Appraiser,
    report: Report,
    depth: u16,
    is_restless: bool,
    /// Where the players could walk when the terrain was last surveyed.
    region: Cells,
}

/// What every scout of a search reads.
#[derive(Clone, Copy)]
struct Shared<'a> {
    level: &'a Level,
    goal: &'a Goal,
    seen: &'a FxHashSet<u64>,
}

impl Scout {
    pub const BYTES: u64 = Appraiser::BYTES as u64 + (1 << 20);

    /// The level's board must be small enough to sketch.
    pub fn new(level: &Level) -> Scout {
        let (worker, mut terrain) = (Worker::new(level), Terrain::new(level).expect("the board is small enough"));
        terrain.survey(level, &worker.state);
        Scout {
            describer: Describer::new(&worker.state, &terrain),
            appraiser: Appraiser::new(level),
            planner: Planner::default(),
            report: Report::default(),
            depth: 0,
            is_restless: false,
            region: Cells::default(),
            worker,
            terrain,
        }
    }

    /// A report with just this state in it.
    pub fn report_on(mut self, level: &Level, goal: &Goal, state: &State) -> Report {
        let packed = self.worker.codec.key(level, state);
        self.worker.codec.unpack(level, &packed, &mut self.worker.state);
        self.look(Shared { level, goal, seen: &FxHashSet::default() });
        self.report.excursions.push(Excursion { from: Choice::default(), first_move: 0, sightings: 0..1, work: 0 });
        self.report
    }

    pub fn tour(
        &mut self,
        level: &Level,
        goal: &Goal,
        seen: &FxHashSet<u64>,
        starts: Vec<Choice>,
        stop: Stop,
    ) -> Report {
        for from in starts.into_iter().take_while(|_| !stop()) {
            let (first_move, first_sighting) = (self.report.moves.len(), self.report.sightings.len());
            let changes = self.set_out(Shared { level, goal, seen }, &from);
            if self.worker.state.won() {
                self.report.win = Some((from.node, self.report.moves[first_move..].to_vec()));
                break;
            }
            let sightings = first_sighting..self.report.sightings.len();
            let work = changes / 16 + if sightings.is_empty() { 2 } else { 0 };
            self.report.excursions.push(Excursion { from, first_move, sightings, work });
        }
        std::mem::take(&mut self.report)
    }

    /// Returns how many changes its turns made to the board, as a measure of its work.
    fn set_out(&mut self, shared: Shared, from: &Choice) -> u32 {
        let (level, mut dice) = (shared.level, Mulberry32::new(from.seed));
        self.worker.codec.unpack(level, &from.packed, &mut self.worker.state);
        self.terrain.survey(level, &self.worker.state);
        (self.depth, self.is_restless) = (from.depth, from.is_restless);
        self.planner.begin();
        let (mut changes, mut has_tried_goal, mut to_goal) = (0, false, false);
        loop {
            self.planner.plan(level, &self.worker.state, &self.terrain, self.is_restless, to_goal, &mut dice);
            self.depth = self.depth.saturating_add(1);
            let known = self.report.sightings.len();
            if !self.follow_plan(shared, &mut dice, &mut changes) {
                return changes;
            }
            to_goal = !has_tried_goal && !(self.region.grown() & *self.terrain.goals()).is_empty();
            has_tried_goal |= to_goal;
            let percent_to_go_on = if self.report.sightings.len() > known { 45 } else { 30 };
            if !(to_goal || self.planner.has_errands() || dice.percent(percent_to_go_on)) {
                return changes;
            }
        }
    }

    /// False if the excursion cannot go on. Otherwise the terrain is left up to date.
    fn follow_plan(&mut self, shared: Shared, dice: &mut Mulberry32, changes: &mut u32) -> bool {
        let (level, length) = (shared.level, self.planner.moves.len());
        for place in 0..length {
            let (input, state) = (self.planner.moves[place], &mut self.worker.state);
            self.report.turns += 1;
            if !shared.goal.step(level, state, input) {
                return place > 0 && self.look(shared);
            }
            self.report.moves.push(input);
            let board = &state.world.board;
            *changes += board.former_entities().count() as u32;
            if state.won() {
                return false;
            }
            let is_last = place + 1 == length || !(board.has_changed() || level.is_scripted());
            let is_event = state.last_turn().table_before.is_some() || !board.any(Property::YOU);
            let is_looked_at = is_last || is_event || (place >= self.planner.lead_in && dice.one_in(4));
            if is_looked_at && !self.look(shared) {
                return false;
            }
            if is_last {
                break;
            }
        }
        true
    }

    /// Reports the state if it is new. False if nothing more can happen in it.
    fn look(&mut self, Shared { level, goal, seen }: Shared) -> bool {
        let (Worker { state, codec }, report) = (&mut self.worker, &mut self.report);
        report.looks += 1;
        self.describer.note_turn(&state.world.board);
        self.is_restless = goal.changes_by_itself(level, state);
        if state.control_lost() && !self.is_restless && self.depth > 0 {
            return false;
        }
        let terrain = &mut self.terrain;
        terrain.survey(level, state);
        self.is_restless |= !(terrain.players & *terrain.lively()).is_empty();
        self.region = terrain.players.flooded(&terrain.floor);
        let is_at_ease = !self.is_restless && state.world.board.holder_count(Property::YOU) == 1;
        let identity = self.describer.identify(level, state, is_at_ease.then_some(&self.region));
        if seen.contains(&identity) {
            return true;
        }
        let room = self.region.flooded(&(terrain.unwalled() - *terrain.deadly()));
        let (zones, freedom) = self.appraiser.appraise(terrain, &room);
        let mut traits = self.describer.describe(state, terrain, &room, &mut report.features);
        traits.zones = zones;
        let detours = i32::from(self.depth) + 3 * self.describer.rules_changed() as i32;
        let cost = detours - freedom - log(1 + room.len() as u32);
        let first_byte = report.bytes.len();
        codec.pack(level, state, &mut report.bytes);
        let (moves, packed, depth, is_restless) =
            (report.moves.len(), first_byte..report.bytes.len(), self.depth, self.is_restless);
        report.sightings.push(Sighting { identity, is_new: true, traits, cost, depth, is_restless, moves, packed });
        true
    }
}
