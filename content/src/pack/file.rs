//! The part of a manifest that is kept as data beside `mod.lua`, so that the editor can rewrite it.

use miau_engine::Problem;
use miau_engine::catalog::Files;
use miau_engine::data::{Layout, Path, Segment, decode_text, locate, parse_toml};
use miau_language::tr;
use serde_json::{Value, json};

/// The manifest of a mod that is a folder or a zip.
pub const MANIFEST: &str = "mod.lua";
pub const PACK_FILE: &str = "miau-pack.toml";

const BARE_BEGINNING: &str = "-- The rest of this pack is in miau-pack.toml, which the editor writes.
-- You can add to this table by hand. Where both have a key, that file wins.
---@type miau.Manifest
return { id = \"";
const BARE_END: &str = "\", version = \"1.0.0\" }";

/// The `mod.lua` of a pack that the editor makes. `id` must be one, and so needs no escapes.
pub fn bare_manifest_lua(id: &str) -> String {
    format!("{BARE_BEGINNING}{id}{BARE_END}\n")
}

/// What that returns.
pub fn bare_manifest(id: &str) -> Value {
    json!({ "id": id, "version": "1.0.0" })
}

/// The id in a `mod.lua` that is still as the editor made it, and so need not be run.
pub fn id_of_bare_manifest(lua: &str) -> Option<&str> {
    let id = lua.trim_end().strip_prefix(BARE_BEGINNING)?.strip_suffix(BARE_END)?;
    crate::manifest::check_mod_id(id).ok().map(|()| id)
}

pub struct PackFile {
    /// Its name in messages.
    shown: String,
    text: String,
    table: Value,
}

impl PackFile {
    /// The one beside the manifest `file`, if there is any. A mod that is a single file has none.
    pub fn beside(file: &str, folder: &str, files: &dyn Files) -> Result<Option<PackFile>, Problem> {
        if file.strip_prefix(folder) != Some(MANIFEST) || files.lacks(PACK_FILE) {
            return Ok(None);
        }
        let shown = format!("{folder}{PACK_FILE}");
        let text = files.read(PACK_FILE).map_err(Problem::error).and_then(|bytes| decode_text(&bytes));
        let read = text.and_then(|text| Ok(PackFile { table: parse_toml(&text)?, text, shown: shown.clone() }));
        read.map(Some).map_err(|problem| problem.in_file(shown))
    }

    /// The manifest with this file's keys in it. Tables are joined, and any other value is replaced.
    pub fn laid_over(&self, manifest: &Value) -> Value {
        let mut joined = manifest.clone();
        lay_over(&mut joined, &self.table);
        joined
    }

    /// What it holds to no effect.
    pub(crate) fn warning(&self) -> Option<Problem> {
        self.table.get("tests").map(|_| Problem::warning(tr!("pack-has-tests")).at(Path::of("tests")))
    }

    /// Of the problems that are laid to the manifest `file`, gives those about a value of this file their place in it.
    pub fn claim(&self, file: &str, problems: &mut [Problem]) {
        let is_open = |problem: &&mut Problem| problem.file == file && problem.line.is_none();
        for problem in problems.iter_mut().filter(is_open).filter(|problem| self.has(&problem.path)) {
            locate(&self.text, Layout::Spaced, std::slice::from_mut(problem));
            problem.file.clone_from(&self.shown);
        }
    }

    fn has(&self, path: &Path) -> bool {
        let found = path.0.iter().try_fold(&self.table, |value, segment| match segment {
            Segment::Key(key) => value.get(key),
            Segment::Index(index) => value.get(index),
        });
        !path.0.is_empty() && found.is_some()
    }
}

fn lay_over(under: &mut Value, over: &Value) {
    match (under, over) {
        (Value::Object(under), Value::Object(over)) => {
            over.iter().for_each(|(key, value)| lay_over(under.entry(key).or_insert(Value::Null), value));
        }
        (under, over) => under.clone_from(over),
    }
}
