//! A mod's files, whether they are one file, a folder, a zip or built in. Nothing outside them can be reached.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_engine::catalog::{AssetKind, CORE, Files};
use miau_engine::data::{decode_text, quoted};
use miau_engine::limits;
use miau_language::tr;

use super::archive;
use super::names::{MANIFEST, composed, on_disk, outside, tidy};
use crate::files::{self, folder_of, has_extension, reason};
use crate::lua::syntax::Chunk;
use crate::lua::{self, Evaluation, SharedTrace};
use crate::{draw, embedded};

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

    /// The example that lists show as `path`, unless there is a file of that name.
    pub fn example_at(path: &Path) -> Option<Location> {
        Location::examples().find(|example| Path::new(&example.to_string()) == path && !path.exists())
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
            let chunk = Chunk::parse(text)?;
            let id = chunk.plain_string(chunk.definition(chunk.value_of(chunk.returned_table()?, "id")?))?;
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

/// The mod at `path`, or the mods in it if it is a folder of mods. An example is at `built-in/NAME`, as lists show it.
pub fn mods_at(path: &Path) -> Vec<Location> {
    if let Some(example) = Location::example_at(path) {
        return vec![example];
    }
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
            Location::BuiltIn(name) => built_in_files(name).map(in_memory).ok_or_else(|| tr!("mod-not-built-in")),
            Location::Path(path) if path.is_dir() => Ok(Package::beside(&path.join(MANIFEST))),
            Location::Path(path) if has_extension(path, "zip") => archive::unpack(path).map(in_memory),
            Location::Path(path) if has_extension(path, "lua") => Ok(Package::beside(path)),
            Location::Path(path) if path.exists() => Err(tr!("mod-wrong-kind-of-file")),
            Location::Path(_) => Err(tr!("mod-gone")),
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

    /// Runs its manifest on this thread, with no limit on its time.
    pub fn evaluate(&self, trace: &SharedTrace) -> Evaluation {
        lua::evaluate(Arc::new(self.clone()), &self.manifest_name, trace)
    }

    /// One of its files, as messages name it.
    pub fn shown(&self, path: &str) -> String {
        format!("{}{path}", self.shown)
    }

    /// Where one of its files is on disk, unless it is packed.
    pub fn path_of(&self, path: &str) -> Option<PathBuf> {
        if let Store::Folder(folder) = &self.store { Some(on_disk(folder, &tidy(path).ok()?)) } else { None }
    }
}

impl Files for Package {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        let inside = tidy(path)?;
        let bytes = match &self.store {
            Store::Memory(files) => files.read(&composed(&inside))?,
            Store::Folder(folder) => read_within(folder, &inside)?,
        };
        if AssetKind::Picture.fits(&inside) {
            draw::check_image(&inside, &bytes).map_err(|cause| format!("{} {cause}", quoted(path)))?;
        }
        #[cfg(sound_device)]
        if AssetKind::Sound.fits(&inside) {
            crate::sound::check_sound(&bytes).map_err(|cause| format!("{} {cause}", quoted(path)))?;
        }
        Ok(bytes)
    }

    fn lacks(&self, path: &str) -> bool {
        self.path_of(path).map_or_else(|| self.read(path).is_err(), |path| !path.exists())
    }
}

fn read_within(folder: &Path, path: &str) -> Result<Arc<[u8]>, String> {
    let cannot = |error: std::io::Error| tr!("mod-file-unreadable", file = quoted(path), reason = reason(&error));
    let real = on_disk(folder, path).canonicalize().map_err(cannot)?;
    // A one-file mod may itself be a link to where its author works on it.
    let is_linked_manifest =
        !path.contains('/') && has_extension(path.as_ref(), "lua") && !folder.join(MANIFEST).exists();
    if !real.starts_with(files::absolute(folder)) && !is_linked_manifest {
        return Err(outside(path));
    }
    if !real.is_file() {
        return Err(tr!("mod-file-not-ordinary", file = quoted(path)));
    }
    files::read_up_to(&real, limits::FILE_BYTES).map(Arc::from).map_err(cannot)
}

fn built_in_files(name: &str) -> Option<BTreeMap<String, Arc<[u8]>>> {
    let single = if name == CORE { &embedded::SCRIPTS } else { &embedded::MODS }.get_file(format!("{name}.lua"));
    let pictures = if name == CORE { miau_content::built_in::core_files() } else { BTreeMap::new() };
    let single = single.map(|file| pictures.into_iter().chain([(MANIFEST.into(), file.contents().into())]).collect());
    single.or_else(|| embedded::MODS.get_dir(name).map(miau_content::built_in::files_in))
}
