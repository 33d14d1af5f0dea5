//! How commands print, and how they end.

use std::fmt::Display;
use std::io::{ErrorKind, Write};
use std::process::ExitCode;

use miau_engine::Problem;
use miau_language::tr;

use crate::narration::{padded, width};

pub type Outcome<T = ()> = Result<T, Failure>;

/// Why a command does not end with status 0.
#[derive(Debug)]
pub struct Failure {
    status: u8,
    problems: Vec<Problem>,
}

impl Failure {
    /// Status 2: bad usage or unreadable input.
    pub fn unusable(message: impl Into<String>) -> Failure {
        Problem::error(message).into()
    }

    /// Status 1: a level or mod failed its check or was not solved.
    pub fn failed(problems: Vec<Problem>) -> Failure {
        Failure { status: 1, problems }
    }

    /// Ends with `status`, where all has been said already.
    pub fn ending(status: u8) -> Outcome {
        if status == 0 { Ok(()) } else { Err(Failure { status, problems: Vec::new() }) }
    }

    /// Prints the problems, and returns the status.
    pub fn tell(self) -> u8 {
        self.problems.iter().for_each(note);
        self.status
    }

    pub(super) fn report(self) -> ExitCode {
        self.tell().into()
    }
}

impl From<Vec<Problem>> for Failure {
    fn from(problems: Vec<Problem>) -> Failure {
        Failure { status: 2, problems }
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Failure {
        vec![problem].into()
    }
}

/// Names and hints are other people's text, so no control character of theirs reaches the terminal.
pub(super) fn printable(text: impl Display) -> String {
    text.to_string().replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "\u{FFFD}")
}

/// Prints a line of the result. If nobody reads any more, as after `| head`, the command ends quietly.
pub fn say(line: impl Display) -> Outcome {
    writeln!(std::io::stdout(), "{}", printable(line)).map_err(|error| match error.kind() {
        ErrorKind::BrokenPipe => Failure { status: 0, problems: Vec::new() },
        _ => Failure::unusable(tr!("cli-cannot-write", reason = crate::files::reason(&error))),
    })
}

/// What begins the line about something that was checked.
pub fn mark(ok: bool) -> String {
    let (passed, failed) = (tr!("cli-mark-ok"), tr!("cli-mark-failed"));
    padded(if ok { &passed } else { &failed }, width(&passed).max(width(&failed)))
}

/// Prints a value as one line of JSON.
pub fn say_json(value: &impl serde::Serialize) -> Outcome {
    say(serde_json::to_string(value).map_err(|error| Failure::unusable(error.to_string()))?)
}

/// Prints a line to standard error.
pub fn note(line: impl Display) {
    let _ = writeln!(std::io::stderr(), "{}", printable(line));
}
