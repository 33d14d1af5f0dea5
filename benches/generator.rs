//! Measures the generator against its targets: `cargo bench --bench generator`. It fails if one is missed.

use std::collections::BTreeSet;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use miau::mods::Registry;
use miau_engine::check::check;
use miau_engine::generate::{Generator, Recipe, Style};
use miau_engine::job::Job;
use miau_engine::solver::{Budget, NEVER, Verdict};
use miau_engine::{Catalog, Level, LevelFile};

const SEEDS: u32 = 1000;
const DAYS: usize = 731;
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

    fn is_fallback(&self) -> bool {
        self.file.generator.as_ref().is_some_and(|table| table.contains_key("fallback"))
    }
}

/// Every world with every difficulty in turn. One round in five is of word puzzles.
fn spread(seed: u32) -> Recipe {
    let style = if seed / 25 % 5 == 4 { Style::Words } else { Style::Hidden };
    Recipe { seed, style, world: 1 + (seed % 5) as u8, difficulty: 1 + (seed / 5 % 5) as u8, ..Recipe::default() }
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
    target("the median level takes under 50 ms", format!("{usual:.1?}"), usual < Duration::from_millis(50))
        & target("the slowest takes under 2 s", format!("{slowest:.0?}"), slowest < Duration::from_secs(2))
        & target("no slice of work is longer than a 60 Hz frame", format!("{slice:.1?}"), slice.as_micros() < 16_667)
}

fn pars(samples: &[&Sample]) -> bool {
    let par = |sample: &&Sample| sample.file.solution.as_ref().map_or(0, String::len);
    let at = |difficulty| median(samples.iter().filter(|sample| sample.recipe.difficulty == difficulty).map(par));
    let pars = [1, 2, 3, 4, 5].map(at);
    target("median par rises with each step of difficulty", format!("{pars:?}"), pars.is_sorted_by(|a, b| a < b))
        & target("median par is 20 or more at 5", pars[4].to_string(), pars[4] >= 20)
}

fn main() -> ExitCode {
    let catalog = Registry::new(env!("CARGO_BIN_EXE_miau").into(), None, Vec::new()).catalog().0;
    println!("{SEEDS} seeds over all worlds and difficulties, on one thread");
    let samples: Vec<Sample> = (0..SEEDS).map(spread).map(Sample::new).collect();
    let mut all_met = soundness(&samples, &catalog);
    for style in [Style::Hidden, Style::Words] {
        let of_style: Vec<&Sample> = samples.iter().filter(|sample| sample.recipe.style == style).collect();
        println!("The {} of the kind `{style}`", of_style.len());
        all_met &= pars(&of_style) & speed(&of_style);
    }

    let today = TimeZone::UTC.to_datetime(Timestamp::now()).date();
    println!("The {DAYS} daily levels from {today}");
    let dates = today.series(1.day()).take(DAYS);
    let recipes = dates.map(|date| Recipe::daily(date.year().into(), date.month() as u8, date.day() as u8));
    let dailies: Vec<Sample> = recipes.map(Sample::new).collect();
    all_met &= soundness(&dailies, &catalog) & speed(&dailies.iter().collect::<Vec<_>>());
    if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
