//! The solver on a set of levels. `docs/performance.md` has the figures.
//!
//! Name parts after `--` to run only those: `any`, `optimal`, `rate`, `threads`, `unknown`.

mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use miau_engine::job::Job;
use miau_engine::solver::{Answer, Budget, Goal, Solver};
use miau_engine::{Game, Level};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// The breadth-first searches that measure speed end here, so that each thread count does the same work.
const RATE_STATES: u64 = 2_000_000;
/// A search of this many states counts as long.
const LONG: u64 = 200_000;

struct Run {
    answer: Answer,
    states: u64,
    bytes: f64,
    seconds: f64,
}

fn run(level: &Arc<Level>, goal: Goal, states: u64, threads: usize) -> Run {
    let began = Instant::now();
    let mut solver = Solver::new(Game::new(level.clone()), goal, Budget { threads, ..Budget::states(states) });
    let answer = solver.run(&|| began.elapsed() > TIME_LIMIT);
    Run {
        answer,
        states: solver.states(),
        bytes: solver.bytes_per_state() * solver.states() as f64,
        seconds: began.elapsed().as_secs_f64(),
    }
}

fn total(runs: &[Run], figure: fn(&Run) -> f64) -> f64 {
    runs.iter().map(figure).sum()
}

fn any_solution(levels: &[Arc<Level>], threads: usize) {
    let runs: Vec<Run> = levels.iter().map(|level| run(level, Goal::any(), u64::MAX, threads)).collect();
    let solved = |within: f64| runs.iter().filter(|run| run.answer.moves().is_some() && run.seconds <= within).count();
    println!(
        "known to be solvable: {} of {} solved in 10 s, {} of them within 1 s",
        solved(f64::MAX),
        levels.len(),
        solved(1.0)
    );
    for (level, run) in levels.iter().zip(&runs).filter(|(_, run)| run.seconds > 0.5) {
        println!(
            "  {}: {:.2} s, {} states, {:?} moves",
            level.id,
            run.seconds,
            run.states,
            run.answer.moves().map(<[_]>::len)
        );
    }
}

/// The lengths to match are those of `answers.json` beside the set, or else of the stored solutions.
fn shortest_solution(levels: &[Arc<Level>], threads: usize) {
    let answers = support::level_set().and_then(|set| std::fs::read_to_string(set.with_file_name("answers.json")).ok());
    let answers: Option<serde_json::Value> =
        answers.map(|text| serde_json::from_str(&text).expect("the answers are JSON"));
    let known = |level: &Level| {
        answers.as_ref().map_or(level.par(), |answers| Some(answers[&level.id]["shortest"].as_u64()? as usize))
    };
    let check =
        |level: &Arc<Level>| known(level).map(|length| (run(level, Goal::shortest(), u64::MAX, threads), length));
    let runs: Vec<(Run, usize)> = levels.iter().filter_map(check).collect();
    let equal = runs.iter().filter(|(run, length)| run.answer.moves().map(<[_]>::len) == Some(*length)).count();
    let slowest = runs.iter().map(|(run, _)| run.seconds).fold(0.0, f64::max);
    println!("--optimal: {equal} of {} lengths equal the known ones; the slowest took {slowest:.2} s", runs.len());
}

fn rate_and_threads(levels: &[Arc<Level>], compares_threads: bool) {
    let single: Vec<Run> = levels.iter().map(|level| run(level, Goal::shortest(), RATE_STATES, 1)).collect();
    let states = total(&single, |run| run.states as f64);
    let (rate, bytes) = (states / total(&single, |run| run.seconds) / 1e6, total(&single, |run| run.bytes) / states);
    println!(
        "breadth-first, one thread: {rate:.2} million new states a second, {bytes:.1} bytes a state, over {states} states"
    );
    if compares_threads {
        let long: Vec<_> = levels.iter().zip(&single).filter(|(_, run)| run.states >= LONG).collect();
        let double: Vec<Run> = long.iter().map(|(level, _)| run(level, Goal::shortest(), RATE_STATES, 2)).collect();
        let speed_up = long.iter().map(|(_, run)| run.seconds).sum::<f64>() / total(&double, |run| run.seconds);
        println!("2 threads against 1, on the {} long searches: {speed_up:.2} times", long.len());
    }
}

fn unknown(levels: &[Arc<Level>], threads: usize) {
    for level in levels {
        let Run { answer, states, seconds, .. } = run(level, Goal::any(), u64::MAX, threads);
        let outcome = match answer {
            Answer::Solved { moves, optimal } => {
                format!("solved in {}{}", moves.len(), if optimal { ", the shortest" } else { "" })
            }
            Answer::Unsolvable => "unsolvable".into(),
            Answer::GaveUp(_) => "gave up".into(),
        };
        println!("no stored solution, {}: {outcome} ({states} states, {seconds:.2} s)", level.id);
    }
}

fn main() {
    let parts: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let wants = |part: &str| parts.is_empty() || parts.iter().any(|wanted| wanted == part);
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let (solvable, others): (Vec<_>, Vec<_>) = support::levels().into_iter().partition(|level| level.par().is_some());
    if wants("any") {
        any_solution(&solvable, threads);
    }
    if wants("optimal") {
        shortest_solution(&solvable, threads);
    }
    if wants("rate") || wants("threads") {
        rate_and_threads(&solvable, wants("threads"));
    }
    if wants("unknown") {
        unknown(&others, threads);
    }
}
