//! The table that a manifest returns, as plain data.
//!
//! Tables can share parts or hold themselves, so the walk spends a budget; serde's own would not end.

use miau_engine::data::{Path, Segment};
use miau_engine::{Problem, limits};
use miau_language::tr;
use mlua::{Table, Value};
use serde_json::Value as Data;

/// Values in one manifest.
const VALUES: usize = 500_000;

pub(super) fn to_data(value: &Value) -> Result<Data, Problem> {
    let mut walk = Walk { values_left: VALUES, bytes_left: limits::FILE_BYTES, path: Path::default() };
    walk.value(value).map_err(|message| {
        walk.path.0.truncate(6);
        Problem::error(message).at(walk.path)
    })
}

/// After an error, `path` is where it arose.
struct Walk {
    values_left: usize,
    bytes_left: usize,
    path: Path,
}

impl Walk {
    fn value(&mut self, value: &Value) -> Result<Data, String> {
        self.values_left = self.values_left.checked_sub(1).ok_or_else(|| tr!("lua-too-many-values", most = VALUES))?;
        Ok(match value {
            Value::Boolean(flag) => (*flag).into(),
            Value::Integer(integer) => (*integer).into(),
            Value::Number(number) => (*number).into(),
            Value::String(_) => self.text(value)?.into(),
            // That is how a grid from the helper module can be a `map`.
            Value::Table(table)
                if table.metatable().is_some_and(|meta| meta.contains_key("__tostring").unwrap_or(false)) =>
            {
                self.text(value)?.into()
            }
            Value::Table(table) => self.table(table)?,
            _ => Data::Null,
        })
    }

    fn text(&mut self, value: &Value) -> Result<String, String> {
        let text = value.to_string().map_err(|_| tr!("lua-not-utf8"))?;
        let too_large = || tr!("lua-too-much-text", megabytes = limits::FILE_BYTES >> 20);
        self.bytes_left = self.bytes_left.checked_sub(text.len()).ok_or_else(too_large)?;
        Ok(text)
    }

    fn within(&mut self, segment: Segment, value: &Value) -> Result<Data, String> {
        self.path.0.push(segment);
        let data = self.value(value)?;
        self.path.0.pop();
        Ok(data)
    }

    fn table(&mut self, table: &Table) -> Result<Data, String> {
        if self.path.0.len() >= limits::NESTING {
            return Err(tr!("lua-too-deep", most = limits::NESTING));
        }
        let (mut listed, mut named) = (Vec::new(), Vec::new());
        for entry in table.pairs::<Value, Value>().take(VALUES + 1) {
            match entry.map_err(|error| error.to_string())? {
                (Value::Integer(index), value) => listed.push((index, value)),
                (key @ Value::String(_), value) => named.push((self.text(&key)?, value)),
                (key, _) => {
                    return Err(tr!("lua-bad-key", kind = key.type_name()));
                }
            }
        }
        if !listed.is_empty() && named.is_empty() {
            listed.sort_by_key(|entry| entry.0);
            if let Some((missing, _)) = (1..).zip(&listed).find(|(place, entry)| entry.0 > *place) {
                return Err(tr!("lua-nil-entry", number = missing));
            }
            return listed
                .iter()
                .enumerate()
                .map(|(index, entry)| self.within(Segment::Index(index), &entry.1))
                .collect();
        }
        if !listed.is_empty() {
            return Err(tr!("lua-mixed-table"));
        }
        named.sort_by(|one, other| one.0.cmp(&other.0));
        let entries = named.into_iter().map(|(key, value)| Ok((key.clone(), self.within(Segment::Key(key), &value)?)));
        entries.collect::<Result<_, String>>().map(Data::Object)
    }
}

#[cfg(test)]
mod tests {
    /// Here and not through the command, whose time limit would come first on a busy machine.
    #[test]
    fn tables_that_share_their_parts_run_out_of_values() {
        let lua = mlua::Lua::new();
        let value = lua.load("local t = {} for _ = 1, 30 do t = { a = t, b = t } end return t").eval().unwrap();
        assert!(super::to_data(&value).unwrap_err().message.contains("more than 500000 values"));
    }
}
