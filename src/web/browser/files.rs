//! Files and folders in the page's storage. A folder is there for as long as some file is in it.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use miau_engine::Problem;
use miau_engine::catalog::{AssetKind, Files};
use miau_engine::data::quoted;
use miau_language::tr;

use crate::draw::check_image;
use crate::editing::FileSystem;
use crate::platform::{LocalStorage, Storage};

/// The storage holds only text. An item begins with one of these, to say how the file is spelled in it.
const TEXT: u8 = b't';
const BASE64: u8 = b'b';

#[derive(Default)]
pub(super) struct StoredFiles {
    /// Something was written since this was last cleared.
    pub has_changed: Cell<bool>,
}

/// From the top, with no `.` or `..` in it.
fn absolute(path: &Path) -> PathBuf {
    path.components().fold("/".into(), |mut whole: PathBuf, part| {
        match part {
            Component::Normal(name) => whole.push(name),
            Component::ParentDir => _ = whole.pop(),
            _ => {}
        }
        whole
    })
}

fn item_of(path: &Path) -> String {
    format!("files{}", absolute(path).display())
}

fn fault(path: &Path, message: String) -> Problem {
    Problem::error(message).in_file(path.display().to_string())
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    match LocalStorage.read(&item_of(path))?.as_deref() {
        Some([TEXT, text @ ..]) => Ok(text.into()),
        Some([BASE64, code @ ..]) => BASE64_STANDARD.decode(code).map_err(|_| tr!("editor-stored-damaged")),
        Some(_) => Err(tr!("editor-stored-damaged")),
        None => Err(tr!("editor-stored-missing")),
    }
}

impl StoredFiles {
    /// The files below a folder at any depth, by their names from there.
    pub fn below(&self, folder: &Path) -> Vec<String> {
        LocalStorage.below(&item_of(folder))
    }
}

impl FileSystem for StoredFiles {
    fn read(&self, path: &Path) -> Result<Vec<u8>, Problem> {
        read(path).map_err(|reason| fault(path, tr!("editor-stored-cannot-read", reason)))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> Result<(), Problem> {
        let item = match str::from_utf8(bytes) {
            Ok(_) => [&[TEXT], bytes].concat(),
            Err(_) => [&[BASE64], BASE64_STANDARD.encode(bytes).as_bytes()].concat(),
        };
        self.has_changed.set(true);
        LocalStorage
            .write(&item_of(path), &item)
            .map_err(|reason| fault(path, tr!("editor-stored-cannot-write", reason)))
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<(), Problem> {
        self.write(to, &self.read(from)?).map(|()| LocalStorage.remove(&item_of(from)))
    }

    fn stamp(&self, path: &Path) -> Option<u64> {
        let item = LocalStorage.read(&item_of(path)).ok().flatten();
        item.map(|item| rustc_hash::FxBuildHasher.hash_one(item)).or_else(|| self.is_folder(path).then_some(0))
    }

    fn is_folder(&self, path: &Path) -> bool {
        !self.below(path).is_empty()
    }

    fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        let below = self.below(folder);
        let names = std::collections::BTreeSet::from_iter(below.iter().filter_map(|name| name.split('/').next()));
        names.into_iter().map(|name| absolute(folder).join(name)).collect()
    }

    fn absolute(&self, path: &Path) -> PathBuf {
        absolute(path)
    }

    fn typed_path(&self, text: &str) -> PathBuf {
        text.trim().into()
    }

    fn beside(&self, file: &Path) -> Box<dyn Files> {
        Box::new(Beside(file.into()))
    }

    fn path_beside(&self, file: &Path, name: &str) -> Option<PathBuf> {
        path_beside(file, name)
    }
}

fn path_beside(file: &Path, name: &str) -> Option<PathBuf> {
    let folder = absolute(file.parent()?);
    Some(absolute(&folder.join(name.replace('\\', "/")))).filter(|path| path.starts_with(folder))
}

struct Beside(PathBuf);

impl Files for Beside {
    fn read(&self, name: &str) -> Result<Arc<[u8]>, String> {
        let path = path_beside(&self.0, name).ok_or_else(|| tr!("editor-stored-outside", file = quoted(name)))?;
        let bytes =
            read(&path).map_err(|reason| tr!("editor-stored-cannot-read-named", file = quoted(name), reason))?;
        if AssetKind::Picture.fits(name) {
            check_image(name, &bytes).map_err(|cause| tr!("editor-stored-bad-picture", file = quoted(name), cause))?;
        }
        Ok(bytes.into())
    }
}
