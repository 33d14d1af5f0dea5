//! Proves a candidate fair, a little at a time. Every verdict depends on the level alone.

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use super::draft::nouns;
use super::puzzles::Candidate;
use super::scale::Scale;
use super::survey::{Extent, Survey};
use crate::catalog::{CORE, Mod, NounDef};
use crate::job::Job;
use crate::merits::Merits;
use crate::solver::{Answer, Budget, Goal, NEVER, Solver};
use crate::{Catalog, Game, Input, Level, LevelFile, spell_moves};

/// Far more than any candidate that is searched can have, so no verdict turns on it.
const BUDGET: Budget = Budget::states(2_000_000);

/// The generator's nouns and nothing else, so that no mod has a say.
pub(super) static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let core = Mod { nouns: nouns().map(|noun| (noun.into(), NounDef::default())).collect(), ..Mod::empty(CORE) };
    Catalog::build(vec![core.into()]).0
});

pub(super) enum Progress {
    Going,
    Refuted,
    /// The level, with a shortest solution.
    Proved(Box<LevelFile>),
}

enum Step {
    Survey(Box<Survey>),
    Solve(Box<Solver>),
    /// Plays the solution, to see that it meets every puzzle.
    Replay,
    /// Sizes up the next step, which no number of moves bounds.
    SurveyKept(Box<Survey>),
    /// A word puzzle must have no solution that leaves the rules as they are.
    KeepSentences(Box<Solver>),
    /// Without this hidden rule, no solution within par may be left, or the first shortest must fail on the real
    /// level. One past the last rule stands for all of them at once.
    Omit(usize, Box<Solver>),
}

pub(super) struct Proof {
    level: Arc<Level>,
    par: RangeInclusive<usize>,
    /// For a word puzzle that might be won as its rules stand: the fewest turns on which its solution must change them, and
    /// the most positions to survey for a win without.
    plain_win_test: Option<(usize, usize)>,
    solution: Vec<Input>,
    step: Step,
}

impl Proof {
    pub fn new(candidate: Candidate, scale: Scale) -> Proof {
        let level = compile(candidate.file);
        let step = match candidate.has_pushing {
            true => Step::Survey(Survey::new(&level, scale.positions, *scale.par.end()).into()),
            false => Step::Solve(shortest(&level, Goal::shortest().within(*scale.par.end()))),
        };
        let plain_win_test = Some((scale.rules.into(), scale.positions));
        Proof { level, par: scale.par, plain_win_test, solution: Vec::new(), step }
    }

    /// For a level that a census has won in so many moves. If it is a word puzzle, nothing in it is WIN at first.
    pub fn of_compact(file: LevelFile, moves: usize) -> Proof {
        let level = compile(file);
        let step = Step::Solve(shortest(&level, Goal::shortest().within(moves)));
        Proof { level, par: moves..=moves, plain_win_test: None, solution: Vec::new(), step }
    }

    pub fn advance(&mut self) -> Progress {
        let (level, hidden_rules) = (&self.level, self.level.file.hidden.len());
        self.step = match &mut self.step {
            Step::Survey(survey) => match survey.advance(level) {
                None => return Progress::Going,
                Some(Extent::Won(moves)) if self.par.contains(&moves) => {
                    Step::Solve(shortest(level, Goal::shortest().within(moves)))
                }
                Some(_) => return Progress::Refuted,
            },
            Step::Solve(solver) => match solver.step(NEVER) {
                None => return Progress::Going,
                Some(Answer::Solved { moves, .. }) if self.par.contains(&moves.len()) => {
                    self.solution = moves;
                    Step::Replay
                }
                Some(_) => return Progress::Refuted,
            },
            Step::Replay if hidden_rules > 0 && shows_every_rule(level, &self.solution) => self.omit(0),
            Step::Replay if hidden_rules > 0 => return Progress::Refuted,
            Step::Replay => match self.plain_win_test {
                None => return self.proved(),
                Some((changes, positions)) if Merits::of(level, &self.solution).rule_changes >= changes => {
                    Step::SurveyKept(Survey::new(level, positions, usize::MAX).keeping_rules(level).into())
                }
                Some(_) => return Progress::Refuted,
            },
            Step::SurveyKept(survey) => match survey.advance(level) {
                None => return Progress::Going,
                Some(Extent::Exhausted) => Step::KeepSentences(shortest(level, Goal::shortest().keeping_rules())),
                Some(_) => return Progress::Refuted,
            },
            Step::KeepSentences(solver) => match solver.step(NEVER) {
                None => return Progress::Going,
                Some(Answer::Unsolvable) => return self.proved(),
                Some(_) => return Progress::Refuted,
            },
            &mut Step::Omit(rule, ref mut solver) => match solver.step(NEVER) {
                None => return Progress::Going,
                Some(Answer::GaveUp(_)) => return Progress::Refuted,
                Some(Answer::Solved { moves, .. }) if wins(level, &moves) => return Progress::Refuted,
                Some(_) if rule == hidden_rules => return self.proved(),
                Some(_) => self.omit(rule + 1),
            },
        };
        Progress::Going
    }

    fn omit(&self, rule: usize) -> Step {
        Step::Omit(rule, shortest(&without_rule(&self.level, rule), Goal::shortest().within(self.solution.len())))
    }

    fn proved(&self) -> Progress {
        Progress::Proved(LevelFile { solution: Some(spell_moves(&self.solution)), ..self.level.file.clone() }.into())
    }
}

pub(super) fn compile(file: LevelFile) -> Arc<Level> {
    Level::compile(file, "candidate", None, &CATALOG).expect("every candidate loads").into()
}

/// One past the last hidden rule stands for all of them.
pub(super) fn without_rule(level: &Level, rule: usize) -> Arc<Level> {
    let mut file = level.file.clone();
    match file.hidden.get_mut(rule) {
        // Others may name it, so it stays, and waits for itself.
        Some(omitted) => omitted.condition.after.push(omitted.id.clone()),
        None => file.hidden.clear(),
    }
    compile(file)
}

fn shortest(level: &Arc<Level>, goal: Goal) -> Box<Solver> {
    Solver::from_start(level, goal, BUDGET).into()
}

pub(super) fn wins(level: &Arc<Level>, moves: &[Input]) -> bool {
    let mut game = Game::new(level.clone());
    game.play_all(moves);
    game.state().won()
}

/// Whether each hidden rule gives two tells on the solution or one step off it, played at once or after a wait.
///
/// Those are different histories, so this proves the level discoverable. It also keeps out any rule that a player
/// on the right track would never meet.
fn shows_every_rule(level: &Arc<Level>, solution: &[Input]) -> bool {
    let mut tells = vec![0; level.file.hidden.len()];
    let other_opening = solution.first() != Some(&Input::Wait);
    for opening in [&[][..], &[Input::Wait]].into_iter().take(1 + usize::from(other_opening)) {
        let mut game = Game::new(level.clone());
        game.play_all(opening);
        for &next in solution {
            for input in Input::ALL {
                let record = game.clone().apply(input.into());
                for (rule, count) in tells.iter_mut().enumerate().filter(|_| !record.won) {
                    let mut firings = record.reactions.iter();
                    *count +=
                        u32::from(firings.any(|firing| firing.hidden_rule == Some(rule) && firing.tell.is_some()));
                }
            }
            if !game.apply(next.into()).accepted {
                break;
            }
        }
    }
    tells.iter().all(|&count| count >= 2)
}
