//! Measures the generator against its targets: `cargo bench --bench generator`. It fails if one is missed.
//!
//! With `-- 1` or `-- 2` it measures only that version.

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::ToSpan;
use jiff::civil::{Date, date};
use miau::mods::Registry;
use miau_engine::check::check;
use miau_engine::generate::{Generator, Recipe, Style};
use miau_engine::job::Job;
use miau_engine::merits::Merits;
use miau_engine::solver::{Budget, Goal, NEVER, Solver, Verdict};
use miau_engine::{Catalog, Level, LevelFile};

/// What is measured of one version.
struct Survey {
    version: u8,
    seeds: u32,
    /// One round of 25 seeds in so many is of word puzzles.
    words_every: u32,
    first_daily: Date,
    days: usize,
}

const SURVEYS: [Survey; 2] = [
    Survey { version: 1, seeds: 1000, words_every: 5, first_daily: date(2026, 2, 1), days: 365 },
    Survey { version: 2, seeds: 200, words_every: 2, first_daily: date(2027, 2, 1), days: 56 },
];
/// The default of `miau check`.
const CHECK_BUDGET: Budget = Budget::states(1_000_000);

struct Sample {
    recipe: Recipe,
    file: LevelFile,
    time: Duration,
    longest_slice: Duration,
}

impl Sample {
    fn new(recipe: Recipe) -> Sample {
        let (mut generator, start, mut longest_slice) = (Generator::new(recipe), Instant::now(), Duration::ZERO);
        loop {
            let slice = Instant::now();
            let file = generator.step(NEVER);
            longest_slice = longest_slice.max(slice.elapsed());
            if let Some(file) = file {
                return Sample { recipe, file, time: start.elapsed(), longest_slice };
            }
        }
    }

    /// As `miau check` would judge the printed file, with no warning and no verdict left unknown.
    fn passes(&self, catalog: &Catalog) -> bool {
        let Ok(level) = Level::from_toml(&self.file.to_toml(), catalog) else { return false };
        let loads_cleanly = level.warnings.is_empty();
        let findings = check(&level.into(), CHECK_BUDGET).run(NEVER);
        let is_fair = findings.fairness.as_ref().is_none_or(|fairness| {
            [fairness.solvable, fairness.discoverable, fairness.rules_matter] == [Verdict::Proved; 3]
        });
        loads_cleanly && findings.problems_in_file().is_empty() && is_fair
    }

    /// The merits of its solution, and how many of the four marks it has.
    fn merits(&self, catalog: &Catalog) -> (Merits, usize) {
        let level = Arc::new(Level::compile(self.file.clone(), "", None, catalog).expect("it has passed its check"));
        let mut solver = Solver::from_start(&level, Goal::shortest(), CHECK_BUDGET);
        let merits = Merits::of(&level, solver.run(NEVER).moves().expect("it is proved"));
        let marks = merits.marks(solver.states());
        (merits, marks)
    }

    fn is_fallback(&self) -> bool {
        self.file.generator.as_ref().is_some_and(|table| table.contains_key("fallback"))
    }
}

impl Survey {
    /// Every world with every difficulty in turn.
    fn recipe(&self, seed: u32) -> Recipe {
        let style = if (seed / 25 + 1).is_multiple_of(self.words_every) { Style::Words } else { Style::Hidden };
        let (world, difficulty) = (1 + (seed % 5) as u8, 1 + (seed / 5 % 5) as u8);
        Recipe { version: self.version, seed, style, world, difficulty, rules: None }
    }

