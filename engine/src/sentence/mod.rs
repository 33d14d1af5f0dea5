//! From words on the board to the rule table.

mod book;
mod grammar;
mod rule;
mod scan;
mod table;

pub(crate) use book::read_book;
pub use book::{Axis, Occurrence, RuleRecord};
pub(crate) use grammar::parse_sentence;
pub(crate) use rule::{Condition, Rule, Test, Verb};
pub(crate) use scan::Scanner;
pub(crate) use table::RuleTable;
