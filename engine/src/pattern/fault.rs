//! What is wrong with the text of a pattern, and where.

use miau_language::tr;

use crate::data::{Path, Problem};

/// Messages begin with these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum FaultKind {
    Syntax,
    UnknownName,
    Shape,
    Unbound,
    WrongMoment,
    Limit,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    kind: FaultKind,
    /// In bytes.
    offset: usize,
    message: String,
}

impl FaultKind {
    pub fn at<T>(self, offset: usize, message: impl Into<String>) -> Result<T, Fault> {
        Err(Fault { kind: self, offset, message: message.into() })
    }
}

impl Fault {
    /// `text` is the pattern, which stands at `path`.
    pub fn into_problem(self, text: &str, path: Path) -> Problem {
        let (Fault { kind, message, .. }, before) = (&self, &text[..self.offset]);
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        let line = before.matches('\n').count() + 1;
        let problem = Problem::error(match text.contains('\n') {
            true => tr!("pattern-fault-on-line", kind, line, column, message),
            false => tr!("pattern-fault", kind, column, message),
        });
        Problem { character: Some(before.chars().count()), ..problem.at(path) }
    }
}
