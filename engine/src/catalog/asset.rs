//! The pictures and sounds that a manifest or a level names, as bytes. The engine reads and decodes nothing itself.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::Arc;

use miau_language::tr;
use serde::Serialize;

use super::Tune;
use crate::data::quoted;
use crate::limits;

/// The files beside a manifest or a level.
pub trait Files {
    /// The bytes of `path`, which is relative and uses `/`, or the reason why not.
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String>;

    /// There is no such file, as against one that cannot be read.
    fn lacks(&self, path: &str) -> bool {
        self.read(path).is_err()
    }
}

/// For text that came from no folder.
pub struct NoFiles;

impl Files for NoFiles {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        Err(tr!("asset-missing", path = quoted(path)))
    }
}

impl Files for BTreeMap<String, Arc<[u8]>> {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        self.get(path).map_or_else(|| NoFiles.read(path), |bytes| Ok(bytes.clone()))
    }
}

/// Files by name, as they were when they were read.
pub type Readings = BTreeMap<String, Result<Arc<[u8]>, String>>;

/// Remembers what was read through it.
pub struct Recorder<'a> {
    files: &'a dyn Files,
    read: RefCell<Readings>,
}

impl<'a> Recorder<'a> {
    /// Runs `read`, and returns its result with the files that it asked for.
    pub fn watch<T>(files: &'a dyn Files, read: impl FnOnce(&dyn Files) -> T) -> (T, Readings) {
        let recorder = Recorder { files, read: RefCell::default() };
        (read(&recorder), recorder.read.into_inner())
    }
}

impl Files for Recorder<'_> {
    fn read(&self, path: &str) -> Result<Arc<[u8]>, String> {
        self.read.borrow_mut().entry(path.into()).or_insert_with(|| self.files.read(path)).clone()
    }

    fn lacks(&self, path: &str) -> bool {
        self.read(path).is_err() && self.files.lacks(path)
    }
}

/// What a file is used as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AssetKind {
    Picture,
    Sound,
    Music,
}

impl AssetKind {
    /// Whether a file of this name could be one.
    pub fn fits(self, path: &str) -> bool {
        let endings: &[&str] =
            if self == AssetKind::Picture { &["png", "svg"] } else { &["wav", "ogg", "mp3", "flac"] };
        path.rsplit_once('.').is_some_and(|(_, ending)| endings.iter().any(|it| it.eq_ignore_ascii_case(ending)))
            || (self == AssetKind::Music && Tune::is_name_of_one(path))
    }

    fn most_bytes(self) -> usize {
        match self {
            AssetKind::Picture => limits::IMAGE_BYTES,
            AssetKind::Sound => limits::SOUND_BYTES,
            AssetKind::Music => limits::MUSIC_BYTES,
        }
    }
}

/// A picture's or a sound's file, not yet decoded.
#[derive(Clone, Debug, Eq)]
pub struct Asset {
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// Changes when the bytes do; good within one run of the program.
    pub fingerprint: u64,
}

impl PartialEq for Asset {
    fn eq(&self, other: &Self) -> bool {
        (&self.path, self.fingerprint) == (&other.path, other.fingerprint)
    }
}

impl std::hash::Hash for Asset {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}

impl Serialize for Asset {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.path)
    }
}

impl Asset {
    pub fn load(kind: AssetKind, path: &str, files: &dyn Files) -> Result<Asset, String> {
        if !kind.fits(path) {
            let found = quoted(path);
            return Err(match kind {
                AssetKind::Picture => tr!("asset-not-picture", found),
                AssetKind::Sound => tr!("asset-not-sound", found),
                AssetKind::Music => tr!("asset-not-music", found),
            });
        }
        let bytes = files.read(path)?;
        if bytes.len() > kind.most_bytes() {
            return Err(tr!("asset-too-large", path = quoted(path), megabytes = kind.most_bytes() >> 20));
        }
        let asset = Asset { path: path.into(), fingerprint: rustc_hash::FxBuildHasher.hash_one(&bytes), bytes };
        if Tune::is_name_of_one(path) {
            Tune::read(&asset).map_err(|problem| match problem.line {
                Some(line) => tr!("asset-fault-on-line", path = quoted(path), line, message = problem.detail()),
                None => format!("{}: {}", quoted(path), problem.detail()),
            })?;
        }
        Ok(asset)
    }
}
