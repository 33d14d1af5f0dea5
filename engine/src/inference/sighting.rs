//! One touch by the player, what visibly came of it, and what that says about a hypothesis.
//!
//! A sighting counts against a hypothesis only where nothing else can explain it. So a true one is never contradicted.

use miau_language::tr;
use serde::{Deserialize, Serialize};

use super::hypothesis::{Claim, Hypothesis, Trial};
use super::life::{Life, Nouns};
use crate::TurnRecord;
use crate::reaction::Effect;
use crate::record::{Firing, Touch};
use crate::words::shown;

/// Saves hold these. The fields from `exact` on are missing in older ones, and their defaults contradict nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Sighting {
    pub history: u32,
    pub life: u32,
    pub turn: u32,
    /// The nouns touched earlier in that life.
    after: Nouns,
    pub died: bool,
    teleported: bool,
    /// What was destroyed, hidden or turned into something else in that turn.
    removed: Nouns,
    /// What the tells that followed from the touch pointed at, as it was before and after.
    affected: Nouns,
    /// A player that was turned into something that is not YOU counts as having died.
    #[serde(skip_serializing_if = "is_false")]
    pub exact: bool,
    /// The player died of this, and not merely while touching it.
    #[serde(skip_serializing_if = "is_false")]
    blamed: bool,
    /// Nothing had changed a thing of the touched noun in that life.
    #[serde(skip_serializing_if = "is_false")]
    unchanged: bool,
    /// If something had: the nouns touched in the turn of the last such change, or since.
    #[serde(skip_serializing_if = "Nouns::is_empty")]
    since_change: Nouns,
    /// At a life's first touch of the noun: what was in view, and had not been changed by anything before that turn.
    #[serde(skip_serializing_if = "Nouns::is_empty")]
    open_to_change: Nouns,
    /// Those of them that changed in that turn, though not by a pulse that followed from this touch.
    #[serde(skip_serializing_if = "Nouns::is_empty")]
    changed_otherwise: Nouns,
}

fn is_false(flag: &bool) -> bool {
    !flag
}

/// A turn, and the life round it.
pub(super) struct Scene<'a> {
    pub record: &'a TurnRecord,
    pub before: &'a Life,
    pub after: &'a Life,
    /// The nouns of the objects that the player could see as the turn began.
    pub in_view: &'a Nouns,
}

impl Sighting {
    pub fn of(touch: &Touch, Scene { record, before, after, in_view }: &Scene) -> Sighting {
        let (noun, firings) = (touch.other.to_string(), set_off_by(touch, record));
        let destructions = || record.destructions.iter().filter(|gone| record.is_in_first_life(gone.seq));
        let transformations = || record.transformations.iter().filter(|change| record.is_in_first_life(change.seq));
        let pulsed = |firing: &'_ Firing| -> Vec<String> {
            firing.tell.iter().flat_map(|tell| &tell.affected).map(|sight| sight.name.to_string()).collect()
        };

        let was_taken = destructions().any(|gone| gone.id == touch.player_id)
            || transformations().any(|change| change.id == touch.player_id);
        let has_no_player = record.died || record.control_lost;
        let died = record.lost_players.contains(&touch.player_id) && (was_taken || has_no_player);

        let mut removed: Nouns =
            destructions().filter(|gone| !gone.was_hidden).map(|gone| gone.name.to_string()).collect();
        let taking = |firing: &&Firing| matches!(firing.effect, Some(Effect::HideExit | Effect::Become));
        removed.extend(
            record
                .reactions
                .iter()
                .filter(taking)
                .filter(|firing| record.is_in_first_life(firing.seq))
                .flat_map(pulsed),
        );

        let mut affected: Nouns = firings.iter().copied().flat_map(pulsed).collect();
        let products = transformations().filter(|change| affected.contains(&change.from.to_string()));
        affected.extend(products.map(|change| change.to.to_string()).collect::<Vec<_>>());

