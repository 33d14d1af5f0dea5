//! One JSON file of saved data, kept safe from crashes, damage, newer versions and a second copy of the game.

use std::borrow::Cow;
use std::sync::Arc;

use miau_engine::data::{decode_text, json_problem};
use miau_engine::limits;
use miau_language::tr;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::platform::Storage;

/// What a saved file can hold.
pub trait Contents: Clone + Default + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Default + Serialize + DeserializeOwned + 'static> Contents for T {}

/// Data of which there is one file, laid out so that a person can edit it.
pub trait Document: Contents {
    const FILE: &str;
    const FORMAT: u32;
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// A file's contents in memory, and the way to change them for good.
///
/// A change is a function. It is applied to what the file holds at that moment, so two copies of the game add to each
/// other's saves, and it is kept for the next try if the write fails.
pub struct Saved<T> {
    value: Arc<T>,
    /// Stands in for the file while there is none.
    initial: Arc<T>,
    storage: Arc<dyn Storage>,
    name: String,
    format: u32,
    is_indented: bool,
    unwritten: Vec<Change<T>>,
    /// Why the file cannot be read or written, for as long as that is so.
    failure: Option<String>,
    notice: Option<String>,
}

pub(super) enum Unreadable {
    Newer,
    Damaged(String),
}

#[derive(Serialize)]
struct Stamped<'a, T> {
    format: u32,
    #[serde(flatten)]
    value: &'a T,
}

impl<T> std::ops::Deref for Saved<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T: Document> Saved<T> {
    /// Never fails: without a usable file it starts from the default, and [`Saved::take_notice`] says why.
    pub fn open(storage: Arc<dyn Storage>) -> Saved<T> {
        Saved { is_indented: true, ..Saved::open_at(storage, T::FILE.into(), T::FORMAT, T::default()) }
    }
}

impl<T: Contents> Saved<T> {
    /// Opens one of many files of a kind. These are written without white space, as a browser has little room.
    pub(super) fn open_at(storage: Arc<dyn Storage>, name: String, format: u32, initial: T) -> Saved<T> {
        let initial = Arc::new(initial);
        let (value, unwritten) = (initial.clone(), Vec::new());
        let mut saved =
            Saved { value, initial, storage, name, format, is_indented: false, unwritten, failure: None, notice: None };
        match saved.read() {
            Ok(value) => saved.value = value,
            Err(reason) => saved.fail(reason),
        }
        saved
    }

    /// The value as it is now. Later changes do not reach it.
    pub(super) fn snapshot(&self) -> Arc<T> {
        self.value.clone()
    }

    /// Takes up what another program has written. Unwritten changes stay on top of it.
    pub fn reload(&mut self) {
        if let Ok(value) = self.read_and_change() {
            self.value = value;
        }
    }

    /// Something that the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    pub(super) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub(super) fn is_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// Changes the value at once, and the file if it can. True if the file was written.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + 'static) -> bool {
        change(Arc::make_mut(&mut self.value));
        self.unwritten.push(Box::new(change));
        self.flush()
    }

    /// Writes the changes that are still unwritten. True if none is left.
    pub fn flush(&mut self) -> bool {
        if !self.is_written() {
            self.storage.clone().exclusively(&mut || match self.write() {
                Ok(()) => self.failure = None,
                Err(reason) => self.fail(reason),
            });
        }
        self.is_written()
    }

    fn fail(&mut self, reason: String) {
        if self.failure.as_ref() != Some(&reason) {
            self.notice = Some(tr!("save-failed", file = self.storage.describe(&self.name), reason));
            self.failure = Some(reason);
        }
    }

    fn write(&mut self) -> Result<(), String> {
        let value = self.read_and_change()?;
        let bytes = self.encode(&value)?;
        self.storage.write(&self.name, &bytes)?;
        self.unwritten.clear();
        self.value = value;
        // The save itself has been made; a backup that fails leaves an older one.
        let _ = self.storage.write(&self.backup_name(), &bytes);
        Ok(())
    }

    fn encode(&self, value: &T) -> Result<Vec<u8>, String> {
        let encode = if self.is_indented { serde_json::to_vec_pretty } else { serde_json::to_vec };
        encode(&Stamped { format: self.format, value }).map_err(|error| error.to_string())
    }

    fn backup_name(&self) -> String {
        format!("{}.bak", self.name)
    }

    fn read_and_change(&mut self) -> Result<Arc<T>, String> {
        let mut value = self.read()?;
        self.unwritten.iter().for_each(|change| change(Arc::make_mut(&mut value)));
        Ok(value)
    }

    /// What the file holds. If it is damaged, it is copied aside and the backup takes its place.
    fn read(&mut self) -> Result<Arc<T>, String> {
        let Some(bytes) = self.storage.read(&self.name)? else { return Ok(self.initial.clone()) };
        let damage = match parse(&bytes, self.format) {
            Ok(value) => return Ok(Arc::new(value)),
            Err(Unreadable::Newer) => return Err(tr!("save-newer")),
            Err(Unreadable::Damaged(damage)) => damage,
        };
        let is_free = |name: &String| self.storage.read(name).is_ok_and(|held| held.is_none_or(|held| held == bytes));
        let aside = damaged_names(&self.name).find(is_free).ok_or_else(|| tr!("save-damaged"))?;
        let backup = self.storage.read(&self.backup_name())?;
        let backup = backup.and_then(|bytes| Some((Arc::new(parse(&bytes, self.format).ok()?), bytes)));
        let has_backup = backup.is_some();
        let (value, replacement) = match backup {
            Some(backup) => backup,
            None => (self.initial.clone(), self.encode(&self.initial)?),
        };
        self.value = value.clone();
        self.storage.write(&aside, &bytes)?;
        self.storage.write(&self.name, &replacement)?;
        let file = self.storage.describe(&self.name);
        self.notice = Some(tr!("save-set-aside", file, damage, aside, is_restored = has_backup));
        Ok(value)
    }
}

/// The names under which damaged versions of a file are kept, in the order in which they are used.
pub(super) fn damaged_names(name: &str) -> impl Iterator<Item = String> {
    (1..1000).map(move |copy| format!("{name}.damaged-{copy}"))
}

pub(super) fn parse<T: Contents>(bytes: &[u8], newest_format: u32) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Stamp {
        #[serde(default)]
        format: Value,
    }

    // The limit on text files is for what people write. A larger save was written by the game, and so is UTF-8.
    let text = match str::from_utf8(bytes) {
        Ok(text) if text.len() > limits::FILE_BYTES => Cow::Borrowed(text.trim_start_matches('\u{FEFF}')),
        _ => decode_text(bytes).map_err(|problem| Unreadable::Damaged(problem.message))?.into(),
    };
    if !text.trim_start().starts_with('{') {
        return Err(Unreadable::Damaged(tr!("save-no-object")));
    }
    let damaged = |error: serde_json::Error| {
        Unreadable::Damaged(tr!(
            "save-damage-in-line",
            line = error.line(),
            cause = json_problem(&text, &error).message
        ))
    };
    let stamp: Stamp = serde_json::from_str(&text).map_err(damaged)?;
    if stamp.format.as_f64().is_some_and(|format| format > newest_format.into()) {
        return Err(Unreadable::Newer);
    }
    serde_json::from_str(&text).map_err(damaged)
}
