//! Resolves the names in reactions, and reports what is missing or cannot work.

use std::sync::Arc;

use miau_language::tr;

use super::compiled::{Act, Change, Compiled, Landing, Program, Select, When};
use crate::board::Slot;
use crate::catalog::PropertyDef;
use crate::data::{Path, Problem, Report, did_you_mean, quoted};
use crate::lexicon::Interner;
use crate::reaction::{Action, Condition, Destination, Effect, Heading, Reaction, Selector, Trigger};
use crate::sentence::parse_sentence;
use crate::words::fold;
use crate::{Noun, Property, Size, Word, limits};

/// Which of `self` and `other` exist where a selector stands.
#[derive(Clone, Copy, Default)]
struct Scope {
    has_self: bool,
    has_other: bool,
}

/// Reactions that name each other by their plain ids: a level's hidden rules, or those of one property.
#[derive(Clone, Copy)]
struct Group<'g> {
    reactions: &'g [Reaction],
    property: Option<Property>,
}

struct NamedRule {
    /// As records spell it.
    id: Arc<str>,
    is_hidden: bool,
}

pub(crate) struct Compiler<'c, 'v> {
    names: &'c mut Interner<'v>,
    /// For each of the level's pieces, what a `#label` selector finds it by.
    labels: &'c [Option<&'c str>],
    report: &'c Report,
    /// Known while the level's own reactions are compiled.
    size: Option<Size>,
    /// The rules that others name. Until [`Compiler::link`], those hold a place in this list.
    named_rules: Vec<NamedRule>,
    program: Program,
}

