//! Who the player is on each leaderboard.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Document;

/// By the board's address, so that a token goes only to the board that it is for.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Accounts {
    pub boards: BTreeMap<String, Account>,
}

impl Document for Accounts {
    const FILE: &str = "leaderboards.json";
    const FORMAT: u32 = 1;
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Account {
    pub consent: Consent,
    pub name: String,
    /// It is saved before it is first sent, so that a lost answer does not lose the name.
    pub token: String,
    /// The moves of the result that the board last took, by date, for the days that are open.
    pub posted: BTreeMap<String, u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Consent {
    #[default]
    NotAsked,
    Declined,
    Given,
    /// The board has yet to delete the name and its scores.
    Withdrawn,
}
