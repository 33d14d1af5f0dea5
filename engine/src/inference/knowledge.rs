//! Observations and discoveries.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_language::{authored, tr};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::witness::Witness;
use crate::data::Report;
use crate::reaction::{Owner, Reaction, read_reactions};
use crate::record::{Tell, TurnKind};
use crate::words::shown;
use crate::{Game, Input, Level, TurnRecord};

/// Different move histories that are remembered for a rule. Two make a discovery; the rest are only counted.
const MOST_EVIDENCE: usize = 99;
/// Names of affected things that an observation lists.
const MOST_AFFECTED: usize = 3;

/// All that the player knows about one level, or about the levels that share a notebook. It outlasts death, undo and reset, and is saved.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Knowledge {
    /// By the id of the hidden rule.
    rules: BTreeMap<String, Evidence>,
    pub witness: Witness,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct Evidence {
    /// The move history of each piece, hashed.
    histories: Vec<u32>,
    /// What the first piece showed.
    cause: Option<String>,
    affected: Vec<String>,
    /// How many rules had been observed before this one. File order would say something about unseen rules.
    rank: usize,
    /// A shared notebook keeps a discovery's words as its author wrote them, for the levels that do not have its rule.
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    /// Where the author wrote none, it keeps the rules that a description is made from.
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<Value>,
}

/// One hidden rule as far as the player has seen it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Observation {
    pub rule: String,
    pub evidence: usize,
    /// It is a discovery.
    pub confirmed: bool,
    /// What the player may be told: the description once confirmed, and before that only cause and affected things.
    pub text: String,
}

/// What one turn added, each with its [`Observation::text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    Observed(String),
    Discovered(String),
}

impl Knowledge {
    /// Takes in the record of the command that `game` has just carried out.
    pub fn learn(&mut self, game: &Game, record: &TurnRecord) -> Vec<News> {
        let level = game.level();
        if level.file.hidden.is_empty() || !record.accepted {
            return Vec::new();
        }
        if record.kind != TurnKind::Step {
            self.witness.go_back(game);
            return Vec::new();
        }
        let history = game.history_hash();
        self.witness.see(game, record);
        let mut news = Vec::new();
        for (place, tell) in record.reactions.iter().filter_map(|firing| firing.hidden_rule.zip(firing.tell.as_ref())) {
            let rank = self.rules.len();
            let evidence =
                self.rules.entry(level.file.hidden[place].id.clone()).or_insert_with(|| Evidence::first(tell, rank));
            if !evidence.histories.contains(&history) && evidence.histories.len() < MOST_EVIDENCE {
                evidence.histories.push(history);
                match evidence.histories.len() {
                    1 => news.push(News::Observed(evidence.text(level, place))),
                    2 => news.push(News::Discovered(evidence.text(level, place))),
                    _ => {}
                }
                if level.file.notebook.is_some() && evidence.is_discovery() {
                    evidence.keep(&level.file.hidden[place], &level.file.hidden);
                }
            }
        }
        news
    }

    /// Takes up a run again, and returns its game. `each` is shown every turn of it.
    ///
    /// What was touched in the present life is not saved, so this must be called before [`Knowledge::learn`] goes on
    /// with saved knowledge. It also drops the evidence that an older release may have saved wrongly.
    pub fn resume(&mut self, level: &Arc<Level>, inputs: &[Input], mut each: impl FnMut(&Game, &TurnRecord)) -> Game {
        let (mut game, mut end) = (Game::new(level.clone()), crate::State::new(level));
        inputs.iter().for_each(|&input| _ = end.step(level, input));
        self.witness.retrace(level, end.deaths(), |witness| {
            for &input in inputs {
                let record = game.apply(input.into());
                if record.accepted && !level.file.hidden.is_empty() {
                    witness.see(&game, &record);
                }
                each(&game, &record);
            }
        });
        game
    }

    /// The rules that have given evidence, in the order in which they first did.
    pub fn observations(&self, level: &Level) -> Vec<Observation> {
        let rules = level.file.hidden.iter().enumerate();
        let mut seen: Vec<_> =
            rules.filter_map(|(place, rule)| Some((self.rules.get(&rule.id)?, place, rule))).collect();
        seen.sort_by_key(|(evidence, ..)| evidence.rank);
        let observation = |(evidence, place, rule): (&Evidence, usize, &Reaction)| Observation {
            rule: rule.id.clone(),
            evidence: evidence.histories.len(),
            confirmed: evidence.is_discovery(),
            text: evidence.text(level, place),
        };
        seen.into_iter().map(observation).collect()
    }

