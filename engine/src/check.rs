//! All that can be found out about a level that loads. `miau check` and the editor both show this.

use std::sync::Arc;

use miau_language::{text, tr};

use crate::data::{Path, Problem, quoted};
use crate::job::{Boxed, done, then};
use crate::level::{Demand, OnDeath};
use crate::program::{Change, Select, When};
use crate::solver::{
    Answer, Budget, Fairness, Goal, Intent, Runaway, Solver, Verdict, check_intent, fairness, find_runaway,
};
use crate::words::fold;
use crate::{BuiltIn, Game, Input, Level, Limit, Noun, State, Word, spell_moves};

/// States that the search for a turn that is too complex may store, in a level that can be won all the same.
const RUNAWAY_STATES: u64 = 20_000;

#[derive(Clone, Debug)]
pub struct Findings {
    /// The best solution known, stored or found, or why there is none.
    pub answer: Answer,
    /// For a level with hidden rules.
    pub fairness: Option<Fairness>,
    /// Says how it is won with the rules left as they are, if its author has not said that this is meant.
    pub plain_win: Option<String>,
    /// One for each rule of `intended`. Those that are refuted are among the problems too.
    pub intents: Vec<Intent>,
    /// All else. With an error among them, the level fails its check. They have a path, but no file or line yet.
    pub problems: Vec<Problem>,
}

impl Findings {
    /// `how_to_allow_it` says what an author does who means the level to be won so.
    pub fn plain_win_warning(&self, how_to_allow_it: &str) -> Option<Problem> {
        Some(Problem::warning(tr!("check-if-meant", finding = self.plain_win.as_ref()?, advice = how_to_allow_it)))
    }

    /// Whether every win goes as `intended` says, if it says anything.
    pub fn intended(&self) -> Option<Verdict> {
        let is_found = |verdict: &Verdict| self.intents.iter().any(|intent| intent.verdict == *verdict);
        [Verdict::Refuted, Verdict::Unknown, Verdict::Proved].into_iter().find(is_found)
    }

    /// The problems and the plain win, for an author who edits the level's file.
    pub fn problems_in_file(&self) -> Vec<Problem> {
        self.problems.iter().cloned().chain(self.plain_win_warning(&tr!("check-allow-plain-win"))).collect()
    }
}

/// Checks a level. The budget is for each of the few searches that this takes.
pub fn check(level: &Arc<Level>, budget: Budget) -> Boxed<Findings> {
    let level = level.clone();
    then(best_solution(&level, budget, budget), move |answer| check_with(&level, answer, Vec::new(), budget))
}

/// The first part of [`check`]: the stored solution if it wins, improved if a search can; or else a search's answer.
///
/// If the stored solution cannot be proved shortest within `budget`, a search with `for_shortcuts` tries to beat it.
pub fn best_solution(level: &Arc<Level>, budget: Budget, for_shortcuts: Budget) -> Boxed<Answer> {
    let level = level.clone();
    let search = move |level: &Arc<Level>, goal| Solver::from_start(level, goal, budget);
    let Some(stored) = winning_stored_solution(&level) else { return Box::new(search(&level, Goal::any())) };
    then(search(&level, Goal::shortest().within(stored.len() - 1)), move |answer| match answer {
        Answer::Unsolvable => done(Answer::Solved { moves: stored, optimal: true }),
        shorter @ Answer::Solved { .. } => done(shorter),
        Answer::GaveUp(_) => then(Solver::from_start(&level, Goal::any(), for_shortcuts), |found| {
            let is_shorter = found.moves().is_some_and(|moves| moves.len() < stored.len());
            done(if is_shorter { found } else { Answer::Solved { moves: stored, optimal: false } })
        }),
    })
}

