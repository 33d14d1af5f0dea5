//! Writing a Baba Is You pack as a mod.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use miau_content::biy::{self, Account, Import, Pack, Standing};
use miau_engine::Problem;
use miau_language::tr;

use super::tools::id_from;
use crate::files::{self, Doing, folder_of, problem_with};

/// The account, in the mod's folder.
pub const ACCOUNT_FILE: &str = "import.txt";
/// Each write waits for the disk, so several go at once.
const WRITERS: usize = 8;

type NewFile = (String, Arc<[u8]>);

/// Writes the mod into `folder`, whose name gives its id.
///
/// A new folder appears whole or not at all. In one that exists, other files stay, and nothing is written if a file
/// would be replaced by another, unless that is `forced`.
pub fn import_into(pack: &Pack, folder: &Path, forced: bool) -> Result<Account, Vec<Problem>> {
    let Import { files, account } = convert(pack, &id_from(folder))?;
    if !folder.exists() {
        create(folder, &files)?;
        return Ok(account);
    }
    if !folder.is_dir() {
        return Err(vec![Problem::error(tr!("cli-import-out-is-file")).in_file(folder.display().to_string())]);
    }
    let changed = changed_in(folder, files);
    let replaced: Vec<PathBuf> = changed
        .iter()
        .filter(|file| !is_account(file))
        .map(|(name, _)| folder.join(name))
        .filter(|it| it.exists())
        .collect();
    if let Some(first) = replaced.first().filter(|_| !forced) {
        let message = match replaced.len() - 1 {
            0 => tr!("cli-import-one-differs"),
            count => tr!("cli-import-several-differ", count),
        };
        return Err(vec![Problem::error(message).in_file(first.display().to_string())]);
    }
    update(folder, &changed).map_err(|problem| vec![problem])?;
    Ok(account)
}

/// Imports a pack into the folder of installed mods, under an id that is neither `taken` nor another mod's folder.
/// A pack that is there already, unchanged, stays as it is.
pub fn install(pack: &Pack, installed: &Path, taken: &[String]) -> Result<(PathBuf, Account), Vec<Problem>> {
    let words: Vec<&str> = pack.name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = id_from(&installed.join(format!("-{}", words.join("-")))).chars().take(50).collect();
    let mut copy = 1;
    loop {
        let id = if copy == 1 { stem.clone() } else { format!("{stem}-{copy}") };
        let folder = installed.join(&id);
        let Import { files, account } = convert(pack, &id)?;
        if !folder.exists() && !taken.contains(&id) {
            return create(&folder, &files).map(|()| (folder, account));
        }
        if changed_in(&folder, files).iter().all(is_account) {
            return Ok((folder, account));
        }
        copy += 1;
    }
}

/// It fails if no level can be read.
fn convert(pack: &Pack, id: &str) -> Result<Import, Vec<Problem>> {
    let mut import = biy::import(pack, id).map_err(|problem| vec![problem])?;
    if import.account.levels.iter().all(|entry| entry.status == Standing::Unreadable) {
        return Err(import.account.levels.into_iter().filter_map(|entry| entry.problem).collect());
    }
    import.files.insert(0, (ACCOUNT_FILE.into(), format!("{}\n", import.account).into_bytes().into()));
    Ok(import)
}

/// The account is in the language of whoever imports, so it does not tell whether the mod is the same.
fn is_account(file: &NewFile) -> bool {
    file.0 == ACCOUNT_FILE
}

fn changed_in(folder: &Path, mut files: Vec<NewFile>) -> Vec<NewFile> {
    files.retain(|(name, bytes)| !files::read_up_to(&folder.join(name), bytes.len()).is_ok_and(|old| *old == **bytes));
    files
}

fn create(folder: &Path, files: &[NewFile]) -> Result<(), Vec<Problem>> {
    let cannot = |error| vec![problem_with(folder, Doing::MakeFolder, &error)];
    fs::create_dir_all(folder_of(folder)).map_err(cannot)?;
    let hidden = tempfile::Builder::new().prefix(".miau-").tempdir_in(folder_of(folder)).map_err(cannot)?;
    // Only its owner may read a temporary folder, so the mod is made one further down.
    let staged = hidden.path().join("mod");
    // Nobody sees these files yet, and the disk takes them much faster if it is asked only once all are written.
    let stage = |(name, bytes): &NewFile| {
        let path = staged.join(name);
        fs::create_dir_all(folder_of(&path)).and_then(|()| fs::write(path, bytes))
    };
    files.iter().try_for_each(stage).map_err(cannot)?;
    in_parallel(files, |(name, _)| File::options().write(true).open(staged.join(name))?.sync_all()).map_err(cannot)?;
    fs::rename(staged, folder).map_err(cannot)
}

/// The last file is the manifest, which is written once all that it names is there.
fn update(folder: &Path, files: &[NewFile]) -> Result<(), Problem> {
    let write = |(name, bytes): &NewFile| files::write(&folder.join(name), bytes);
    files.split_last().map_or(Ok(()), |(manifest, named)| in_parallel(named, write).and_then(|()| write(manifest)))
}

fn in_parallel<E: Send>(files: &[NewFile], write: impl Fn(&NewFile) -> Result<(), E> + Sync) -> Result<(), E> {
    std::thread::scope(|scope| {
        let shares = files.chunks(files.len().div_ceil(WRITERS).max(1));
        let writers: Vec<_> = shares.map(|share| scope.spawn(|| share.iter().try_for_each(&write))).collect();
        writers.into_iter().try_for_each(|writer| writer.join().expect("writing a file does not panic"))
    })
}
