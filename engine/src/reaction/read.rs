//! Plain data to reactions. Only shapes are checked here; names and missing parts are the compiler's concern.

use miau_language::{text, tr};
use strum::VariantArray;

use super::{Action, Condition, Destination, Effect, Params, Reaction, Selector, Trigger};
use crate::data::{Field, Severity, Table};
use crate::pattern::{Moment, Pass};
use crate::words::fold;
use crate::{Pos, limits};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Level,
    Property,
}

pub fn read_reactions(list: &Field, owner: Owner) -> Vec<Reaction> {
    let items = list.items();
    if items.len() > limits::REACTIONS {
        list.error(tr!("reactions-too-many", count = items.len(), most = limits::REACTIONS));
        return Vec::new();
    }
    items.iter().enumerate().filter_map(|(index, item)| item.kept(read_reaction(item, index, owner))).collect()
}

pub(crate) fn read_initial(field: &Field) -> Option<Action> {
    let mut table = field.table()?;
    let action = read_action(&mut table);
    table.finish(Severity::Error);
    action
}

fn read_reaction(field: &Field, index: usize, owner: Owner) -> Option<Reaction> {
    let mut table = field.table()?;
    let id = table.text("id").unwrap_or_else(|| Reaction::default_id(index));
    if owner == Owner::Level
        && let Some(&moment) = Moment::VARIANTS.iter().find(|moment| field.value.get(moment.key()).is_some())
    {
        return read_hidden_pass(table, id, moment);
    }
    let trigger = table.require("trigger").and_then(|trigger| trigger.choice());
    let condition = match table.get("condition") {
        Some(condition) => read_condition(&condition, trigger, owner),
        None => Some(Condition::default()),
    };
    let (action, description) = (read_action(&mut table), table.text("description"));
    table.finish(Severity::Error);
    Some(Reaction { id, trigger: trigger?, condition: condition?, action: action?, pass: None, description })
}

fn read_hidden_pass(mut table: Table, id: String, moment: Moment) -> Option<Reaction> {
    let (text, description) = (table.text(moment.key()), table.text("description"));
    let condition = table.get("condition").and_then(|condition| {
        let mut table = condition.table()?;
        let [after, unless] = ["after", "unless"].map(|key| table.each(key, Field::text));
        let condition = Condition { after, unless, once: table.flag("once"), ..Condition::default() };
        table.finish(Severity::Error);
        Some(condition)
    });
    table.finish(Severity::Error);
    let pass = Some(Pass { moment, text: text? });
    Some(Reaction { id, condition: condition.unwrap_or_default(), pass, description, ..Reaction::default() })
}

fn read_condition(field: &Field, trigger: Option<Trigger>, owner: Owner) -> Option<Condition> {
    let mut table = field.table()?;
    let mut own = |key: &'static str| {
        let value = table.get(key)?;
        match trigger {
            Some(trigger) if trigger.own_key() != Some(key) => {
                value.check(Err(tr!("trigger-takes-no-key", trigger, key)))
            }
            _ => Some(value),
        }
    };
    let condition = Condition {
        other: own("other").as_ref().and_then(read_selector),
        count: own("count").and_then(|count| count.integer(0..=1_000_000)),
        direction: own("direction").and_then(|direction| direction.choice()),
        every: own("every").and_then(|every| every.integer(1..=1_000_000)),
        rule: own("rule").and_then(|rule| rule.text()),
        sentence: own("sentence").and_then(|sentence| sentence.text()),
        object: table.either("object", "objectKind").and_then(|object| match owner {
            Owner::Level => read_selector(&object),
            Owner::Property => object.check(Err(tr!("reaction-object-in-property"))),
        }),
        some: table.each("some", read_selector),
        none: table.each("none", read_selector),
        after: table.each("after", Field::text),
        unless: table.each("unless", Field::text),
        once: table.flag("once"),
    };
    table.finish(Severity::Error);
    Some(condition)
}

fn read_action(table: &mut Table) -> Option<Action> {
    let target = table.get("target").as_ref().and_then(read_selector);
    let effect = table.require("effect").and_then(|effect| effect.choice());
    let params = table.get("params").map_or(Some(Params::default()), |params| read_params(&params, effect));
    Some(Action { target, effect: effect?, params: params? })
}

fn read_params(field: &Field, effect: Option<Effect>) -> Option<Params> {
    let mut table = field.table()?;
    let mut own = |key: &'static str| {
        let value = table.get(key)?;
        match effect {
            Some(effect) if !effect.keys().contains(&key) => value.check(Err(tr!("effect-takes-no-key", effect, key))),
            _ => Some(value),
        }
    };
    let name = |field: Field| field.text().map(|text| fold(text.trim()));
    let offset = |field: Field| field.integer(-1000..=1000);
    let params = Params {
        property: own("property").and_then(name),
        noun: own("noun").and_then(name),
        to: own("to").and_then(|to| read_destination(&to)),
        dx: own("dx").and_then(offset),
        dy: own("dy").and_then(offset),
        direction: own("direction").and_then(|direction| direction.choice()),
        repeat: own("repeat").and_then(|repeat| repeat.flag()).unwrap_or(false),
        push: own("push").and_then(|push| push.flag()),
    };
    table.finish(Severity::Error);
    Some(params)
}

fn read_destination(field: &Field) -> Option<Destination> {
    if !field.value.is_array() {
        return read_selector(field).map(Destination::Next);
    }
    let [x, y] = &field.items()[..] else { return field.expected(text!("wanted-destination")) };
    let [x, y] = [x, y].map(|axis| axis.integer(0..=limits::BOARD_SIDE as i64 - 1));
    Some(Destination::Cell(Pos::new(x?, y?)))
}

fn read_selector(field: &Field) -> Option<Selector> {
    if let Some(name) = field.value.as_str() {
        return Some(Selector::named(name));
    }
    if !field.value.is_object() {
        return field.expected(text!("wanted-selector"));
    }
    let mut table = field.table()?;
    let is = table.get("is").as_ref().and_then(read_selector).map(Box::new);
    // `not` is a keyword in Lua, where it has to be written ["not"].
    let not = table.either("not", "except").map_or(Vec::new(), |not| not.each(read_selector));
    let at = table.choice("at");
    table.finish(Severity::Error);
    Some(Selector::Filter { is, not, at })
}