/// The rest of [`check`], for a caller that wants to show the [`best_solution`] before that is done. `other_wins`
/// are solutions that it knows besides.
pub fn check_with(level: &Arc<Level>, answer: Answer, other_wins: Vec<Vec<Input>>, budget: Budget) -> Boxed<Findings> {
    let mut problems = solution_problems(level, &answer);
    if Game::new(level.clone()).state().control_lost() {
        problems.push(Problem::warning(tr!("check-nothing-is-you")));
    }
    let checks: [Check; 3] = [check_plain_win, check_fairness, check_runaway];
    let wins = answer.moves().map(|best| [vec![best.into()], other_wins].concat());
    let intents = wins.map_or_else(|| done(Vec::new()), |wins| check_intent(level, wins, budget));
    let first = then(intents, move |intents| {
        problems.extend(intents.iter().filter_map(intent_problem));
        done(Findings { answer, fairness: None, plain_win: None, intents, problems })
    });
    checks.into_iter().fold(first, |so_far, next| {
        let level = level.clone();
        then(so_far, move |findings| next(level, findings, budget))
    })
}

/// Adds to the findings what one more search shows.
type Check = fn(Arc<Level>, Findings, Budget) -> Boxed<Findings>;

fn intent_problem(Intent { demand, sentence, moves, path, .. }: &Intent) -> Option<Problem> {
    let (moves, sentence) = (spell_moves(moves.as_ref()?), miau_language::sentence(sentence));
    let message = match demand {
        Demand::Forms => tr!("check-won-without-forming", sentence, moves),
        Demand::Breaks => tr!("check-won-without-breaking", sentence, moves),
        Demand::Never => tr!("check-won-by-forming", sentence, moves),
    };
    Some(Problem::warning(message).at(path.clone()))
}

fn check_plain_win(level: Arc<Level>, mut findings: Findings, budget: Budget) -> Boxed<Findings> {
    if findings.answer.moves().is_none()
        || level.file.plain_win
        || level.program.hidden > 0
        || !starts_with_a_goal(&level)
    {
        return done(findings);
    }
    then(Solver::from_start(&level, Goal::any().keeping_rules(), budget), |answer| {
        findings.plain_win = answer.moves().map(|moves| match moves.len() {
            count @ 61.. => tr!("check-plain-win-long", count),
            _ => tr!("check-plain-win", moves = spell_moves(moves)),
        });
        done(findings)
    })
}

/// False only if no sentence that stands at the start can make anything a goal, and nothing but a sentence can.
fn starts_with_a_goal(level: &Level) -> bool {
    let may_win = |word: Word| {
        matches!(word, Word::Property(_))
            && matches!(level.lexicon.built_in(word), None | Some(BuiltIn::Win | BuiltIn::End | BuiltIn::Done))
    };
    level.is_scripted()
        || !level.file.initial.is_empty()
        || State::new(level)
            .rules(level)
            .iter()
            .filter_map(|rule| level.lexicon.word(&fold(&rule.predicate)))
            .any(may_win)
}

fn check_fairness(level: Arc<Level>, mut findings: Findings, budget: Budget) -> Boxed<Findings> {
    if level.program.hidden == 0 {
        return done(findings);
    }
    then(fairness(&level, &findings.answer, budget), move |fairness| {
        findings.problems.extend(fairness_problems(&level, &fairness));
        done(Findings { fairness: Some(fairness), ..findings })
    })
}

fn check_runaway(level: Arc<Level>, mut findings: Findings, budget: Budget) -> Boxed<Findings> {
    let budget = match findings.answer {
        Answer::Unsolvable => budget,
        _ if !level.is_scripted() => return done(findings),
        _ => Budget { states: budget.states.min(RUNAWAY_STATES), ..budget },
    };
    then(find_runaway(&level, budget), move |runaway| {
        findings.problems.extend(runaway.map(|runaway| runaway_problem(&level, &runaway)));
        done(findings)
    })
}

fn runaway_problem(level: &Level, runaway: &Runaway) -> Problem {
    let ids: Vec<String> = runaway.reactions.iter().map(|&place| quoted(&level.program.rules[place].id)).collect();
    let cause = match (runaway.limit, &ids[..]) {
        _ if let Some(blame) = &runaway.blame => blame.clone(),
        (limit, []) => limit.to_string(),
        (Limit::Rounds, [only]) => tr!("check-runaway-one", id = only),
        (Limit::Rounds, [others @ .., last]) => {
            tr!("check-runaway-several", others = miau_language::list(others), last)
        }
        (limit, _) => tr!("check-runaway-limit", limit, ids = miau_language::list(&ids)),
    };
    let moves = spell_moves(&runaway.moves);
    let problem = Problem::warning(tr!("check-too-complex", moves, cause));
    match runaway.reactions.first() {
        Some(&place) if place < level.program.hidden => problem.at(Path::of("hidden").index(place)),
        _ => problem,
    }
}

