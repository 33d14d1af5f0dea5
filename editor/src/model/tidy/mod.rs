//! Carries the difference between two drafts into the author's own text, so that comments and unknown keys stay.

use std::collections::BTreeSet;

use miau_engine::LevelFile;
use miau_engine::data::{Path, Segment};
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

use super::{Draft, Original};

pub(super) mod merge;

use merge::{List, inline, merge, merge_rows, text_of};

/// How much is written afresh round a change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grain {
    /// Only the values that differ.
    Fine,
    /// The whole of each top-level key that differs.
    Coarse,
}

/// `text`, which reads as `before`, made to read as `after`. `None` if it is not TOML.
pub fn rewrite(text: &str, before: &Original, after: &Draft, grain: Grain) -> Option<String> {
    let mut document: DocumentMut = text.parse().ok()?;
    let (mut old, mut new) = (table_of(&before.draft), table_of(after));
    let left_out_of = |key: &str| {
        let place = |path: &Path| match &path.0[..] {
            [Segment::Key(list), Segment::Index(place)] if list == key && grain == Grain::Fine => Some(*place),
            _ => None,
        };
        before.left_out.iter().filter_map(place).collect::<BTreeSet<usize>>()
    };
    // A list is there for as long as it has an entry that the draft does not know of.
    let unread: Vec<String> =
        document.iter().map(|(key, _)| key.to_owned()).filter(|key| !left_out_of(key).is_empty()).collect();
    for key in unread {
        old.entry(&key).or_insert(Value::Array(Vec::new()));
        new.entry(&key).or_insert(Value::Array(Vec::new()));
    }
    if ["map", "objects", "legend"].iter().any(|&key| old.get(key) != new.get(key)) {
        // The file may have left its map out, or spelled it with a short name that is gone.
        if !document.contains_key("map") || old.get("legend") != new.get("legend") || grain == Grain::Coarse {
            old.remove("map");
        }
        if grain == Grain::Coarse {
            old.insert("objects".into(), Value::Array(Vec::new()));
        }
        let size = after.grid.size();
        let stays_mapless = !document.contains_key("map") && after.grid.things().all(|(_, thing)| thing.is_listed());
        if stays_mapless {
            new.remove("map");
        }
        for (key, cells) in [("width", size.width), ("height", size.height)] {
            new.extend(
                (stays_mapless || document.contains_key(key)).then(|| (key.to_owned(), i64::from(cells).into())),
            );
        }
    }
    for key in old.keys().filter(|&key| !new.contains_key(key)) {
        remove_keeping_comments(&mut document, key);
    }
    for (key, value) in new.iter().filter(|&(key, value)| old.get(key) != Some(value)) {
        match document.get_mut(key) {
            Some(Item::Value(toml_edit::Value::Array(rows))) if key == "map" => {
                merge_rows(rows, value.as_str().unwrap_or_default());
            }
            Some(item) => {
                let (old, was_value) = (old.get(key).filter(|_| grain == Grain::Fine), item.is_value());
                let list = List { left_out: left_out_of(key), has_default_ids: key == "hidden" };
                if !list.merge(item, old, value) {
                    merge(item, old, value, fresh(key, value));
                }
                if !was_value && item.is_value() {
                    document.key_mut(key).iter_mut().for_each(|key| key.leaf_decor_mut().clear());
                }
            }
            None => insert_in_order(&mut document, key, fresh(key, value), &new),
        }
    }
    Some(document.to_string())
}

/// As [`LevelFile::to_table`], but what the author listed under `objects` stays there.
fn table_of(draft: &Draft) -> Table {
    let (pieces, listed) = draft.grid.pieces(draft.keys.order);
    let mut table = LevelFile { size: draft.grid.size(), pieces, ..LevelFile::clone(&draft.keys) }.to_table();
    table.extend(Value::try_from(&listed).ok().filter(|_| !listed.is_empty()).map(|list| ("objects".into(), list)));
    table
}

/// A top-level key, laid out as [`LevelFile::to_toml`] does it.
fn fresh(key: &str, value: &Value) -> Item {
    let mut item = Item::Value(inline(value));
    match (key, item.as_array_mut()) {
        ("hidden", _) => item.into_array_of_tables().map_or_else(|item| item, Item::ArrayOfTables),
        ("patterns", _) => item.into_table().map_or_else(|item| item, Item::Table),
        ("objects" | "initial", Some(list)) => {
            list.iter_mut().for_each(|entry| entry.decor_mut().set_prefix("\n  "));
            list.set_trailing("\n");
            list.set_trailing_comma(true);
            item
        }
        _ => item,
    }
}

/// Puts a new key before the first of those that usually follow it.
fn insert_in_order(document: &mut DocumentMut, key: &str, item: Item, usual: &Table) {
    let mut order: Vec<String> = document.iter().map(|(key, _)| key.to_owned()).collect();
    let later: Vec<&String> = usual.keys().skip_while(|each| *each != key).collect();
    // A comment above the first key is most likely about the whole file.
    let place = order.iter().skip(1).position(|each| later.contains(&each)).map_or(order.len(), |place| place + 1);
    order.insert(place, key.into());
    document.insert(key, item);
    document.sort_values_by(|one, _, other, _| {
        let place = |key: &str| order.iter().position(|each| each == key);
        place(one).cmp(&place(other))
    });
}

/// The comments above a key may be about more than that key, so they pass to the next one.
fn remove_keeping_comments(document: &mut DocumentMut, key: &str) {
    let following = document.iter().skip_while(|(each, _)| *each != key).skip(1);
    let heir = following.filter(|(_, item)| item.is_value()).map(|(key, _)| key.to_owned()).next();
    let Some((removed, _)) = document.remove_entry(key) else { return };
    let comments = text_of(removed.leaf_decor().prefix());
    if !comments.contains('#') {
        return;
    }
    if let Some(mut heir) = heir.and_then(|heir| document.key_mut(&heir)) {
        let joined = format!("{comments}{}", text_of(heir.leaf_decor().prefix()));
        heir.leaf_decor_mut().set_prefix(joined);
    } else {
        let joined = format!("{comments}{}", text_of(Some(document.trailing())));
        document.set_trailing(joined);
    }
}
