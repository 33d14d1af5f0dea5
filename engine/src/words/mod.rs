//! Words: the table of those that are built in, their names in files, and their numbers in a level.

mod name;
mod numbered;
mod table;

pub use name::{Name, RESERVED, check_new_name, fold};
pub(crate) use numbered::set_bits;
pub use numbered::{Kind, Noun, Properties, Property, Word};
pub use table::{BuiltIn, Class, Reads, Takes};
