//! The player's own guesses, judged only by what the player saw.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::record::Touch;
use crate::{Game, TurnRecord};

/// Touches that are kept for each noun; the oldest go first.
const TOUCHES_KEPT: usize = 24;
const MOST_HYPOTHESES: usize = 32;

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
            Claim::IsSafe => format!("{subject} is safe"),
            Claim::IsDangerous => format!("{subject} is dangerous"),
            Claim::Teleports => format!("touching {subject} teleports me"),
            Claim::MakesDangerous => format!("touching {subject} makes {object} dangerous"),
            Claim::MakesSafe => format!("touching {subject} makes {object} safe"),
            Claim::Removes => format!("touching {subject} removes {object}"),
            Claim::Affects => format!("touching {subject} does something to {object}"),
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

impl std::fmt::Display for Hypothesis {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.claim.sentence(&self.subject, &self.object))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Standing {
    Untested,
    Supported,
    Contradicted,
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

/// One touch by the player, and what visibly came of it in that turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Sighting {
    history: u32,
    life: u32,
    turn: u32,
    /// The nouns touched earlier in that life.
    after: BTreeSet<String>,
    died: bool,
    teleported: bool,
    removed: BTreeSet<String>,
    /// What a tell from the touched thing pointed at.
    affected: BTreeSet<String>,
}

/// What the player has seen come of touching things, and their hypotheses about it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Witness {
    pub hypotheses: Vec<Hypothesis>,
    /// By the noun that was touched.
    sightings: BTreeMap<String, Vec<Sighting>>,
    lives_ended: u32,
    /// For each life since the start: the turn that began it, and the turn on which each noun was first touched in it.
    #[serde(skip)]
    lives: Vec<(usize, BTreeMap<String, usize>)>,
}

impl Witness {
    /// Lives that an undo can go back into with their touches remembered.
    const LIVES_KEPT: usize = 16;

    /// Adds a hypothesis, unless it is there already or there are too many.
    pub fn propose(&mut self, hypothesis: Hypothesis) {
        if self.hypotheses.len() < MOST_HYPOTHESES
            && self.hypotheses.iter().all(|known| known.to_string() != hypothesis.to_string())
        {
            self.hypotheses.push(hypothesis);
        }
    }

    /// The names of all that the player has touched.
    pub fn touched(&self) -> impl Iterator<Item = &String> {
        self.sightings.keys()
    }

    pub(super) fn go_back_to(&mut self, turn: usize) {
        self.lives_ended += u32::from(turn == 0 && self.lives.iter().any(|life| !life.1.is_empty()));
        self.lives.retain(|life| life.0 <= turn);
        self.lives.iter_mut().for_each(|life| life.1.retain(|_, touched| *touched <= turn));
    }

    pub(super) fn see(&mut self, game: &Game, record: &TurnRecord, history: u32) {
        let turn = game.inputs().len();
        let (began, mut touched) = self.lives.pop().unwrap_or_default();
        for touch in &record.touches {
            let noun = touch.other.to_string();
            let after = touched.keys().cloned().collect();
            let sighting = Sighting {
                history,
                life: self.lives_ended + 1,
                turn: turn as u32,
                after,
                ..Sighting::of(touch, record)
            };
            let kept = self.sightings.entry(noun.clone()).or_default();
            if kept.iter().all(|known| known.history != history) {
                // A repeat of something that is still remembered makes room first, so that rare sights are not lost.
                let is_repeat =
                    |known: &Sighting| kept.iter().filter(|other| other.outcome() == known.outcome()).count() > 1;
                if kept.len() >= TOUCHES_KEPT {
                    kept.remove(kept.iter().position(is_repeat).unwrap_or(0));
                }
                kept.push(sighting);
            }
            touched.entry(noun).or_insert(turn);
        }
        self.lives.push((began, touched));
        if record.died {
            self.lives_ended += 1;
            self.lives.push((turn, BTreeMap::new()));
            self.lives.drain(..self.lives.len().saturating_sub(Self::LIVES_KEPT));
        }
    }

    /// The remembered turns that bear on a hypothesis, oldest first.
    pub fn trials(&self, hypothesis: &Hypothesis) -> Vec<Trial> {
        let Hypothesis { subject, object, claim, .. } = hypothesis;
        let touched = if matches!(claim, Claim::MakesDangerous | Claim::MakesSafe) { object } else { subject };
        let trial = |sighting: &Sighting| {
            let fate = if sighting.died { "died" } else { "lived" };
            let whether = |happened: bool, did: &str, did_not: &str| {
                (happened, format!("touched {subject}: {}", if happened { did } else { did_not }))
            };
            let (supports, seen) = match claim {
                Claim::IsSafe | Claim::IsDangerous => {
                    (sighting.died == (*claim == Claim::IsDangerous), format!("touched {subject} and {fate}"))
                }
                Claim::MakesDangerous | Claim::MakesSafe => {
                    let as_claimed = sighting.died == (*claim == Claim::MakesDangerous);
                    match subject == object || sighting.after.contains(subject) {
                        true => (as_claimed, format!("touched {object} after {subject}, and {fate}")),
                        // That it was so already counts against the claim; that it was not yet so proves nothing.
                        false => {
                            as_claimed.then(|| (false, format!("touched {object} without {subject}, and {fate}")))?
                        }
                    }
                }
                Claim::Teleports => whether(sighting.teleported, "was teleported", "was not teleported"),
                // A second touch cannot show again what the first one did.
                Claim::Removes if sighting.after.contains(subject) && !sighting.removed.contains(object) => {
                    return None;
                }
                Claim::Affects if sighting.after.contains(subject) && !sighting.affected.contains(object) => {
                    return None;
                }
                Claim::Removes => {
                    whether(sighting.removed.contains(object), &format!("{object} went"), &format!("no {object} went"))
                }
                Claim::Affects => whether(
                    sighting.affected.contains(object),
                    &format!("a pulse went to {object}"),
                    &format!("no pulse went to {object}"),
                ),
            };
            Some(Trial { supports, life: sighting.life, turn: sighting.turn, seen })
        };
        self.sightings.get(touched).into_iter().flatten().filter_map(trial).collect()
    }

    pub fn standing(&self, hypothesis: &Hypothesis) -> Standing {
        match self.trials(hypothesis) {
            trials if trials.is_empty() => Standing::Untested,
            trials if trials.iter().all(|trial| trial.supports) => Standing::Supported,
            _ => Standing::Contradicted,
        }
    }
}

impl Sighting {
    fn of(touch: &Touch, record: &TurnRecord) -> Sighting {
        let in_that_life = |seq: u32| record.respawn_seq.is_none_or(|respawn| seq < respawn);
        let destructions = || record.destructions.iter().filter(|gone| in_that_life(gone.seq) && !gone.was_hidden);
        let tells =
            record.reactions.iter().filter(|firing| firing.self_id == Some(touch.other_id) && in_that_life(firing.seq));
        let affected = tells.filter_map(|firing| firing.tell.as_ref()).flat_map(|tell| &tell.affected);
        Sighting {
            died: destructions().any(|gone| gone.id == touch.player_id),
            teleported: record
                .movements
                .iter()
                .any(|moved| moved.id == touch.player_id && moved.cause.is_jump() && in_that_life(moved.seq)),
            removed: destructions().map(|gone| gone.name.to_string()).collect(),
            affected: affected.map(|sight| sight.name.to_string()).collect(),
            ..Sighting::default()
        }
    }

    fn outcome(&self) -> impl PartialEq + '_ {
        (&self.after, self.died, self.teleported, &self.removed, &self.affected)
    }
}
