//! A reaction in plain words, for rules that have no `description`.

use miau_language::{authored, tr};

use super::{Action, Destination, Effect, Heading, Reach, Reaction, Selector, Trigger};
use crate::Dir;

/// A reaction in words, in the parts that a sentence about it has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// Such as "When you touch blue and there is no key".
    pub occasion: String,
    /// Such as "red is deadly".
    pub outcome: String,
    pub once: bool,
}

impl std::fmt::Display for Description {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&tr!("describe-reaction", occasion = self.occasion, outcome = self.outcome, is_once = self.once))
    }
}

/// The words for what a selector picks.
#[derive(Clone, Default)]
struct Phrase {
    text: String,
    /// A verb agrees with it as with "you".
    is_you: bool,
}

impl Phrase {
    fn you() -> Phrase {
        Phrase { text: tr!("describe-thing-you"), is_you: true }
    }

    fn of(text: String) -> Phrase {
        Phrase { text, is_you: false }
    }
}

/// The words for `self` and `other` in one reaction.
struct Roles {
    subject: Phrase,
    other: Phrase,
}

impl Action {
    /// What it does where there is no `self`, as in a level's `initial`.
    pub fn describe(&self) -> String {
        Roles::unnamed().outcome(self)
    }
}

impl Reaction {
    /// Its own description, or one made from its data, in the current language. `siblings` are the rules that it can name.
    pub fn describe(&self, siblings: &[Reaction]) -> String {
        self.description.as_deref().map_or_else(|| self.describe_in_parts(siblings).to_string(), authored)
    }

    /// A description made from its data, even if it has one of its own.
    pub fn describe_in_parts(&self, siblings: &[Reaction]) -> Description {
        let (roles, condition) = (self.roles(), &self.condition);
        let event_of = |id: &String| match siblings.iter().find(|rule| rule.id == *id) {
            Some(rule) => rule.event(siblings),
            None => tr!("describe-event-rule", id),
        };
        let mut clauses = self.event(siblings);
        for some in &condition.some {
            clauses = tr!("describe-and-some", clauses, thing = roles.name(some).text);
        }
        for none in &condition.none {
            clauses = tr!("describe-and-none", clauses, thing = roles.name(none).text);
        }
        for (place, id) in condition.after.iter().enumerate() {
            clauses = tr!("describe-after", clauses, event = event_of(id), is_first = place == 0);
        }
        for id in &condition.unless {
            clauses = tr!("describe-not-after", clauses, event = event_of(id));
        }
        let occasion =
            if self.trigger == Trigger::While { tr!("describe-while", clauses) } else { tr!("describe-when", clauses) };
        let outcome = self.pass.as_ref().map_or_else(|| roles.outcome(&self.action), |pass| pass.text.trim().into());
        Description { occasion, outcome, once: condition.once }
    }

    fn roles(&self) -> Roles {
        let unnamed = Roles::unnamed();
        let other = match (self.trigger, &self.condition.other) {
            (Trigger::PlayerTouch, _) => Phrase::you(),
            (_, Some(other)) => unnamed.name(other),
            _ => Phrase::of(tr!("describe-thing-something")),
        };
        Roles { subject: unnamed.name(self.condition.object.as_ref().unwrap_or(&Selector::Subject)), other }
    }

    fn event(&self, siblings: &[Reaction]) -> String {
        let (Roles { subject: Phrase { text: thing, is_you }, other }, condition) = (self.roles(), &self.condition);
        let count = condition.count.unwrap_or(0);
        let sentence = miau_language::sentence(condition.sentence.as_deref().unwrap_or_default());
        match self.trigger {
            _ if let Some(pass) = &self.pass => pass.moment.event(),
            Trigger::PlayerTouch => tr!("describe-event-player-touch", thing),
            Trigger::ObjectTouch => tr!("describe-event-touch", thing, is_you, other = other.text),
            Trigger::DeathCount => tr!("describe-event-deaths", count),
            Trigger::MoveDirection => {
                tr!("describe-event-move", direction = condition.direction.unwrap_or(Heading::Up).shown())
            }
            Trigger::TimerBelow => tr!("describe-event-clock", count),
            Trigger::Turn => match condition.every {
                Some(count @ 2..) => tr!("describe-event-turns", count),
                _ => tr!("describe-event-turn"),
            },
            Trigger::Destroyed => tr!("describe-event-destroyed", thing, is_you),
            Trigger::RuleFired => {
                let cause = |rule: &&Reaction| siblings.iter().find(|it| Some(&it.id) == rule.condition.rule.as_ref());
                let mut causes = std::iter::successors(cause(&self), cause).take(siblings.len());
                causes
                    .find(|rule| rule.trigger != Trigger::RuleFired)
                    .map_or_else(|| tr!("describe-event-other-rule"), |rule| rule.event(&[]))
            }
            Trigger::SentenceFormed => tr!("describe-event-formed", sentence),
            Trigger::SentenceBroken => tr!("describe-event-broken", sentence),
            Trigger::While if condition.object.is_none() => tr!("describe-event-play"),
            Trigger::While => tr!("describe-event-present", thing, is_you),
        }
    }
}

