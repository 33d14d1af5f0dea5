//! Advice for a player: the next move from where they stand, or how far to go back.

use std::sync::Arc;

use super::codec::Codec;
use super::stages::Solver;
use super::terms::{Answer, Budget, Goal};
use crate::job::{Job, Stop};
use crate::{Game, Input, Level, State};

/// The states for the search from where the player stands, and for each from an earlier place. Together they are about a
/// second in a browser.
const FROM_HERE: u64 = 100_000;
const FROM_EARLIER: u64 = 15_000;
/// If no place at all turns out to be winnable, all is tried once more with so many times the states.
const SECOND_TRY: u64 = 30;

fn budget(states: u64) -> Budget {
    Budget { states, memory_bytes: 256 << 20, threads: 1 }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// These moves win from here.
    Play(Vec<Input>),
    /// After so many undos the level can be won. `proved` says that it cannot be won any sooner.
    Undo { moves: usize, proved: bool },
    /// No way to win was found from any earlier place either.
    Nothing,
}

/// Looks for a hint, a batch at a time.
///
/// If a place can be won, so can every earlier one, so the last such place is found by halving.
pub struct HintSearch {
    level: Arc<Level>,
    inputs: Vec<Input>,
    goal: Goal,
    /// The stored solution's moves from where the player stands, if that is on its way.
    along_solution: Option<Vec<Input>>,
    /// The latest place, in moves from the start, that is known to be winnable, and the earliest that was not won.
    winnable: Option<usize>,
    hopeless: usize,
    hopeless_is_proved: bool,
    probe: (usize, Solver),
    /// 1, or [`SECOND_TRY`].
    effort: u64,
    /// States of the probes that have ended.
    spent: u64,
}

impl HintSearch {
    /// `goal` can keep the hint off hidden rules that the player has not discovered.
    pub fn new(game: &Game, goal: Goal) -> HintSearch {
        let (level, inputs) = (game.level().clone(), game.inputs().to_vec());
        let joins = last_place_on_solution(&level, &inputs, &goal);
        HintSearch {
            probe: (inputs.len(), Solver::new(game.clone(), goal.clone(), budget(FROM_HERE))),
            winnable: joins.as_ref().map(|(place, _)| *place),
            along_solution: joins.filter(|(place, _)| *place == inputs.len()).map(|(_, rest)| rest),
            hopeless: inputs.len() + 1,
            hopeless_is_proved: false,
            effort: 1,
            spent: 0,
            level,
            inputs,
            goal,
        }
    }
}

impl Job for HintSearch {
    type Output = Hint;

    fn progress(&self) -> u64 {
        self.spent + self.probe.1.states()
    }

    fn step(&mut self, stop: Stop) -> Option<Hint> {
        if let Some(moves) = self.along_solution.take() {
            return Some(Hint::Play(moves));
        }
        let place = self.probe.0;
        match self.probe.1.step(stop)? {
            Answer::Solved { moves, .. } if place == self.inputs.len() => return Some(Hint::Play(moves)),
            Answer::Solved { .. } => self.winnable = Some(place),
            answer => (self.hopeless, self.hopeless_is_proved) = (place, answer == Answer::Unsolvable),
        }
        let first_open = self.winnable.map_or(0, |winnable| winnable + 1);
        let is_settled = first_open >= self.hopeless;
        if is_settled && self.winnable.is_none() && !self.hopeless_is_proved && self.effort == 1 && !stop() {
            (self.effort, self.hopeless) = (SECOND_TRY, self.inputs.len() + 1);
        } else if is_settled || stop() {
            let undo = |winnable| Hint::Undo {
                moves: self.inputs.len() - winnable,
                proved: self.hopeless_is_proved && first_open == self.hopeless,
            };
            return Some(self.winnable.map_or(Hint::Nothing, undo));
        }
        let (place, states) = match self.hopeless > self.inputs.len() {
            true => (self.inputs.len(), FROM_HERE),
            false => (first_open.midpoint(self.hopeless), FROM_EARLIER),
        };
        let mut game = Game::new(self.level.clone());
        game.play_all(&self.inputs[..place]);
        self.spent += self.probe.1.states();
        self.probe = (place, Solver::new(game, self.goal.clone(), budget(states * self.effort)));
        None
    }
}

/// The latest place in `inputs` at which the board is as it is somewhere along the stored solution, and the rest of that.
fn last_place_on_solution(level: &Arc<Level>, inputs: &[Input], goal: &Goal) -> Option<(usize, Vec<Input>)> {
    let mut solved = Game::new(level.clone());
    solved.play_all(&level.solution()?);
    let (codec, mut state) = (Codec::new(level), State::new(level));
    let mut stops = rustc_hash::FxHashMap::default();
    for (index, &input) in solved.inputs().iter().enumerate() {
        stops.insert(codec.key(level, &state), index);
        goal.step(level, &mut state, input).then_some(())?;
    }
    state.won().then_some(())?;
    let mut state = State::new(level);
    let mut joins = (0, 0);
    for (place, &input) in (1..).zip(inputs) {
        state.step(level, input);
        joins = stops.get(&codec.key(level, &state)).map_or(joins, |&index| (place, index));
    }
    Some((joins.0, solved.inputs()[joins.1..].to_vec()))
}
