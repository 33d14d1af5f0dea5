//! The solver on each level that has a recorded win. It is not shown the recording.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use miau_engine::job::Job;
use miau_engine::solver::{Budget, Goal, Solver};
use miau_engine::{Format, Level, LevelFile};

use super::{Levels, Solution};

const TIME_LIMIT: Duration = Duration::from_secs(10);
/// As `miau solve --threads 2` has it.
const BUDGET: Budget = Budget { states: u64::MAX, memory_bytes: 1000 << 20, threads: 2 };
const SECONDS: [f64; 7] = [0.1, 0.3, 1.0, 2.0, 3.0, 5.0, 10.0];

struct Run {
    has_only_first_words: bool,
    /// The time until the answer, with its shortening, and its moves for each recorded one.
    solved: Option<(f64, f64)>,
}

pub fn solve(levels: &Levels, solutions: &[Solution]) {
    let wins = || solutions.iter().filter(|solution| solution.is_a_win());
    let mut runs = Vec::new();
    for path in BTreeSet::from_iter(wins().map(|solution| &solution.path)) {
        let converted = levels.converted(path).unwrap_or_else(|problem| panic!("{problem}"));
        let level = levels.load(&converted).unwrap_or_else(|problem| panic!("{problem}"));
        let recorded = wins().filter(|it| it.path == *path).map(|it| it.moves.len()).min().unwrap_or(1);
        let began = Instant::now();
        let answer = Solver::from_start(&level, Goal::any(), BUDGET).run(&|| began.elapsed() >= TIME_LIMIT);
        let (seconds, moves) = (began.elapsed().as_secs_f64(), answer.moves().map(<[_]>::len));
        let outcome = moves.map_or("not solved".into(), |moves| format!("{moves} moves"));
        println!("  {} ({}): {outcome}, {recorded} recorded, {seconds:.2} s", path.display(), level.name);
        let as_first_format = LevelFile { format: Format::One, ..converted.file };
        runs.push(Run {
            has_only_first_words: Level::compile(as_first_format, "level", None, &levels.catalog).is_ok(),
            solved: moves.map(|moves| (seconds.min(TIME_LIMIT.as_secs_f64()), moves as f64 / recorded as f64)),
        });
    }
    println!("Levels solved within {SECONDS:?} seconds:");
    for (name, only_first) in [("with only format 1's words", true), ("all", false)] {
        let group = || runs.iter().filter(|run| run.has_only_first_words || !only_first);
        let within = |most: f64| group().filter(|run| run.solved.is_some_and(|(seconds, _)| seconds <= most)).count();
        println!("  {name}: {:?} of {}", SECONDS.map(within), group().count());
    }
    let mut lengths = Vec::from_iter(runs.iter().filter_map(|run| Some(run.solved?.1)));
    lengths.sort_by(f64::total_cmp);
    if let Some(median) = lengths.get(lengths.len() / 2) {
        println!("The median solution has {median:.2} times the moves of the recorded one.");
    }
}
