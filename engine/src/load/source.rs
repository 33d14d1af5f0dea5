//! Reads and compiles a [`LevelSource`], and gives each problem its place in the file.

use crate::catalog::{Catalog, LevelSource};
use crate::data::{Path, Problem, Report, Segment, has_errors, locate};
use crate::level::{Level, Read, map, read_level};

impl LevelSource {
    /// Reads as much as can be read, for an editor: names that the catalog lacks are kept.
    pub fn read(&self, catalog: &Catalog) -> (Option<Read>, Vec<Problem>) {
        let (read, problems) = self.read_unplaced(catalog);
        (read, self.placed(problems))
    }

    /// Reads and compiles it. With an error, the level is refused and all its problems are returned.
    pub fn load(&self, catalog: &Catalog) -> Result<Level, Vec<Problem>> {
        let (read, mut problems) = self.read_unplaced(catalog);
        let Some(Read { file, mapped, .. }) = read else { return Err(self.placed(problems)) };
        let was_read_whole = !has_errors(&problems);
        let (level, found) = match Level::compile(file, &self.id, self.owner.as_deref(), catalog) {
            Ok(mut level) => {
                let warnings = std::mem::take(&mut level.warnings);
                (Some(level), warnings)
            }
            Err(found) => (None, found),
        };
        // With entries left out, only the map's problems still have the right place, and none is a mere consequence.
        let found = found.into_iter().map(|problem| piece_to_entry(problem, mapped));
        problems.extend(found.filter(|problem| was_read_whole || problem.cell.is_some()));
        let problems = self.placed(problems);
        match level.filter(|_| was_read_whole) {
            Some(mut level) => {
                level.warnings = problems;
                Ok(level)
            }
            None => Err(problems),
        }
    }

    fn read_unplaced(&self, catalog: &Catalog) -> (Option<Read>, Vec<Problem>) {
        let report = if self.text.is_some() { Report::default() } else { Report::for_lua() };
        let read = read_level(&report.root(&self.data), catalog, self.owner.as_deref(), self);
        (read, report.into_problems())
    }

    /// Gives problems that were found in this level its file, and their lines.
    pub fn placed(&self, mut problems: Vec<Problem>) -> Vec<Problem> {
        if let Some(text) = &self.text {
            let format = Report::default().root(&self.data).table().and_then(|mut table| table.level_format());
            let layout = map::layout(self.data["map"].as_str().unwrap_or_default(), format.unwrap_or_default());
            locate(text, layout, &mut problems);
            problems.sort_by_key(|problem| problem.line);
        }
        for problem in &mut problems {
            problem.file.clone_from(&self.file);
            problem.path = self.place.then(&problem.path);
        }
        self.locator.locate(&mut problems);
        problems
    }
}

/// The compiler numbers pieces in one list; the file has them in `map` and then in `objects`.
fn piece_to_entry(problem: Problem, mapped: usize) -> Problem {
    match (problem.cell, problem.path.0.as_slice()) {
        (Some(_), &[_, Segment::Index(piece)]) if piece < mapped => problem.at(Path::of("map")),
        (Some(_), &[_, Segment::Index(piece)]) => problem.at(Path::of("objects").index(piece - mapped)),
        _ => problem,
    }
}
