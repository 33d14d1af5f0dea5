//! A mod's files, whether they are one file, a folder, a zip or built in. Nothing outside them can be reached.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_engine::catalog::{CORE, Files};
use miau_engine::data::{decode_text, quoted};
use miau_engine::limits;

use crate::files::{self, folder_of, has_extension, reason};
use crate::lua::tokens::{entries, returned_table, tokens, value_of};
use crate::{draw, embedded};

/// The manifest of a mod that is a folder or a zip.
pub const MANIFEST: &str = "mod.lua";
/// A zip's size, packed or unpacked.
pub(super) const ZIP_BYTES: usize = 64 << 20;
pub(super) const ZIP_FILES: usize = 10_000;

/// Where a mod is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Location {
    /// `core`, or the name of an example in `mods/`.
    BuiltIn(String),
    Path(PathBuf),
}

impl Location {
    pub fn core() -> Location {
        Location::BuiltIn(CORE.into())
    }

    /// The example mods.
    pub fn examples() -> impl Iterator<Item = Location> {
        let stems = embedded::MODS.entries().iter().filter_map(|entry| entry.path().file_stem());
        stems.map(|stem| Location::BuiltIn(stem.to_string_lossy().into()))
    }

    pub fn path(&self) -> Option<&Path> {
        if let Location::Path(path) = self { Some(path) } else { None }
    }

    pub fn is_same_as(&self, other: &Location) -> bool {
        self == other
            || self.path().zip(other.path()).is_some_and(|(one, other)| files::absolute(one) == files::absolute(other))
    }

    /// The mod's id as far as it shows without running the mod: a plain `id = "..."`, or else its file's stem.
    pub fn apparent_id(&self) -> String {
        let declared = || {
            let package = Package::open(self).ok()?;
            let text = decode_text(&package.read(package.manifest_name()).ok()?).ok()?;
            let tokens = tokens(&text);
            let [id] = value_of(&entries(returned_table(&tokens)?)?, "id")? else { return None };
            let id = id.plain_string()?;
            miau_content::manifest::check_mod_id(id).ok().map(|()| id.to_owned())
        };
        match self {
            Location::BuiltIn(name) => name.clone(),
            Location::Path(path) => declared()
                .unwrap_or_else(|| files::absolute(path).file_stem().unwrap_or_default().to_string_lossy().into()),
        }
    }
}

impl std::fmt::Display for Location {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Location::BuiltIn(name) => write!(f, "built-in/{name}"),
            Location::Path(path) => path.display().fmt(f),
        }
    }
}

/// The mod at `path`, or the mods in it if it is a folder of mods.
pub fn mods_at(path: &Path) -> Vec<Location> {
    let is_mod = |path: &Path| {
        if path.is_dir() {
            path.join(MANIFEST).exists()
        } else {
            has_extension(path, "lua") || has_extension(path, "zip")
        }
    };
    let paths = match path {
        _ if path.file_name().is_some_and(|name| name == MANIFEST) => vec![folder_of(path).into()],
        _ if is_mod(path) => vec![path.into()],
        _ => files::entries_of(path).into_iter().filter(|entry| is_mod(entry)).collect(),
    };
    paths.into_iter().map(Location::Path).collect()
}

/// Changes when what was read does. It is the same in every process of one build.
pub fn fingerprint(read: &Result<Arc<[u8]>, String>) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(read)
}

#[derive(Clone)]
enum Store {
    Folder(PathBuf),
    Memory(Arc<BTreeMap<String, Arc<[u8]>>>),
}

#[derive(Clone)]
pub struct Package {
    store: Store,
    manifest_name: String,
    /// Goes before a file's name in messages.
    shown: String,
}

impl Package {
    pub fn open(location: &Location) -> Result<Package, String> {
        let in_memory = |files: BTreeMap<_, _>| Package {
            store: Store::Memory(files.into()),
            manifest_name: MANIFEST.into(),
            shown: format!("{location}/"),
        };
        match location {
            Location::BuiltIn(name) => {
                built_in_files(name).map(in_memory).ok_or_else(|| "this version of MIAU has no such mod".into())
            }
            Location::Path(path) if path.is_dir() => Ok(Package::beside(&path.join(MANIFEST))),
            Location::Path(path) if has_extension(path, "zip") => unzip(path).map(in_memory),
            Location::Path(path) if has_extension(path, "lua") => Ok(Package::beside(path)),
            Location::Path(path) if path.exists() => {
                Err("expected a .lua file, a .zip, or a folder with mod.lua".into())
            }
            Location::Path(_) => Err("there is no such file or folder".into()),
        }
    }

