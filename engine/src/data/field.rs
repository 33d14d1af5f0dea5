//! Checked access to plain data, which notes every fault and carries on.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeInclusive;

use miau_language::{Text, text, tr};
use serde_json::{Map, Value};
use strum::VariantArray;

use super::{Path, Problem, Segment, Severity, did_you_mean, has_errors, quoted};
use crate::format::Format;
use crate::limits;

/// Gathers the problems of one file, up to [`limits::PROBLEMS`] of each severity.
#[derive(Debug, Default)]
pub struct Report {
    problems: RefCell<Vec<Problem>>,
    left_out: RefCell<Vec<Path>>,
    is_for_lua: bool,
}

impl Report {
    /// For data that Lua made, in which a null stands for a function.
    pub fn for_lua() -> Report {
        Report { is_for_lua: true, ..Report::default() }
    }

    pub fn add(&self, problem: Problem) {
        if !self.is_full_of(problem.severity) {
            self.problems.borrow_mut().push(problem);
        }
    }

    /// Whether more would be dropped, so that nobody works on a message that will not be shown.
    pub fn is_full_of(&self, severity: Severity) -> bool {
        self.problems.borrow().iter().filter(|problem| problem.severity == severity).count() >= limits::PROBLEMS
    }

    pub fn has_errors(&self) -> bool {
        has_errors(&self.problems.borrow())
    }

    pub fn root<'a>(&'a self, value: &'a Value) -> Field<'a> {
        Field { value, path: Path::default(), report: self }
    }

    /// The entries of lists that were too faulty to keep, up to [`limits::ENTITIES`].
    pub fn take_left_out(&self) -> Vec<Path> {
        self.left_out.take()
    }

    pub fn into_problems(self) -> Vec<Problem> {
        self.problems.into_inner()
    }
}

/// One value and its place. Each getter returns `None` after reporting what it expected.
#[derive(Clone)]
pub struct Field<'a> {
    pub value: &'a Value,
    pub path: Path,
    pub report: &'a Report,
}

impl<'a> Field<'a> {
    pub fn error(&self, message: impl Into<String>) {
        self.report.add(Problem::error(message).at(self.path.clone()));
    }

    pub fn warn(&self, message: impl Into<String>) {
        self.report.add(Problem::warning(message).at(self.path.clone()));
    }

    /// Reports the error of `result`, if it is one.
    pub fn check<T>(&self, result: Result<T, impl Into<String>>) -> Option<T> {
        result.map_err(|message| self.error(message)).ok()
    }

    pub fn expected<T>(&self, wanted: impl Display) -> Option<T> {
        let found = match self.value {
            Value::Null if self.report.is_for_lua => tr!("found-nothing"),
            Value::String(text) => quoted(text),
            Value::Array(_) => tr!("found-list"),
            Value::Object(_) => tr!("found-table"),
            other => other.to_string(),
        };
        self.error(tr!("value-expected", wanted, found));
        None
    }

    /// Text; a number is taken as its digits.
    pub fn text(&self) -> Option<String> {
        match self.value {
            Value::String(text) => Some(text.clone()),
            Value::Number(number) => Some(number.to_string()),
            _ => self.expected(text!("wanted-text")),
        }
    }

    /// A whole number; `"3"` and `3.0` are taken as 3.
    pub fn integer<T: TryFrom<i64>>(&self, range: RangeInclusive<i64>) -> Option<T> {
        let whole = |float: f64| (float.fract() == 0.0).then_some(float as i64);
        let number = match self.value {
            Value::Number(number) => number.as_i64().or_else(|| number.as_f64().and_then(whole)),
            Value::String(text) => text.trim().parse().ok(),
            _ => None,
        };
        let number = number.filter(|number| range.contains(number)).and_then(|number| T::try_from(number).ok());
        number.or_else(|| self.expected(tr!("wanted-whole-number", least = range.start(), most = range.end())))
    }

