//! Playing tests.

use std::sync::Arc;

use miau_engine::data::{Path, did_you_mean, has_errors, quoted};
use miau_engine::job::{Job, Stop};
use miau_engine::{Catalog, Level, LevelSource, Problem};
use miau_language::tr;

use super::board::{Board, Comparison};
use super::outcome::Outcome;
use super::playthrough::Playthrough;
use super::read::{ModTest, Plan, Start};
use super::result::TestResult;
use super::settings;

/// Plays some tests, a move at each step. If it is stopped, it gives the results that it has.
pub struct TestRun {
    catalog: Catalog,
    tests: Arc<[ModTest]>,
    results: Vec<TestResult>,
    /// The test after those that have results, once it has begun.
    current: Option<Playing>,
}

struct Playing {
    run: Playthrough,
    board: Option<Board>,
    result: TestResult,
}

impl TestRun {
    /// `catalog` has the mod that the tests belong to.
    pub fn new(catalog: &Catalog, tests: Arc<[ModTest]>) -> TestRun {
        TestRun { catalog: catalog.clone(), tests, results: Vec::new(), current: None }
    }
}

impl Job for TestRun {
    type Output = Vec<TestResult>;

    fn step(&mut self, stop: Stop) -> Option<Vec<TestResult>> {
        let Some(test) = self.tests.get(self.results.len()).filter(|_| !stop()) else {
            return Some(std::mem::take(&mut self.results));
        };
        match self.current.take() {
            None => {
                let (file, line) = test.position();
                let mut result = TestResult { name: test.name.clone(), file, line, ..TestResult::default() };
                match begin(test, &self.catalog, &mut result) {
                    Some((run, board)) => self.current = Some(Playing { run, board, result }),
                    None => self.results.push(result),
                }
            }
            Some(mut playing) => match playing.result.moves.get(playing.run.played) {
                Some(&command) => {
                    playing.run.play(command);
                    self.current = Some(playing);
                }
                None => self.results.push(playing.finish(test)),
            },
        }
        None
    }

    fn progress(&self) -> u64 {
        self.results.len() as u64
    }
}

impl Playing {
    fn finish(self, test: &ModTest) -> TestResult {
        let Playing { run, board, mut result } = self;
        if let Some(boards) = board.map(|board| Comparison::new(board, &run.game)) {
            result.differences = boards.differences();
            result.boards = (!result.differences.is_empty()).then_some(boards);
        }
        result.differences.extend(test.plan.iter().flat_map(|plan| plan.expected.differences(&run)));
        if !result.differences.is_empty() {
            (result.notes, result.level) = (run.notes(), Some(run.game.level().clone()));
        }
        result
    }
}

/// Loads the test's level and its expected board, and notes all problems in `result`. `None` if any is an error.
fn begin(test: &ModTest, catalog: &Catalog, result: &mut TestResult) -> Option<(Playthrough, Option<Board>)> {
    result.problems = test.placed(test.problems.clone());
    let plan = test.plan.as_ref()?;
    result.moves.clone_from(&plan.moves);
    let chosen = settings::choose(plan.settings.as_ref(), &test.owner, catalog);
    let catalog = &chosen.map_err(|problems| result.problems.extend(test.placed(problems))).ok()?;
    let mut level = load(test, &plan.start, catalog).map_err(|problems| result.problems.extend(problems)).ok()?;
    result.problems.append(&mut level.warnings);
    level.name.clone_from(&test.name);
    let board = expected_board(plan, &level, &test.owner, catalog);
    let board = board.map_err(|problems| result.problems.extend(test.placed(problems))).ok()?;
    let run = Playthrough::new(level.into());
    result.problems.extend(test.placed(plan.expected.unknown_counters(&run.game)));
    (!has_errors(&result.problems)).then_some((run, board))
}

/// The level's `warnings` are those of the test, and may be errors.
fn load(test: &ModTest, start: &Start, catalog: &Catalog) -> Result<Level, Vec<Problem>> {
    match start {
        Start::Listed(name) => {
            let source = find_level(name, &test.owner, catalog)
                .map_err(|message| test.placed(vec![Problem::error(message).at(Path::of("level"))]))?;
            let mut level = source.load(catalog)?;
            level.warnings.clear();
            Ok(level)
        }
        Start::Own(own) => {
            let placed = |found: Vec<Problem>| test.placed(found.into_iter().map(|it| own.in_test(it)).collect());
            let mut level = own.source.load(catalog).map_err(placed)?;
            level.warnings = placed(std::mem::take(&mut level.warnings));
            Ok(level)
        }
    }
}

/// A level of the mod `owner` by its id or its file, or any mod's as `MOD:LEVEL`.
fn find_level<'c>(name: &str, owner: &str, catalog: &'c Catalog) -> Result<&'c LevelSource, String> {
    let own = || catalog.get(owner).into_iter().flat_map(|owner| &owner.levels);
    let found = own().find(|level| level.id == name || level.path_in_mod.as_deref() == Some(name));
    let elsewhere = || name.split_once(':').and_then(|(other, id)| catalog.get(other)?.level(id));
    found.or_else(elsewhere).ok_or_else(|| {
        tr!("test-unknown-level", name = quoted(name), guess = did_you_mean(name, own().map(|level| &level.id)))
    })
}

fn expected_board(plan: &Plan, level: &Level, owner: &str, catalog: &Catalog) -> Result<Option<Board>, Vec<Problem>> {
    let Some((text, path)) = &plan.expected.map else { return Ok(None) };
    let fault = |message: String| vec![Problem::error(message).at(path.clone())];
    let is_one_word = text.split_whitespace().nth(1).is_none();
    match Board::parse(text, level, owner, catalog) {
        Err(_) if is_one_word && level.size().area() > 1 && path.0.len() == 1 => Err(fault(Outcome::unknown(text))),
        Err(problems) => Err(problems.into_iter().map(|problem| problem.at(path.clone())).collect()),
        Ok(board) if board.is_all_open() && plan.expected.asks_only_for_a_map() => Err(fault(tr!("test-open-map"))),
        Ok(board) => Ok(Some(board)),
    }
}