    fn meets_its_targets(&self, catalog: &Catalog) -> bool {
        println!("Version {}: {} seeds over all worlds and difficulties, on one thread", self.version, self.seeds);
        let samples = Vec::from_iter((0..self.seeds).map(|seed| Sample::new(self.recipe(seed))));
        let mut all_met = soundness(&samples, catalog);
        for style in [Style::Hidden, Style::Words] {
            let of_style = Vec::from_iter(samples.iter().filter(|sample| sample.recipe.style == style));
            println!("The {} of the kind `{style}`", of_style.len());
            all_met &= pars(&of_style) & speed(&of_style) & depth(&of_style, catalog);
        }
        println!("The {} daily levels from {}", self.days, self.first_daily);
        let dates = self.first_daily.series(1.day()).take(self.days);
        let recipes = dates.map(|date| Recipe::daily(date.year().into(), date.month() as u8, date.day() as u8));
        let dailies = Vec::from_iter(recipes.map(Sample::new));
        all_met & soundness(&dailies, catalog) & speed(&Vec::from_iter(&dailies))
    }
}

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values: Vec<T> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

fn target(what: &str, measured: String, is_met: bool) -> bool {
    println!("  {} {what:<46} {measured}", if is_met { "met   " } else { "MISSED" });
    is_met
}

fn soundness(samples: &[Sample], catalog: &Catalog) -> bool {
    let count = samples.len();
    let failed: Vec<String> =
        samples.iter().filter(|sample| !sample.passes(catalog)).map(|sample| sample.recipe.id()).collect();
    let fallbacks = samples.iter().filter(|sample| sample.is_fallback()).count();
    let boards = BTreeSet::from_iter(samples.iter().map(|sample| format!("{:?}", sample.file.pieces))).len();
    let passed = format!("{} of {count} {}", count - failed.len(), failed.join(" "));
    target("all pass `miau check` with no warning", passed, failed.is_empty())
        & target("under 1% are the fallback", format!("{fallbacks} of {count}"), 100 * fallbacks < count)
        & target("no two boards are equal", format!("{boards} different"), boards == count)
}

fn speed(samples: &[&Sample]) -> bool {
    let usual = median(samples.iter().map(|sample| sample.time));
    let slowest = samples.iter().map(|sample| sample.time).max().unwrap_or_default();
    let slice = samples.iter().map(|sample| sample.longest_slice).max().unwrap_or_default();
    target("the slowest takes under 2 s", format!("{slowest:.2?}, median {usual:.0?}"), slowest.as_secs() < 2)
        & target("no slice of work is longer than a 60 Hz frame", format!("{slice:.1?}"), slice.as_micros() < 16_667)
}

fn pars(samples: &[&Sample]) -> bool {
    let par = |sample: &&Sample| sample.file.solution.as_ref().map_or(0, String::len);
    let at = |difficulty| median(samples.iter().filter(|sample| sample.recipe.difficulty == difficulty).map(par));
    let pars = [1, 2, 3, 4, 5].map(at);
    target("median par rises with each step of difficulty", format!("{pars:?}"), pars.is_sorted_by(|a, b| a < b))
        & target("median par is 20 or more at 5", pars[4].to_string(), pars[4] >= 20)
}

/// Only the word puzzles of version 2 have a target.
fn depth(samples: &[&Sample], catalog: &Catalog) -> bool {
    let hardest = samples.iter().filter(|sample| sample.recipe.difficulty >= 4);
    let rated = Vec::from_iter(hardest.map(|sample| sample.merits(catalog)));
    let marked = rated.iter().filter(|(_, marks)| *marks >= 3).count();
    let walking = median(rated.iter().map(|(merits, _)| 100 * merits.walking / merits.moves));
    let measured = format!("{marked} of {}, with a median of {walking}% walking", rated.len());
    if samples[0].recipe.version == 1 || samples[0].recipe.style == Style::Hidden {
        println!("         {:<46} {measured}", "three marks at difficulty 4 and 5");
        return true;
    }
    target("half have three marks at difficulty 4 and 5", measured, 2 * marked >= rated.len())
}

fn main() -> ExitCode {
    let catalog = Registry::new(env!("CARGO_BIN_EXE_miau").into(), None, Vec::new()).catalog().0;
    let asked: Option<u8> = std::env::args().find_map(|argument| argument.parse().ok());
    let surveys = SURVEYS.iter().filter(|survey| asked.is_none_or(|version| version == survey.version));
    let missed = surveys.filter(|survey| !survey.meets_its_targets(&catalog)).count();
    if missed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
