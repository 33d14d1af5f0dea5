//! What a thing on a map does for the player who walks there. None of it is a part of a turn.

use miau_language::tr;
use serde::Serialize;
use strum::{Display, VariantArray};

use crate::data::{Field, Severity, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Waypoint {
    /// It is an entrance to the pack's level, or map, with this id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opens: Option<String>,
    /// The entrance is open before the way to it has been won.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unlocked: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gate: Option<Gate>,
    /// It is not there until the way to it has been won.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub secret: bool,
}

/// It lets nobody by until the player has so many of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    pub counts: Tally,
    pub needs: u32,
}

/// What a gate counts. It is spelled as its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tally {
    Wins,
    /// Those among the levels that the gate's own map leads to.
    WinsHere,
    Bonuses,
    /// Maps that are cleared.
    Maps,
}

impl Gate {
    pub const MOST: u32 = 100_000;

    fn read(field: &Field) -> Option<Gate> {
        let mut table = field.table()?;
        let given = Tally::VARIANTS.iter().filter_map(|&counts| Some((counts, table.get(counts.into())?)));
        let given = Vec::from_iter(given);
        table.finish(Severity::Error);
        let [(counts, needs)] = &given[..] else {
            return field.check(Err(tr!("gate-bad-count")));
        };
        Some(Gate { counts: *counts, needs: needs.integer(0..=Gate::MOST.into())? })
    }
}

impl Serialize for Gate {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(<&str>::from(self.counts), self.needs)])
    }
}

impl Waypoint {
    /// Reads its keys from an entry of `objects`.
    pub(super) fn read(table: &mut Table) -> Option<Box<Waypoint>> {
        Waypoint {
            opens: table.text("opens"),
            unlocked: table.flag("unlocked"),
            gate: table.get("gate").and_then(|field| Gate::read(&field)),
            secret: table.flag("secret"),
        }
        .unless_plain()
    }

    /// As a piece holds it: one that says nothing is none.
    pub fn unless_plain(self) -> Option<Box<Waypoint>> {
        (self != Waypoint::default()).then(|| self.into())
    }
}
