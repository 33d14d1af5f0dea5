//! Every text that MIAU shows, and the language that it is shown in.
//!
//! The program's own texts are messages of the Fluent files beside this crate, and [`tr!`] gives one by its id. What an author
//! wrote, such as a level's name, goes through [`authored`], and the words of the board through [`word`]. A process has one
//! language at a time, which is English until another is [`install`](Language::install)ed. Nothing that is stored or
//! hashed may depend on it.

mod built_in;
mod language;
mod sources;
mod translation;

use std::fmt::{self, Display};

pub use built_in::{Part, built_in};
pub use language::{Language, Watch, current};
pub use translation::{Fault, LARGEST_FILE, Translation};

/// The values of a message's variables. One that displays as a whole number can choose a plural.
pub type Arguments<'a> = [(&'a str, &'a dyn Display)];

/// A message in the current language: `tr!("won-in", count = moves, level)`. The id is a literal, so that a test can find it.
#[macro_export]
macro_rules! tr {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), &$crate::tr!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

/// A [`Text`], for a constant or a table.
#[macro_export]
macro_rules! text {
    ($id:literal) => {
        $crate::Text($id)
    };
}

/// A message without variables, which is looked up whenever it is displayed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Text(pub &'static str);

impl Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&message(self.0, &[]))
    }
}

impl From<Text> for String {
    fn from(text: Text) -> String {
        message(text.0, &[])
    }
}

#[doc(hidden)]
pub fn message(id: &str, arguments: &Arguments) -> String {
    current().message(id, arguments)
}

/// See [`Language::word`].
pub fn word(name: &str) -> String {
    current().word(name)
}

/// A word as its tile has it.
pub fn tile(name: &str) -> String {
    word(name).to_uppercase()
}

/// A rule that a file would spell like `WALL IS STOP`, as its tiles have it.
pub fn sentence(rule: &str) -> String {
    Vec::from_iter(rule.split(' ').map(tile)).join(" ")
}

/// What a built-in word does, by its folded name.
pub fn word_help(name: &str) -> String {
    message(&format!("word-{name}.help"), &[])
}

/// See [`Language::authored`].
pub fn authored(text: &str) -> String {
    current().authored(text)
}

/// Joins items as the language does in a plain list: `a, b, c`.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(&message("list-separator", &[]))
}
