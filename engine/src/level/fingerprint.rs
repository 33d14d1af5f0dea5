//! The hash by which replays, saves and best scores recognise a level.
//!
//! Every field is picked by hand, and the encoding is frozen: users hold its values. A key that levels gain later may
//! be added only where it differs from its default, so that the levels without it keep their hash.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::{Map, Value, json};

use super::compiled::Level;
use super::file::{Options, Piece};
use crate::catalog::PropertyDef;
use crate::digest::Digest;
use crate::pattern::without_layout;
use crate::reaction::{Action, Condition, Destination, Params, Reaction, Selector};
use crate::words::Invented;
use crate::{Format, Name, Word};

impl Level {
    /// A hash of all that decides how the level plays. Names, hints, descriptions and looks are no part of it.
    pub fn fingerprint(&self) -> String {
        let file = &self.file;
        let mut parts = vec![
            json!({ "width": file.size.width, "height": file.size.height }),
            file.in_play().map(piece).collect(),
            self.given.iter().map(|rule| rule.spell(&self.lexicon)).collect(),
            options(file.options),
            file.initial.iter().map(|each| table(action(each))).collect(),
            file.hidden.iter().map(reaction).collect(),
            self.invented.iter().map(|(name, definition)| (name, property(definition))).collect(),
        ];
        if file.format != Format::One {
            parts.push(json!({ "format": file.format.number(), "spellable": file.spellable, "paths": file.paths }));
        }
        if !self.patterns.is_empty() {
            parts.push(self.patterns_in_full());
        }
        Digest::default().with(&parts.into()).finish()
    }

    fn patterns_in_full(&self) -> Value {
        let patterns = &self.patterns;
        let text = |rules: &Range<usize>| without_layout(&patterns.rules[rules.start].text);
        let passes = patterns.passes.iter().map(|pass| json!([pass.id, keyword(pass.moment), text(&pass.rules)]));
        let condition = |(word, rules): &(Invented, _)| (self.lexicon.spell(Word::Invented(*word)), text(rules));
        let counters = patterns.counters.iter().map(|(name, counter)| (name, [counter.start, counter.max]));
        json!({
            "passes": Value::from_iter(passes),
            "conditions": BTreeMap::from_iter(patterns.conditions.iter().map(condition)),
            "counters": BTreeMap::from_iter(counters),
            "settings": Value::from_iter(self.settings.iter().map(|((id, name), value)| json!([id, name, value]))),
        })
    }
}

type Entry = (&'static str, Option<Value>);

/// The entries that have a value, in their order.
fn table(entries: impl IntoIterator<Item = Entry>) -> Value {
    entries.into_iter().filter_map(|(key, value)| Some((key, value?))).collect()
}

fn unless_empty(table: Value) -> Option<Value> {
    Some(table).filter(|table| !table.as_object().is_some_and(Map::is_empty))
}

/// The word by which a level file makes this choice.
fn keyword(choice: impl ToString) -> Value {
    choice.to_string().into()
}

fn flag(is_set: bool) -> Option<Value> {
    is_set.then_some(true.into())
}

fn one_or_list(items: impl IntoIterator<Item = Value>) -> Option<Value> {
    let mut items = Vec::from_iter(items);
    if items.len() > 1 { Some(items.into()) } else { items.pop() }
}

fn piece(piece: &Piece) -> Value {
    let (kind, key, name) = match &piece.name {
        Name::Object(noun) => ("object", "noun", noun.to_string()),
        Name::Word(text) => ("word", "text", text.to_uppercase()),
    };
    table([
        ("x", Some(piece.pos.x.into())),
        ("y", Some(piece.pos.y.into())),
        ("kind", Some(kind.into())),
        (key, Some(name.into())),
        ("facing", Some(keyword(piece.facing))),
        ("id", piece.label.as_deref().map(Value::from)),
    ])
}

fn options(Options { blocked, sink, tie, on_death, clock }: Options) -> Value {
    json!({
        "blocked": keyword(blocked),
        "sink": keyword(sink),
        "tie": keyword(tie),
        "on_death": keyword(on_death),
        "clock": clock,
    })
}

/// A property's `push` is left out. The gadgets mod's FALL has `push = false`, and users hold hashes of its levels
/// that are without it. A replay's digest still notices any turn that it changes.
fn property(definition: &PropertyDef) -> Value {
    let without_push = |each: &Reaction| {
        let mut each = each.clone();
        each.action.params.push = None;
        reaction(&each)
    };
    json!({ "implies": definition.implies, "reactions": Value::from_iter(definition.reactions.iter().map(without_push)) })
}

fn reaction(reaction: &Reaction) -> Value {
    let own = [
        ("id", Some(reaction.id.as_str().into())),
        ("trigger", Some(keyword(reaction.trigger))),
        ("condition", unless_empty(condition(&reaction.condition))),
    ];
    table(own.into_iter().chain(action(&reaction.action)))
}

fn condition(condition: &Condition) -> Value {
    let Condition { object, other, count, direction, every, rule, sentence, some, none, after, unless, once } =
        condition;
    let ids = |ids: &[String]| one_or_list(ids.iter().map(keyword));
    table([
        ("object", object.as_ref().map(selector)),
        ("other", other.as_ref().map(selector)),
        ("count", count.map(Value::from)),
        ("direction", direction.map(keyword)),
        ("every", every.map(Value::from)),
        ("rule", rule.as_deref().map(Value::from)),
        ("sentence", sentence.as_deref().map(Value::from)),
        ("some", one_or_list(some.iter().map(selector))),
        ("none", one_or_list(none.iter().map(selector))),
        ("after", ids(after)),
        ("unless", ids(unless)),
        ("once", flag(*once)),
    ])
}

fn action(Action { target, effect, params }: &Action) -> [Entry; 3] {
    let Params { property, noun, to, dx, dy, direction, repeat, push } = params;
    let destination = |to: &Destination| match to {
        Destination::Cell(pos) => json!([pos.x, pos.y]),
        Destination::Next(next) => selector(next),
    };
    let params = table([
        ("property", property.as_deref().map(Value::from)),
        ("noun", noun.as_deref().map(Value::from)),
        ("to", to.as_ref().map(destination)),
        ("dx", dx.map(Value::from)),
        ("dy", dy.map(Value::from)),
        ("direction", direction.map(keyword)),
        ("repeat", flag(*repeat)),
        ("push", push.filter(|pushes| !pushes).map(Value::from)),
    ]);
    [("target", target.as_ref().map(selector)), ("effect", Some(keyword(effect))), ("params", unless_empty(params))]
}

fn selector(picking: &Selector) -> Value {
    let Selector::Filter { is, not, at } = picking else { return picking.name().into() };
    table([
        ("is", is.as_deref().map(selector)),
        ("not", one_or_list(not.iter().map(selector))),
        ("at", at.map(keyword)),
    ])
}
