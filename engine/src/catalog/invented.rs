//! The words that a mod invents, other than nouns, and its counters.

use std::collections::BTreeMap;

use miau_language::Text;
use serde::Serialize;
use strum::{Display, VariantArray};

use crate::data::{Field, Severity, Table};
use crate::pattern::Passes;
use crate::reaction::{Owner, Reaction, read_reactions};
use crate::words::{check_new_name, fold};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PropertyDef {
    pub help: String,
    pub implies: Vec<String>,
    pub reactions: Vec<Reaction>,
    pub passes: Passes,
}

/// A verb that takes nouns, as HAS does.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VerbDef {
    pub help: String,
    pub passes: Passes,
}

/// What follows a condition in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Argument {
    Noun,
    Property,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConditionDef {
    pub help: String,
    /// Left sides of rules, of which one must match.
    pub when: String,
    /// `None` for a condition that stands before the subject.
    pub takes: Option<Argument>,
}

/// One number for the whole level, which patterns read and change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct CounterDef {
    #[serde(skip_serializing_if = "is_zero")]
    pub start: u16,
    #[serde(skip_serializing_if = "is_usual_max")]
    pub max: u16,
    /// What the game calls it, if not its name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub emoji: Option<String>,
    /// The game does not show it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hidden: bool,
}

impl Default for CounterDef {
    fn default() -> CounterDef {
        CounterDef { start: 0, max: 255, label: None, emoji: None, hidden: false }
    }
}

fn is_zero(number: &u16) -> bool {
    *number == 0
}

fn is_usual_max(max: &u16) -> bool {
    *max == CounterDef::default().max
}

impl PropertyDef {
    pub fn read(table: &mut Table) -> PropertyDef {
        PropertyDef {
            help: table.text("help").unwrap_or_default(),
            implies: table.each("implies", |item| item.text().map(|name| fold(name.trim()))),
            reactions: table.get("reactions").map_or(Vec::new(), |list| read_reactions(&list, Owner::Property)),
            passes: Passes::read(table),
        }
    }
}

impl VerbDef {
    pub fn read(table: &mut Table) -> VerbDef {
        VerbDef { help: table.text("help").unwrap_or_default(), passes: Passes::read(table) }
    }
}

impl ConditionDef {
    pub fn read(table: &mut Table) -> ConditionDef {
        ConditionDef {
            help: table.text("help").unwrap_or_default(),
            when: table.require("when").and_then(|when| when.text()).unwrap_or_default(),
            takes: table.choice("takes"),
        }
    }
}

impl CounterDef {
    pub fn read(table: &mut Table) -> CounterDef {
        let max = table.integer("max", 1..=u16::MAX.into()).unwrap_or(CounterDef::default().max);
        CounterDef {
            start: table.integer("start", 0..=max.into()).unwrap_or(0),
            max,
            label: table.text("label"),
            emoji: table.text("emoji"),
            hidden: table.flag("hidden"),
        }
    }
}

/// Reads a table of definitions by name. `defined_twice` is the error for a name that comes again.
pub fn read_definitions<T: Default>(
    entries: Vec<(&str, Field)>,
    defined_twice: Text,
    read: impl Fn(&mut Table) -> T,
) -> BTreeMap<String, T> {
    let mut definitions = BTreeMap::new();
    for (key, entry) in entries {
        let name = fold(key);
        entry.check(check_new_name(&name));
        let definition = entry.table().map(|mut table| {
            let definition = read(&mut table);
            table.finish(Severity::Warning);
            definition
        });
        if definitions.insert(name, definition.unwrap_or_default()).is_some() {
            entry.error(defined_twice);
        }
    }
    definitions
}
