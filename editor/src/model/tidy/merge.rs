//! Changes a TOML value as little as it takes, so that comments stay with their keys and entries.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use miau_engine::data::Layout;
use toml::{Table, Value};
use toml_edit::{Array, ArrayOfTables, Item, RawString, TableLike};

pub fn inline(value: &Value) -> toml_edit::Value {
    value.to_string().parse().expect("what toml writes, toml_edit reads")
}

pub fn text_of(raw: Option<&RawString>) -> &str {
    raw.and_then(RawString::as_str).unwrap_or_default()
}

/// Makes `item`, which reads as `old`, read as `new`. Where no part of it can stay, it becomes `fresh`.
pub fn merge(item: &mut Item, old: Option<&Value>, new: &Value, mut fresh: Item) {
    if old == Some(new) || List::default().merge(item, old, new) {
        return;
    }
    match (item, old, new) {
        (held, Some(Value::Table(old)), Value::Table(new)) if held.is_table_like() => {
            held.as_table_like_mut().into_iter().for_each(|table| merge_table(table, old, new));
            if let Some(table) = held.as_inline_table_mut().filter(|table| !table.to_string().contains('#')) {
                table.fmt();
            }
        }
        (held, ..) => {
            if let Some((held, fresh)) = held.as_value().zip(fresh.as_value_mut()) {
                fresh.decor_mut().clone_from(held.decor());
            }
            *held = fresh;
        }
    }
}

fn merge_table(table: &mut dyn TableLike, old: &Table, new: &Table) {
    old.keys().filter(|&key| !new.contains_key(key)).for_each(|key| drop(table.remove(key)));
    for (key, value) in new {
        let changed = old.get(key) != Some(value);
        match table.get_mut(key) {
            Some(item) if changed => merge(item, old.get(key), value, inline(value).into()),
            None if changed => drop(table.insert(key, inline(value).into())),
            _ => {}
        }
    }
}

/// How the entries of a list in the text stand to those of the draft.
#[derive(Default)]
pub struct List {
    /// The places of those that could not be read. They stay as they are.
    pub left_out: BTreeSet<usize>,
    /// An entry with no `id` is named after its place.
    pub has_default_ids: bool,
}

/// An entry as it is to be written, and the place that it had in the text.
type Entry = (Item, Option<usize>);

impl List {
    /// Makes `item`, which reads as `old`, read as `new`. False, with nothing done, unless all three are lists.
    pub fn merge(&self, item: &mut Item, old: Option<&Value>, new: &Value) -> bool {
        let (Some(Value::Array(old)), Value::Array(new)) = (old, new) else { return false };
        let held: Vec<Item> = match &*item {
            Item::ArrayOfTables(sections) => sections.iter().cloned().map(Item::Table).collect(),
            Item::Value(toml_edit::Value::Array(list)) => list.iter().cloned().map(Item::Value).collect(),
            _ => return false,
        };
        if held.len() != old.len() + self.left_out.len() {
            return false;
        }
        let entries = self.entries(&held, old, new);
        match item {
            Item::ArrayOfTables(sections) => fill_sections(sections, entries),
            Item::Value(toml_edit::Value::Array(list)) => fill(list, entries),
            _ => return false,
        }
        true
    }

    fn entries(&self, held: &[Item], old: &[Value], new: &[Value]) -> Vec<Entry> {
        let read: Vec<usize> = (0..held.len()).filter(|place| !self.left_out.contains(place)).collect();
        let entry = |(value, was): (&Value, Option<usize>)| {
            let mut item = was.map_or_else(|| inline(value).into(), |was| held[read[was]].clone());
            was.into_iter().for_each(|was| merge(&mut item, Some(&old[was]), value, inline(value).into()));
            (item, was.map(|was| read[was]))
        };
        let mut entries: Vec<Entry> = new.iter().zip(pair_up(old, new)).map(entry).collect();
        for &place in &self.left_out {
            entries.insert(place.min(entries.len()), (held[place].clone(), Some(place)));
        }
        for (place, (item, was)) in entries.iter_mut().enumerate().filter(|_| self.has_default_ids) {
            let table = item.as_table_like_mut().filter(|table| !table.contains_key("id"));
            if let Some((table, was)) = table.zip(was.filter(|&was| was != place)) {
                table.insert("id", toml_edit::value(format!("rule-{}", was + 1)));
                item.as_inline_table_mut().into_iter().for_each(toml_edit::InlineTable::fmt);
            }
        }
        entries
    }
}