impl<'c, 'v> Compiler<'c, 'v> {
    pub fn new(names: &'c mut Interner<'v>, labels: &'c [Option<&'c str>], report: &'c Report) -> Self {
        Compiler { names, labels, report, size: None, named_rules: Vec::new(), program: Program::default() }
    }

    /// The level's whole program. It is only fit to run if no error was reported.
    pub fn level(mut self, size: Size, initial: &[Action], hidden: &[Reaction]) -> Program {
        self.size = Some(size);
        for (index, action) in initial.iter().enumerate().take(limits::REACTIONS) {
            let act = self.act(action, Scope::default(), &Path::of("initial").index(index));
            self.program.initial.extend(act);
        }
        self.group(&Group { reactions: hidden, property: None }, &Path::of("hidden"));
        self.program.hidden = self.program.rules.len();
        self.size = None;
        self.properties();
        self.link();
        if self.program.rules.len().max(initial.len()) > limits::REACTIONS {
            self.report.add(Problem::error(tr!("level-too-many-reactions", count = limits::REACTIONS)));
        }
        let rules = self.program.rules.iter().enumerate();
        self.program.holding =
            rules.filter(|(_, rule)| matches!(rule.when, When::While)).map(|(place, _)| place).collect();
        self.program
    }

    /// Gives each rule that another names its place in the program.
    fn link(&mut self) {
        let rules = &self.program.rules;
        let place_of = |named: &NamedRule| {
            let mut own = rules.iter().enumerate().skip(if named.is_hidden { 0 } else { self.program.hidden });
            own.find(|(_, rule)| rule.id == named.id).map_or(0, |(place, _)| place)
        };
        let places: Vec<usize> = self.named_rules.iter().map(place_of).collect();
        self.program.rules.iter_mut().flat_map(Compiled::named_rules).for_each(|named| *named = places[*named]);
    }

    /// Compiles every property that is in use, by name.
    fn properties(&mut self) {
        let path_of = |names: &Interner, property| Path::of("properties").key(&names.lexicon.property(property).name);
        // A property can bring in others, so a first pass finds them all before their order is fixed.
        let mut next = 0;
        while let Some(&(property, definition)) = self.names.invented.get(next) {
            let path = path_of(self.names, property);
            Compiler::new(self.names, self.labels, &Report::default()).property(property, definition, &path);
            next += 1;
        }
        let mut invented = self.names.invented.clone();
        invented.sort_by_key(|&(property, _)| self.names.lexicon.property(property).name.clone());
        for (property, definition) in invented {
            self.property(property, definition, &path_of(self.names, property));
        }
    }

    pub fn property(&mut self, property: Property, definition: &PropertyDef, path: &Path) {
        for (index, name) in definition.implies.iter().enumerate() {
            let implied = self.names.property(name);
            if let Some(implied) = self.check(implied, &path.key("implies").index(index)) {
                self.names.imply(property, implied);
            }
        }
        let group = Group { reactions: &definition.reactions, property: Some(property) };
        self.group(&group, &path.key("reactions"));
    }

    fn group(&mut self, group: &Group, path: &Path) {
        for (index, reaction) in group.reactions.iter().enumerate() {
            if group.reactions[..index].iter().any(|earlier| earlier.id == reaction.id) {
                self.fail::<()>(tr!("reaction-id-taken", id = quoted(&reaction.id)), &path.index(index).key("id"));
            }
            let compiled = self.reaction(reaction, group, &path.index(index));
            self.program.rules.extend(compiled);
        }
    }

    fn check<T>(&self, result: Result<T, String>, path: &Path) -> Option<T> {
        result.map_err(|message| self.report.add(Problem::error(message).at(path.clone()))).ok()
    }

    fn fail<T>(&self, message: impl Into<String>, path: &Path) -> Option<T> {
        self.check(Err(message.into()), path)
    }

    fn reaction(&mut self, reaction: &Reaction, group: &Group, path: &Path) -> Option<Compiled> {
        let (condition, within) = (&reaction.condition, path.key("condition"));
        if reaction.pass.is_some() {
            return self.hidden_pass(reaction, group, &within);
        }
        let object = match (group.property, &condition.object) {
            (Some(property), _) => Some(Select::Property(property)),
            (None, Some(object)) => self.select(object, Scope::default(), &within.key("object")),
            (None, None) if reaction.trigger.needs_object() => {
                self.fail(tr!("trigger-needs-object", trigger = reaction.trigger), &within)
            }
            (None, None) => None,
        };
        let scope = self.scope_of(reaction, *group);
        let when = self.when(reaction, group, &within);
        let [some, none] = [("some", &condition.some), ("none", &condition.none)]
            .map(|(key, list)| self.selects(list, scope, &within.key(key)));
        let [after, unless] = self.after_and_unless(condition, group, &within);
        let effect = reaction.action.effect;
        if reaction.trigger == Trigger::While && !effect.is_mark() {
            let message = tr!("trigger-while-needs-mark", effect);
            return self.fail(message, &path.key("effect"));
        }
        let act = self.act(&reaction.action, scope, path);
        Some(Compiled {
            id: self.full_id(reaction, group),
            when: when?,
            object,
            some: some?,
            none: none?,
            after: after?,
            unless: unless?,
            once: condition.once,
            act: act?,
        })
    }

    fn hidden_pass(&mut self, reaction: &Reaction, group: &Group, within: &Path) -> Option<Compiled> {
        let [after, unless] = self.after_and_unless(&reaction.condition, group, within);
        Some(Compiled {
            id: self.full_id(reaction, group),
            when: When::Matched,
            object: None,
            some: Vec::new(),
            none: Vec::new(),
            after: after?,
            unless: unless?,
            once: reaction.condition.once,
            act: Act { effect: Effect::default(), target: None, change: Change::Rewrite },
        })
    }

    fn after_and_unless(&mut self, condition: &Condition, group: &Group, within: &Path) -> [Option<Vec<usize>>; 2] {
        [("after", &condition.after), ("unless", &condition.unless)]
            .map(|(key, ids)| ids.iter().map(|id| self.rule(id, group, &within.key(key))).collect())
    }

    fn when(&mut self, reaction: &Reaction, group: &Group, within: &Path) -> Option<When> {
        let (trigger, condition) = (reaction.trigger, &reaction.condition);
        let key = trigger.own_key().unwrap_or_default();
        let path = within.key(key);
        match (trigger, condition) {
            (Trigger::PlayerTouch, _) => Some(When::Touch { other: Select::Property(Property::YOU) }),
            (Trigger::ObjectTouch, Condition { other: None, .. }) => Some(When::Touch { other: Select::Any }),
            (Trigger::ObjectTouch, Condition { other: Some(other), .. }) => {
                Some(When::Touch { other: self.select(other, Scope { has_self: true, has_other: false }, &path)? })
            }
            (Trigger::DeathCount, &Condition { count: Some(count), .. }) => Some(When::Deaths(count)),
            (Trigger::TimerBelow, &Condition { count: Some(count), .. }) => Some(When::ClockBelow(count)),
            (Trigger::MoveDirection, &Condition { direction: Some(heading), .. }) => match heading {
                Heading::Gravity => self.fail(tr!("trigger-bad-direction"), &path),
                _ => Some(When::Moved(heading)),
            },
            (Trigger::Turn, _) => Some(When::Every(condition.every.unwrap_or(1).max(1))),
            (Trigger::Destroyed, _) => Some(When::Destroyed),
            (Trigger::RuleFired, Condition { rule: Some(id), .. }) => self.rule(id, group, &path).map(When::Fired),
            (Trigger::SentenceFormed | Trigger::SentenceBroken, Condition { sentence: Some(sentence), .. }) => {
                let rules = parse_sentence(sentence, self.names);
                Some(When::Sentence { rules: self.check(rules, &path)?, formed: trigger == Trigger::SentenceFormed })
            }
            (Trigger::While, _) => Some(When::While),
            _ => self.fail(tr!("trigger-needs-key", trigger, key), within),
        }
    }

    /// A rule's id as records spell it.
    fn full_id(&self, reaction: &Reaction, group: &Group) -> Arc<str> {
        let owner = |property| format!("{}:", self.names.lexicon.property(property).name);
        format!("{}{}", group.property.map_or(String::new(), owner), reaction.id).into()
    }

    /// The rule that `id` means within `group`: one of the group's own, or else a property's, as `PROPERTY:ID`.
    fn find<'g>(&mut self, id: &str, group: Group<'g>) -> Result<(&'g Reaction, Group<'g>), String>
    where
        'v: 'g,
    {
        let within = |id: &str, group: Group<'g>| {
            let ids = group.reactions.iter().map(|reaction| &reaction.id);
            let found = group.reactions.iter().find(|reaction| reaction.id == id).map(|found| (found, group));
            found.ok_or_else(|| tr!("reaction-unknown-id", id = quoted(id), guess = did_you_mean(id, ids)))
        };
        within(id, group).or_else(|message| {
            let (name, id) = id.split_once(':').ok_or(message)?;
            let property = self.names.property(&fold(name))?;
            let definition = self.names.invented.iter().find(|(invented, _)| *invented == property);
            let reactions = definition.map_or(&[][..], |(_, definition)| &definition.reactions);
            within(id, Group { reactions, property: Some(property) })
                .map_err(|why| tr!("reaction-in-property", name, message = why))
        })
    }

    fn rule(&mut self, id: &str, group: &Group, path: &Path) -> Option<usize> {
        let found = self.find(id, *group);
        let (reaction, group) = self.check(found, path)?;
        self.named_rules.push(NamedRule { id: self.full_id(reaction, &group), is_hidden: group.property.is_none() });
        Some(self.named_rules.len() - 1)
    }

    /// A `rule_fired` rule with no `object` of its own has the `self` and `other` of the rule that it follows.
    fn scope_of<'g>(&mut self, mut reaction: &'g Reaction, mut group: Group<'g>) -> Scope
    where
        'v: 'g,
    {
        for _ in 0..=group.reactions.len() {
            let has_self = group.property.is_some() || reaction.condition.object.is_some();
            let cause =
                reaction.condition.rule.as_ref().filter(|_| reaction.trigger == Trigger::RuleFired && !has_self);
            let Some(followed) = cause.and_then(|id| self.find(id, group).ok()) else {
                let has_other = matches!(reaction.trigger, Trigger::PlayerTouch | Trigger::ObjectTouch);
                return Scope { has_self: has_self || reaction.trigger.needs_object(), has_other };
            };
            (reaction, group) = followed;
        }
        Scope::default()
    }

    fn act(&mut self, action: &Action, scope: Scope, path: &Path) -> Option<Act> {
        let target = match (&action.target, action.effect.default_target()) {
            (Some(target), _) => self.select(target, scope, &path.key("target")),
            (None, Some(usual)) if usual == Selector::Subject && !scope.has_self => {
                self.fail(tr!("effect-needs-target", effect = action.effect), path)
            }
            (None, Some(usual)) => self.select(&usual, scope, path),
            (None, None) => None,
        };
        let change = self.change(action, scope, &path.key("params"));
        Some(Act { effect: action.effect, target, change: change? })
    }

    fn change(&mut self, action: &Action, scope: Scope, path: &Path) -> Option<Change> {
        let (effect, params) = (action.effect, &action.params);
        let lacks = |key: &str| tr!("effect-needs-key", effect, key);
        let mark = |property, on| Some(Change::Mark { property, on });
        match effect {
            Effect::Grant | Effect::Revoke => {
                let property = params
                    .property
                    .as_ref()
                    .ok_or_else(|| lacks("property"))
                    .and_then(|name| self.names.property(name));
                mark(self.check(property, &path.key("property"))?, effect == Effect::Grant)
            }
            Effect::BecomeDangerous | Effect::BecomeSafe => {
                mark(self.names.property("defeat").ok()?, effect == Effect::BecomeDangerous)
            }
            Effect::HideExit | Effect::RevealExit => mark(Property::HIDDEN, effect == Effect::HideExit),
            Effect::Lock | Effect::Unlock => mark(Property::LOCKED, effect == Effect::Lock),
            Effect::Become | Effect::Spawn => {
                let noun = params.noun.as_ref().ok_or_else(|| lacks("noun")).and_then(|name| self.names.noun(name));
                self.check(noun, &path.key("noun")).map(if effect == Effect::Become {
                    Change::Become
                } else {
                    Change::Spawn
                })
            }
            Effect::TeleportPlayer | Effect::MoveExit => match (&params.to, params.dx.or(params.dy)) {
                (Some(to), None) => self.landing(to, scope, &path.key("to")).map(Change::Teleport),
                (None, Some(_)) => {
                    Some(Change::Teleport(Landing::Offset(params.dx.unwrap_or(0), params.dy.unwrap_or(0))))
                }
                _ => self.fail(tr!("effect-needs-destination", effect), path),
            },
            Effect::Nudge => Some(Change::Nudge {
                heading: params.direction,
                repeat: params.repeat,
                pushes: params.push != Some(false),
            }),
            Effect::Disappear => Some(Change::Disappear),
            Effect::ReverseGravity => Some(Change::ReverseGravity),
        }
    }

    fn landing(&mut self, to: &Destination, scope: Scope, path: &Path) -> Option<Landing> {
        match (to, self.size) {
            (Destination::Next(selector), _) => self.select(selector, scope, path).map(Landing::Next),
            (Destination::Cell(pos), Some(size)) if size.shift(*pos, (0, 0)).is_none() => {
                self.fail(tr!("cell-off-board", cell = pos, width = size.width, height = size.height), path)
            }
            (Destination::Cell(pos), _) => Some(Landing::Cell(*pos)),
        }
    }

    fn selects(&mut self, selectors: &[Selector], scope: Scope, path: &Path) -> Option<Vec<Select>> {
        selectors.iter().map(|selector| self.select(selector, scope, path)).collect()
    }

    fn select(&mut self, selector: &Selector, scope: Scope, path: &Path) -> Option<Select> {
        let select = match selector {
            Selector::Filter { at: Some(_), .. } if !scope.has_self => Err(tr!("selector-at-without-self")),
            Selector::Filter { is, not, at } => {
                let is = is.as_ref().map_or(Some(Select::Any), |is| self.select(is, scope, &path.key("is")));
                let not = self.selects(not, scope, &path.key("not"));
                Ok(Select::Filter { is: is?.into(), not: not?, at: *at })
            }
            Selector::Any | Selector::All => Ok(Select::Any),
            Selector::Player => Ok(Select::Property(Property::YOU)),
            Selector::Subject => scope.has_self.then_some(Select::Subject).ok_or_else(|| tr!("selector-no-self")),
            Selector::Other => scope.has_other.then_some(Select::Other).ok_or_else(|| tr!("selector-no-other")),
            Selector::Label(label) => self.labelled(label),
            Selector::Word(name) => self.names.word(name, false).and_then(|word| match word {
                Word::Noun(noun) if noun.has_objects() || noun == Noun::TEXT => Ok(Select::Noun(noun)),
                Word::Property(property) => Ok(Select::Property(property)),
                _ => Err(tr!("selector-bad-word", name = quoted(name))),
            }),
        };
        self.check(select, path)
    }

    fn labelled(&self, label: &str) -> Result<Select, String> {
        let place = self.labels.iter().position(|&each| each == Some(label));
        let guess = || did_you_mean(label, self.labels.iter().flatten());
        place
            .map(|place| Select::Labelled(Slot(place as u32)))
            .ok_or_else(|| tr!("object-unknown-id", id = quoted(label), guess = guess()))
    }
}
