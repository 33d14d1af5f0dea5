//! Reactions as files write them: by name, and not yet checked against a level.

use serde::Serialize;
use serde_json::{Value, json};
use strum::{Display, VariantArray};

use crate::pattern::Pass;
use crate::{Dir, Pos};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Trigger {
    #[default]
    PlayerTouch,
    ObjectTouch,
    DeathCount,
    MoveDirection,
    TimerBelow,
    Turn,
    Destroyed,
    RuleFired,
    SentenceFormed,
    SentenceBroken,
    While,
}

impl Trigger {
    /// The condition's key that only this trigger takes, besides `object`.
    pub fn own_key(self) -> Option<&'static str> {
        match self {
            Trigger::ObjectTouch => Some("other"),
            Trigger::DeathCount | Trigger::TimerBelow => Some("count"),
            Trigger::MoveDirection => Some("direction"),
            Trigger::Turn => Some("every"),
            Trigger::RuleFired => Some("rule"),
            Trigger::SentenceFormed | Trigger::SentenceBroken => Some("sentence"),
            Trigger::PlayerTouch | Trigger::Destroyed | Trigger::While => None,
        }
    }

    /// A hidden rule with this trigger must say its `object`. With any other, it may.
    pub fn needs_object(self) -> bool {
        matches!(self, Trigger::PlayerTouch | Trigger::ObjectTouch | Trigger::Destroyed)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Effect {
    Grant,
    Revoke,
    #[default]
    BecomeDangerous,
    BecomeSafe,
    Disappear,
    Become,
    Spawn,
    TeleportPlayer,
    MoveExit,
    Nudge,
    HideExit,
    RevealExit,
    Lock,
    Unlock,
    ReverseGravity,
}

impl Effect {
    /// The keys of `params` that it takes.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            Effect::Grant | Effect::Revoke => &["property"],
            Effect::Become | Effect::Spawn => &["noun"],
            Effect::TeleportPlayer | Effect::MoveExit => &["to", "dx", "dy"],
            Effect::Nudge => &["direction", "repeat", "push"],
            _ => &[],
        }
    }

    /// It only sets a mark, so a `while` rule can hold it.
    pub fn is_mark(self) -> bool {
        use Effect::*;
        matches!(self, Grant | Revoke | BecomeDangerous | BecomeSafe | HideExit | RevealExit | Lock | Unlock)
    }

    /// What it acts on where no `target` is given.
    pub fn default_target(self) -> Option<Selector> {
        match self {
            Effect::ReverseGravity => None,
            Effect::TeleportPlayer => Some(Selector::Player),
            Effect::MoveExit | Effect::HideExit | Effect::RevealExit => Some(Selector::named("win")),
            _ => Some(Selector::Subject),
        }
    }
}

/// Cells as seen from `self`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reach {
    Here,
    Ahead,
    Adjacent,
    Around,
}

/// A direction in a condition, which may be `backwards`, or in a nudge, which may be `gravity`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
    Backwards,
    Gravity,
}

impl Heading {
    /// The direction, where `forwards` is what `backwards` is the opposite of.
    pub(crate) fn resolve(self, forwards: Option<Dir>, gravity_reversed: bool) -> Option<Dir> {
        match self {
            Heading::Backwards => forwards.map(Dir::opposite),
            Heading::Gravity => Some(if gravity_reversed { Dir::Up } else { Dir::Down }),
            compass => Some(Dir::ALL[compass as usize]),
        }
    }
}

/// Picks entities. [`Selector::named`] is the one place where a selector's text is given its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Selector {
    Any,
    /// Another spelling of `any`.
    All,
    /// Whatever is YOU.
    Player,
    /// The entity that matched the condition's `object`.
    #[serde(rename = "self")]
    Subject,
    /// What that touched.
    Other,
    /// The piece with this `id`.
    #[serde(untagged, serialize_with = "with_hash_sign")]
    Label(String),
    /// A noun or a property, by its folded name.
    #[serde(untagged)]
    Word(String),
    #[serde(untagged)]
    Filter {
        #[serde(skip_serializing_if = "Option::is_none")]
        is: Option<Box<Selector>>,
        #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_list")]
        not: Vec<Selector>,
        #[serde(skip_serializing_if = "Option::is_none")]
        at: Option<Reach>,
    },
}

impl Selector {
    const KEYWORDS: [(&str, Selector); 5] = [
        ("any", Selector::Any),
        ("all", Selector::All),
        ("player", Selector::Player),
        ("self", Selector::Subject),
        ("other", Selector::Other),
    ];

    pub fn named(text: &str) -> Selector {
        if let Some(label) = text.trim().strip_prefix('#') {
            return Selector::Label(label.into());
        }
        let name = crate::words::fold(text.trim());
        let keyword = Selector::KEYWORDS.into_iter().find(|(keyword, _)| *keyword == name);
        keyword.map_or(Selector::Word(name), |(_, selector)| selector)
    }

    /// The text that [`Selector::named`] reads it from. A filter has none.
    pub fn name(&self) -> Option<String> {
        match self {
            Selector::Label(label) => Some(format!("#{label}")),
            Selector::Word(name) => Some(name.clone()),
            _ => Selector::KEYWORDS.into_iter().find(|(_, selector)| selector == self).map(|(name, _)| name.into()),
        }
    }
}

/// Where a teleport leads.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(untagged)]
pub enum Destination {
    #[serde(serialize_with = "as_pair")]
    Cell(Pos),
    /// The next match after `self` in reading order, wrapping.
    Next(Selector),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Condition {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub object: Option<Selector>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub other: Option<Selector>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Heading>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub every: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sentence: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_list")]
    pub some: Vec<Selector>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_list")]
    pub none: Vec<Selector>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_list")]
    pub after: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "one_or_list")]
    pub unless: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub once: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Params {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub property: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub noun: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Destination>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dx: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dy: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub direction: Option<Heading>,
    #[serde(skip_serializing_if = "is_default")]
    pub repeat: bool,
    /// `false` for a nudge that is blocked by what is PUSH. Left out, it pushes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub push: Option<bool>,
}

/// What a reaction does, and an entry of a level's `initial`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Action {
    /// `None` means [`Effect::default_target`].
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target: Option<Selector>,
    pub effect: Effect,
    #[serde(skip_serializing_if = "is_default")]
    pub params: Params,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Reaction {
    pub id: String,
    pub trigger: Trigger,
    #[serde(skip_serializing_if = "is_default")]
    pub condition: Condition,
    #[serde(flatten)]
    pub action: Action,
    /// A hidden rule may be a pass of patterns. Its trigger and its action then mean nothing.
    #[serde(skip)]
    pub pass: Option<Pass>,
    /// `None` means that [`Reaction::describe`] makes one from the data.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
}

impl Reaction {
    /// The id of a rule that states none, by its place in its list.
    pub(crate) fn default_id(index: usize) -> String {
        format!("rule-{}", index + 1)
    }

    /// The data that it can be read from. A rule that is a pass has that in place of its trigger and its action.
    pub(crate) fn to_data(&self) -> Value {
        match &self.pass {
            Some(pass) => json!({ "id": self.id, pass.moment.key(): pass.text, "condition": self.condition }),
            None => json!(self),
        }
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn one_or_list<T: Serialize, S: serde::Serializer>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    if let [only] = items { only.serialize(serializer) } else { items.serialize(serializer) }
}

fn with_hash_sign<S: serde::Serializer>(label: &str, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&format_args!("#{label}"))
}

fn as_pair<S: serde::Serializer>(pos: &Pos, serializer: S) -> Result<S::Ok, S::Error> {
    [pos.x, pos.y].serialize(serializer)
}
