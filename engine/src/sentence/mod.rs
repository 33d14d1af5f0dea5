//! From words on the board to the rule table.

mod book;
mod clauses;
mod expand;
mod grammar;
mod language;
mod reader;
mod rule;
mod scan;
mod spelling;
mod table;

pub(crate) use book::read_book;
pub use book::{Occurrence, RuleRecord};
pub(crate) use clauses::Clauses;
pub(crate) use expand::Clause;
pub(crate) use grammar::parse_sentence;
pub(crate) use language::Language;
pub(crate) use reader::Reader;
pub(crate) use rule::{Condition, Rule};
pub use scan::Axis;
pub(crate) use table::RuleTable;
