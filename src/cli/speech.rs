//! The language that a command speaks.

use miau_engine::Catalog;
use miau_engine::data::quoted;
use miau_language::{Language, list, tr};

use super::{Failure, Options, Outcome};
use crate::language::Languages;
use crate::platform::DataFolder;
use crate::store::Settings;

pub(super) struct Speech {
    pub languages: Languages,
    setting: Option<String>,
    is_for_programs: bool,
}

impl Speech {
    pub fn new(options: &Options) -> Speech {
        Speech {
            languages: Languages::of_desktop(options.lang.clone()),
            setting: Settings::stored_language(&DataFolder::new(options.data_dir.clone())),
            is_for_programs: options.is_for_programs,
        }
    }

    pub fn apply(&self, catalog: &Catalog) {
        if !self.is_for_programs {
            self.languages.apply(self.setting.as_deref(), catalog);
        }
    }

    /// Takes up the languages of the mods, and refuses a `--lang` that none serves.
    pub fn settle(&self, catalog: &Catalog) -> Outcome {
        self.apply(catalog);
        let available = self.languages.available(catalog);
        let Some(tag) = self.languages.forced.as_ref().filter(|tag| Language::nearest(tag, &available).is_none())
        else {
            return Ok(());
        };
        Err(Failure::unusable(tr!("lang-unknown", tag = quoted(tag), tags = list(Language::tags(&available)))))
    }

    /// The user has named a language that only a mod could add.
    pub fn needs_mods(&self) -> bool {
        let named = self.languages.forced.as_ref().or(self.setting.as_ref());
        named.is_some_and(|tag| Language::nearest(tag, &self.languages.shipped).is_none())
    }
}
