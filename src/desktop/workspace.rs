//! The editor's workspace on a desktop: the disk, and the mods as they reload.

use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::library::Library;
use miau_engine::catalog::{Files, Mod};
use miau_engine::job::Boxed;
use miau_engine::{LevelSource, Problem, limits};
use miau_language::tr;

use super::autosave::Autosave;
use super::state::SharedDesktop;
use super::test_list::with_test;
use crate::editing::drafts::Drafts;
use crate::editing::{Delivery, FileSystem, Outbox, Workspace};
use crate::files::{self, Doing, has_extension, problem_with};
use crate::mods::{MANIFEST, ModChoices, ModStatus, Package, read_level_file, tools};
use crate::platform::Storage;
use crate::share::{Edition, Player, PlayerSource};

pub struct DesktopWorkspace(pub SharedDesktop);

impl Workspace for DesktopWorkspace {
    fn files(&self) -> &dyn FileSystem {
        &RealFiles
    }

    fn saves(&self) -> Arc<dyn Storage> {
        Arc::new(self.0.borrow().data.clone())
    }

    fn places(&self) -> Vec<(String, PathBuf)> {
        let places = [
            (tr!("place-your-levels"), self.0.borrow().data.levels()),
            (tr!("place-working-folder"), std::env::current_dir().ok()),
            (tr!("place-home"), std::env::home_dir()),
        ];
        places.into_iter().filter_map(|(name, folder)| Some((name, files::absolute(&folder?)))).collect()
    }

    fn library(&self) -> Arc<Library> {
        self.0.borrow().content.library.clone()
    }

    fn mods(&self) -> Vec<(Arc<Mod>, PathBuf)> {
        let writable = |status: &ModStatus| {
            let path = status.location.path().filter(|path| path.is_dir() || !has_extension(path, "zip"))?;
            let manifest = match path.is_dir() {
                true => files::absolute(path).join(MANIFEST),
                false => files::absolute(files::folder_of(path)).join(path.file_name()?),
            };
            Some((status.active.clone()?, manifest))
        };
        self.0.borrow().content.mods.iter().filter_map(writable).collect()
    }

    fn has_mod(&self, id: &str) -> bool {
        self.0.borrow().content.mods.iter().any(|status| status.id == id)
    }

    fn packs_folder(&self) -> Option<PathBuf> {
        self.0.borrow().data.mods().map(|folder| files::absolute(&folder))
    }

    fn switch_on(&self, folder: &Path) {
        let key = ModChoices::installed_key(folder);
        self.0.borrow_mut().choose_mods(move |choices| choices.switch(&key, None, true));
    }

    fn zip(&self, folder: &Path) -> Result<Vec<u8>, Problem> {
        tools::zip_folder(folder)
    }

    fn with_test(&self, lua: &str, entry: &str) -> Result<String, String> {
        with_test(lua, entry)
    }

    fn start_drafts(&self) -> Box<dyn Drafts> {
        Box::new(Autosave::new(self.0.borrow().data.path("drafts")))
    }

    fn outbox(&self, delivery: Delivery) -> Box<dyn Outbox> {
        let data = &self.0.borrow().data;
        Box::new(Folder(if delivery == Delivery::Picture { data.path("pictures") } else { data.outbox() }))
    }

    fn player(&self) -> Boxed<Result<Player, Vec<Problem>>> {
        let named = std::env::var_os("MIAU_WEB_PLAYER").map(PathBuf::from);
        PlayerSource { edition: Edition::PlayOnly, named, data_folder: self.0.borrow().data.path("") }.obtain()
    }
}

struct Folder(Option<PathBuf>);

impl Outbox for Folder {
    fn deliver(&self, name: &str, bytes: &[u8]) -> Result<String, String> {
        let folder = self.0.as_ref().ok_or_else(|| tr!("desktop-no-data-folder"))?;
        let path = crate::editing::unused_path(&RealFiles, folder, name);
        files::write(&path, bytes).map_err(|problem| problem.headline())?;
        Ok(tr!("desktop-saved", path = path.display()))
    }
}

struct RealFiles;

impl FileSystem for RealFiles {
    fn read(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        files::read_up_to(path, limits::FILE_BYTES).map_err(|error| problem_with(path, Doing::Read, &error))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        files::write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        std::fs::rename(from, to).map_err(|error| problem_with(from, Doing::Move, &error))
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        path.metadata().ok().map(|file| rustc_hash::FxBuildHasher.hash_one((file.len(), file.modified().ok())))
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        files::entries_of(folder)
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        files::absolute(path)
    }

    fn typed_path(&self, text: &str) -> PathBuf {
        files::typed_path(text)
    }

    fn beside(&self, file: &Path) -> Box<dyn Files> {
        Box::new(Package::beside(file))
    }

    fn path_beside(&self, file: &Path, name: &str) -> Option<PathBuf> {
        Package::beside(file).path_of(name)
    }

    /// It may be a level of Baba Is You.
    fn read_level(&self, path: &Path) -> Result<LevelSource, Problem> {
        read_level_file(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::editing::write_with_backup;

    #[test]
    fn a_save_keeps_the_last_version_and_the_line_ends_and_leaves_the_same_text_untouched() {
        let folder = tempfile::tempdir().unwrap();
        let (path, backup) = (folder.path().join("a.toml"), folder.path().join("a.toml.bak"));
        let first = "\u{FEFF}map = '.'\r\n";
        std::fs::write(&path, first).unwrap();
        write_with_backup(&RealFiles, &path, "map = '.'\n").unwrap();
        assert!(std::fs::read_to_string(&path).unwrap() == first && !backup.exists());
        write_with_backup(&RealFiles, &path, "map = 'rock'\n").unwrap();
        assert_eq!([path, backup].map(|file| std::fs::read_to_string(file).unwrap()), ["map = 'rock'\r\n", first]);
    }
}