    pub fn flag(&self) -> Option<bool> {
        let spelled = || self.value.as_str()?.trim().to_lowercase().parse().ok();
        self.value.as_bool().or_else(spelled).or_else(|| self.expected(text!("wanted-flag")))
    }

    /// One of an enum's names, in any case.
    pub fn choice<T: VariantArray + Display + Copy>(&self) -> Option<T> {
        let text = self.value.as_str().unwrap_or_default().trim();
        T::VARIANTS.iter().copied().find(|option| option.to_string().eq_ignore_ascii_case(text)).or_else(|| {
            let names: Vec<String> = T::VARIANTS.iter().map(T::to_string).collect();
            match did_you_mean(text, &names) {
                guess if guess.is_empty() || names.len() <= 4 => {
                    self.expected(tr!("wanted-one-of", names = miau_language::list(&names)))
                }
                guess => self.check(Err(tr!("value-unknown", value = quoted(text), guess))),
            }
        })
    }

    /// The items of a list. A lone value is a list of one, and Lua's `{}` is an empty one.
    pub fn items(&self) -> Vec<Field<'a>> {
        match self.value {
            Value::Array(items) => self.fields_of(items).collect(),
            Value::Object(entries) if entries.is_empty() => Vec::new(),
            _ => vec![self.clone()],
        }
    }

    fn fields_of(&self, items: &'a [Value]) -> impl Iterator<Item = Field<'a>> {
        items.iter().enumerate().map(|(index, value)| Field {
            value,
            path: self.path.index(index),
            report: self.report,
        })
    }

    /// Reads every item of a list, leaving out the bad ones.
    pub fn each<T>(&self, read: impl Fn(&Field<'a>) -> Option<T>) -> Vec<T> {
        let read = |item: Field<'a>| item.kept(read(&item));
        match self.value {
            // One at a time: a list may have millions of items, and each field has a path of its own.
            Value::Array(items) => self.fields_of(items).filter_map(read).collect(),
            _ => self.items().into_iter().filter_map(read).collect(),
        }
    }

    /// Passes on what an entry of a list was read as, and notes it if that is nothing.
    pub fn kept<T>(&self, read: Option<T>) -> Option<T> {
        let mut left_out = self.report.left_out.borrow_mut();
        if read.is_none() && left_out.len() < limits::ENTITIES {
            left_out.push(self.path.clone());
        }
        read
    }

    pub fn table(&self) -> Option<Table<'a>> {
        match self.value {
            Value::Object(entries) => Some(Table { field: self.clone(), entries, asked: Vec::new() }),
            _ => self.expected(text!("wanted-table")),
        }
    }

    /// The entries of a table whose keys are the author's own.
    pub fn entries(&self) -> Vec<(&'a str, Field<'a>)> {
        let Some(table) = self.table() else { return Vec::new() };
        table.entries.iter().map(|(key, value)| (key.as_str(), table.child(key, value))).collect()
    }
}

/// A table with fixed keys. It remembers those asked for, so that [`Table::finish`] can report the rest.
pub struct Table<'a> {
    pub field: Field<'a>,
    entries: &'a Map<String, Value>,
    asked: Vec<&'static str>,
}

