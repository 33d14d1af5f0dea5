//! The editor's files: levels with their backups, the recent ones, and mods to save into.

use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};

use miau_content::library::{Library, WorldKind};
use miau_editor::{LevelGroup, Next, Pack, RecoveredDraft, Storage};
use miau_engine::catalog::{Asset, AssetKind};
use miau_engine::data::decode_text;
use miau_engine::job::{Runner, Task};
use miau_engine::{LevelSource, Problem, limits};
use serde::{Deserialize, Serialize};

use super::autosave::Autosave;
use super::level_list::with_levels;
use super::pack_check::PackCheck;
use super::test_list::with_test;
use crate::desktop::Desktop;
use crate::files::{self, problem_with};
use crate::mods::{MANIFEST, ModChoices, Package, Registry, read_level_file, tools};
use crate::store::{Document, Saved};

const MOST_RECENT: usize = 12;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Recent {
    /// The latest first.
    files: Vec<PathBuf>,
}

impl Document for Recent {
    const FILE: &str = "editor.json";
    const FORMAT: u32 = 1;
}

pub struct Disk<'a> {
    pub desktop: &'a mut Desktop,
    pub recent: &'a mut Saved<Recent>,
    pub autosave: &'a Autosave,
}

fn describe(problem: Problem) -> String {
    let line = problem.line.map_or(String::new(), |line| format!(", line {line}"));
    format!("{}{line}: {}", problem.file, problem.detail())
}

/// Replaces a text file, keeping its line ends and, as `.bak`, its last version. The same text leaves it untouched.
fn write_with_backup(path: &Path, text: &str) -> Result<(), Problem> {
    let old = match files::read_up_to(path, limits::FILE_BYTES) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return files::write(path, text),
        read => read.map_err(|error| problem_with(path, "make a backup of this file", &error))?,
    };
    if decode_text(&old).is_ok_and(|old| old == text) {
        return Ok(());
    }
    files::write(&path.with_added_extension("bak"), &old)?;
    let has_crlf = old.windows(2).any(|pair| pair == b"\r\n");
    files::write(path, if has_crlf { text.replace('\n', "\r\n") } else { text.into() })
}

impl Disk<'_> {
    /// The mod that lists this file or has it in its `levels` folder, by id and manifest.
    fn home_of(&self, path: &Path) -> Option<(String, PathBuf)> {
        let (path, mods) = (files::absolute(path), &self.desktop.content.mods);
        let listed = Registry::listing(mods, &path).and_then(|(status, _)| {
            let location = status.location.path()?;
            Some((status.id.clone(), if location.is_dir() { location.join(MANIFEST) } else { location.into() }))
        });
        // A level that has just been saved into a mod is listed a moment later.
        let pack = path.parent().filter(|folder| folder.ends_with("levels")).and_then(Path::parent);
        listed.or_else(|| {
            pack.filter(|pack| pack.join(MANIFEST).exists()).map(|pack| (tools::id_from(pack), pack.join(MANIFEST)))
        })
    }

    /// The file beside which a level's pictures are looked for.
    fn anchor_of(&self, level: &Path) -> PathBuf {
        self.home_of(level).map_or(level.into(), |(_, manifest)| manifest)
    }
}

