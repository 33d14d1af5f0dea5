//! A [`LevelFile`] back to TOML.

use std::collections::BTreeMap;

use serde::Serialize;
use toml::{Table, Value};

use super::{LevelFile, Options, Order, map};
use crate::catalog::NounDef;
use crate::reaction::Reaction;

impl LevelFile {
    /// The file's keys in their usual order, without those that have their default.
    ///
    /// Pieces go into `map` for as long as they have no label or waypoint and are in the level's [`Order`], and from there on into
    /// `objects`, so that ids survive the round trip.
    pub fn to_table(&self) -> Table {
        let mut table = Table::new();
        let mut put = |key: &str, value: Option<Value>| table.extend(value.map(|value| (key.to_owned(), value)));
        put("format", Some(self.format.number().into()));
        for (key, text) in [("id", &self.id), ("name", &self.name), ("author", &self.author), ("story", &self.story)] {
            put(key, unless(text, &None));
        }
        put("hint", if let [only] = &self.hints[..] { Some(only.as_str().into()) } else { filled(&self.hints) });
        put("solution", unless(&self.solution, &None));
        let (options, usual) = (self.options, Options::default());
        put("music", unless(&self.music, &None));
        put("plain_win", unless(&self.plain_win, &false));
        put("intended", filled(&self.intended));
        put("is_map", unless(&self.is_map, &false));
        put("cleared_at", self.cleared_at.map(Value::from));
        put("notebook", unless(&self.notebook, &None));
        put("generator", unless(&self.generator, &None));
        put("requires", filled(&self.requires));
        put("nouns", filled(&self.nouns.iter().filter_map(noun_entry).collect::<Table>()));
        put("decor", filled(&self.decor));
        put("inert", filled(&self.inert));
        put("help", filled(&BTreeMap::from_iter(self.help.iter().filter(|(name, _)| self.inert.contains(name)))));
        put("spellable", unless(&self.spellable, &None));
        put("paths", filled(&self.paths));
        put("blocked", unless(&options.blocked, &usual.blocked));
        put("sink", unless(&options.sink, &usual.sink));
        put("tie", unless(&options.tie, &usual.tie));
        put("on_death", unless(&options.on_death, &usual.on_death));
        put("clock", options.clock.map(Value::from));
        put("auto_wait_ms", self.auto_wait_ms.map(Value::from));
        put("given", filled(&self.given));
        put("order", unless(&self.order, &Order::default()));
        let mapped: Vec<_> = self.order.layers(&self.pieces).into_iter().zip(&self.pieces).collect();
        let listed = &self.pieces[mapped.len()..];
        let legend = map::harmless_legend(self.size, &mapped, &self.legend);
        put("legend", filled(&legend));
        put("map", Some(map::format_layers(self.size, &mapped, &legend).into()));
        put("objects", filled(&listed));
        put("initial", filled(&self.initial));
        put("counters", filled(&self.counters));
        put("patterns", filled(&self.patterns));
        put("hidden", filled(&Vec::from_iter(self.hidden.iter().filter_map(hidden_entry))));
        table
    }

    /// The level as a tidy file: aligned columns, one object a line, one section a hidden rule.
    pub fn to_toml(&self) -> String {
        let line = |(key, value): (&String, &Value)| format!("{key} = {value}\n");
        let entry = |(key, value): (&String, &Value)| match (key.as_str(), value) {
            ("hidden", Value::Array(rules)) => {
                let section = |rule: &Table| format!("\n[[hidden]]\n{}", rule.iter().map(line).collect::<String>());
                rules.iter().filter_map(Value::as_table).map(section).collect()
            }
            ("patterns", Value::Table(passes)) => {
                format!("\n[patterns]\n{}", passes.iter().map(line).collect::<String>())
            }
            ("objects" | "initial", Value::Array(items)) => {
                format!("{key} = [\n{}]\n", items.iter().map(|item| format!("  {item},\n")).collect::<String>())
            }
            _ => line((key, value)),
        };
        self.to_table().iter().map(entry).collect()
    }
}

fn unless<T: Serialize + PartialEq>(value: &T, usual: &T) -> Option<Value> {
    Value::try_from(value).ok().filter(|_| value != usual)
}

fn filled(value: &impl Serialize) -> Option<Value> {
    let is_empty =
        |value: &Value| value.as_array().is_some_and(Vec::is_empty) || value.as_table().is_some_and(Table::is_empty);
    Value::try_from(value).ok().filter(|value| !is_empty(value))
}

/// A rule that is a pass has that in place of its trigger and its effect.
fn hidden_entry(rule: &Reaction) -> Option<Table> {
    let entry = |(key, value): (String, Value)| match (&rule.pass, key.as_str()) {
        (Some(pass), "trigger") => Some((pass.moment.key().into(), pass.text.as_str().into())),
        (Some(_), "target" | "effect" | "params") => None,
        _ => Some((key, value)),
    };
    Some(Table::try_from(rule).ok()?.into_iter().filter_map(entry).collect())
}

/// A noun that has only an emoji is written as that emoji.
fn noun_entry((name, noun): (&String, &NounDef)) -> Option<(String, Value)> {
    let only_emoji = noun.emoji.as_deref().filter(|emoji| *noun == NounDef::with_emoji(emoji));
    Some((name.clone(), only_emoji.map(Value::from).or_else(|| Value::try_from(noun).ok())?))
}
