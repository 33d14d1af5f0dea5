//! What a mod lets its players choose.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_language::tr;

use super::Catalog;
use crate::data::{Field, Table, did_you_mean, quoted};
use crate::words::fold;

/// Values of settings, by the mod's id and the setting's name.
pub type SettingValues = BTreeMap<(String, String), u16>;

/// A number that the player picks, and patterns read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SettingDef {
    /// What the game calls it, if not its name.
    pub label: Option<String>,
    pub help: String,
    /// The folded names of the values from 0 on. Without any, it is a plain number.
    pub choices: Vec<String>,
    pub min: u16,
    pub max: u16,
    pub default: u16,
    /// What is chosen now. A level that is compiled with it keeps it.
    pub value: u16,
}

impl SettingDef {
    /// With neither `choices` nor `max` it is a switch, whose choices are `off` and `on`.
    pub fn read(table: &mut Table) -> SettingDef {
        let mut choices = table.each("choices", |choice| choice.text().map(|text| fold(text.trim())));
        let (min, max) = (table.integer("min", 0..=u16::MAX.into()).unwrap_or(0), table.get("max"));
        let (min, max) = match max {
            Some(max) if choices.is_empty() => (min, max.integer(min.into()..=u16::MAX.into()).unwrap_or(min)),
            _ => {
                max.inspect(|max| max.error(tr!("setting-choices-and-max")));
                if choices.is_empty() {
                    choices = vec!["off".into(), "on".into()];
                }
                (0, u16::try_from(choices.len() - 1).unwrap_or(u16::MAX))
            }
        };
        let (label, help) = (table.text("label"), table.text("help").unwrap_or_default());
        let setting = SettingDef { label, help, choices, min, max, default: min, value: min };
        let default = table.get("default").and_then(|field| setting.read_value(&field)).unwrap_or(min);
        SettingDef { default, value: default, ..setting }
    }

    pub fn read_value(&self, field: &Field) -> Option<u16> {
        let text =
            field.value.as_bool().map(|is_on| if is_on { "on" } else { "off" }.into()).or_else(|| field.text())?;
        field.check(self.parse(&text))
    }

    pub fn is_switch(&self) -> bool {
        self.choices == ["off", "on"]
    }

    /// The text that [`SettingDef::parse`] reads as this value.
    pub fn spell(&self, value: u16) -> String {
        self.choices.get(usize::from(value)).cloned().unwrap_or_else(|| value.to_string())
    }

    /// The value that a choice's name, or a number, stands for.
    pub fn parse(&self, text: &str) -> Result<u16, String> {
        let text = fold(text.trim());
        if self.choices.is_empty() {
            let number = text.parse().ok().filter(|number| (self.min..=self.max).contains(number));
            return number
                .ok_or_else(|| tr!("setting-bad-number", least = self.min, most = self.max, found = quoted(&text)));
        }
        (0..=self.max).zip(&self.choices).find(|(_, choice)| **choice == text).map(|(value, _)| value).ok_or_else(
            || {
                let guess = did_you_mean(&text, &self.choices);
                tr!("setting-bad-choice", choices = miau_language::list(&self.choices), found = quoted(&text), guess)
            },
        )
    }
}

impl Catalog {
    pub fn setting(&self, (id, name): &(String, String)) -> Option<&SettingDef> {
        self.get(id)?.settings.get(name)
    }

    /// The same mods with these values chosen. Any other setting, and one that cannot take its value, has its default.
    pub fn with_settings(&self, values: &SettingValues) -> Catalog {
        let mut catalog = self.clone();
        for (chosen, source) in catalog.mods.iter_mut().zip(&self.mods) {
            for (name, setting) in &source.settings {
                let value = values.get(&(source.id.clone(), name.clone())).copied();
                let value =
                    value.filter(|value| (setting.min..=setting.max).contains(value)).unwrap_or(setting.default);
                if value != setting.value {
                    Arc::make_mut(chosen).settings.insert(name.clone(), SettingDef { value, ..setting.clone() });
                }
            }
        }
        catalog
    }

    /// Those of the values that are not their setting's default.
    pub fn changed_settings(&self, values: &SettingValues) -> SettingValues {
        let mut changed = values.clone();
        changed.retain(|key, value| self.setting(key).is_some_and(|setting| setting.default != *value));
        changed
    }
}
