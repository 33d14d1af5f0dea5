//! A mod's manifest, checked.

use std::collections::BTreeSet;

use miau_engine::catalog::{
    AssetKind, Files, Mod, Palette, Recorder, SettingDef, Sound, Written, read_definitions, read_requires, read_sounds,
};
use miau_engine::data::{Field, Path, Problem, Report, Severity, decode_text, has_errors, quoted};
use miau_engine::{Format, LevelSource, limits};
use miau_language::{text, tr};
use semver::Version;
use serde_json::Value;

use crate::languages::read_languages;
use crate::pack::{PackFile, read_pack};

/// Checks the table that a manifest returned, with any [`PackFile`] laid over it, and reads the files that it names from `files`.
///
/// `folder` is put before those files' names in messages. All problems come at once; with an error there is no mod.
pub fn read(manifest: &Value, file: &str, folder: &str, files: &dyn Files) -> (Option<Mod>, Vec<Problem>) {
    let (read, problems) = read_partly(manifest, file, folder, files);
    (read.filter(|_| !has_errors(&problems)), problems)
}

/// The same, but with an error the sound parts are still returned, so that their names can be checked too.
pub fn read_partly(manifest: &Value, file: &str, folder: &str, files: &dyn Files) -> (Option<Mod>, Vec<Problem>) {
    let report = Report::for_lua();
    let ((mut read, pack_file), readings) = Recorder::watch(files, |files| {
        let pack_file = PackFile::beside(file, folder, files).map_err(|problem| report.add(problem)).ok().flatten();
        let joined = pack_file.as_ref().filter(|_| manifest.is_object()).map(|it| it.laid_over(manifest));
        (read_manifest(&report.root(joined.as_ref().unwrap_or(manifest)), file, folder, files), pack_file)
    });
    if let Some(read) = &mut read {
        let keys = manifest.as_object().into_iter().flatten().filter(|(key, _)| *key != "tests");
        let files = readings.into_iter().filter_map(|(name, bytes)| Some((name, bytes.ok()?))).collect();
        read.written = Written { manifest: keys.map(|(key, value)| (key, value.clone())).collect(), files }.into();
    }
    let mut problems = report.into_problems();
    problems.extend(pack_file.as_ref().and_then(PackFile::warning));
    problems.iter_mut().filter(|problem| problem.file.is_empty()).for_each(|problem| problem.file = file.into());
    pack_file.iter().for_each(|pack_file| pack_file.claim(file, &mut problems));
    (read, problems)
}

/// Says why `id` cannot name a mod. Ids become file names and the first half of `MOD:LEVEL`.
pub fn check_mod_id(id: &str) -> Result<(), String> {
    let fits = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || "_-".contains(c);
    if (1..=64).contains(&id.chars().count()) && id.chars().all(fits) {
        Ok(())
    } else {
        Err(tr!("mod-bad-id", found = quoted(id)))
    }
}

fn read_manifest(root: &Field, file: &str, folder: &str, files: &dyn Files) -> Option<Mod> {
    if !root.value.is_object() {
        return root.expected(text!("wanted-manifest"));
    }
    let mut table = root.table()?;
    let format = table.level_format()?;
    let id = table.require("id").and_then(|id| id.text().filter(|text| id.check(check_mod_id(text)).is_some()));
    let id = id.unwrap_or_default();
    let mut read = Mod {
        name: table.text("name").unwrap_or_else(|| id.clone()),
        version: table
            .either("version", "semver")
            .and_then(|field| read_version(&field))
            .unwrap_or(Version::new(0, 0, 0)),
        author: table.text("author"),
        description: table.text("description"),
        file: file.into(),
        requires: read_requires(table.entries("requires"), |requirement, _| requirement),
        palette: Palette::read(table.entries("palette")),
        settings: read_definitions(table.entries("settings"), text!("defined-twice-setting"), SettingDef::read),
        sounds: table.get("sounds").map(|field| read_sounds(&field, files)).unwrap_or_default(),
        music: table.get("music").and_then(|field| Sound::read(&field, AssetKind::Music, files)),
        translations: read_languages(&mut table, folder, files),
        ..Mod::empty(&id)
    };
    if let Some(settings) = table.get("settings").filter(|_| read.settings.len() > limits::MOD_SETTINGS) {
        settings.error(tr!("mod-too-many-settings", count = limits::MOD_SETTINGS));
    }
    if let Some(vocabulary) = table.get("vocabulary") {
        read.read_vocabulary(&vocabulary, files);
    }
    let mut ids = BTreeSet::new();
    for (index, entry) in table.get("levels").map_or(Vec::new(), |levels| levels.items()).iter().enumerate() {
        let Some(level) = read_level(entry, index, format, file, folder, files) else { continue };
        if !ids.insert(level.id.clone()) {
            entry.error(tr!("level-id-taken", id = quoted(&level.id)));
        }
        read.levels.push(level);
    }
    read_pack(&mut table, &mut read, &|entry| read_level(entry, 0, format, file, folder, files), files);
    read.levels.iter_mut().for_each(|level| level.owner = Some(id.clone()));
    // The tests are read apart, by `mod_tests`.
    table.get("tests");
    table.finish(Severity::Warning);
    Some(read)
}

fn read_version(field: &Field) -> Option<Version> {
    let version = field.value.as_str().and_then(|text| Version::parse(text.trim()).ok());
    version.or_else(|| field.expected(text!("wanted-version")))
}

/// A level that is a table has the manifest's `format`, unless it names its own.
fn read_level(
    entry: &Field,
    index: usize,
    format: Format,
    file: &str,
    folder: &str,
    files: &dyn Files,
) -> Option<LevelSource> {
    match entry.value {
        Value::String(path) => {
            let bytes = entry.check(files.read(path))?;
            let shown = format!("{folder}{path}");
            let text = decode_text(&bytes).map_err(|problem| problem.in_file(&shown));
            let level = text.and_then(|text| LevelSource::from_toml(&shown, &text, files));
            let mut level = level.map_err(|problem| entry.report.add(problem)).ok()?;
            level.path_in_mod = Some(path.clone());
            Some(level)
        }
        Value::Object(keys) => {
            let mut keys = keys.clone();
            if format != Format::default() {
                keys.entry("format").or_insert(format.number().into());
            }
            let place = Path::of("levels").index(index);
            Some(LevelSource::from_table(file, place, &format!("level-{}", index + 1), keys.into(), files))
        }
        _ => entry.expected(text!("wanted-level")),
    }
}
