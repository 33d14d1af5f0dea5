//! The player's settings.

use std::collections::BTreeMap;

use egui::Key;
use miau_content::library::Library;
use miau_engine::catalog::{SettingDef, SettingValues};
use miau_engine::data::Report;
use miau_engine::{Catalog, Dir};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::Display;

use super::Document;
use super::document::parse;
use crate::draw::Style;
use crate::platform::Storage;

/// What a key or a gamepad button can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Action {
    Up,
    Right,
    Down,
    Left,
    Wait,
    Undo,
    Restart,
    Hint,
    #[strum(serialize = "hypotheses")]
    Notebook,
    Edit,
    Settings,
    Mute,
    FullScreen,
    Why,
    /// Go over the board cell by cell, without playing.
    Explore,
    /// A direction's second key, or the right stick. It moves what is YOU2, and is the plain direction anywhere else.
    Second(Dir),
}

impl Action {
    /// In the order of [`Dir::ALL`].
    pub const DIRECTIONS: [Action; 4] = [Action::Up, Action::Right, Action::Down, Action::Left];

    /// Those that have keys of their own.
    pub const BINDABLE: [Action; 15] = {
        use Action::*;
        [Up, Right, Down, Left, Wait, Undo, Restart, Hint, Notebook, Why, Explore, Edit, Settings, Mute, FullScreen]
    };

    /// The same direction for the second player. Any other action stays as it is.
    pub fn for_second(self) -> Action {
        Dir::ALL.into_iter().find(|&dir| Action::DIRECTIONS[dir as usize] == self).map_or(self, Action::Second)
    }

    pub fn for_first(self) -> Action {
        if let Action::Second(dir) = self { Action::DIRECTIONS[dir as usize] } else { self }
    }

    fn usual_keys(self) -> &'static [Key] {
        match self {
            Action::Up => &[Key::ArrowUp, Key::W],
            Action::Right => &[Key::ArrowRight, Key::D],
            Action::Down => &[Key::ArrowDown, Key::S],
            Action::Left => &[Key::ArrowLeft, Key::A],
            Action::Wait => &[Key::Space, Key::Period],
            Action::Undo => &[Key::Z, Key::Backspace],
            Action::Restart => &[Key::R],
            Action::Hint => &[Key::H],
            Action::Notebook => &[Key::N],
            Action::Why => &[Key::Y],
            Action::Explore => &[Key::X],
            Action::Edit => &[Key::E],
            Action::Settings => &[Key::O],
            Action::Mute => &[Key::M],
            Action::FullScreen => &[Key::F11],
            Action::Second(_) => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Key names by action, for those actions whose keys were changed.
    pub keys: BTreeMap<String, Vec<String>>,
    /// Moves a second while a key is held; 0 for none.
    pub repeat_rate: u32,
    pub scale_percent: u32,
    pub volume_percent: u32,
    /// A share of the volume.
    pub music_percent: u32,
    pub muted: bool,
    pub full_screen: bool,
    /// `None` follows the system, where that has a say.
    pub reduced_motion: Option<bool>,
    pub high_contrast: bool,
    pub labels: bool,
    pub all_worlds_open: bool,
    /// A language's tag. `None` follows the system, as does a tag that no language serves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// The address of a leaderboard. It is empty for none, and `None` leaves it to the site.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leaderboard: Option<String>,
    /// The settings of mods that were changed, by id and name. A choice is kept by its name, which outlasts its place.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub mods: BTreeMap<String, BTreeMap<String, Value>>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            keys: BTreeMap::new(),
            repeat_rate: 8,
            scale_percent: 100,
            volume_percent: 60,
            music_percent: 70,
            muted: false,
            full_screen: false,
            reduced_motion: None,
            high_contrast: false,
            labels: false,
            all_worlds_open: false,
            language: None,
            leaderboard: None,
            mods: BTreeMap::new(),
        }
    }
}

impl Document for Settings {
    const FILE: &str = "settings.json";
    const FORMAT: u32 = 1;
}

