//! How one test went.

use std::fmt;
use std::sync::Arc;

use miau_engine::data::has_errors;
use miau_engine::{Command, Level, Problem, spell_moves};
use miau_language::tr;
use serde_json::{Value, json};

use super::board::{Board, Comparison};

#[derive(Clone, Debug, Default)]
pub struct TestResult {
    pub name: String,
    pub file: String,
    pub line: Option<u32>,
    pub moves: Vec<Command>,
    /// An error means that it could not be played.
    pub problems: Vec<Problem>,
    /// A line for each thing that is not as expected.
    pub differences: Vec<String>,
    /// The rest is kept only if there are differences. These lines tell of moves that did nothing.
    pub notes: Vec<String>,
    /// Present if the boards differ.
    pub boards: Option<Comparison>,
    pub level: Option<Arc<Level>>,
}

impl TestResult {
    pub fn passed(&self) -> bool {
        self.differences.is_empty() && !has_errors(&self.problems)
    }

    /// `pets/mod.lua:12`.
    pub fn place(&self) -> String {
        self.line.map_or_else(|| self.file.clone(), |line| format!("{}:{line}", self.file))
    }

    /// The first thing that is wrong, in one line.
    pub fn cause(&self) -> Option<String> {
        let error = self.problems.iter().find(|problem| problem.is_error());
        error.map(|error| error.message.clone()).or_else(|| self.differences.first().cloned())
    }

    /// If it failed: an error that says so, at its line.
    pub fn as_problem(&self) -> Option<Problem> {
        let message = tr!("test-fails", name = self.name, cause = self.cause()?);
        Some(Problem { line: self.line, ..Problem::error(message).in_file(&self.file) })
    }

    /// What was played, such as `after the moves rrd`.
    pub fn moment(&self) -> String {
        const LONGEST: usize = 60;
        match self.moves.len() {
            0 => tr!("test-at-start"),
            1 => tr!("test-after-move", moves = spell_moves(&self.moves)),
            2..=LONGEST => tr!("test-after-moves", moves = spell_moves(&self.moves)),
            many => tr!("test-after-many", count = many),
        }
    }

    pub fn to_json(&self) -> Value {
        let cells = |boards: &Comparison| {
            let spelled = |board: &Board, pos| board.cell(pos).map(ToString::to_string);
            let cell = |&pos| json!({ "cell": pos, "expected": spelled(&boards.expected, pos), "actual": spelled(&boards.actual, pos) });
            boards.differing.iter().map(cell).collect::<Vec<_>>()
        };
        json!({
            "test": self.name,
            "ok": self.passed(),
            "file": self.file,
            "line": self.line,
            "moves": spell_moves(&self.moves),
            "differences": self.differences,
            "notes": self.notes,
            "expected": self.boards.as_ref().map(|boards| boards.expected.to_string()),
            "actual": self.boards.as_ref().map(|boards| boards.actual.to_string()),
            "cells": self.boards.as_ref().map_or(Vec::new(), cells),
            "problems": self.problems,
        })
    }
}

/// Its problems and its differences, as lines for a terminal. A test that passed with no warning gives none.
impl fmt::Display for TestResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.problems.iter().try_for_each(|problem| writeln!(f, "{problem}"))?;
        if !self.differences.is_empty() {
            writeln!(f, "{}: {}:", self.place(), self.moment())?;
        }
        self.differences.iter().try_for_each(|line| writeln!(f, "  {line}"))?;
        self.notes.iter().try_for_each(|line| writeln!(f, "  {}", tr!("test-note", note = line)))?;
        self.boards.iter().try_for_each(|boards| write!(f, "\n{boards}"))
    }
}
