//! All that can be found out about a level that loads. `miau check` and the editor both show this.

use std::sync::Arc;

use crate::data::{Path, Problem, quoted};
use crate::level::OnDeath;
use crate::reaction::{Deed, Select, When};
use crate::solver::{Answer, Budget, Fairness, Goal, Stop, Verdict, fairness, solve};
use crate::{Game, Input, Level, Noun, Word, spell_moves};

#[derive(Clone, Debug)]
pub struct Findings {
    /// The best solution known, stored or found, or why there is none.
    pub answer: Answer,
    /// For a level with hidden rules.
    pub fairness: Option<Fairness>,
    /// With an error among them, the level fails its check. They have a path, but no file or line yet.
    pub problems: Vec<Problem>,
}

/// Checks a level. The budget is for each of the few searches that this takes.
pub fn check(level: &Arc<Level>, budget: Budget, stop: Stop) -> Findings {
    check_with(level, best_solution(level, budget, stop), budget, stop)
}

/// The first part of [`check`]: the stored solution if it wins, improved if a search can; or else a search's answer.
pub fn best_solution(level: &Arc<Level>, budget: Budget, stop: Stop) -> Answer {
    let Some(stored) = winning_stored_solution(level) else { return solve(level, Goal::any(), budget, stop) };
    match solve(level, Goal::shortest().within(stored.len() - 1), budget, stop) {
        Answer::Unsolvable => Answer::Solved { moves: stored, optimal: true },
        shorter @ Answer::Solved { .. } => shorter,
        Answer::GaveUp(_) => match solve(level, Goal::any(), budget, stop) {
            found if found.moves().is_some_and(|moves| moves.len() < stored.len()) => found,
            _ => Answer::Solved { moves: stored, optimal: false },
        },
    }
}

/// The rest of [`check`], for a caller that wants to show the [`best_solution`] before that is done.
pub fn check_with(level: &Arc<Level>, answer: Answer, budget: Budget, stop: Stop) -> Findings {
    let mut problems = solution_problems(level, &answer);
    if Game::new(level.clone()).state().control_lost() {
        problems.push(Problem::warning("nothing is YOU at the start"));
    }
    let has_hidden_rules = level.program.hidden > 0;
    if answer.moves().is_some()
        && !(level.file.plain_win || has_hidden_rules)
        && let Some(moves) = solve(level, Goal::any().keeping_rules(), budget, stop).moves()
    {
        let moves = if moves.len() > 60 { format!("in {} moves", moves.len()) } else { spell_moves(moves) };
        problems.push(Problem::warning(format!(
            "it can be won without changing any rule ({moves}); if that is meant, set `plain_win = true`"
        )));
    }
    let fairness = has_hidden_rules.then(|| fairness(level, &answer, budget, stop));
    problems.extend(fairness.iter().flat_map(|fairness| fairness_problems(level, fairness)));
    Findings { answer, fairness, problems }
}

fn winning_stored_solution(level: &Arc<Level>) -> Option<Vec<Input>> {
    let mut game = Game::new(level.clone());
    game.play_all(&level.solution()?);
    game.state().won().then(|| game.inputs().to_vec())
}

fn solution_problems(level: &Arc<Level>, answer: &Answer) -> Vec<Problem> {
    let mut problems = Vec::new();
    let found = answer.moves().map(spell_moves);
    match (level.par(), &found) {
        (Some(_), _) if winning_stored_solution(level).is_none() => {
            let instead = found.map_or(String::new(), |moves| format!("; this does: {moves}"));
            problems
                .push(Problem::error(format!("the stored solution does not win{instead}")).at(Path::of("solution")));
        }
        (Some(par), Some(moves)) if moves.len() < par => {
            let message = format!("a solution of {} moves is shorter than the stored {par}: {moves}", moves.len());
            problems.push(Problem::warning(message).at(Path::of("solution")));
        }
        _ => {}
    }
    match answer {
        Answer::Solved { .. } => {}
        Answer::Unsolvable => problems.push(Problem::error("it cannot be won: every state was searched")),
        Answer::GaveUp(_) => {
            problems.push(Problem::error("no solution was found within the budget; store one as `solution`"))
        }
    }
    problems
}

fn fairness_problems(level: &Level, fairness: &Fairness) -> Vec<Problem> {
    let about_rule = |place: usize| {
        let searched = || fairness.never_fire.contains(&place).then(|| "no sequence of moves sets it off".to_owned());
        let fault = match why_it_cannot_fire(level, place).or_else(searched) {
            _ if fairness.runaway.contains(&place) => {
                "fires in a turn that is refused as too complex; do rules set each other off without end?".into()
            }
            Some(reason) => format!("can never fire: {reason}"),
            None if fairness.undiscoverable.contains(&place) => {
                "cannot be discovered: it cannot change anything twice before a win".into()
            }
            None => return None,
        };
        let id = quoted(&level.program.rules[place].id);
        Some(Problem::warning(format!("the rule {id} {fault}")).at(Path::of("hidden").index(place)))
    };
    let idle = "the hidden rules do not matter: every shortest solution is the same without them";
    let is_idle = fairness.rules_matter == Verdict::Refuted && fairness.solvable == Verdict::Proved;
    let idle = is_idle.then(|| Problem::warning(idle).at(Path::of("hidden")));
    (0..level.program.hidden).filter_map(about_rule).chain(idle).collect()
}

/// The reasons that show without a search.
fn why_it_cannot_fire(level: &Level, place: usize) -> Option<String> {
    let (rule, options) = (&level.program.rules[place], level.file.options);
    let touched = if let When::Touch { other } = &rule.when { Some(other) } else { None };
    let absent = |select: &Select| match select {
        Select::Noun(noun) if !can_exist(level, *noun) => {
            Some(format!("the level never has a {}", level.lexicon.noun(*noun).name))
        }
        _ => None,
    };
    let reason = match rule.when {
        When::ClockBelow(_) if options.clock.is_none() => "the level has no `clock`",
        When::ClockBelow(0) => "the clock never goes below 0",
        When::Deaths(1..) if options.on_death != OnDeath::Respawn => "deaths count only with on_death = \"respawn\"",
        _ if rule.after.contains(&place) => "it waits for itself",
        _ if rule.after.iter().any(|needed| rule.unless.contains(needed)) => "`after` and `unless` name the same rule",
        _ => return rule.object.iter().chain(touched).chain(&rule.some).find_map(absent),
    };
    Some(reason.into())
}

/// False only if no object, word, given sentence or reaction can ever bring the noun about.
fn can_exist(level: &Level, noun: Noun) -> bool {
    noun == Noun::TEXT
        || level.all.contains(&noun)
        || level.given.iter().any(|rule| rule.value == Word::Noun(noun))
        || level.program.acts().any(|act| matches!(act.deed, Deed::Become(made) | Deed::Spawn(made) if made == noun))
}