impl Settings {
    pub const KEYS_PER_ACTION: usize = 2;

    /// Only reads. A damaged file is left for whoever opens the settings, and can tell the player.
    pub fn stored_language(storage: &dyn Storage) -> Option<String> {
        parse::<Settings>(&storage.read(Self::FILE).ok()??, Self::FORMAT).ok()?.language
    }

    pub fn keys_of(&self, action: Action) -> Vec<Key> {
        if action != action.for_first() {
            return self.keys_of(action.for_first()).into_iter().skip(1).collect();
        }
        let chosen = self.keys.get(&action.to_string());
        // A player may have given a key away before the action that usually has it existed.
        let is_free = |key: &Key| self.keys.values().flatten().all(|name| Key::from_name(name) != Some(*key));
        chosen.map_or_else(
            || action.usual_keys().iter().copied().filter(is_free).collect(),
            |names| names.iter().filter_map(|name| Key::from_name(name)).collect(),
        )
    }

    pub fn action_of(&self, key: Key) -> Option<Action> {
        Action::BINDABLE.into_iter().find(|&action| self.keys_of(action).contains(&key))
    }

    /// Makes `key` the action's first or second key, and takes it from any other action.
    pub fn bind(&mut self, action: Action, slot: usize, key: Key) {
        let names = |keys: Vec<Key>| keys.iter().map(|key| key.name().to_owned()).collect();
        if let Some(former) = self.action_of(key) {
            self.keys.insert(
                former.to_string(),
                names(self.keys_of(former).into_iter().filter(|&bound| bound != key).collect()),
            );
        }
        let mut keys = self.keys_of(action);
        keys.splice(slot.min(keys.len())..(slot + 1).min(keys.len()), [key]);
        self.keys.insert(action.to_string(), names(keys));
    }

    /// What was chosen for the catalog's mods. A value that its mod no longer offers is passed over, but stays saved.
    pub fn mod_values(&self, catalog: &Catalog) -> SettingValues {
        let saved = self.mods.iter().flat_map(|(id, values)| values.iter().map(move |(name, value)| (id, name, value)));
        let read = |(id, name, value): (&String, &String, &Value)| {
            let key = (id.clone(), name.clone());
            let value = catalog.setting(&key)?.read_value(&Report::default().root(value))?;
            Some((key, value))
        };
        saved.filter_map(read).collect()
    }

    /// The library with what was chosen for its mods, under the `fixed` values. `None` if no mod has settings.
    pub fn applied_to(&self, library: &Library, fixed: &SettingValues) -> Option<Library> {
        library.catalog.mods().iter().any(|each| !each.settings.is_empty()).then(|| {
            let mut values = self.mod_values(&library.catalog);
            values.extend(fixed.clone());
            library.with_settings(&values)
        })
    }

    /// A default is not kept, so that it follows the mod.
    pub fn choose_for_mod(&mut self, (id, name): &(String, String), setting: &SettingDef, value: u16) {
        let values = self.mods.entry(id.clone()).or_default();
        match value == setting.default {
            true => values.remove(name),
            false => values.insert(name.clone(), setting.spell(value).into()),
        };
        self.mods.retain(|_, values| !values.is_empty());
    }

    pub fn style(&self, system_reduces_motion: bool) -> Style {
        Style {
            reduced_motion: self.reduced_motion.unwrap_or(system_reduces_motion),
            high_contrast: self.high_contrast,
            labels: self.labels,
        }
    }

    /// From 0 to 1.
    pub fn loudness(&self) -> f32 {
        if self.muted { 0.0 } else { loudness_of(self.volume_percent) }
    }

    pub fn music_loudness(&self) -> f32 {
        self.loudness() * loudness_of(self.music_percent)
    }
}

/// Equal steps of a volume should sound about equal.
fn loudness_of(percent: u32) -> f32 {
    (percent.min(100) as f32 / 100.0).powi(2)
}