/// Makes a map that is written as a list of rows hold the rows of `text`.
pub fn merge_rows(rows: &mut Array, text: &str) {
    let things =
        |row: &str| Layout::Spaced.cells(row).filter(|cell| *cell != ".").map(String::from).collect::<BTreeSet<_>>();
    let old: Vec<_> = rows.iter().map(|row| things(row.as_str().unwrap_or_default())).collect();
    let new: Vec<_> = text.lines().map(things).collect();
    // Rows keep their order, or all turn over, and the board may have grown or shrunk at the top.
    let growth = new.len() as isize - old.len() as isize;
    let pairs = |(is_flipped, at_top): (bool, isize)| -> Vec<Option<usize>> {
        let was = |is: usize| is.checked_add_signed(-at_top).filter(|&was| was < old.len());
        (0..new.len()).map(|is| was(is).map(|was| if is_flipped { old.len() - 1 - was } else { was })).collect()
    };
    let unlike = |pairs: &Vec<Option<usize>>| {
        let is_alike = |(was, row): &(&Option<usize>, &BTreeSet<String>)| was.is_some_and(|was| old[was] == **row);
        Reverse(pairs.iter().zip(&new).filter(is_alike).map(|(_, row)| 1 + 2 * row.len()).sum::<usize>())
    };
    let shifts = (0..=growth.abs()).map(|rows| rows * growth.signum());
    let ways = [false, true].into_iter().flat_map(|is_flipped| shifts.clone().map(move |rows| (is_flipped, rows)));
    let best = ways.map(pairs).min_by_key(unlike).unwrap_or_default();
    fill(rows, text.lines().map(toml_edit::value).zip(best).collect());
}

/// Whether two entries of `objects` differ at most in where they are and how they face.
fn is_same_thing(one: &Value, other: &Value) -> bool {
    one.get("x").is_some() && ["noun", "text", "id"].iter().all(|key| one.get(key) == other.get(key))
}

/// For each new entry of a list, the old one that it continues: an equal one, one with its id, or the one in its place.
fn pair_up(old: &[Value], new: &[Value]) -> Vec<Option<usize>> {
    // Things that have all moved may now equal their neighbours.
    if old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_same_thing(old, new)) {
        return (0..new.len()).map(Some).collect();
    }
    let mut free: Vec<usize> = (0..old.len()).collect();
    let mut pairs = vec![None; new.len()];
    let tests: [&dyn Fn(usize, usize) -> bool; 5] = [
        &|was, is| was == is && old[was] == new[is],
        &|was, is| old[was] == new[is],
        &|was, is| old[was].get("id").is_some() && old[was].get("id") == new[is].get("id"),
        &|was, is| is_same_thing(&old[was], &new[is]),
        &|was, is| was == is && old[was].get("x").is_none(),
    ];
    for test in tests {
        for (is, pair) in pairs.iter_mut().enumerate().filter(|(_, pair)| pair.is_none()) {
            // Looking only nearby keeps a list of thousands of objects quick.
            *pair = free.iter().take(256).position(|&was| test(was, is)).map(|place| free.remove(place));
        }
    }
    pairs
}

/// The text between two entries: the end of the first one's line, and the lines before the second.
fn split_gap(gap: &str) -> (&str, &str) {
    gap.find('\n').map_or(("", gap), |end| gap.split_at(end))
}

fn fill(list: &mut Array, entries: Vec<Entry>) {
    let last = list.iter().last().map_or("", |last| text_of(last.decor().suffix()));
    let closing = format!("{last}{}", text_of(Some(list.trailing())));
    let gaps: Vec<String> = list.iter().map(|entry| text_of(entry.decor().prefix()).into()).chain([closing]).collect();
    let gaps: Vec<(&str, &str)> = gaps.iter().map(|gap| split_gap(gap)).collect();
    let indent = gaps[..list.len()].iter().find_map(|(_, above)| above.rsplit_once('\n'));
    let new_line = format!("\n{}", indent.map_or("  ", |(_, indent)| indent));
    let (is_tall, mut remark) = (indent.is_some(), gaps[0].0);
    list.clear();
    for (item, was) in entries {
        let above = match was.map(|was| gaps[was].1).filter(|above| above.contains('\n')) {
            Some(above) => above,
            None if remark.contains('#') || (is_tall && was.is_none()) => &new_line,
            None if list.is_empty() => gaps[0].1.trim_start_matches(|_| is_tall),
            None => " ",
        };
        let prefix = format!("{remark}{above}");
        item.into_value().into_iter().for_each(|value| list.push_formatted(value.decorated(prefix.as_str(), "")));
        remark = was.map_or("", |was| gaps[was + 1].0);
    }
    let below = gaps[gaps.len() - 1].1;
    list.set_trailing(format!("{remark}{}", if remark.is_empty() || below.contains('\n') { below } else { "\n" }));
}

fn fill_sections(sections: &mut ArrayOfTables, entries: Vec<Entry>) {
    let position = sections.get(0).and_then(toml_edit::Table::position);
    sections.clear();
    for mut section in entries.into_iter().filter_map(|(item, _)| item.into_table().ok()) {
        place_at(&mut section, position);
        sections.push(section);
    }
}

/// Sections are written by position, and those with the same one in their order.
fn place_at(section: &mut toml_edit::Table, position: Option<isize>) {
    section.set_position(position);
    section.iter_mut().filter_map(|(_, item)| item.as_table_mut()).for_each(|inner| place_at(inner, position));
}
