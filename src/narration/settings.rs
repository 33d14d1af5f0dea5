//! The settings of mods, in words.

use miau_engine::Catalog;
use miau_engine::catalog::{SettingDef, SettingValues};
use miau_language::{authored, tr};

use super::phrases::labelled;

/// What a player knows a setting by.
pub fn setting_label(name: &str, setting: &SettingDef) -> String {
    authored(&written_label(name, setting))
}

/// What a player knows one of its values by.
pub fn setting_value(setting: &SettingDef, value: u16) -> String {
    authored(&setting.spell(value))
}

/// A setting's label in its author's language.
pub fn written_label(name: &str, setting: &SettingDef) -> String {
    let mut letters = name.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    let from_name = || letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    setting.label.clone().unwrap_or_else(from_name)
}

/// Such as `with Gravity: off, Speed: 3`; `None` for no values.
pub fn settings(values: &SettingValues, catalog: &Catalog) -> Option<String> {
    let told = |(key, &value)| {
        let setting = catalog.setting(key)?;
        Some(labelled(&setting_label(&key.1, setting), &setting_value(setting, value)))
    };
    let all: Vec<String> = values.iter().filter_map(told).collect();
    (!all.is_empty()).then(|| tr!("narration-with-settings", settings = miau_language::list(&all)))
}