    /// What the player has discovered in the other levels of this one's notebook, of rules that it does not have.
    pub fn discoveries_elsewhere(&self, level: &Level) -> Vec<String> {
        let others = self.rules.iter().filter(|(id, _)| level.file.hidden.iter().all(|rule| rule.id != **id));
        let mut told = Vec::from_iter(others.filter_map(|(_, it)| Some((it.rank, it.kept_text()?))));
        told.sort();
        told.into_iter().map(|(_, description)| description).collect()
    }

    pub fn has_discovered(&self, rule: &str) -> bool {
        self.rules.get(rule).is_some_and(Evidence::is_discovery)
    }

    /// The places of the hidden rules that a hint must not give away.
    pub fn undiscovered<'a>(&'a self, level: &'a Level) -> impl Iterator<Item = usize> + 'a {
        (0..level.file.hidden.len()).filter(|&place| !self.has_discovered(&level.file.hidden[place].id))
    }

    /// Adds the evidence that another copy of the game has gathered on the same level. The hypotheses stay as they are.
    pub fn absorb(&mut self, other: &Knowledge) {
        self.witness.absorb(&other.witness);
        for (id, theirs) in &other.rules {
            let ours = self.rules.entry(id.clone()).or_insert_with(|| theirs.clone());
            let new: Vec<u32> =
                theirs.histories.iter().filter(|history| !ours.histories.contains(history)).copied().collect();
            ours.histories.extend(new.into_iter().take(MOST_EVIDENCE.saturating_sub(ours.histories.len())));
            if ours.description.is_none() && ours.data.is_none() {
                (ours.description, ours.data) = (theirs.description.clone(), theirs.data.clone());
            }
        }
    }
}

impl Evidence {
    fn first(tell: &Tell, rank: usize) -> Evidence {
        let mut affected: Vec<String> = Vec::new();
        for name in tell.affected.iter().map(|sight| sight.name.to_string()) {
            if !affected.contains(&name) && affected.len() < MOST_AFFECTED {
                affected.push(name);
            }
        }
        Evidence {
            histories: Vec::new(),
            cause: tell.cause.as_ref().map(|sight| sight.name.to_string()),
            affected,
            rank,
            description: None,
            data: None,
        }
    }

    fn is_discovery(&self) -> bool {
        self.histories.len() >= 2
    }

    fn text(&self, level: &Level, place: usize) -> String {
        if self.is_discovery() {
            return level.file.hidden[place].describe(&level.file.hidden);
        }
        let names = self.affected.iter().map(|name| shown(name));
        let affected = names.reduce(|first, second| tr!("observation-and", first, second));
        let cause = self.cause.as_deref().filter(|&cause| self.affected != [cause]).map(shown);
        match (cause, affected) {
            (Some(cause), None) => tr!("observation-at", cause),
            (Some(cause), Some(affected)) => tr!("observation-passed", cause, affected),
            (None, None) => tr!("observation-somewhere"),
            (None, Some(affected)) => tr!("observation-to", affected),
        }
    }

    /// Notes down what describes a rule, in a form that is the same in every language.
    fn keep(&mut self, rule: &Reaction, siblings: &[Reaction]) {
        self.description.clone_from(&rule.description);
        self.data = rule.description.is_none().then(|| with_named_rules(rule, siblings));
    }

    /// What was kept, in the current language.
    fn kept_text(&self) -> Option<String> {
        let Some(data) = &self.data else { return self.description.as_deref().map(authored) };
        let rules = read_reactions(&Report::default().root(data), Owner::Level);
        Some(rules.first()?.describe(&rules))
    }
}

/// A rule, and then all that it names and that those name, as a level's `hidden` would have them.
fn with_named_rules(rule: &Reaction, siblings: &[Reaction]) -> Value {
    let (mut rules, mut next) = (vec![rule], 0);
    while let Some(Reaction { condition, .. }) = rules.get(next).copied() {
        for id in condition.after.iter().chain(&condition.unless).chain(&condition.rule) {
            if rules.iter().all(|rule| rule.id != *id) {
                rules.extend(siblings.iter().find(|rule| rule.id == *id));
            }
        }
        next += 1;
    }
    rules.into_iter().map(Reaction::to_data).collect()
}
