//! The INI text of `.ld` files and `world_data.txt`.

use std::collections::{BTreeMap, BTreeSet};

use miau_engine::Problem;
use miau_engine::data::{Path, decode_text, quoted};
use miau_language::tr;

/// Twenty times the largest that has been seen.
const MOST_BYTES: usize = 1 << 20;

/// A value and its line.
type Entries = BTreeMap<String, (String, u32)>;

/// Sections and keys are in lower case. Of a repeated key, the last value serves.
#[derive(Default)]
pub(super) struct Ini(BTreeMap<String, Entries>);

impl Ini {
    pub fn read(bytes: &[u8]) -> Result<Ini, Problem> {
        if bytes.len() > MOST_BYTES {
            return Err(Problem::error(tr!("file-too-large", megabytes = MOST_BYTES >> 20)));
        }
        let mut sections = BTreeMap::new();
        let mut current: Option<&mut Entries> = None;
        for (line, number) in decode_text(bytes)?.lines().zip(1..) {
            if let Some(rest) = line.trim().strip_prefix('[') {
                let unclosed = || Problem::error(tr!("biy-unclosed-section"));
                let (name, _) = rest.split_once(']').ok_or_else(|| unclosed().on_line((number, 1)))?;
                current = Some(sections.entry(name.trim().to_ascii_lowercase()).or_default());
            } else if let (Some(entries), Some((key, value))) = (&mut current, line.split_once('=')) {
                entries.insert(key.trim().to_ascii_lowercase(), (value.into(), number));
            }
        }
        Ok(Ini(sections))
    }

    pub fn has(&self, section: &str) -> bool {
        self.0.contains_key(section)
    }

    /// A section that is absent is empty.
    pub fn section(&self, name: &'static str) -> Section<'_> {
        static EMPTY: Entries = Entries::new();
        Section { name, entries: self.0.get(name).unwrap_or(&EMPTY) }
    }

    /// The entries of a section of numbered keys, which count from `first`. `[general]` has their number under
    /// `length_key`, and those past it are leftovers.
    pub fn list(&self, name: &'static str, length_key: &str, first: i64) -> Result<Vec<Item<'_>>, Problem> {
        let (section, length) = (self.section(name), self.section("general").number(length_key)?.unwrap_or(0));
        let index_in = |key: &String| key.split(|c: char| !c.is_ascii_digit()).next()?.parse::<i64>().ok();
        let indices: BTreeSet<i64> = section.entries.keys().filter_map(index_in).collect();
        let is_listed = |index: &i64| (first..first.saturating_add(length)).contains(index);
        Ok(indices.into_iter().filter(is_listed).map(|index| Item { section, index }).collect())
    }
}

#[derive(Clone, Copy)]
pub(super) struct Section<'a> {
    name: &'static str,
    entries: &'a Entries,
}

impl<'a> Section<'a> {
    pub fn text(self, key: &str) -> Option<&'a str> {
        self.entries.get(key).map(|(value, _)| value.as_str())
    }

    /// An empty value is 0.
    pub fn number(self, key: &str) -> Result<Option<i64>, Problem> {
        let read = |(value, line): &(String, u32)| match value.trim() {
            "" => Ok(0),
            number => number.parse().map_err(|_| {
                let problem = Problem::error(tr!("biy-bad-number", found = quoted(value)));
                problem.at(Path::of(self.name).key(key)).on_line((*line, 1))
            }),
        };
        self.entries.get(key).map(read).transpose()
    }

    /// A value that is meant for people, as one line. `None` if it is blank.
    pub fn prose(self, key: &str) -> Option<String> {
        self.text(key).and_then(prose)
    }
}

/// Text without control characters, spare spaces, or the marks such as `$2,3` that change its colour.
pub(super) fn prose(text: &str) -> Option<String> {
    let mut parts = text.split('$');
    let mut plain = parts.next()?.to_owned();
    for part in parts {
        match part.as_bytes() {
            [b'0'..=b'6', b',', b'0'..=b'4', ..] => plain.push_str(&part[3..]),
            _ => plain.extend(["$", part]),
        }
    }
    let words = plain.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Some(words.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}

/// One entry of a list: the keys that begin with its number.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    section: Section<'a>,
    index: i64,
}

impl<'a> Item<'a> {
    pub fn text(self, field: &str) -> Option<&'a str> {
        self.section.text(&format!("{}{field}", self.index))
    }

    /// One that is absent is 0.
    pub fn number(self, field: &str) -> Result<i64, Problem> {
        Ok(self.section.number(&format!("{}{field}", self.index))?.unwrap_or(0))
    }
}
