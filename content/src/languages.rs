//! A manifest's `languages`: the Fluent files with which a mod adds a language, or translates itself.

use miau_engine::catalog::Files;
use miau_engine::data::{Field, Table, decode_text};
use miau_engine::{Problem, limits};
use miau_language::{Translation, text, tr};
use serde_json::{Map, Value};

const KEY: &str = "languages";

/// Anything else under the key is taken for a note of the author's own.
fn names_fluent_files(value: &Value) -> bool {
    let is_fluent = |path: &Value| path.as_str().is_some_and(|path| path.to_ascii_lowercase().ends_with(".ftl"));
    value.as_object().is_some_and(|entries| entries.values().all(is_fluent))
}

/// The names of the files that [`read_languages`] reads.
pub(crate) fn language_files(manifest: &Map<String, Value>) -> impl Iterator<Item = &str> {
    let entries = manifest.get(KEY).filter(|value| names_fluent_files(value)).and_then(Value::as_object);
    entries.into_iter().flat_map(Map::values).filter_map(Value::as_str)
}

/// `folder` is put before the files' names in messages.
pub(crate) fn read_languages(manifest: &mut Table, folder: &str, files: &dyn Files) -> Vec<Translation> {
    let Some(field) = manifest.newer(KEY, text!("wanted-languages"), names_fluent_files) else { return Vec::new() };
    let entries = field.entries();
    if entries.len() > limits::MOD_LANGUAGES {
        field.error(tr!("mod-too-many-languages", count = limits::MOD_LANGUAGES));
        return Vec::new();
    }
    entries.iter().filter_map(|(tag, entry)| read_language(tag, entry, folder, files)).collect()
}

fn read_language(tag: &str, entry: &Field, folder: &str, files: &dyn Files) -> Option<Translation> {
    // A bad tag is the manifest's fault, and not the file's.
    entry.check(Translation::new(tag, "").map_err(|fault| fault.message))?;
    let path = entry.value.as_str()?;
    let read = decode_text(&entry.check(files.read(path))?).and_then(|text| {
        Translation::new(tag, &text).map_err(|fault| Problem { line: fault.line, ..Problem::error(fault.message) })
    });
    read.map_err(|problem| entry.report.add(problem.in_file(format!("{folder}{path}")))).ok()
}