impl Storage for Disk<'_> {
    fn read_level(&self, path: &Path) -> Result<LevelSource, String> {
        let Some((owner, manifest)) = self.home_of(path) else { return read_level_file(path).map_err(describe) };
        let text = self.read_text(path)?;
        let mut source = LevelSource::from_toml(&path.display().to_string(), &text, &Package::beside(&manifest))
            .map_err(describe)?;
        source.owner = Some(owner);
        Ok(source)
    }

    fn read_text(&self, path: &Path) -> Result<String, String> {
        files::read_text(path).map_err(describe)
    }

    fn read_picture(&self, path: &Path, level: Option<&Path>) -> Result<Asset, String> {
        let (path, home) = (files::absolute(path), level.map(|level| self.anchor_of(level)));
        let home = home.filter(|home| path.starts_with(files::absolute(files::folder_of(home))));
        let anchor = home.unwrap_or_else(|| path.clone());
        let name = path.strip_prefix(files::absolute(files::folder_of(&anchor))).unwrap_or(&path);
        Asset::load(
            AssetKind::Picture,
            &name.display().to_string().replace(std::path::MAIN_SEPARATOR, "/"),
            &Package::beside(&anchor),
        )
    }

    fn write_level(&mut self, path: &Path, text: &str, assets: &[&Asset]) -> Result<(), String> {
        let home = Package::beside(&self.anchor_of(path));
        for (place, asset) in assets.iter().filter_map(|asset| Some((home.path_of(&asset.path)?, asset))) {
            if !place.exists() {
                files::write(&place, &asset.bytes).map_err(describe)?;
            } else if !files::read_up_to(&place, limits::FILE_BYTES).is_ok_and(|there| *there == *asset.bytes) {
                let place = place.display();
                let what = if AssetKind::Picture.fits(&asset.path) { "picture" } else { "piece of music" };
                return Err(format!("{place} is another {what} than the level's. Rename it, or save elsewhere."));
            }
        }
        write_with_backup(path, text).map_err(describe)
    }

    fn remove_level(&mut self, path: &Path) -> Result<(), String> {
        match fs::rename(path, path.with_added_extension("bak")) {
            Err(error) if error.kind() != std::io::ErrorKind::NotFound => {
                Err(describe(problem_with(path, "remove this file", &error)))
            }
            _ => Ok(()),
        }
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        fs::metadata(path).ok().map(|file| rustc_hash::FxBuildHasher.hash_one((file.len(), file.modified().ok())))
    }

    fn typed_path(&self, text: &str) -> PathBuf {
        files::typed_path(text)
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        files::entries_of(folder)
    }

    fn places(&self) -> Vec<(String, PathBuf)> {
        let places = [
            ("Your levels", self.desktop.data.levels()),
            ("Working folder", std::env::current_dir().ok()),
            ("Home", std::env::home_dir()),
        ];
        places.into_iter().filter_map(|(name, folder)| Some((name.into(), files::absolute(&folder?)))).collect()
    }

    fn recent(&self) -> Vec<PathBuf> {
        self.recent.files.iter().filter(|file| file.exists()).cloned().collect()
    }

    fn add_recent(&mut self, path: &Path) {
        let path = files::absolute(path);
        if self.recent.files.first() != Some(&path) && path.to_str().is_some() {
            self.recent.update(move |recent| {
                recent.files.retain(|file| *file != path);
                recent.files.insert(0, path.clone());
                recent.files.truncate(MOST_RECENT);
            });
        }
    }

    fn worlds(&self) -> Vec<LevelGroup> {
        let content = &self.desktop.content;
        let opening = |level: &LevelSource, kind| {
            let own = (kind == WorldKind::Loose).then(|| PathBuf::from(&level.file));
            let path = own.or_else(|| Registry::level_path(&content.mods, level));
            (
                level.title(),
                path.map_or_else(|| Next::Copy(level.clone().into()), |path| Next::File(files::absolute(&path))),
            )
        };
        let group = |world: &miau_content::library::World| LevelGroup {
            name: world.name.clone(),
            levels: world.levels.iter().map(|level| opening(level, world.kind)).collect(),
        };
        content.library.worlds.iter().map(group).collect()
    }

    fn packs(&self) -> Vec<Pack> {
        let pack = |status: &crate::mods::ModStatus| {
            let (active, folder) = (status.active.as_ref()?, status.location.path().filter(|path| path.is_dir())?);
            let levels = active.levels.iter().filter_map(|level| level.path_in_mod.clone()).collect();
            let tables = active.levels.iter().filter(|level| level.path_in_mod.is_none());
            let table_ids = tables.map(|level| level.id.clone()).collect();
            Some(Pack {
                id: active.id.clone(),
                name: active.name.clone(),
                folder: files::absolute(folder),
                levels,
                table_ids,
            })
        };
        self.desktop.content.mods.iter().filter_map(pack).collect()
    }

    fn create_pack(&mut self, name: &str) -> Result<Pack, String> {
        let installed = self.desktop.data.mods().ok_or("There is no data folder to make a mod in.")?;
        let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let id = tools::id_from(Path::new(&format!("-{}", words.join("-"))));
        let folder = files::absolute(&installed.join(&id));
        if folder.exists() || self.desktop.content.mods.iter().any(|status| status.id == id) {
            return Err(format!("There is a mod with the id `{id}` already; choose another name."));
        }
        let quoted = name.replace(char::is_control, " ").replace('\\', "\\\\").replace('"', "\\\"");
        let manifest = format!(
            "return {{\n  id = \"{id}\",\n  name = \"{quoted}\",\n  version = \"1.0.0\",\n  levels = {{}},\n}}\n"
        );
        files::write(&folder.join(MANIFEST), manifest).map_err(describe)?;
        let key = ModChoices::installed_key(&folder);
        self.desktop.choose_mods(move |choices| choices.switch(&key, None, true));
        Ok(Pack { id, name: name.into(), folder, ..Pack::default() })
    }

    fn list_levels(&mut self, pack: &Pack, levels: &[String]) -> Result<(), String> {
        let path = pack.folder.join(MANIFEST);
        let changed = with_levels(&self.read_text(&path)?, &pack.levels, levels);
        write_with_backup(&path, &changed.map_err(|cause| format!("{} was not changed: {cause}.", path.display()))?)
            .map_err(describe)
    }

    fn list_test(&mut self, pack: &Pack, entry: &str) -> Result<(), String> {
        let path = pack.folder.join(MANIFEST);
        let changed = with_test(&self.read_text(&path)?, entry);
        write_with_backup(&path, &changed.map_err(|cause| format!("{MANIFEST} was not changed: {cause}."))?)
            .map_err(describe)
    }

    fn check_pack(&self, pack: &Pack, runner: &dyn Runner) -> Task<Vec<String>> {
        // The files are read afresh, as the library learns of a save a moment later.
        let library = &self.desktop.content.library;
        let files = pack.levels.iter().map(|entry| self.read_level(&pack.folder.join(entry)));
        let own = library.levels().map(|(_, level)| level).filter(|level| level.owner.as_ref() == Some(&pack.id));
        let tables = own.filter(|level| level.path_in_mod.is_none()).cloned().map(Ok);
        Task::start(runner, PackCheck::new(Library::clone(library), files.chain(tables).collect()))
    }

    fn zip_pack(&mut self, pack: &Pack, path: &Path) -> Result<(), String> {
        tools::zip_folder(&pack.folder).and_then(|zip| files::write(path, zip)).map_err(describe)
    }

    fn resolve_recovered(&mut self, found: &RecoveredDraft, restored: bool) {
        self.autosave.settle(found, restored);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_save_keeps_the_last_version_and_the_line_ends_and_leaves_the_same_text_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let (path, backup) = (folder.path().join("a.toml"), folder.path().join("a.toml.bak"));
        let first = "\u{FEFF}map = '.'\r\n";
        fs::write(&path, first).unwrap();
        write_with_backup(&path, "map = '.'\n").unwrap();
        assert!(fs::read_to_string(&path).unwrap() == first && !backup.exists());
        write_with_backup(&path, "map = 'rock'\n").unwrap();
        assert_eq!([path, backup].map(|file| fs::read_to_string(file).unwrap()), ["map = 'rock'\r\n", first]);
    }
}
