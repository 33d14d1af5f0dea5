//! The files of a Baba Is You pack on this machine, in a folder or a zip.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::biy::{Pack, is_level_file};
use miau_engine::catalog::{Files, NoFiles};
use miau_engine::data::quoted;
use miau_engine::{Problem, limits};
use miau_language::tr;
use zip::ZipArchive;

use super::names::{MANIFEST, tidy};
use super::package::Package;
use crate::files::{self, Doing, folder_of, has_extension, problem_with};

/// The folders of a pack that the import looks into.
const SUBFOLDERS: [&str; 3] = ["lua", "palettes", "sprites"];
/// Files and folders that are looked at, in a zip or on the way down a folder.
const MOST_ENTRIES: usize = 50_000;
/// Bytes that are unpacked from one zip. Its music and backgrounds never are.
const MOST_UNPACKED: usize = 256 << 20;

pub struct PackFiles {
    folder_name: String,
    /// Goes before a file's name in messages.
    shown: String,
    names: Vec<String>,
    files: Box<dyn Files>,
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn is_pack_level(path: &Path) -> bool {
    is_level_file(&file_name(path)) && !path.is_dir()
}

impl PackFiles {
    /// The pack that a folder or a zip holds, at any depth, or a pack of one `.l` file. `None` if there is none.
    pub fn find(path: &Path) -> Result<Option<PackFiles>, Problem> {
        let in_path = |message| Problem::error(message).in_file(path.display().to_string());
        if path.is_dir() {
            let inner = folder_of_pack(&names_below(path, |_| true)).map_err(in_path)?;
            Ok(inner.map(|inner| PackFiles::in_folder(&path.join(inner))))
        } else if has_extension(path, "zip") {
            let file = File::open(path).map_err(|error| problem_with(path, Doing::ReadZip, &error))?;
            PackFiles::in_zip(path, file).map_err(in_path)
        } else {
            is_pack_level(path).then(|| PackFiles::of_level(path)).transpose()
        }
    }

    /// The pack that a `.l` file is in, without its other levels.
    pub fn of_level(path: &Path) -> Result<PackFiles, Problem> {
        File::open(path).map_err(|error| problem_with(path, Doing::Read, &error))?;
        let path = if path.is_symlink() { files::absolute(path) } else { path.into() };
        let (mut pack, level) = (PackFiles::in_folder(folder_of(&path)), file_name(&path));
        pack.names.retain(|name| !is_level_file(name));
        pack.names.push(level);
        Ok(PackFiles { shown: Package::beside(&path).shown(""), ..pack })
    }

    fn in_folder(folder: &Path) -> PackFiles {
        let package = Package::beside(&folder.join(MANIFEST));
        let is_wanted = |inner: &str| SUBFOLDERS.contains(&&*inner.split('/').next().unwrap_or(inner).to_lowercase());
        PackFiles {
            folder_name: file_name(&files::absolute(folder)),
            shown: package.shown(""),
            names: names_below(folder, is_wanted),
            files: Box::new(package),
        }
    }

    fn in_zip(path: &Path, file: File) -> Result<Option<PackFiles>, String> {
        let mut archive = ZipArchive::new(BufReader::new(file)).map_err(|error| tr!("zip-cannot-unpack", error))?;
        let count = archive.len();
        if count > MOST_ENTRIES {
            return Err(tr!("zip-too-many-files", most = MOST_ENTRIES));
        }
        let named = |index| {
            let entry = archive.by_index_raw(index).ok().filter(|entry| entry.is_file())?;
            Some((tidy(&entry.name().ok()?).ok()?, index))
        };
        let entries: BTreeMap<String, usize> = (0..count).filter_map(named).collect();
        let Some(top) = folder_of_pack(&entries.keys().cloned().collect::<Vec<_>>())? else { return Ok(None) };
        let inside = |(name, index): (String, usize)| Some((name.strip_prefix(&top)?.to_owned(), index));
        let entries: BTreeMap<String, usize> = entries.into_iter().filter_map(inside).collect();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Some(PackFiles {
            folder_name: top.rsplit('/').nth(1).unwrap_or(&stem).into(),
            shown: format!("{}/{top}", path.display()),
            names: entries.keys().cloned().collect(),
            files: Box::new(Zip { archive: archive.into(), entries, room: MOST_UNPACKED.into() }),
        }))
    }

    pub fn pack(&self) -> Pack<'_> {
        Pack::open(&self.folder_name, &self.shown, self.names.clone(), &*self.files)
    }
}

/// The files below `folder`, nearest first, by their paths from it. Links to folders are not followed.
fn names_below(folder: &Path, is_entered: impl Fn(&str) -> bool) -> Vec<String> {
    let (mut names, mut seen) = (Vec::new(), 0);
    let mut waiting: VecDeque<(PathBuf, String)> = [(folder.into(), String::new())].into();
    while let Some((folder, prefix)) = waiting.pop_front().filter(|_| seen < MOST_ENTRIES) {
        for path in files::entries_of(&folder) {
            let name = format!("{prefix}{}", file_name(&path));
            seen += 1;
            if !path.is_dir() {
                names.push(name);
            } else if !path.is_symlink() && is_entered(&name) {
                waiting.push_back((path, name + "/"));
            }
        }
    }
    names
}

/// The folder with levels that is nearest the top, with its `/`. Levels below a MIAU mod are no pack.
fn folder_of_pack(names: &[String]) -> Result<Option<String>, String> {
    let split = names.iter().map(|name| name.split_at(name.rfind('/').map_or(0, |slash| slash + 1)));
    let depth = |folder: &str| folder.matches('/').count();
    let with_levels = split.clone().filter(|(_, file)| is_level_file(file));
    let folders: BTreeSet<(usize, &str)> = with_levels.map(|(folder, _)| (depth(folder), folder)).collect();
    let is_in_mod = |pack: &str| split.clone().any(|(folder, file)| file == MANIFEST && depth(folder) < depth(pack));
    match folders.into_iter().collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [(_, first), ..] if is_in_mod(first) => Ok(None),
        [(one, first), (other, second), ..] if one == other => {
            Err(tr!("cli-import-several-packs", first = quoted(first), second = quoted(second)))
        }
        [(_, first), ..] => Ok(Some(first.into())),
    }
}

/// Unpacks each file only when it is asked for, so a damaged one harms no other.
struct Zip {
    archive: RefCell<ZipArchive<BufReader<File>>>,
    entries: BTreeMap<String, usize>,
    room: Cell<usize>,
}

impl Files for Zip {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        let Some(&index) = self.entries.get(path) else { return NoFiles.read(path) };
        let damaged = |error: &dyn std::fmt::Display| tr!("zip-cannot-unpack-file", error);
        let mut archive = self.archive.borrow_mut();
        let entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let (mut bytes, limit) = (Vec::new(), limits::FILE_BYTES.min(self.room.get()));
        let unpacked = entry.take(limit as u64 + 1).read_to_end(&mut bytes);
        self.room.update(|room| room.saturating_sub(bytes.len()));
        match unpacked.map_err(|error| damaged(&error))? {
            length if length <= limit => Ok(bytes.into()),
            _ if limit == limits::FILE_BYTES => Err(tr!("zip-file-too-large", megabytes = limit >> 20)),
            _ => Err(tr!("zip-too-large", megabytes = MOST_UNPACKED >> 20)),
        }
    }
}
