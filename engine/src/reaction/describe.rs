//! A reaction in plain words, for rules that have no `description`.

use super::{Action, Destination, Effect, Heading, Reach, Reaction, Selector, Trigger};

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
        write!(f, "{}, {}{}.", self.occasion, self.outcome, if self.once { ", once a life" } else { "" })
    }
}

/// The words for `self` and `other` in one reaction.
struct Roles {
    subject: String,
    other: String,
}

impl Action {
    /// What it does where there is no `self`, as in a level's `initial`.
    pub fn describe(&self) -> String {
        Roles::unnamed().outcome(self)
    }
}

impl Reaction {
    /// Its own description, or one made from its data. `siblings` are the rules that it can name.
    pub fn describe(&self, siblings: &[Reaction]) -> String {
        self.description.clone().unwrap_or_else(|| self.describe_in_parts(siblings).to_string())
    }

    /// A description made from its data, even if it has one of its own.
    pub fn describe_in_parts(&self, siblings: &[Reaction]) -> Description {
        let (roles, condition) = (self.roles(), &self.condition);
        let event_of = |id: &String| {
            siblings.iter().find(|rule| rule.id == *id).map_or(format!("{id} fires"), |rule| rule.event(siblings))
        };
        let mut clauses =
            vec![format!("{} {}", if self.trigger == Trigger::While { "While" } else { "When" }, self.event(siblings))];
        let outcome = self.pass.as_ref().map_or_else(|| roles.outcome(&self.action), |pass| pass.text.trim().into());
        clauses.extend(condition.some.iter().map(|some| format!("and there is {}", roles.name(some))));
        clauses.extend(condition.none.iter().map(|none| format!("and there is no {}", roles.name(none))));
        let after: Vec<String> = condition.after.iter().map(|id| format!("after {}", event_of(id))).collect();
        clauses.extend((!after.is_empty()).then(|| after.join(" and ")));
        clauses.extend(condition.unless.iter().map(|id| format!("and not after {}", event_of(id))));
        Description { occasion: clauses.join(" "), outcome, once: condition.once }
    }

    fn roles(&self) -> Roles {
        let unnamed = Roles::unnamed();
        let other = match (self.trigger, &self.condition.other) {
            (Trigger::PlayerTouch, _) => "you".into(),
            (_, Some(other)) => unnamed.name(other),
            _ => "something".into(),
        };
        Roles { subject: self.condition.object.as_ref().map_or("it".into(), |object| unnamed.name(object)), other }
    }

    fn event(&self, siblings: &[Reaction]) -> String {
        let (Roles { subject, other }, condition) = (self.roles(), &self.condition);
        let count = condition.count.unwrap_or(0);
        let sentence = condition.sentence.as_deref().unwrap_or_default().to_uppercase();
        match self.trigger {
            _ if let Some(pass) = &self.pass => pass.moment.event().into(),
            Trigger::PlayerTouch => format!("you touch {subject}"),
            Trigger::ObjectTouch => format!("{} {other}", agreeing(&subject, "touch", "touches")),
            Trigger::DeathCount if count == 1 => "you have died".into(),
            Trigger::DeathCount => format!("you have died {count} times"),
            Trigger::MoveDirection => format!("you move {}", condition.direction.unwrap_or(Heading::Up)),
            Trigger::TimerBelow => format!("the clock drops under {count}"),
            Trigger::Turn => condition
                .every
                .filter(|&every| every > 1)
                .map_or("a turn passes".into(), |every| format!("another {every} turns pass")),
            Trigger::Destroyed => format!("{} destroyed", agreeing(&subject, "are", "is")),
            Trigger::RuleFired => {
                let cause = |rule: &&Reaction| siblings.iter().find(|it| Some(&it.id) == rule.condition.rule.as_ref());
                let mut causes = std::iter::successors(cause(&self), cause).take(siblings.len());
                causes
                    .find(|rule| rule.trigger != Trigger::RuleFired)
                    .map_or("another rule fires".into(), |rule| rule.event(&[]))
            }
            Trigger::SentenceFormed => format!("{sentence} is formed"),
            Trigger::SentenceBroken => format!("{sentence} is broken"),
            Trigger::While if condition.object.is_none() => "you play".into(),
            Trigger::While => format!("{} on the board", agreeing(&subject, "are", "is")),
        }
    }
}

fn agreeing(subject: &str, after_you: &str, otherwise: &str) -> String {
    format!("{subject} {}", if subject == "you" { after_you } else { otherwise })
}

impl Roles {
    fn unnamed() -> Roles {
        Roles { subject: "it".into(), other: "what it touched".into() }
    }

    fn name(&self, selector: &Selector) -> String {
        match selector {
            Selector::Any | Selector::All => "anything".into(),
            Selector::Player => "you".into(),
            Selector::Subject => self.subject.clone(),
            Selector::Other => self.other.clone(),
            Selector::Word(name) if name == "win" => "the goal".into(),
            Selector::Word(name) | Selector::Label(name) => name.clone(),
            Selector::Filter { is, not, at } => {
                let except: String = not.iter().map(|not| format!(" but {}", self.name(not))).collect();
                let place = at.map_or(String::new(), |reach| {
                    let relation = match reach {
                        Reach::Here => "on",
                        Reach::Ahead => "ahead of",
                        Reach::Adjacent => "next to",
                        Reach::Around => "around",
                    };
                    format!(" {relation} {}", self.subject)
                });
                format!("{}{except}{place}", is.as_ref().map_or("anything".into(), |is| self.name(is)))
            }
        }
    }

    fn outcome(&self, action: &Action) -> String {
        let target =
            action.target.clone().or(action.effect.default_target()).map_or(String::new(), |target| self.name(&target));
        let params = &action.params;
        let verb = |plain: &str| agreeing(&target, plain, &format!("{plain}s"));
        let is = agreeing(&target, "are", "is");
        let (property, noun) =
            (params.property.as_deref().unwrap_or_default().to_uppercase(), params.noun.as_deref().unwrap_or_default());
        match action.effect {
            Effect::Grant => format!("{is} {property}"),
            Effect::Revoke => format!("{is} no longer {property}"),
            Effect::BecomeDangerous => format!("{is} deadly"),
            Effect::BecomeSafe => format!("{is} safe"),
            Effect::Disappear => verb("disappear"),
            Effect::Become => format!("{} into {noun}", verb("turn")),
            Effect::Spawn => format!("{noun} appears where {is}"),
            Effect::TeleportPlayer | Effect::MoveExit => match &params.to {
                Some(Destination::Next(place)) => format!("{} to the next {}", verb("jump"), self.name(place)),
                _ => format!("{} to another place", verb("jump")),
            },
            Effect::Nudge => match (params.direction, params.repeat) {
                (Some(Heading::Gravity), _) => verb("fall"),
                (heading, repeat) => {
                    let way = heading.map_or("onwards".into(), |heading| heading.to_string());
                    format!("{} {way}", verb(if repeat { "slide" } else { "step" }))
                }
            },
            Effect::HideExit => format!("{is} hidden"),
            Effect::RevealExit => verb("appear"),
            Effect::Lock => format!("{is} locked"),
            Effect::Unlock => format!("{is} unlocked"),
            Effect::ReverseGravity => "up and down swap".into(),
        }
    }
}
