//! Asking for a hint: first the level's own, then the solver's advice.

use miau_engine::job::{Job, Runner, Stop, Task};
use miau_engine::solver::{Goal, Hint, HintSearch};
use miau_engine::{Command, Game, Input};
use miau_language::authored;

/// What the player is to be shown.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ShownHint {
    /// One of the level's own, translated. After the last, asking again brings the solver's advice.
    Authors {
        text: String,
        is_last: bool,
    },
    /// The solver is at work, and has tried so many positions.
    Searching {
        positions: u64,
    },
    Advice(String),
}

#[derive(Default)]
enum Stage {
    #[default]
    Hidden,
    Authors,
    Searching(Task<Hint>),
    Advice,
}

/// Setting up a search plays the level through, which is left to the job's first step so that no frame waits for it.
struct Search {
    game: Game,
    goal: Goal,
    begun: Option<HintSearch>,
}

impl Job for Search {
    type Output = Hint;

    fn step(&mut self, stop: Stop) -> Option<Hint> {
        self.begun.get_or_insert_with(|| HintSearch::new(&self.game, self.goal.clone())).step(stop)
    }

    fn progress(&self) -> u64 {
        self.begun.as_ref().map_or(0, Job::progress)
    }
}

#[derive(Default)]
pub(super) struct Hints {
    stage: Stage,
    /// How many of the level's own hints have been told.
    told: usize,
    /// It holds for as long as the player follows it, so that one hint never undoes the last.
    advice: Option<Hint>,
}

impl Hints {
    /// `goal` keeps the advice off hidden rules that the player has not discovered.
    pub fn ask(&mut self, game: &Game, goal: Goal, runner: &dyn Runner) {
        self.stage = match self.stage {
            Stage::Searching(_) => return,
            _ if game.state().won() => Stage::Hidden,
            _ if self.told < game.level().file.hints.len() => {
                self.told += 1;
                Stage::Authors
            }
            _ if self.advice.is_some() => Stage::Advice,
            _ => Stage::Searching(Task::start(runner, Search { game: game.clone(), goal, begun: None })),
        };
    }

    /// This also ends a search.
    pub fn hide(&mut self) {
        self.stage = Stage::Hidden;
    }

    /// Keeps the advice in step with a command that was just accepted.
    pub fn follow(&mut self, command: Command) {
        self.advice = match self.advice.take() {
            Some(Hint::Play(moves)) if moves.len() > 1 && command == moves[0].into() => {
                Some(Hint::Play(moves[1..].to_vec()))
            }
            Some(Hint::Undo { moves, proved }) if moves > 1 && command == Command::Undo => {
                Some(Hint::Undo { moves: moves - 1, proved })
            }
            _ => None,
        };
        let counts_down = matches!((&self.stage, &self.advice), (Stage::Advice, Some(Hint::Undo { .. })));
        if !counts_down {
            self.hide();
        }
        if command == Command::Reset {
            self.told = 0;
        }
    }

    pub fn advised_input(&self) -> Option<Input> {
        let (Stage::Advice, Some(Hint::Play(moves))) = (&self.stage, &self.advice) else { return None };
        moves.first().copied()
    }

    pub fn shown(&mut self, game: &Game, keeps_secrets: bool) -> Option<ShownHint> {
        if let Stage::Searching(task) = &self.stage
            && let Some(hint) = task.poll()
        {
            (self.stage, self.advice) = (Stage::Advice, Some(hint));
        }
        match &self.stage {
            Stage::Hidden => None,
            Stage::Authors => {
                let own = &game.level().file.hints;
                Some(ShownHint::Authors { text: authored(own.get(self.told - 1)?), is_last: self.told == own.len() })
            }
            Stage::Searching(task) => Some(ShownHint::Searching { positions: task.progress() }),
            Stage::Advice => Some(ShownHint::Advice(crate::narration::advice(self.advice.as_ref()?, keeps_secrets))),
        }
    }
}