impl Heading {
    /// In the current language. It displays as files spell it.
    pub fn shown(self) -> String {
        match self {
            Heading::Backwards => tr!("direction-backwards"),
            Heading::Gravity => tr!("direction-gravity"),
            compass => Dir::ALL[compass as usize].shown(),
        }
    }
}

impl Roles {
    fn unnamed() -> Roles {
        Roles { subject: Phrase::of(tr!("describe-thing-it")), other: Phrase::of(tr!("describe-thing-touched")) }
    }

    fn name(&self, selector: &Selector) -> Phrase {
        match selector {
            Selector::Any | Selector::All => Phrase::of(tr!("describe-thing-anything")),
            Selector::Player => Phrase::you(),
            Selector::Subject => self.subject.clone(),
            Selector::Other => self.other.clone(),
            Selector::Word(name) | Selector::Label(name) if name == "you" => Phrase::you(),
            Selector::Word(name) if name == "win" => Phrase::of(tr!("describe-thing-goal")),
            Selector::Word(name) => Phrase::of(miau_language::word(name)),
            Selector::Label(label) => Phrase::of(label.clone()),
            Selector::Filter { is, not, at } => {
                let mut phrase = self.name(is.as_deref().unwrap_or(&Selector::Any));
                for not in not {
                    phrase =
                        Phrase::of(tr!("describe-thing-except", thing = phrase.text, exception = self.name(not).text));
                }
                let (thing, subject) = (&phrase.text, &self.subject.text);
                Phrase::of(match at {
                    None => return phrase,
                    Some(Reach::Here) => tr!("describe-thing-on", thing, subject),
                    Some(Reach::Ahead) => tr!("describe-thing-ahead", thing, subject),
                    Some(Reach::Adjacent) => tr!("describe-thing-adjacent", thing, subject),
                    Some(Reach::Around) => tr!("describe-thing-around", thing, subject),
                })
            }
        }
    }

    fn outcome(&self, action: &Action) -> String {
        let target = action.target.clone().or(action.effect.default_target());
        let Phrase { text: thing, is_you } = target.map(|target| self.name(&target)).unwrap_or_default();
        let params = &action.params;
        let property = miau_language::tile(params.property.as_deref().unwrap_or_default());
        let noun = miau_language::word(params.noun.as_deref().unwrap_or_default());
        let direction = params.direction.map_or_else(|| tr!("direction-onwards"), Heading::shown);
        match action.effect {
            Effect::Grant => tr!("describe-outcome-grant", thing, is_you, property),
            Effect::Revoke => tr!("describe-outcome-revoke", thing, is_you, property),
            Effect::BecomeDangerous => tr!("describe-outcome-deadly", thing, is_you),
            Effect::BecomeSafe => tr!("describe-outcome-safe", thing, is_you),
            Effect::Disappear => tr!("describe-outcome-disappear", thing, is_you),
            Effect::Become => tr!("describe-outcome-become", thing, is_you, noun),
            Effect::Spawn => tr!("describe-outcome-spawn", thing, is_you, noun),
            Effect::TeleportPlayer | Effect::MoveExit => match &params.to {
                Some(Destination::Next(place)) => {
                    tr!("describe-outcome-jump-next", thing, is_you, place = self.name(place).text)
                }
                _ => tr!("describe-outcome-jump", thing, is_you),
            },
            Effect::Nudge if params.direction == Some(Heading::Gravity) => tr!("describe-outcome-fall", thing, is_you),
            Effect::Nudge if params.repeat => tr!("describe-outcome-slide", thing, is_you, direction),
            Effect::Nudge => tr!("describe-outcome-step", thing, is_you, direction),
            Effect::HideExit => tr!("describe-outcome-hidden", thing, is_you),
            Effect::RevealExit => tr!("describe-outcome-appear", thing, is_you),
            Effect::Lock => tr!("describe-outcome-locked", thing, is_you),
            Effect::Unlock => tr!("describe-outcome-unlocked", thing, is_you),
            Effect::ReverseGravity => tr!("describe-outcome-gravity"),
        }
    }
}
