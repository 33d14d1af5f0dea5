//! The faces that a noun makes while the player steers it.

use std::collections::BTreeMap;

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::{Files, Picture};
use crate::data::{Field, Severity};

/// It is spelled as its key in a noun's `expressions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Expression {
    /// For a moment, now and then, while the player thinks.
    Blink,
    /// After a long while without a move.
    Doze,
    /// A sentence was formed.
    Pleased,
    /// A sentence was broken, something was destroyed, or a hidden rule showed itself.
    Startled,
    Blocked,
    Won,
}

pub(super) fn read_expressions(field: &Field, files: &dyn Files) -> BTreeMap<Expression, Picture> {
    let Some(mut table) = field.table() else { return BTreeMap::new() };
    let read = |&expression: &Expression| Some((expression, Picture::read(&table.get(expression.into())?, files)?));
    let expressions = Expression::VARIANTS.iter().filter_map(read).collect();
    table.finish(Severity::Warning);
    expressions
}
