//! Leaves whole deeds out of a solution: a push that served nothing, and with it all that depended on it.

use super::sketch::{Cell, Terrain, Walker};
use super::terms::Goal;
use crate::{Input, Kind, Level, Pos, Property, State};

/// A move that was more than a step of a walk.
#[derive(Clone, PartialEq)]
struct Deed {
    input: Input,
    /// Where a lone player stood, and what was in the cell ahead. Without that it is only a key that was pressed.
    spot: Option<(Pos, Vec<Kind>)>,
}

pub(super) struct Pruner {
    start: State,
    terrain: Terrain,
    walker: Walker,
    deeds: Vec<Deed>,
    /// The deed to try without next, and whether this round has gained anything.
    place: usize,
    has_gained: bool,
    pub moves: Vec<Input>,
    pub turns: u64,
}

impl Pruner {
    /// `None` for a board that is too large to sketch.
    pub fn new(level: &Level, start: &State, goal: &Goal, moves: &[Input]) -> Option<Pruner> {
        let mut pruner = Pruner {
            start: start.clone(),
            terrain: Terrain::new(level)?,
            walker: Walker::default(),
            deeds: Vec::new(),
            place: 0,
            has_gained: false,
            moves: moves.into(),
            turns: 0,
        };
        pruner.deeds = pruner.deeds_of_moves(level, goal);
        pruner.try_without(level, goal, 0..0);
        Some(pruner)
    }

    fn deeds_of_moves(&mut self, level: &Level, goal: &Goal) -> Vec<Deed> {
        let (mut state, mut deeds) = (self.start.clone(), Vec::new());
        for &input in &self.moves {
            // This comes first, since any turn may renumber the slots, even one that is taken back.
            let is_restless = goal.changes_by_itself(level, &mut state);
            let player = state.world.board.only_holder(Property::YOU).filter(|_| !is_restless);
            let spot =
                player.map(|player| state.world.board[player].pos).map(|pos| (pos, kinds_ahead(&state, pos, input)));
            goal.step(level, &mut state, input);
            let (board, events) = (&state.world.board, state.last_turn());
            let is_walk = player.is_some_and(|player| board.former_entities().all(|(slot, _)| slot == player))
                && board.changed().count() <= 1
                && events.told.iter().next().is_none();
            // The walk to a deed is planned over plain floor, so a step on anything else has to stay.
            self.terrain.survey(level, &state);
            if !is_walk || state.won() || !(self.terrain.players - self.terrain.floor).is_empty() {
                deeds.push(Deed { input, spot });
            }
        }
        self.turns += 2 * self.moves.len() as u64;
        deeds
    }

    /// Tries the solution without the deeds at one place. False once that has been tried everywhere for nothing.
    pub fn advance(&mut self, level: &Level, goal: &Goal) -> bool {
        if self.place >= self.deeds.len() {
            self.place = 0;
            return std::mem::take(&mut self.has_gained);
        }
        let first = self.place;
        match [1, 2, 5].into_iter().any(|count| self.try_without(level, goal, first..first + count)) {
            true => self.has_gained = true,
            false => self.place += 1,
        }
        true
    }

    /// Does each other deed that can still be done, and keeps the moves if they are fewer and win.
    fn try_without(&mut self, level: &Level, goal: &Goal, left_out: std::ops::Range<usize>) -> bool {
        let (mut state, mut moves, mut done) = (self.start.clone(), Vec::new(), Vec::new());
        for (place, deed) in self.deeds.iter().enumerate().filter(|(place, _)| !left_out.contains(place)) {
            let played = moves.len();
            if let Some((stand, ahead)) = &deed.spot {
                let player = state.world.board.only_holder(Property::YOU).map(|slot| state.world.board[slot].pos);
                let Some(from) = player.filter(|_| kinds_ahead(&state, *stand, deed.input) == *ahead) else { continue };
                if from != *stand {
                    self.terrain.survey(level, &state);
                    let (floor, to) = (&self.terrain.floor, Cell::at(*stand));
                    if !(floor.has(to) && self.walker.walk(floor, Cell::at(from), to, &mut moves)) {
                        continue;
                    }
                }
            }
            moves.push(deed.input);
            let accepted = moves[played..].iter().take_while(|&&input| goal.step(level, &mut state, input)).count();
            moves.truncate(played + accepted);
            done.push(place);
            if state.won() || moves.len() >= self.moves.len() {
                break;
            }
        }
        self.turns += (moves.len() + done.len()) as u64 + 20;
        let is_gain = state.won() && moves.len() < self.moves.len();
        if is_gain {
            (self.moves, self.deeds) = (moves, done.into_iter().map(|place| self.deeds[place].clone()).collect());
        }
        is_gain
    }
}

fn kinds_ahead(state: &State, pos: Pos, input: Input) -> Vec<Kind> {
    let board = &state.world.board;
    let ahead = input.dir().and_then(|dir| board.size.step(pos, dir));
    let things = ahead.into_iter().flat_map(|cell| board.at(cell)).filter(|&slot| !board.is(slot, Property::YOU));
    things.map(|slot| board[slot].kind).collect()
}
