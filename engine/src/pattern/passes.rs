//! The texts of pattern rules, by the moment of a turn at which they run.

use std::collections::BTreeMap;

use miau_language::tr;
use serde::Serialize;
use serde::ser::SerializeMap;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::data::{Field, Path, Table};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Moment {
    /// As a life begins.
    Start,
    /// Before a YOU or a MOVE tries its own move.
    Intent,
    /// Whenever any step is planned.
    Step,
    /// When the movers of a phase have tried, for those that are stuck.
    Blocked,
    /// After that, for all that stepped.
    Moved,
    /// Once a turn, after SHIFT.
    Act,
    /// Once a turn, before the reactions.
    Late,
}

impl Moment {
    pub const COUNT: usize = Moment::VARIANTS.len();

    /// Its key in a file.
    pub fn key(self) -> &'static str {
        self.into()
    }

    /// What has happened when its passes run, to follow the word "when".
    pub fn event(self) -> String {
        match self {
            Moment::Start => tr!("describe-event-start"),
            Moment::Intent => tr!("describe-event-intent"),
            Moment::Step => tr!("describe-event-step"),
            Moment::Blocked => tr!("describe-event-blocked"),
            Moment::Moved => tr!("describe-event-moved"),
            Moment::Act | Moment::Late => tr!("describe-event-turn"),
        }
    }

    /// Its rules are about things on the move, which they find by an arrow.
    pub fn is_about_moves(self) -> bool {
        matches!(self, Moment::Intent | Moment::Step | Moment::Blocked | Moment::Moved)
    }
}

/// Rules whose matches are all found before any is applied.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pass {
    pub moment: Moment,
    pub text: String,
}

/// All the passes of one word, or of a level.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Passes {
    /// Words run by this, and then by name.
    pub order: i32,
    pub by_moment: BTreeMap<Moment, Vec<String>>,
}

impl Passes {
    /// Reads the key `order` and the key of each moment.
    pub fn read(table: &mut Table) -> Passes {
        let order = table.integer("order", -1000..=1000).unwrap_or(0);
        let texts = Moment::VARIANTS.iter().map(|&moment| (moment, table.each(moment.key(), Field::text)));
        Passes { order, by_moment: texts.filter(|(_, texts)| !texts.is_empty()).collect() }
    }

    pub fn is_empty(&self) -> bool {
        self.by_moment.is_empty()
    }

    /// Each pass with its number within its moment, counted from 1, and its place below `owner`.
    pub fn each(&self, owner: &Path) -> impl Iterator<Item = (Moment, usize, &str, Path)> {
        self.by_moment.iter().flat_map(move |(&moment, texts)| {
            let list = owner.key(moment.key());
            let path = move |index| if texts.len() == 1 { list.clone() } else { list.index(index) };
            texts.iter().enumerate().map(move |(index, text)| (moment, index + 1, text.as_str(), path(index)))
        })
    }
}

impl Serialize for Passes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        if self.order != 0 {
            map.serialize_entry("order", &self.order)?;
        }
        for (moment, texts) in &self.by_moment {
            match &texts[..] {
                [only] => map.serialize_entry(moment.key(), only)?,
                _ => map.serialize_entry(moment.key(), texts)?,
            }
        }
        map.end()
    }
}
