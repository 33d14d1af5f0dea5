//! `miau solve`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use clap::Args;
use miau_engine::job::Job;
use miau_engine::solver::{Answer, Budget, Goal, Shortfall, Solver, Way, WaySearch, Ways};
use miau_engine::{Game, Level, spell_moves};
use miau_language::tr;
use serde_json::{Value, json};

use super::context::short_name;
use super::output::{printable, say, say_json};
use super::{Context, Failure, Options, Outcome};

/// The part of `--memory` that is left for the program itself and its threads.
const RESERVED_MB: u64 = 24;
/// What `--ways` spends on further ways unless `--states` says otherwise. On most boards it could go on for ever.
const STATES_FOR_WAYS: u64 = 10_000_000;

#[derive(Args)]
pub struct Solve {
    #[arg(required = true, value_name = "LEVEL")]
    levels: Vec<PathBuf>,
    /// Find a shortest solution
    #[arg(long)]
    optimal: bool,
    /// Go on to look for wins that differ in their idea, and list the pieces that none of them touches
    #[arg(long)]
    ways: bool,
    /// Give up on a level after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    time: Duration,
    /// Give up on a level after this many states; the answer is then the same on every machine
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    states: Option<u64>,
    #[command(flatten)]
    resources: Resources,
    /// Print one line of JSON for each level
    #[arg(long)]
    json: bool,
}

/// What a search may use of the machine.
#[derive(Args)]
pub struct Resources {
    /// [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
    /// Give up on a level before the program uses more than this
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u64).range(1..=1 << 24))]
    memory: u64,
}

impl Resources {
    pub fn budget(&self, states: u64) -> Budget {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        let for_search = self.memory - RESERVED_MB.min(self.memory / 2);
        Budget { states, memory_bytes: for_search << 20, threads: self.threads.map_or_else(cores, usize::from) }
    }
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds above 0, such as 2.5".into())
}

impl Solve {
    pub fn run(self, options: &Options) -> Outcome {
        let context = Context::new(options)?;
        let mut status = 0;
        for name in &self.levels {
            status = status.max(match context.level(name) {
                Ok(level) => u8::from(!self.solve(name, &level)?),
                Err(failure) => failure.tell(),
            });
        }
        Failure::ending(status)
    }

    /// True if it was solved.
    fn solve(&self, name: &Path, level: &Arc<Level>) -> Outcome<bool> {
        let (name, began) = (name.display().to_string(), Instant::now());
        let goal = if self.optimal { Goal::shortest() } else { Goal::any() };
        let budget = self.resources.budget(self.states.unwrap_or(u64::MAX));
        let (answer, mut states) = self.run_job(Solver::new(Game::new(level.clone()), goal, budget), began);
        let ways = self.ways.then(|| {
            let Some(first) = answer.moves() else {
                return Ways { is_complete: answer == Answer::Unsolvable, ..Ways::default() };
            };
            let left = self.states.map_or(STATES_FOR_WAYS, |most| most.saturating_sub(states));
            let (ways, more) =
                self.run_job(WaySearch::new(level, &[first.into()], Budget { states: left, ..budget }), began);
            states += more;
            ways
        });
        let (seconds, moves) = (began.elapsed().as_micros() as f64 / 1e6, answer.moves().map(spell_moves));
        let optimal = matches!(answer, Answer::Solved { optimal: true, .. });
        let (status, limit) = match answer {
            Answer::Solved { .. } => ("solved", None),
            Answer::Unsolvable => ("unsolvable", None),
            Answer::GaveUp(Shortfall::Stopped) => ("gave_up", Some("time")),
            Answer::GaveUp(Shortfall::States) => ("gave_up", Some("states")),
            Answer::GaveUp(Shortfall::Memory) => ("gave_up", Some("memory")),
        };
        if self.json {
            let mut line = json!({ "level": name, "status": status, "moves": moves, "optimal": optimal, "states": states, "seconds": seconds });
            limit.into_iter().for_each(|limit| line["limit"] = limit.into());
            if let Some(Ways { ways, is_complete, untouched }) = &ways {
                line["ways"] = ways.iter().map(way_as_json).collect();
                (line["waysComplete"], line["untouched"]) = (json!(is_complete), json!(untouched));
            }
            say_json(&line)?;
        } else {
            let verdict = match (&moves, &answer) {
                (Some(moves), _) if optimal => tr!("solve-shortest", count = moves.len(), moves),
                (Some(moves), _) => tr!("solve-solved", count = moves.len(), moves),
                (_, Answer::GaveUp(Shortfall::Stopped)) => tr!("solve-out-of-time"),
                (_, Answer::GaveUp(Shortfall::States)) => tr!("solve-out-of-states"),
                (_, Answer::GaveUp(Shortfall::Memory)) => tr!("solve-out-of-memory"),
                _ => tr!("solve-unsolvable"),
            };
            say(tr!(
                "solve-line",
                level = short_name(&name),
                verdict,
                count = states,
                seconds = format!("{seconds:.3}")
            ))?;
            ways.iter().filter(|_| moves.is_some()).try_for_each(list_ways)?;
        }
        Ok(moves.is_some())
    }

    /// Runs a job for what is left of the time, and gives its progress too.
    fn run_job<J: Job>(&self, mut job: J, began: Instant) -> (J::Output, u64) {
        let (mut progress, time) = (Progress::default(), self.time);
        loop {
            if let Some(output) = job.step(&|| began.elapsed() >= time) {
                return (output, job.progress());
            }
            progress.show(began.elapsed(), job.progress());
        }
    }
}

fn way_as_json(Way { moves, summary, forms, breaks, you, win, .. }: &Way) -> Value {
    json!({ "moves": spell_moves(moves), "summary": summary, "forms": forms, "breaks": breaks, "you": you, "win": win })
}

fn list_ways(found: &Ways) -> Outcome {
    for (number, way) in (1..).zip(&found.ways) {
        say(format_args!(
            "  {number}. {} ({}): {}",
            way.summary,
            tr!("count-moves", count = way.moves.len()),
            spell_moves(&way.moves)
        ))?;
    }
    say(format_args!("  {}", found.certainty()))?;
    let pieces = Vec::from_iter(
        found.untouched.iter().map(|piece| tr!("solve-piece", thing = piece.name.shown(), cell = piece.pos)),
    );
    if pieces.is_empty() {
        Ok(())
    } else {
        say(format_args!("  {}", tr!("solve-untouched", pieces = miau_language::list(pieces))))
    }
}

/// One line on a terminal, rewritten a few times a second and wiped at the end.
#[derive(Default)]
struct Progress {
    shown_at: Duration,
}

impl Progress {
    fn show(&mut self, elapsed: Duration, states: u64) {
        if elapsed > self.shown_at + Duration::from_millis(200) && std::io::stderr().is_terminal() {
            let seconds = format!("{:.1}", elapsed.as_secs_f64());
            eprint!("\r\x1b[K{}", printable(tr!("solve-progress", states, seconds)));
            self.shown_at = elapsed;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if !self.shown_at.is_zero() {
            eprint!("\r\x1b[K");
        }
    }
}
