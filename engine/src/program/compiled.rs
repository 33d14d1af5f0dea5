//! A level's reactions with every name resolved.

use std::sync::Arc;

use crate::board::Slot;
use crate::reaction::{Effect, Heading, Reach};
use crate::sentence::Rule;
use crate::words::set_bits;
use crate::{Noun, Pos, Property, limits};

/// A set of reactions, by their place in the program.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct ReactionSet([u64; limits::REACTIONS / 64]);

impl ReactionSet {
    #[inline]
    pub fn has(&self, rule: usize) -> bool {
        self.0[rule / 64] >> (rule % 64) & 1 != 0
    }

    #[inline]
    pub fn add(&mut self, rule: usize) {
        self.0[rule / 64] |= 1 << (rule % 64);
    }

    #[inline]
    pub fn meets(&self, other: &ReactionSet) -> bool {
        self.0.iter().zip(&other.0).any(|(one, other)| one & other != 0)
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        self.0.into_iter().enumerate().flat_map(|(block, bits)| set_bits(bits).map(move |bit| block * 64 + bit))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Select {
    Any,
    Noun(Noun),
    Property(Property),
    Labelled(Slot),
    Subject,
    Other,
    Filter { is: Box<Select>, not: Vec<Select>, at: Option<Reach> },
}

impl Select {
    /// Whether it, or a part of it, passes `test`.
    pub fn involves(&self, test: &impl Fn(&Select) -> bool) -> bool {
        test(self)
            || matches!(self, Select::Filter { is, not, .. } if is.involves(test) || not.iter().any(|part| part.involves(test)))
    }
}

#[derive(Clone, Debug)]
pub(crate) enum When {
    Touch {
        other: Select,
    },
    Deaths(u32),
    Moved(Heading),
    ClockBelow(u32),
    Every(u32),
    Destroyed,
    Fired(usize),
    Sentence {
        rules: Vec<Rule>,
        formed: bool,
    },
    While,
    /// It is a pass of patterns, and stands here so that other rules can name it.
    Matched,
}

#[derive(Clone, Debug)]
pub(crate) enum Landing {
    Cell(Pos),
    Next(Select),
    Offset(i32, i32),
}

#[derive(Clone, Debug)]
pub(crate) enum Change {
    Mark { property: Property, on: bool },
    Disappear,
    Become(Noun),
    Spawn(Noun),
    Teleport(Landing),
    Nudge { heading: Option<Heading>, repeat: bool, pushes: bool },
    ReverseGravity,
    Rewrite,
}

#[derive(Clone, Debug)]
pub(crate) struct Act {
    pub effect: Effect,
    pub target: Option<Select>,
    pub change: Change,
}

#[derive(Clone, Debug)]
pub(crate) struct Compiled {
    pub id: Arc<str>,
    pub when: When,
    /// What `self` ranges over. With none, the rule fires once and has no `self`.
    pub object: Option<Select>,
    pub some: Vec<Select>,
    pub none: Vec<Select>,
    pub after: Vec<usize>,
    pub unless: Vec<usize>,
    pub once: bool,
    pub act: Act,
}

impl Compiled {
    /// Whether `after` and `unless` let it fire, given the rules that have fired in this life.
    pub fn is_enabled(&self, fired: &ReactionSet) -> bool {
        self.after.iter().all(|&rule| fired.has(rule)) && !self.unless.iter().any(|&rule| fired.has(rule))
    }

    pub fn fires_once_a_life(&self) -> bool {
        self.once || matches!(self.when, When::ClockBelow(_))
    }

    /// The places of the rules that it names.
    pub(super) fn named_rules(&mut self) -> impl Iterator<Item = &mut usize> {
        let followed = if let When::Fired(cause) = &mut self.when { Some(cause) } else { None };
        followed.into_iter().chain(&mut self.after).chain(&mut self.unless)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Program {
    /// The level's hidden rules in file order, then the reactions of properties by name.
    pub rules: Vec<Compiled>,
    pub hidden: usize,
    pub initial: Vec<Act>,
    /// The places of the `while` rules.
    pub holding: Vec<usize>,
}

impl Program {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rules.is_empty() && self.initial.is_empty()
    }

    #[inline]
    pub fn has_holds(&self) -> bool {
        !self.holding.is_empty()
    }

    /// The same without the level's hidden rules. No property can name one of those.
    pub fn without_hidden(&self) -> Program {
        let moved = |place: &usize| place - self.hidden;
        let mut rules = self.rules[self.hidden..].to_vec();
        rules.iter_mut().flat_map(Compiled::named_rules).for_each(|place| *place = moved(place));
        Program {
            rules,
            hidden: 0,
            initial: self.initial.clone(),
            holding: self.holding.iter().filter(|&&place| place >= self.hidden).map(moved).collect(),
        }
    }

    pub fn acts(&self) -> impl Iterator<Item = &Act> {
        self.rules.iter().map(|rule| &rule.act).chain(&self.initial)
    }

    /// Whether any reaction looks at the way something faces.
    pub fn reads_facing(&self) -> bool {
        let looks_ahead =
            |select: &Select| select.involves(&|part| matches!(part, Select::Filter { at: Some(Reach::Ahead), .. }));
        let act_does = |act: &Act| {
            act.target.iter().any(looks_ahead)
                || matches!(act.change, Change::Nudge { heading: None | Some(Heading::Backwards), .. })
                || matches!(&act.change, Change::Teleport(Landing::Next(select)) if looks_ahead(select))
        };
        let rule_does = |rule: &Compiled| {
            rule.some.iter().chain(&rule.none).any(looks_ahead)
                || matches!(&rule.when, When::Touch { other } if looks_ahead(other))
        };
        self.acts().any(act_does) || self.rules.iter().any(rule_does)
    }
}