/// The moves that count of the stored solution, if that wins.
pub fn winning_stored_solution(level: &Arc<Level>) -> Option<Vec<Input>> {
    let mut game = Game::new(level.clone());
    game.play_all(&level.solution()?);
    game.state().won().then(|| game.inputs().to_vec())
}

fn solution_problems(level: &Arc<Level>, answer: &Answer) -> Vec<Problem> {
    let mut problems = Vec::new();
    let found = answer.moves().map(spell_moves);
    match (level.par(), &found) {
        (Some(_), _) if winning_stored_solution(level).is_none() => {
            let message = match &found {
                Some(moves) => tr!("check-solution-fails-but", moves),
                None => tr!("check-solution-fails"),
            };
            problems.push(Problem::error(message).at(Path::of("solution")));
        }
        (Some(par), Some(moves)) if moves.len() < par => {
            let message = tr!("check-solution-shorter", count = moves.len(), par, moves);
            problems.push(Problem::warning(message).at(Path::of("solution")));
        }
        _ => {}
    }
    match answer {
        Answer::Solved { .. } => {}
        Answer::Unsolvable => problems.push(Problem::error(tr!("check-unwinnable"))),
        Answer::GaveUp(_) => problems.push(Problem::error(tr!("check-gave-up"))),
    }
    problems
}

fn fairness_problems(level: &Level, fairness: &Fairness) -> Vec<Problem> {
    let about_rule = |place: usize| {
        let searched = || fairness.never_fire.contains(&place).then(|| tr!("check-never-set-off"));
        let id = quoted(&level.program.rules[place].id);
        let message = match why_it_cannot_fire(level, place).or_else(searched) {
            Some(reason) => tr!("check-never-fires", id, reason),
            None if fairness.undiscoverable.contains(&place) => {
                tr!("check-undiscoverable", id)
            }
            None => return None,
        };
        Some(Problem::warning(message).at(Path::of("hidden").index(place)))
    };
    let is_idle = fairness.rules_matter == Verdict::Refuted && fairness.solvable == Verdict::Proved;
    let idle = is_idle.then(|| Problem::warning(tr!("check-rules-idle")).at(Path::of("hidden")));
    (0..level.program.hidden).filter_map(about_rule).chain(idle).collect()
}

/// The reasons that show without a search.
fn why_it_cannot_fire(level: &Level, place: usize) -> Option<String> {
    let (rule, options) = (&level.program.rules[place], level.file.options);
    let touched = if let When::Touch { other } = &rule.when { Some(other) } else { None };
    let absent = |select: &Select| match select {
        Select::Noun(noun) if !can_exist(level, *noun) => {
            Some(tr!("check-never-has", noun = miau_language::word(&level.lexicon.noun(*noun).name)))
        }
        _ => None,
    };
    let reason = match rule.when {
        When::ClockBelow(_) if options.clock.is_none() => text!("check-never-no-clock"),
        When::ClockBelow(0) => text!("check-never-below-zero"),
        When::Deaths(1..) if options.on_death != OnDeath::Respawn => text!("check-never-no-respawn"),
        _ if rule.after.contains(&place) => text!("check-never-waits"),
        _ if rule.after.iter().any(|needed| rule.unless.contains(needed)) => text!("check-never-contrary"),
        _ => return rule.object.iter().chain(touched).chain(&rule.some).find_map(absent),
    };
    Some(reason.into())
}

/// False only if no object, word, given sentence, reaction or pattern can ever bring the noun about.
fn can_exist(level: &Level, noun: Noun) -> bool {
    noun == Noun::TEXT
        || level.patterns.brings_things_about()
        || level.all.contains(&noun)
        || level.given.iter().any(|rule| rule.value == Word::Noun(noun))
        || level
            .program
            .acts()
            .any(|act| matches!(act.change, Change::Become(made) | Change::Spawn(made) if made == noun))
}