        let is_first = !before.touched.contains(&noun);
        let open_to_change: Nouns =
            in_view.iter().filter(|noun| is_first && !before.changed.contains_key(*noun)).cloned().collect();
        let changed_otherwise = |noun: &&String| after.changed.contains_key(*noun) && !affected.contains(*noun);
        // What the touch itself took away was not changed beforehand.
        let last_change = if has_pulsed_at(&noun, record) { after } else { before }.changed.get(&noun);
        Sighting {
            after: before.touched.clone(),
            died,
            teleported: record.movements.iter().any(|moved| {
                moved.id == touch.player_id && moved.cause.is_jump() && record.is_in_first_life(moved.seq)
            }),
            exact: true,
            blamed: died && is_to_blame(touch, !firings.is_empty(), record),
            unchanged: last_change.is_none(),
            since_change: last_change.cloned().unwrap_or_default(),
            changed_otherwise: open_to_change.iter().filter(changed_otherwise).cloned().collect(),
            open_to_change,
            removed,
            affected,
            ..Sighting::default()
        }
    }

    /// All but when it was.
    pub fn outcome(&self) -> Sighting {
        Sighting { history: 0, life: 0, turn: 0, ..self.clone() }
    }

    /// What it says of a hypothesis, if anything. It must be a touch of [`Hypothesis::tested_by_touching`].
    pub fn trial(&self, hypothesis: &Hypothesis) -> Option<Trial> {
        let supports = self.supports(hypothesis)?;
        Some(Trial { supports, life: self.life, turn: self.turn, seen: self.seen(hypothesis, supports) })
    }

    /// The same without the words.
    fn supports(&self, hypothesis: &Hypothesis) -> Option<bool> {
        let Hypothesis { subject, object, claim, .. } = hypothesis;
        let fate_is_clear = !self.died || self.blamed;
        let (is_conclusive, supports) = match claim {
            Claim::IsSafe | Claim::IsDangerous => (fate_is_clear, self.died == (*claim == Claim::IsDangerous)),
            Claim::MakesDangerous | Claim::MakesSafe => {
                let as_claimed = self.died == (*claim == Claim::MakesDangerous);
                if self.follows_subject(hypothesis) {
                    let is_undisturbed = self.unchanged || self.since_change.contains(subject);
                    (fate_is_clear && is_undisturbed, as_claimed)
                } else {
                    // That it was so from the start counts against the claim; that it was not yet so proves nothing.
                    (as_claimed && fate_is_clear && self.unchanged, false)
                }
            }
            Claim::Teleports => (true, self.teleported),
            Claim::Removes => (self.open_to_change.contains(object), self.removed.contains(object)),
            Claim::Affects => (
                self.open_to_change.contains(object) && !self.changed_otherwise.contains(object),
                self.affected.contains(object),
            ),
        };
        (supports || is_conclusive).then_some(supports)
    }

    fn follows_subject(&self, Hypothesis { subject, object, .. }: &Hypothesis) -> bool {
        subject == object || self.after.contains(subject)
    }

    fn seen(&self, hypothesis: &Hypothesis, is_so: bool) -> String {
        let (subject, object, is_dead) = (shown(&hypothesis.subject), shown(&hypothesis.object), self.died);
        match hypothesis.claim {
            Claim::IsSafe | Claim::IsDangerous => tr!("trial-touch", subject, is_dead),
            Claim::MakesDangerous | Claim::MakesSafe => match self.follows_subject(hypothesis) {
                true => tr!("trial-touch-after", subject, object, is_dead),
                false => tr!("trial-touch-without", subject, object, is_dead),
            },
            Claim::Teleports => tr!("trial-teleport", subject, is_so),
            Claim::Removes => tr!("trial-removal", subject, object, is_so),
            Claim::Affects => tr!("trial-pulse", subject, object, is_so),
        }
    }
}

/// The firings that the touched thing had a part in, and those that followed them.
fn set_off_by<'a>(touch: &Touch, record: &'a TurnRecord) -> Vec<&'a Firing> {
    let (mut firings, mut rules) = (Vec::new(), std::collections::BTreeSet::new());
    for firing in record.reactions.iter().filter(|firing| record.is_in_first_life(firing.seq)) {
        let is_own = firing.self_id == Some(touch.other_id) || firing.other_id == Some(touch.other_id);
        if is_own || firing.follows.as_ref().is_some_and(|cause| rules.contains(cause)) {
            rules.insert(&firing.rule);
            firings.push(firing);
        }
    }
    firings
}

fn has_pulsed_at(noun: &str, record: &TurnRecord) -> bool {
    let tells = record
        .reactions
        .iter()
        .filter(|firing| record.is_in_first_life(firing.seq))
        .filter_map(|firing| firing.tell.as_ref());
    tells.flat_map(|tell| &tell.affected).any(|sight| sight.name.to_string() == noun)
}

/// It could destroy the player; or it set off a rule, and nothing else that the player touched could.
fn is_to_blame(touch: &Touch, set_off_a_rule: bool, record: &TurnRecord) -> bool {
    let is_rival =
        |other: &Touch| other.player_id == touch.player_id && other.is_threat && other.other_id != touch.other_id;
    touch.is_threat || (set_off_a_rule && !record.touches.iter().any(is_rival))
}
