//! The touches that the player remembers, and the hypotheses that they bear on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::hypothesis::{Hypothesis, Standing, Trial};
use super::life::{Life, Nouns};
use super::sighting::{Scene, Sighting};
use crate::program::Change;
use crate::{Game, Level, Property, State, TurnRecord, limits};

/// Touches that are kept for each noun.
const TOUCHES_KEPT: usize = 24;
const MOST_HYPOTHESES: usize = 32;
/// Nouns in view that a sighting lists.
const MOST_IN_VIEW: usize = 32;

/// What the player has seen come of touching things, and their hypotheses about it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Witness {
    pub hypotheses: Vec<Hypothesis>,
    /// By the noun that was touched.
    sightings: BTreeMap<String, Vec<Sighting>>,
    lives_ended: u32,
    #[serde(skip)]
    run: Run,
}

/// Compares what is saved.
impl PartialEq for Witness {
    fn eq(&self, other: &Witness) -> bool {
        (&self.hypotheses, &self.sightings, self.lives_ended)
            == (&other.hypotheses, &other.sightings, other.lives_ended)
    }
}

impl Eq for Witness {}

/// The moves since the level's start. It is not saved, as it follows from them.
#[derive(Clone, Debug, Default)]
struct Run {
    /// The life as it was after each turn that changed it, so that an undo can go back.
    lives: Vec<(usize, Life)>,
    /// As the next turn begins. `None` until a first move or a resume says which level this is.
    in_view: Option<Nouns>,
}

fn in_view(level: &Level, state: &State) -> Nouns {
    let visible = state.entities().filter(|(_, properties)| !properties.has(Property::HIDDEN));
    let kinds: std::collections::BTreeSet<_> = visible.map(|(entity, _)| entity.kind).collect();
    kinds.into_iter().take(MOST_IN_VIEW).map(|kind| level.lexicon.name(kind).to_string()).collect()
}

impl Witness {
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

    /// The remembered turns that bear on a hypothesis, oldest first.
    pub fn trials(&self, hypothesis: &Hypothesis) -> Vec<Trial> {
        let sightings = self.sightings.get(hypothesis.tested_by_touching()).into_iter().flatten();
        sightings.filter_map(|sighting| sighting.trial(hypothesis)).collect()
    }

    pub fn standing(&self, hypothesis: &Hypothesis) -> Standing {
        match self.trials(hypothesis) {
            trials if trials.is_empty() => Standing::Untested,
            trials if trials.iter().all(|trial| trial.supports) => Standing::Supported,
            _ => Standing::Contradicted,
        }
    }

    /// Follows an undo or a reset.
    pub(super) fn go_back(&mut self, game: &Game) {
        let turn = game.inputs().len();
        self.lives_ended += u32::from(turn == 0 && self.run.lives.iter().any(|life| !life.1.touched.is_empty()));
        self.run.lives.retain(|life| life.0 <= turn);
        self.run.in_view = Some(in_view(game.level(), game.state()));
    }

    /// Takes in the turn that `game` has just played.
    pub(super) fn see(&mut self, game: &Game, record: &TurnRecord) {
        let (level, turn, first_life) = (game.level(), game.inputs().len(), Life::default());
        let was_in_view = self.run.in_view.replace(in_view(level, game.state()));
        let was_in_view = was_in_view.unwrap_or_else(|| in_view(level, &State::new(level)));
        let before = self.run.lives.last().map_or(&first_life, |life| &life.1).clone();
        let after = before.after(record);
        let scene = Scene { record, before: &before, after: &after, in_view: &was_in_view };
        for touch in record.touches.iter().filter(|touch| !touch.is_hidden) {
            let mut sighting = Sighting::of(touch, &scene);
            (sighting.history, sighting.life, sighting.turn) = (game.history_hash(), self.lives_ended + 1, turn as u32);
            self.remember(touch.other.to_string(), sighting);
        }
        self.lives_ended += u32::from(record.died);
        let life = if record.died { Life::begun_in(record) } else { after };
        if life != before {
            self.run.lives.push((turn, life));
        }
        if self.run.lives.len() > 2 * limits::HISTORY {
            self.run.lives.drain(..limits::HISTORY - 1);
        }
    }

    fn remember(&mut self, noun: String, sighting: Sighting) {
        let kept = self.sightings.entry(noun).or_default();
        match kept.iter_mut().find(|known| known.history == sighting.history) {
            Some(known) if sighting.exact && !known.exact => *known = sighting,
            Some(_) => {}
            None => kept.push(sighting),
        }
        if kept.len() > TOUCHES_KEPT {
            // A repeat of something that is still remembered makes room first, so that rare sights are not lost.
            let outcomes: Vec<_> = kept.iter().map(Sighting::outcome).collect();
            kept.remove(
                (0..outcomes.len()).find(|&place| outcomes[place + 1..].contains(&outcomes[place])).unwrap_or(0),
            );
        }
    }

    /// Starts again at the level's start, and hands the witness to `replay`, whose deaths have been counted before.
    pub(super) fn retrace(&mut self, level: &Level, deaths: u32, replay: impl FnOnce(&mut Witness)) {
        if can_lose_player_whole(level) {
            self.sightings.values_mut().for_each(|kept| kept.retain(|sighting| sighting.exact || sighting.died));
            self.sightings.retain(|_, kept| !kept.is_empty());
        }
        let mut retraced = Witness { lives_ended: self.lives_ended.saturating_sub(deaths), ..Witness::default() };
        replay(&mut retraced);
        self.absorb(&retraced);
        self.run = retraced.run;
    }

    pub(super) fn absorb(&mut self, other: &Witness) {
        self.lives_ended = self.lives_ended.max(other.lives_ended);
        for (noun, theirs) in &other.sightings {
            theirs.iter().for_each(|sighting| self.remember(noun.clone(), sighting.clone()));
            self.sightings.entry(noun.clone()).or_default().sort_by_key(|sighting| sighting.life);
        }
    }
}

/// Whether a life can end without the player being destroyed. Sightings that are not exact call that living.
fn can_lose_player_whole(level: &Level) -> bool {
    let takes_control =
        |change: &Change| matches!(change, Change::Become(_) | Change::Mark { property: Property::YOU, on: false });
    level.start.iter().any(|entity| entity.kind.is_word())
        || level.program.acts().any(|act| takes_control(&act.change))
        || !level.patterns.is_empty()
}
