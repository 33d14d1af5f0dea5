//! The text that a pack's draft becomes. Only what has changed is written, so `mod.lua` keeps its say in the rest.

use std::collections::{BTreeSet, HashSet};

use miau_engine::catalog::Palette;
use serde::Serialize;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::tidy::merge::{inline, merge};
use super::{PackDraft, Section};

/// These say the order together, so each is written whenever one changes.
const ORDER_KEYS: [&str; 3] = ["levels", "left_out", "worlds"];

/// `text` is the pack's file as it is, and the pack reads as `old`. Returns the file that makes it read as `new`.
///
/// `declared` is what the manifest's own `levels` has.
pub fn pack_file_text(
    text: &str,
    old: &PackDraft,
    new: &PackDraft,
    declared: &BTreeSet<String>,
) -> Result<String, String> {
    let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| error.message().to_owned())?;
    let own: Table = text.parse().unwrap_or_default();
    let (mut old, new) = (table_of(old, declared), table_of(new, declared));
    if ORDER_KEYS.iter().any(|key| old["pack"].get(key) != new["pack"].get(key))
        && let Some(Value::Table(pack)) = old.get_mut("pack")
    {
        pack.extend(ORDER_KEYS.map(|key| (key.to_owned(), Value::Boolean(false))));
    }
    carry(document.as_table_mut(), Some(&own), &old, &new);
    Ok(document.to_string())
}

/// A level's text with another name. A copy also loses its id, and so takes its file's.
pub fn retitled(text: &str, name: &str, is_copy: bool) -> Result<String, String> {
    let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| error.message().to_owned())?;
    let name = Value::from(name);
    match document.get_mut("name") {
        Some(held) => merge(held, None, &name, inline(&name).into()),
        None => drop(document.insert("name", inline(&name).into())),
    }
    if is_copy {
        document.remove("id");
    }
    Ok(document.to_string())
}

fn table<const N: usize>(entries: [(&str, Option<Value>); N]) -> Table {
    entries.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect()
}

fn value(data: &impl Serialize) -> Option<Value> {
    Value::try_from(data).ok()
}

fn entries<'a>(sections: impl IntoIterator<Item = &'a Section>) -> Option<Value> {
    value(&Vec::from_iter(sections.into_iter().flat_map(|section| &section.levels).map(|level| &level.entry)))
}

fn table_of(draft: &PackDraft, declared: &BTreeSet<String>) -> Table {
    let world = |world: &Section| {
        table([
            ("name", value(&world.name)),
            ("blurb", value(&world.blurb).filter(|_| !world.blurb.is_empty())),
            ("needs", value(&world.needs).filter(|_| world.needs > 0)),
            ("palette", value(&world.palette.0).filter(|_| world.palette != Palette::default())),
            ("music", value(&world.music)),
            ("levels", entries([world])),
        ])
    };
    let (unnamed, worlds) = draft.sections.split_at(PackDraft::FIRST_WORLD);
    let listed: HashSet<&String> = draft.listed().map(|level| &level.entry).collect();
    let left_out = Vec::from_iter(declared.iter().filter(|entry| !listed.contains(entry)));
    let pack = table([
        ("picture", value(&draft.picture)),
        ("ending", value(&draft.ending)),
        ("ends_after", value(&draft.ends_after)),
        ("credits", value(&draft.credits)),
        ("levels", entries(unnamed)),
        ("left_out", value(&left_out).filter(|_| !left_out.is_empty())),
        ("worlds", value(&Vec::from_iter(worlds.iter().map(world)))),
    ]);
    table([
        ("name", value(&draft.name)),
        ("author", value(&draft.author)),
        ("description", value(&draft.description)),
        ("requires", value(&draft.requires)),
        ("palette", value(&draft.palette.0)),
        ("vocabulary", Some(table([("nouns", value(&draft.nouns))]).into())),
        ("pack", Some(pack.into())),
    ])
}

/// Makes in `held`, which by itself reads as `own`, the changes that lead from `old` to `new`.
fn carry(held: &mut dyn TableLike, own: Option<&Table>, old: &Table, new: &Table) {
    old.keys().filter(|&key| !new.contains_key(key)).for_each(|key| drop(held.remove(key)));
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        let own = own.and_then(|own| own.get(key));
        // A noun may be written as an emoji alone, and then there is no table to go into.
        let parts =
            old.get(key).and_then(Value::as_table).zip(value.as_table()).filter(|_| own.is_none_or(Value::is_table));
        match (parts, held.get_mut(key)) {
            (Some((old, new)), _) => {
                if !held.contains_key(key) {
                    let mut section = toml_edit::Table::new();
                    section.set_implicit(true);
                    held.insert(key, section.into());
                }
                let inner = held.get_mut(key).and_then(Item::as_table_like_mut);
                inner.into_iter().for_each(|inner| carry(inner, own.and_then(Value::as_table), old, new));
            }
            (None, Some(item)) => {
                // An empty list has no layout to keep, and cannot be written as sections.
                let is_empty = |value: &Value| value.as_array().is_some_and(Vec::is_empty);
                merge(item, own.filter(|own| !is_empty(own) && !is_empty(value)), value, fresh(value));
                held.key_mut(key).filter(|key| !key.to_string().contains('#')).iter_mut().for_each(|key| key.fmt());
            }
            (None, None) => drop(held.insert(key, fresh(value))),
        }
    }
}

/// A list has a line, or a section, for each entry.
fn fresh(value: &Value) -> Item {
    let item = Item::Value(inline(value));
    let mut item = item.into_array_of_tables().map_or_else(|item| item, Item::ArrayOfTables);
    if let Some(list) = item.as_array_mut().filter(|list| !list.is_empty()) {
        list.iter_mut().for_each(|entry| entry.decor_mut().set_prefix("\n  "));
        list.set_trailing("\n");
        list.set_trailing_comma(true);
    }
    item
}
