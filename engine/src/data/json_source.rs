//! JSON text to plain data.

use serde_json::Value;

use super::bulk::check_json_bulk;
use super::problem::Problem;
use super::text::json_problem;

/// Parses JSON. A syntax error has its line and, where a look-alike character caused it, names that.
pub fn parse_json(text: &str) -> Result<Value, Problem> {
    check_json_bulk(text)?;
    serde_json::from_str(text).map_err(|error| json_problem(text, &error))
}
