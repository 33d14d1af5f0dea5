//! Measures format 2 and the importer on real level packs, which MIAU does not ship:
//!
//! ```sh
//! MIAU_PACKS=FOLDER MIAU_SOLUTIONS=FILE cargo bench --bench packs -- [solutions] [random] [cost] [import] [solve]
//! ```
//!
//! `MIAU_PACKS` is a folder with packs at any depth, or several folders, parted as in `PATH`. `MIAU_SOLUTIONS` is a
//! table of tab-separated values with the columns `file` (from the first folder), `note` and `moves`. With no part named, all
//! run but `solve`, which takes many minutes.

mod solving;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs, panic};

use miau_content::biy::{self, Converted, Pack};
use miau_content::built_in;
use miau_engine::catalog::Files;
use miau_engine::{Catalog, Command, Format, Game, Input, Level, LevelFile, Problem, State, parse_moves};

const RANDOM_MOVES: usize = 200;
/// Each time is the least of this many, so that other programs on the machine count for little.
const REPEATS: usize = 5;

struct Folder(PathBuf);

impl Files for Folder {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        fs::read(self.0.join(path)).map(Arc::from).map_err(|error| error.to_string())
    }
}

impl Folder {
    fn pack(&self) -> Pack<'_> {
        let relative = |path: &PathBuf| Some(path.strip_prefix(&self.0).ok()?.to_str()?.replace('\\', "/"));
        let names = files_below(&self.0).iter().filter_map(relative).collect();
        let name = self.0.file_name().unwrap_or_default().to_string_lossy();
        Pack::open(&name, &format!("{}/", self.0.display()), names, self)
    }
}

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display())).flatten();
    entries
        .flat_map(|entry| if entry.path().is_dir() { files_below(&entry.path()) } else { vec![entry.path()] })
        .collect()
}

/// Every level by its path, converted when it is asked for.
struct Levels<'a> {
    catalog: Catalog,
    packs: BTreeMap<&'a Path, Pack<'a>>,
}

impl Levels<'_> {
    fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.packs.iter().flat_map(|(folder, pack)| pack.level_files().map(|name| folder.join(name)))
    }

    fn converted(&self, path: &Path) -> Result<Converted, Problem> {
        let pack = path.parent().and_then(|folder| self.packs.get(folder));
        let pack = pack.ok_or_else(|| Problem::error("it is in no pack"))?;
        pack.level(&path.file_name().unwrap_or_default().to_string_lossy())
    }

    /// By way of its TOML, as a player gets it.
    fn load(&self, level: &Converted) -> Result<Arc<Level>, Problem> {
        let loaded = level.source("level.toml")?.load(&self.catalog).map_err(|mut problems| problems.remove(0))?;
        assert!(loaded.file == level.file, "{:?} changes on its way through TOML", level.file.name);
        Ok(loaded.into())
    }
}

struct Solution {
    path: PathBuf,
    note: String,
    moves: Vec<Command>,
}

impl Solution {
    fn is_a_win(&self) -> bool {
        self.note.is_empty() || self.note.starts_with("bonus") || self.note.starts_with("miau")
    }
}

fn read_solutions(root: &Path) -> Vec<Solution> {
    let Some(path) = env::var_os("MIAU_SOLUTIONS") else { return Vec::new() };
    let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let mut rows = text.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let heading = rows.next().unwrap_or_default();
    let [file, note, moves] =
        ["file", "note", "moves"].map(|name| heading.iter().position(|it| *it == name).expect("a column is missing"));
    let read = |row: Vec<&str>| Solution {
        path: root.join(row[file]),
        note: row[note].into(),
        moves: parse_moves(row[moves]).unwrap_or_else(|message| panic!("{}: {message}", row[file])),
    };
    rows.map(read).collect()
}

/// How a game has ended, in the words of the table's notes.
fn ending(game: &Game) -> Option<String> {
    let state = serde_json::to_value(game.state().view(game.level())).expect("a state is JSON");
    let mut nouns: Vec<&str> = state["became"].as_array().into_iter().flatten().filter_map(|it| it.as_str()).collect();
    nouns.sort_unstable();
    nouns.dedup();
    let sentences: Vec<String> = nouns.iter().map(|noun| format!("LEVEL IS {}", noun.to_uppercase())).collect();
    if game.state().won() { Some("a win".into()) } else { (!nouns.is_empty()).then(|| sentences.join(", ")) }
}

