//! The player's own guesses.

use miau_language::{text, tr};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::words::shown;

/// What a hypothesis says about touching its subject.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum Claim {
    #[default]
    IsSafe,
    IsDangerous,
    Teleports,
    MakesDangerous,
    MakesSafe,
    Removes,
    Affects,
}

impl Claim {
    /// It speaks of a second noun.
    pub fn has_object(self) -> bool {
        !matches!(self, Claim::IsSafe | Claim::IsDangerous | Claim::Teleports)
    }

    /// The claim in words, with these nouns.
    pub fn sentence(self, subject: &str, object: &str) -> String {
        match self {
            Claim::IsSafe => tr!("claim-safe", subject),
            Claim::IsDangerous => tr!("claim-dangerous", subject),
            Claim::Teleports => tr!("claim-teleports", subject),
            Claim::MakesDangerous => tr!("claim-makes-dangerous", subject, object),
            Claim::MakesSafe => tr!("claim-makes-safe", subject, object),
            Claim::Removes => tr!("claim-removes", subject, object),
            Claim::Affects => tr!("claim-affects", subject, object),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Hypothesis {
    pub subject: String,
    pub claim: Claim,
    pub object: String,
    /// The player has settled on it. The game does not say whether that is right.
    pub confirmed: bool,
}

impl Hypothesis {
    /// The noun whose touches bear on it.
    pub(super) fn tested_by_touching(&self) -> &str {
        if matches!(self.claim, Claim::MakesDangerous | Claim::MakesSafe) { &self.object } else { &self.subject }
    }
}

impl std::fmt::Display for Hypothesis {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.claim.sentence(&shown(&self.subject), &shown(&self.object)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Untested,
    Supported,
    Contradicted,
}

impl std::fmt::Display for Standing {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = match self {
            Standing::Untested => text!("standing-untested"),
            Standing::Supported => text!("standing-supported"),
            Standing::Contradicted => text!("standing-contradicted"),
        };
        std::fmt::Display::fmt(&name, f)
    }
}

/// A turn that counts for or against a hypothesis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    pub supports: bool,
    /// Which life it was in, counted from 1 over all deaths and resets.
    pub life: u32,
    pub turn: u32,
    pub seen: String,
}
