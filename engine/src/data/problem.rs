//! What is wrong with a file, and where.

use std::fmt;
use std::sync::Arc;

use miau_language::{text, tr};
use serde::Serialize;

use super::excerpt::Excerpt;
use crate::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Error,
    Warning,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = match self {
            Severity::Error => text!("severity-error"),
            Severity::Warning => text!("severity-warning"),
        };
        fmt::Display::fmt(&name, f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Segment {
    Key(String),
    /// Counted from 0, shown from 1.
    Index(usize),
}

/// A place in a table, such as `vocabulary.nouns.ghost.emoji` or `hidden[2].target`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path(pub Vec<Segment>);

impl Path {
    pub fn of(key: &str) -> Path {
        Path::default().key(key)
    }

    pub fn key(&self, key: &str) -> Path {
        self.then(&Path(vec![Segment::Key(key.into())]))
    }

    pub fn index(&self, index: usize) -> Path {
        self.then(&Path(vec![Segment::Index(index)]))
    }

    pub fn then(&self, rest: &Path) -> Path {
        Path([self.0.as_slice(), &rest.0].concat())
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(place, segment)| match segment {
            Segment::Key(key) => write!(f, "{}{}", if place == 0 { "" } else { "." }, printable(key)),
            Segment::Index(index) => write!(f, "[{}]", index + 1),
        })
    }
}

impl Serialize for Path {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// An error or a warning, shown as `file:line:column: severity: place: message`, and then its excerpt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Problem {
    pub severity: Severity,
    pub file: String,
    pub line: Option<u32>,
    pub column: Option<u32>,
    pub path: Path,
    pub cell: Option<Pos>,
    /// Where in the text at `path` the fault is, in characters from 0.
    #[serde(skip)]
    pub character: Option<usize>,
    /// The line with that character, once it has been found.
    #[serde(skip)]
    pub excerpt: Option<Box<Excerpt>>,
    /// The last key of `path` means nothing in its table.
    #[serde(skip)]
    pub is_unknown_key: bool,
    pub message: String,
}

impl Problem {
    pub fn error(message: impl Into<String>) -> Problem {
        Problem {
            severity: Severity::Error,
            file: String::new(),
            line: None,
            column: None,
            path: Path::default(),
            cell: None,
            character: None,
            excerpt: None,
            is_unknown_key: false,
            message: message.into(),
        }
    }

    pub fn warning(message: impl Into<String>) -> Problem {
        Problem { severity: Severity::Warning, ..Problem::error(message) }
    }

    pub fn in_file(self, file: impl Into<String>) -> Problem {
        Problem { file: file.into(), ..self }
    }

    pub fn at(self, path: Path) -> Problem {
        Problem { path, ..self }
    }

    pub fn in_cell(self, cell: Pos) -> Problem {
        Problem { cell: Some(cell), ..self }
    }

    pub fn on_line(self, (line, column): (u32, u32)) -> Problem {
        Problem { line: Some(line), column: Some(column), ..self }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Says that the fault is at this place in the file's `text`: at the byte `offset`, which has that line and column.
    pub fn point_at(&mut self, text: &str, offset: usize, (line, column): (u32, u32)) {
        (self.line, self.column) = (Some(line), Some(column));
        self.excerpt = Some(Excerpt::new(text, offset, Some(line)).into());
    }

    /// All but the excerpt, on one line.
    pub fn headline(&self) -> String {
        let place: String = self.line.iter().chain(&self.column).map(|number| format!(":{number}")).collect();
        let place = if self.file.is_empty() { String::new() } else { format!("{}{place}: ", self.file) };
        format!("{place}{}: {}", self.severity, self.detail())
    }

    /// The place and the message, for a panel that already names the file.
    pub fn detail(&self) -> String {
        match self.cell {
            // A level or a test in a manifest may be computed, and then only the path says which it is.
            Some(cell) if matches!(self.path.0.first(), Some(Segment::Key(key)) if key == "levels" || key == "tests") =>
            {
                format!("{}: {}", self.path, tr!("problem-in-cell", cell, message = self.message))
            }
            Some(cell) => tr!("problem-in-cell", cell, message = self.message),
            None if self.path.0.is_empty() => self.message.clone(),
            None => format!("{}: {}", self.path, self.message),
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.headline())?;
        self.excerpt.iter().try_for_each(|excerpt| write!(f, "\n{excerpt}"))
    }
}

impl std::error::Error for Problem {}

/// Gives problems their lines in a source that the engine cannot read, such as a manifest's Lua. The default does
/// nothing. It is no part of what it describes, so any two are equal.
#[derive(Clone, Default)]
pub struct Locator(Option<Arc<Locate>>);

type Locate = dyn Fn(&mut [Problem]) + Send + Sync;

impl Locator {
    pub fn new(locate: impl Fn(&mut [Problem]) + Send + Sync + 'static) -> Locator {
        Locator(Some(Arc::new(locate)))
    }

    pub fn locate(&self, problems: &mut [Problem]) {
        self.0.iter().for_each(|locate| locate(problems));
    }
}

impl PartialEq for Locator {
    fn eq(&self, _: &Locator) -> bool {
        true
    }
}

impl fmt::Debug for Locator {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Locator")
    }
}

pub fn has_errors(problems: &[Problem]) -> bool {
    problems.iter().any(Problem::is_error)
}

/// The characters without any width that come along when text is copied from a page or a chat.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{AD}' | '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}')
}

/// Someone's text cut short and with unseen characters escaped, so that they show and cannot steer a terminal.
fn printable(text: &str) -> String {
    const LONGEST: usize = 60;
    let escaped =
        |c: char| if c.is_control() || is_invisible(c) { c.escape_default().to_string() } else { c.to_string() };
    let kept: String = text.chars().take(LONGEST).map(escaped).collect();
    if text.chars().nth(LONGEST).is_some() { kept + "…" } else { kept }
}

/// Someone's text in backticks, fit for a message.
pub fn quoted(text: &str) -> String {
    format!("`{}`", printable(text))
}

/// `; did you mean `rock`?` for the candidate nearest to `name`, or nothing where none is near.
///
/// Where an invisible character is the likely cause, that is named instead.
pub fn did_you_mean<T: AsRef<str>>(name: &str, candidates: impl IntoIterator<Item = T>) -> String {
    let is_joiner = |c: char| matches!(c, '\u{200C}' | '\u{200D}') && name.contains(|c: char| c.is_ascii_alphabetic());
    if let Some(unseen) = name.chars().find(|&c| is_invisible(c) || is_joiner(c)) {
        return tr!("suggestion-invisible", code = format!("{:04X}", u32::from(unseen)));
    }
    let name: String = name.to_lowercase().chars().take(64).collect();
    let reach = (name.chars().count() / 2).clamp(1, 4);
    let distance = |candidate: &T| strsim::osa_distance(&name, &candidate.as_ref().to_lowercase());
    let nearest = candidates.into_iter().min_by_key(distance).filter(|candidate| distance(candidate) <= reach);
    nearest.map_or(String::new(), |candidate| tr!("suggestion-name", name = candidate.as_ref()))
}