/// Says what happens, unless the moves reach `expected` on their last.
fn verify(level: Arc<Level>, moves: &[Command], expected: &str) -> Result<(), String> {
    let mut game = Game::new(level);
    for (number, &command) in (1..).zip(moves) {
        game.apply(command);
        match ending(&game) {
            Some(ending) if ending == expected && number == moves.len() => return Ok(()),
            Some(ending) => return Err(format!("{ending} at move {number} of {}", moves.len())),
            None => {}
        }
    }
    Err(format!(
        "no end after {} moves{}",
        moves.len(),
        if game.state().control_lost() { "; nothing is YOU" } else { "" }
    ))
}

/// A panic is one more way to fail.
fn caught<T>(attempt: impl FnOnce() -> Result<T, String>) -> Result<T, String> {
    panic::catch_unwind(panic::AssertUnwindSafe(attempt)).unwrap_or_else(|_| Err("a panic".into()))
}

fn share(passed: usize, all: usize) -> String {
    format!("{passed} of {all} ({:.1}%)", 100.0 * passed as f64 / all.max(1) as f64)
}

fn solutions(levels: &Levels, solutions: &[Solution]) {
    let mut tallies: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for solution @ Solution { path, note, moves } in solutions {
        let (kind, expected) = match note.strip_prefix("transform: ends with ") {
            Some(rest) => ("transform the level as recorded", rest.split(';').next().unwrap_or(rest)),
            None if solution.is_a_win() => ("win on their last move", "a win"),
            None => ("with another note win all the same", "a win"),
        };
        let level = levels.converted(path).and_then(|level| levels.load(&level));
        let name = level.as_ref().map_or(String::new(), |level| level.name.clone());
        let verdict = caught(|| verify(level.map_err(|problem| problem.detail())?, moves, expected));
        let (passed, all) = tallies.entry(kind).or_default();
        (*passed, *all) = (*passed + usize::from(verdict.is_ok()), *all + 1);
        if let Err(what) = verdict {
            println!("  {} ({name}): {what}{}{note}", path.display(), if note.is_empty() { "" } else { " | " });
        }
    }
    tallies.iter().rev().for_each(|(kind, &(passed, all))| println!("Solutions that {kind}: {}", share(passed, all)));
}

/// The same for every level and every run.
fn random_inputs() -> Vec<Input> {
    let states =
        std::iter::successors(Some(1u32), |state| Some(state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223)));
    states.skip(1).take(RANDOM_MOVES).map(|state| Input::ALL[(state >> 16) as usize % Input::ALL.len()]).collect()
}

