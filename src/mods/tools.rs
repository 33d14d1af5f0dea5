//! Making, packing and installing mods.

use std::path::{Path, PathBuf};

use miau_engine::Problem;
use miau_engine::catalog::Files;
use miau_language::tr;

use super::names::MANIFEST;
use super::package::{Location, Package, mods_at};
use crate::archive::{self, ZIP_BYTES, ZIP_FILES};
use crate::embedded;
use crate::files::{self, Doing, has_extension, problem_with};

/// The id that the template's manifest has.
const TEMPLATE_ID: &str = "my-mod";
const EDITOR_SETTINGS: &str = "{\n  \"runtime.version\": \"Lua 5.4\",\n  \"workspace.library\": [\".types\"]\n}\n";

fn error_in(path: &Path, message: impl Into<String>) -> Problem {
    Problem::error(message).in_file(path.display().to_string())
}

/// A mod id made from a folder's name.
pub fn id_from(folder: &Path) -> String {
    let name = files::absolute(folder).file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let id: String = name.chars().take(64).map(|c| if c.is_alphanumeric() || c == '_' { c } else { '-' }).collect();
    match id.trim_matches('-') {
        "" | miau_engine::catalog::CORE => TEMPLATE_ID.into(),
        id => id.into(),
    }
}

/// Writes the template into a folder that is new or empty, and returns the mod's id.
pub fn create(folder: &Path) -> Result<String, Problem> {
    if folder.is_file() || !files::entries_of(folder).is_empty() {
        return Err(error_in(folder, tr!("mod-new-not-empty")));
    }
    let id = id_from(folder);
    let template = embedded::SCRIPTS.get_dir("template").map(miau_content::built_in::files_in).unwrap_or_default();
    for (name, bytes) in template {
        files::write(&folder.join(name), String::from_utf8_lossy(&bytes).replace(TEMPLATE_ID, &id))?;
    }
    for stubs in ["types/manifest.lua", "types/patterns.lua"] {
        files::write(&folder.join(format!(".{stubs}")), embedded::script(stubs))?;
    }
    files::write(&folder.join(".types/miau.lua"), embedded::script("miau.lua"))?;
    files::write(&folder.join(".luarc.json"), EDITOR_SETTINGS)?;
    Ok(id)
}

/// A mod's folder as a zip. Hidden files, backups and other zips are left out; the same files give the same bytes.
pub fn zip_folder(folder: &Path) -> Result<Vec<u8>, Problem> {
    let package = Package::beside(&folder.join(MANIFEST));
    let mut names = Vec::new();
    list_files(folder, "", &mut names);
    if names.len() > ZIP_FILES {
        return Err(error_in(folder, tr!("mod-pack-too-many-files", most = ZIP_FILES)));
    }
    let (mut read, mut unpacked) = (Vec::new(), 0);
    for name in names {
        let bytes = package.read(&name).map_err(|message| error_in(folder, message))?;
        unpacked += bytes.len();
        if unpacked > ZIP_BYTES {
            return Err(error_in(folder, tr!("mod-pack-too-large", megabytes = ZIP_BYTES >> 20)));
        }
        read.push((name, bytes));
    }
    archive::zip(read.into_iter()).map_err(|message| error_in(folder, message))
}

fn list_files(folder: &Path, prefix: &str, names: &mut Vec<String>) {
    for path in files::entries_of(folder) {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().to_string_lossy());
        let is_left_out =
            name.ends_with('~') || ["zip", "bak", "swp"].iter().any(|extension| has_extension(&path, extension));
        if path.is_dir() && !path.is_symlink() && names.len() <= ZIP_FILES {
            list_files(&path, &format!("{name}/"), names);
        } else if !is_left_out {
            names.push(name);
        }
    }
}

/// Copies a mod into the folder of installed ones, as one file named after its id. It is not run.
///
/// An installed mod with that id is replaced; its file is kept beside it as `.bak`.
pub fn install(source: &Path, installed: &Path) -> Result<PathBuf, Problem> {
    let found = mods_at(source);
    let [location @ Location::Path(path)] = &found[..] else {
        return Err(error_in(source, tr!("mod-install-expected")));
    };
    Package::open(location)
        .and_then(|package| package.read(package.manifest_name()))
        .map_err(|message| error_in(path, message))?;
    let bytes = match path.is_dir() {
        true => zip_folder(path)?,
        false => files::read_up_to(path, ZIP_BYTES).map_err(|error| problem_with(path, Doing::Read, &error))?,
    };
    let id = location.apparent_id();
    let target =
        installed.join(format!("{id}.{}", if has_extension(path, "lua") && !path.is_dir() { "lua" } else { "zip" }));
    let older: Vec<PathBuf> = ["lua", "zip"]
        .map(|kind| installed.join(format!("{id}.{kind}")))
        .into_iter()
        .filter(|old| old.is_file())
        .collect();
    for old in &older {
        let kept = std::fs::read(old).map_err(|error| problem_with(old, Doing::Read, &error))?;
        files::write(&old.with_added_extension("bak"), kept)?;
    }
    files::write(&target, bytes)?;
    for old in older.iter().filter(|old| **old != target) {
        std::fs::remove_file(old).map_err(|error| problem_with(old, Doing::RemoveOldVersion, &error))?;
    }
    Ok(target)
}