impl<'a> Table<'a> {
    fn child(&self, key: &str, value: &'a Value) -> Field<'a> {
        Field { value, path: self.field.path.key(key), report: self.field.report }
    }

    pub fn get(&mut self, key: &'static str) -> Option<Field<'a>> {
        self.asked.push(key);
        self.entries.get(key).map(|value| self.child(key, value))
    }

    /// A key that gained its meaning after a release, so that a file may have a note of its own there. A value of another
    /// shape than `fits` is only warned of.
    pub fn newer(&mut self, key: &'static str, wanted: Text, fits: fn(&Value) -> bool) -> Option<Field<'a>> {
        let field = self.get(key)?;
        if !fits(field.value) {
            field.warn(tr!("value-ignored", wanted));
            return None;
        }
        Some(field)
    }

    /// A key that has a second name.
    pub fn either(&mut self, key: &'static str, alias: &'static str) -> Option<Field<'a>> {
        let (first, second) = (self.get(key), self.get(alias));
        if let (Some(first), Some(second)) = (&first, &second)
            && first.value != second.value
        {
            second.error(tr!("key-alias", alias, key));
        }
        first.or(second)
    }

    pub fn require(&mut self, key: &'static str) -> Option<Field<'a>> {
        self.get(key).or_else(|| self.field.check(Err(tr!("key-missing", key))))
    }

    pub fn text(&mut self, key: &'static str) -> Option<String> {
        self.get(key)?.text()
    }

    pub fn integer<T: TryFrom<i64>>(&mut self, key: &'static str, range: RangeInclusive<i64>) -> Option<T> {
        self.get(key)?.integer(range)
    }

    pub fn flag(&mut self, key: &'static str) -> bool {
        self.get(key).and_then(|field| field.flag()).unwrap_or(false)
    }

    pub fn choice<T: VariantArray + Display + Copy>(&mut self, key: &'static str) -> Option<T> {
        self.get(key)?.choice()
    }

    pub fn each<T>(&mut self, key: &'static str, read: impl Fn(&Field<'a>) -> Option<T>) -> Vec<T> {
        self.get(key).map_or(Vec::new(), |field| field.each(read))
    }

    pub fn entries(&mut self, key: &'static str) -> Vec<(&'a str, Field<'a>)> {
        self.get(key).map_or(Vec::new(), |field| field.entries())
    }

    /// Checks the `format` key. Returns false if the file is newer than `newest` and must not be read further.
    pub fn format_is_known(&mut self, newest: i64) -> bool {
        let Some(field) = self.get("format") else { return true };
        let newer = field.integer::<i64>(1..=i64::from(i32::MAX)).filter(|&format| format > newest);
        newer.inspect(|format| field.error(tr!("format-too-new", format))).is_none()
    }

    /// Reads the `format` key of a level. `None` if the file is newer than this program and must not be read further.
    pub fn level_format(&mut self) -> Option<Format> {
        self.format_is_known(Format::NEWEST.number()).then_some(())?;
        let unchecked = Report::default();
        let number = self.entries.get("format").and_then(|value| unchecked.root(value).integer(1..=i64::MAX));
        Some(number.and_then(Format::from_number).unwrap_or_default())
    }

    /// Whether this is one of the keys that were asked for, and the table does not have it.
    pub fn lacks(&self, key: &str) -> bool {
        self.asked.contains(&key) && !self.entries.contains_key(key)
    }

    /// Explains the problems that come of a key of this table standing below a TOML `[section]`, and so inside it.
    pub fn explain_strays(&self) {
        let report = self.field.report;
        for problem in report.problems.borrow_mut().iter_mut().filter(|_| !report.is_for_lua) {
            let [section @ .., Segment::Key(key)] = &problem.path.0[..] else { continue };
            let names =
                section.iter().filter_map(|part| if let Segment::Key(name) = part { Some(&**name) } else { None });
            let name = names.collect::<Vec<_>>().join(".");
            let header = match section.last() {
                Some(Segment::Index(_)) => format!("[[{name}]]"),
                _ => format!("[{name}]"),
            };
            if section.is_empty() || !self.lacks(key) {
                continue;
            } else if std::mem::take(&mut problem.is_unknown_key) {
                problem.message = tr!("key-below-section", key, header);
            } else if section.len() == 1 {
                // Here keys are the author's own, so the problem may well be what it seems.
                problem.message = tr!("key-perhaps-below-section", message = problem.message, key, header);
            }
        }
    }

    /// Reports each key that nobody asked for, with the nearest that was.
    pub fn finish(self, severity: Severity) {
        let unknown = self.entries.keys().filter(|key| !self.asked.contains(&key.as_str()));
        for key in unknown.take(limits::PROBLEMS) {
            let message = tr!("key-unknown", key = quoted(key), guess = did_you_mean(key, &self.asked));
            let problem = Problem::error(message).at(self.field.path.key(key));
            self.field.report.add(Problem { severity, is_unknown_key: true, ..problem });
        }
    }
}
