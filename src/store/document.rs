//! One JSON file of saved data, kept safe from crashes, damage, newer versions and a second copy of the game.

use std::sync::Arc;

use miau_engine::data::{decode_text, json_problem};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::Shelf;

/// Data with a file of its own.
pub trait Document: Clone + Default + Serialize + DeserializeOwned + Send + 'static {
    const FILE: &str;
    const FORMAT: u32;
}

type Change<T> = Box<dyn Fn(&mut T) + Send>;

/// A document in memory, and the way to change it for good.
///
/// A change is a function. It is applied to what the file holds at that moment, so two copies of the game add to each
/// other's saves, and it is kept for the next try if the write fails.
pub struct Saved<T> {
    value: T,
    shelf: Arc<dyn Shelf>,
    unwritten: Vec<Change<T>>,
    notice: Option<String>,
    last_failure: Option<String>,
}

enum Unreadable {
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
    pub fn open(shelf: Arc<dyn Shelf>) -> Saved<T> {
        let mut saved = Saved { value: T::default(), shelf, unwritten: Vec::new(), notice: None, last_failure: None };
        match saved.read() {
            Ok(value) => saved.value = value,
            Err(reason) => saved.fail(&reason),
        }
        saved
    }

    /// Takes up what another program has written. Unwritten changes stay on top of it.
    pub fn reload(&mut self) {
        if let Ok(mut value) = self.read() {
            self.unwritten.iter().for_each(|change| change(&mut value));
            self.value = value;
        }
    }

    /// Something that the player should be told, once.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// Changes the value at once, and the file if it can. True if the file was written.
    pub fn update(&mut self, change: impl Fn(&mut T) + Send + 'static) -> bool {
        change(&mut self.value);
        self.unwritten.push(Box::new(change));
        self.flush()
    }

    /// Writes the changes that are still unwritten. True if none is left.
    pub fn flush(&mut self) -> bool {
        if self.unwritten.is_empty() {
            return true;
        }
        let mut result = Ok(());
        self.shelf.clone().exclusively(&mut || result = self.write());
        match &result {
            Ok(()) => self.last_failure = None,
            Err(reason) => self.fail(reason),
        }
        result.is_ok()
    }

    fn fail(&mut self, reason: &str) {
        let message = format!("Nothing can be saved to {}: {reason}.", self.shelf.describe(T::FILE));
        if self.last_failure.replace(message.clone()).as_ref() != Some(&message) {
            self.notice = Some(message);
        }
    }

    fn write(&mut self) -> Result<(), String> {
        let mut value = self.read()?;
        self.unwritten.iter().for_each(|change| change(&mut value));
        let bytes = serde_json::to_vec_pretty(&Stamped { format: T::FORMAT, value: &value })
            .map_err(|error| error.to_string())?;
        self.shelf.write(T::FILE, &bytes)?;
        self.unwritten.clear();
        self.value = value;
        // The save itself has been made; a backup that fails leaves an older one.
        let _ = self.shelf.write(&Self::backup_name(), &bytes);
        Ok(())
    }

    fn backup_name() -> String {
        format!("{}.bak", T::FILE)
    }

    /// What the file holds. If it is damaged, it is copied aside and the backup takes its place.
    fn read(&mut self) -> Result<T, String> {
        let Some(bytes) = self.shelf.read(T::FILE)? else { return Ok(T::default()) };
        let damage = match parse(&bytes) {
            Ok(value) => return Ok(value),
            Err(Unreadable::Newer) => return Err("it is from a newer version of MIAU, and is left as it is".into()),
            Err(Unreadable::Damaged(damage)) => damage,
        };
        let is_free = |name: &String| self.shelf.read(name).is_ok_and(|held| held.is_none_or(|held| held == bytes));
        let aside = (1..1000).map(|copy| format!("{}.damaged-{copy}", T::FILE)).find(is_free).ok_or("it is damaged")?;
        let backup = self.shelf.read(&Self::backup_name())?.and_then(|bytes| Some((parse::<T>(&bytes).ok()?, bytes)));
        self.value = backup.as_ref().map_or_else(T::default, |backup| backup.0.clone());
        self.shelf.write(&aside, &bytes)?;
        self.shelf.write(T::FILE, backup.as_ref().map_or(b"{}", |backup| &backup.1))?;
        let remedy = if backup.is_some() { "the last good version is used" } else { "a new one is begun" };
        self.notice = Some(format!(
            "{} was damaged ({damage}). It is kept as {aside}, and {remedy}.",
            self.shelf.describe(T::FILE)
        ));
        Ok(self.value.clone())
    }
}

fn parse<T: Document>(bytes: &[u8]) -> Result<T, Unreadable> {
    let text = decode_text(bytes).map_err(|problem| Unreadable::Damaged(problem.message))?;
    let damaged = |error: serde_json::Error| {
        Unreadable::Damaged(format!("line {}: {}", error.line(), json_problem(&text, &error).message))
    };
    let data: Value = serde_json::from_str(&text).map_err(damaged)?;
    if data["format"].as_f64().is_some_and(|format| format > T::FORMAT.into()) {
        return Err(Unreadable::Newer);
    }
    if !data.is_object() {
        return Err(Unreadable::Damaged("it is no JSON object".into()));
    }
    serde_json::from_str(&text).map_err(damaged)
}
