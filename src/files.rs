//! Reading and writing users' files.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use miau_engine::data::decode_text;
use miau_engine::{Problem, limits};
use miau_language::tr;

const TEMPORARY_PREFIX: &str = ".miau-";
const TEMPORARY_SUFFIX: &str = ".tmp";

/// An error of the operating system, without its number. Only the usual ones are translated.
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    let Some((text, _)) = text.split_once(" (os error") else { return text };
    match error.kind() {
        io::ErrorKind::NotFound => tr!("file-not-found"),
        io::ErrorKind::PermissionDenied => tr!("file-permission-denied"),
        io::ErrorKind::IsADirectory => tr!("file-is-folder"),
        io::ErrorKind::NotADirectory => tr!("file-is-no-folder"),
        io::ErrorKind::StorageFull => tr!("file-disk-full"),
        io::ErrorKind::ReadOnlyFilesystem => tr!("file-disk-read-only"),
        _ => text.chars().take(1).flat_map(char::to_lowercase).chain(text.chars().skip(1)).collect(),
    }
}

/// What was to be done with a path.
#[derive(Clone, Copy)]
pub enum Doing {
    Read,
    ReadZip,
    Write,
    WriteInFolder,
    Move,
    MakeFolder,
    RemoveOldSound,
    RemoveOldVersion,
}

pub fn problem_with(path: &Path, doing: Doing, error: &io::Error) -> Problem {
    let reason = reason(error);
    let message = match doing {
        Doing::Read => tr!("file-cannot-read", reason),
        Doing::ReadZip => tr!("file-cannot-read-zip", reason),
        Doing::Write => tr!("file-cannot-write", reason),
        Doing::WriteInFolder => tr!("file-cannot-write-here", reason),
        Doing::Move => tr!("file-cannot-move", reason),
        Doing::MakeFolder => tr!("file-cannot-make-folder", reason),
        Doing::RemoveOldSound => tr!("file-cannot-remove-sound", reason),
        Doing::RemoveOldVersion => tr!("file-cannot-remove-version", reason),
    };
    Problem::error(message).in_file(path.display().to_string())
}

/// Reads a file of at most `limit` bytes. A larger one is refused without being read to its end.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(io::Error::other(tr!("file-over-limit", megabytes = limit >> 20)));
    }
    Ok(bytes)
}

/// Reads a text file in whatever form an editor saved it.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    let bytes = read_up_to(path, limits::FILE_BYTES).map_err(|error| problem_with(path, Doing::Read, &error))?;
    decode_text(&bytes).map_err(|problem| problem.in_file(path.display().to_string()))
}

/// The folder that holds `path`; `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The same file from any working folder. It need not exist.
pub fn absolute(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

/// Replaces a file, or makes it and its folders, so that a crash at any moment leaves the old or the new one whole.
///
/// A link is followed, and an old file's permissions are kept.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = absolute(path);
    let folder = folder_of(&path);
    fs::create_dir_all(folder)?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly() || !old.is_file()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, tr!("file-read-only")));
    }
    clear_leftovers(folder);
    let mut file =
        tempfile::Builder::new().prefix(TEMPORARY_PREFIX).suffix(TEMPORARY_SUFFIX).make_in(folder, create_locked)?;
    file.as_file_mut().write_all(bytes)?;
    if let Some(old) = old {
        file.as_file().set_permissions(old.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path).map_err(|error| error.error)?;
    // Makes the rename itself last. Not every system can open a folder, and the file is whole either way.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The lock tells [`clear_leftovers`] that the file's writer is alive.
fn create_locked(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    // Where files cannot be locked, none is cleared either.
    let _ = file.lock();
    // It may have been cleared before the lock was taken. This error makes `tempfile` try another name.
    if path.exists() { Ok(file) } else { Err(io::ErrorKind::AlreadyExists.into()) }
}

/// Removes the temporary files of writes that were killed. A process looks through each folder only once.
pub fn clear_leftovers(folder: &Path) {
    static CLEARED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    if !CLEARED.lock().is_ok_and(|mut cleared| cleared.insert(folder.into())) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_temporary = |name: &str| name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX);
        if entry.file_name().to_str().is_some_and(is_temporary)
            && entry.file_type().is_ok_and(|kind| kind.is_file())
            && let Ok(file) = File::open(entry.path())
            && file.try_lock().is_ok()
        {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// [`write_atomically`], with a failure as a message about the file.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Problem> {
    write_atomically(path, bytes.as_ref()).map_err(|error| problem_with(path, Doing::Write, &error))
}

/// What a folder holds, sorted, without hidden files. A folder that cannot be read is empty.
pub fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// A path as people type or paste it: perhaps in quotes, as a `file://` address, or beginning with `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    if let Some(path) =
        url::Url::parse(text).ok().filter(|url| url.scheme() == "file").and_then(|url| url.to_file_path().ok())
    {
        return path;
    }
    let path = Path::new(text);
    path.strip_prefix("~").ok().zip(std::env::home_dir()).map_or_else(|| path.into(), |(rest, home)| home.join(rest))
}