fn time(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

/// Plays the inputs and undoes them. Returns the slowest turn, which is exact only if it is above `record`.
fn wander(level: Arc<Level>, inputs: &[Input], record: Duration) -> Result<Duration, String> {
    let mut game = Game::new(level.clone());
    let (start, mut slowest) = (game.state().view(&level), Duration::ZERO);
    for &input in inputs {
        let before = game.undoable();
        let mut turn = time(|| drop(game.apply(input.into())));
        for _ in 1..REPEATS {
            if turn > slowest.max(record) && game.undoable() > before {
                game.apply(Command::Undo);
                turn = turn.min(time(|| drop(game.apply(input.into()))));
            }
        }
        if game.undoable() > before {
            slowest = slowest.max(turn);
        }
    }
    game.play_all(&vec![Command::Undo; inputs.len()]);
    if game.state().view(&level) == start { Ok(slowest) } else { Err("the undos do not lead back to the start".into()) }
}

fn random(levels: &Levels) {
    let (mut passed, mut all, mut others, inputs) = (0, 0, 0, random_inputs());
    let mut slowest: Vec<(Duration, PathBuf)> = Vec::new();
    for path in levels.paths() {
        let level = levels.converted(&path);
        if level.as_ref().is_ok_and(|level| level.file.is_map || !level.needs.is_empty() || !level.made_up.is_empty()) {
            others += 1;
            continue;
        }
        all += 1;
        let record = slowest.get(REPEATS - 1).map_or(Duration::ZERO, |(turn, _)| *turn);
        let load = || level.and_then(|level| levels.load(&level)).map_err(|problem| problem.detail());
        match caught(|| wander(load()?, &inputs, record)) {
            Ok(turn) => {
                passed += 1;
                slowest.insert(slowest.partition_point(|(other, _)| *other >= turn), (turn, path));
            }
            Err(what) => println!("  {}: {what}", path.display()),
        }
    }
    println!("Puzzles that load, and take {RANDOM_MOVES} random moves and their undos: {}", share(passed, all));
    println!("Left out, as maps or for a word that is not the game's: {others}");
    println!("The slowest turns, with their records:");
    slowest.iter().take(REPEATS).for_each(|(turn, path)| println!("  {turn:.2?} in {}", path.display()));
}

/// The time that the moves take without records, if they win.
fn time_to_win(level: &Level, inputs: &[Input]) -> Option<Duration> {
    let once = |_| {
        let (mut state, mut last) = (State::new(level), None);
        let taken = time(|| inputs.iter().for_each(|&input| last = Some(state.step(level, input))));
        // The turns after an early win would cost nothing.
        (state.won() && last?.is_accepted()).then_some(taken)
    };
    (0..REPEATS).map(once).min()?
}

/// The seconds that a solution takes in each format.
struct Run {
    path: PathBuf,
    turns: f64,
    one: f64,
    two: f64,
}

impl Run {
    fn ratio(&self) -> f64 {
        self.two / self.one
    }
}

fn cost(levels: &Levels, solutions: &[Solution]) {
    let both = |solution: &Solution| {
        let step = |command: &Command| if let Command::Step(input) = *command { Some(input) } else { None };
        let inputs: Vec<Input> = solution.moves.iter().map(step).collect::<Option<_>>()?;
        let file = levels.converted(&solution.path).ok()?.file;
        let timed = |format| {
            let level = Level::compile(LevelFile { format, ..file.clone() }, "level", None, &levels.catalog).ok()?;
            Some(time_to_win(&level, &inputs)?.as_secs_f64())
        };
        let (one, two) = (timed(Format::One)?, timed(Format::Two)?);
        Some(Run { path: solution.path.clone(), turns: inputs.len() as f64, one, two })
    };
    let mut runs: Vec<Run> = solutions.iter().filter_map(both).collect();
    runs.sort_by(|run, other| run.ratio().total_cmp(&other.ratio()));
    let Some(worst) = runs.last() else { return };
    let total = |part: fn(&Run) -> f64| runs.iter().map(part).sum::<f64>();
    let (turns, one, two) = (total(|run| run.turns), total(|run| run.one), total(|run| run.two));
    println!(
        "A turn of the {} solutions that win in both formats: {:.2} µs in format 1, {:.2} µs in format 2",
        runs.len(),
        1e6 * one / turns,
        1e6 * two / turns
    );
    println!("That is {:.2} times as much in all, and {:.2} for the median", two / one, runs[runs.len() / 2].ratio());
    println!("The worst is {:.2} times, in {}", worst.ratio(), worst.path.display());
}

fn import(folders: &[Folder]) {
    println!("Reading and converting each pack, without writing the mod:");
    for folder in folders {
        let start = Instant::now();
        match biy::import(&folder.pack(), "pack") {
            Ok(biy::Import { account, .. }) => {
                let (files, taken) = (account.levels.len(), start.elapsed());
                println!("  {}: {files} files in {taken:.0?}. {}", folder.0.display(), account.summary());
            }
            Err(problem) => println!("  {problem}"),
        }
    }
}

fn main() {
    let roots: Vec<PathBuf> = env::var_os("MIAU_PACKS").iter().flat_map(env::split_paths).collect();
    let Some(first_root) = roots.first() else { return println!("Set MIAU_PACKS to a folder of level packs.") };
    let is_level = |path: &PathBuf| biy::is_level_file(&path.file_name().unwrap_or_default().to_string_lossy());
    let mut folders: Vec<PathBuf> = roots
        .iter()
        .flat_map(|root| files_below(root))
        .filter(is_level)
        .filter_map(|it| Some(it.parent()?.into()))
        .collect();
    folders.sort();
    folders.dedup();
    let folders: Vec<Folder> = folders.into_iter().map(Folder).collect();
    let packs = folders.iter().map(|folder| (folder.0.as_path(), folder.pack())).collect();
    let (levels, recorded) = (Levels { catalog: built_in::library().catalog, packs }, read_solutions(first_root));

    let chosen: Vec<String> = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let parts: [(&str, &dyn Fn()); 5] = [
        ("solutions", &|| solutions(&levels, &recorded)),
        ("random", &|| random(&levels)),
        ("cost", &|| cost(&levels, &recorded)),
        ("import", &|| import(&folders)),
        ("solve", &|| solving::solve(&levels, &recorded)),
    ];
    parts
        .iter()
        .filter(|(name, _)| (chosen.is_empty() && *name != "solve") || chosen.iter().any(|it| it == name))
        .for_each(|(_, part)| part());
}
