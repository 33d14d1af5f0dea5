//! The text that a draft becomes.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use miau_engine::{Catalog, LevelSource, Problem};

use super::{Draft, Original, tidy};

/// All that it takes to write a draft down, on any thread.
#[derive(Clone, Debug)]
pub struct Snapshot {
    pub draft: Draft,
    pub original: Arc<Original>,
    pub catalog: Catalog,
    /// The mod that the level belongs to.
    pub owner: Option<String>,
    pub path: Option<PathBuf>,
}

impl Snapshot {
    /// The level's file: the original text, changed only where the draft has changed.
    pub fn text(&self) -> String {
        let plain = || self.draft.to_file().to_toml();
        let Some(text) = &self.original.text else { return plain() };
        if self.original.draft == self.draft {
            return text.to_string();
        }
        let read = |text: &str| {
            let (level, problems) = self.source(text).ok()?.read(&self.catalog);
            Some((level?.file, problems.iter().filter(|problem| problem.is_error()).count()))
        };
        // A file can say a thing in more ways than a fine rewrite knows of, so each result is read back.
        let plain = plain();
        let Some((meant, unavoidable)) = read(&plain) else { return plain };
        let allowed = unavoidable + self.original.problems.iter().filter(|problem| problem.is_error()).count();
        let is_sound = |text: &String| read(text).is_some_and(|(level, errors)| level == meant && errors <= allowed);
        let rewrite = |grain| tidy::rewrite(text, &self.original, &self.draft, grain).filter(is_sound);
        rewrite(tidy::Grain::Fine).or_else(|| rewrite(tidy::Grain::Coarse)).unwrap_or(plain)
    }

    /// What saving it makes of it.
    pub fn written(&self) -> Original {
        let text = self.text();
        let (read, problems) = self.source(&text).map_or((None, Vec::new()), |source| source.read(&self.catalog));
        let left_out = read.map_or(Vec::new(), |read| read.left_out);
        Original { draft: self.draft.clone(), text: Some(text.into()), problems, left_out }
    }

    /// `text` as if it stood in this level's place, beside its pictures and its music.
    pub fn source(&self, text: &str) -> Result<LevelSource, Problem> {
        let files: BTreeMap<_, _> =
            self.draft.keys.assets().map(|file| (file.path.clone(), file.bytes.clone())).collect();
        let mut source = LevelSource::from_toml("", text, &files)?;
        source.owner.clone_from(&self.owner);
        Ok(source)
    }
}
