//! Words: the table of those that are built in, their names in files, and their numbers in a level.

mod name;
mod note;
mod numbered;
mod operator;
mod table;
mod topic;

pub use name::{Name, RESERVED, check_new_name, fold, shown};
pub use note::Note;
pub(crate) use numbered::set_bits;
pub use numbered::{Kind, Noun, Properties, Property, Word};
pub use operator::Invented;
pub(crate) use operator::Operator;
pub use table::{BuiltIn, Class, Reads, Takes};
pub use topic::Topic;