    /// The folder that `file` is in, with `file` as the manifest.
    pub fn beside(file: &Path) -> Package {
        let (name, whole) = (file.file_name().unwrap_or_default().to_string_lossy(), file.display().to_string());
        let shown = whole.strip_suffix(&*name).unwrap_or_default().into();
        Package { store: Store::Folder(folder_of(file).into()), manifest_name: name.into(), shown }
    }

    pub fn manifest_name(&self) -> &str {
        &self.manifest_name
    }

    /// One of its files, as messages name it.
    pub fn shown(&self, path: &str) -> String {
        format!("{}{path}", self.shown)
    }

    /// Where one of its files is on disk, unless it is packed.
    pub fn path_of(&self, path: &str) -> Option<PathBuf> {
        if let Store::Folder(folder) = &self.store { Some(folder.join(tidy(path).ok()?)) } else { None }
    }
}

impl Files for Package {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        let inside = tidy(path)?;
        let bytes = match &self.store {
            Store::Memory(files) => files.read(&inside)?,
            Store::Folder(folder) => read_within(folder, &inside)?,
        };
        if has_extension(inside.as_ref(), "png") || has_extension(inside.as_ref(), "svg") {
            draw::check_image(&inside, &bytes).map_err(|fault| format!("{} {fault}", quoted(path)))?;
        }
        Ok(bytes)
    }
}

fn outside(path: &str) -> String {
    format!("{} is outside the mod's folder", quoted(path))
}

/// `path` with `/` between its parts and no `.` or `..`, if it stays inside.
pub(super) fn tidy(path: &str) -> Result<String, String> {
    if path.starts_with(['/', '\\']) || path.contains(':') {
        return Err(outside(path));
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().ok_or_else(|| outside(path))?),
            part => parts.push(part),
        }
    }
    Ok(parts.join("/"))
}

fn read_within(folder: &Path, path: &str) -> Result<Arc<[u8]>, String> {
    let cannot = |error: std::io::Error| format!("cannot read {}: {}", quoted(path), reason(&error));
    let real = folder.join(path).canonicalize().map_err(cannot)?;
    // A one-file mod may itself be a link to where its author works on it.
    let is_linked_manifest =
        !path.contains('/') && has_extension(path.as_ref(), "lua") && !folder.join(MANIFEST).exists();
    if !real.starts_with(files::absolute(folder)) && !is_linked_manifest {
        return Err(outside(path));
    }
    if !real.is_file() {
        return Err(format!("{} is not an ordinary file", quoted(path)));
    }
    files::read_up_to(&real, limits::FILE_BYTES).map(Arc::from).map_err(cannot)
}

fn built_in_files(name: &str) -> Option<BTreeMap<String, Arc<[u8]>>> {
    let single = if name == CORE { &embedded::SCRIPTS } else { &embedded::MODS }.get_file(format!("{name}.lua"));
    let single = single.map(|file| [(MANIFEST.to_owned(), file.contents().into())].into());
    single.or_else(|| embedded::MODS.get_dir(name).map(miau_content::built_in::files_in))
}

/// The files of a zip that has `mod.lua` at its top, or in its one top folder.
fn unzip(path: &Path) -> Result<BTreeMap<String, Arc<[u8]>>, String> {
    let packed =
        files::read_up_to(path, ZIP_BYTES).map_err(|error| format!("cannot read this zip: {}", reason(&error)))?;
    let damaged = |error: &dyn std::fmt::Display| format!("cannot unpack this zip: {error}");
    let mut archive = zip::ZipArchive::new(Cursor::new(packed)).map_err(|error| damaged(&error))?;
    if archive.len() > ZIP_FILES {
        return Err(format!("the zip has more than {ZIP_FILES} files"));
    }
    let (mut unpacked, mut room) = (BTreeMap::new(), ZIP_BYTES);
    for index in 0..archive.len() {
        let mut entry = archive.by_index(index).map_err(|error| damaged(&error))?;
        let name = tidy(&String::from_utf8_lossy(entry.name_raw()))?;
        if entry.is_file() && !name.starts_with("__MACOSX/") {
            let mut bytes = Vec::new();
            (&mut entry).take(room as u64 + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
            room = room
                .checked_sub(bytes.len())
                .ok_or_else(|| format!("the zip unpacks to more than {} MB", ZIP_BYTES >> 20))?;
            unpacked.insert(name, bytes.into());
        }
    }
    let tops = unpacked
        .keys()
        .filter_map(|name| name.strip_suffix(MANIFEST))
        .filter(|top| top.is_empty() || top.find('/') == Some(top.len() - 1));
    let top = tops.min_by_key(|top| top.len()).ok_or("the zip has no mod.lua")?.to_owned();
    Ok(unpacked.into_iter().filter_map(|(name, bytes)| Some((name.strip_prefix(&top)?.to_owned(), bytes))).collect())
}
