//! What a turn did.

use std::collections::{BTreeMap, BTreeSet};

use miau_engine::inference::News;
use miau_engine::record::{DestroyCause, MoveCause, Tell, TurnKind};
use miau_engine::{Game, Name, Outcome, Property, TurnRecord};

use super::{cell, some_of, standing, whereabouts};

const NO_YOU: &str = "Nothing is YOU. You can undo, restart or wait.";

/// What the command that `game` has just carried out did.
pub fn turn(game: &Game, record: &TurnRecord, news: &[News]) -> String {
    let mut told = match (record.kind, record.accepted) {
        (TurnKind::Step, true) => events(game, record),
        (TurnKind::Step, false) => vec![refusal(game, record)],
        (TurnKind::Undo, true) => vec![format!("Undone. {}", whereabouts(game)).trim().into()],
        (TurnKind::Undo, false) => vec!["There is nothing to undo.".into()],
        (TurnKind::Reset, _) => vec![format!("The level begins again. {}", whereabouts(game)).trim().into()],
    };
    told.extend(some_of(record.rules_removed.iter().map(|change| format!("Rule broken: {}.", change.rule.text))));
    told.extend(some_of(record.rules_added.iter().map(|change| format!("New rule: {}.", change.rule.text))));
    told.extend(news.iter().map(|news| match news {
        News::Observed(text) => text.clone(),
        News::Discovered(text) => format!("Discovery: {text}"),
    }));
    told.extend(record.died.then(|| format!("You died, and begin again. {}", whereabouts(game))));
    told.extend((record.control_lost && record.accepted).then(|| NO_YOU.into()));
    told.extend((record.won && record.accepted).then(|| standing(game)));
    told.join(" ")
}

/// The visible entities that a record can name: those on the board, and those that it destroyed.
fn names(game: &Game, record: &TurnRecord) -> BTreeMap<u32, Name> {
    let visible = game.state().entities().filter(|(_, properties)| !properties.has(Property::HIDDEN));
    let standing = visible.map(|(entity, _)| (entity.id, game.level().lexicon.name(entity.kind)));
    let gone = record.destructions.iter().filter(|gone| !gone.was_hidden).map(|gone| (gone.id, gone.name.clone()));
    let mut names: BTreeMap<u32, Name> = standing.chain(gone).collect();
    for changed in record.transformations.iter().rev() {
        names.entry(changed.id).and_modify(|name| *name = changed.from.clone());
    }
    names
}

fn refusal(game: &Game, record: &TurnRecord) -> String {
    match (game.last_outcome(), record.blocks.first()) {
        (Outcome::TooComplex(limit), _) => format!("That move is too complex: {limit}."),
        (Outcome::AlreadyWon, _) => "The level is won already.".into(),
        (_, None) => NO_YOU.into(),
        (_, Some(block)) => match block.blocker_id.map(|id| names(game, record).remove(&id)) {
            Some(name) => format!("Blocked by {}.", name.map_or("something".into(), |name| name.to_string())),
            None => "Blocked by the edge.".into(),
        },
    }
}

fn events(game: &Game, record: &TurnRecord) -> Vec<String> {
    let names = names(game, record);
    let mut told = some_of(record.movements.iter().filter_map(|movement| {
        let verb = match movement.cause {
            MoveCause::Push => "is pushed",
            MoveCause::Pull => "is pulled",
            MoveCause::Shift => "is carried",
            MoveCause::Swap => "is swapped",
            MoveCause::Tele | MoveCause::Teleport => "jumps",
            MoveCause::You | MoveCause::Move | MoveCause::Nudge => "moves",
        };
        Some(format!("{} {verb} to {}.", names.get(&movement.id)?, cell(movement.to)))
    }));
    let transformations = record.transformations.iter().filter(|changed| names.contains_key(&changed.id));
    told.extend(some_of(transformations.map(|changed| format!("{} becomes {}.", changed.from, changed.to))));
    let creations = record.creations.iter().filter(|made| names.contains_key(&made.entity.id));
    told.extend(some_of(creations.map(|made| format!("{} appears at {}.", made.entity.name, cell(made.entity.pos)))));
    told.extend(some_of(record.destructions.iter().filter(|gone| !gone.was_hidden).map(|gone| {
        let fate = match gone.cause {
            DestroyCause::Sink => "sinks",
            DestroyCause::Weak => "breaks",
            DestroyCause::Melt => "melts",
            DestroyCause::Defeat => "is defeated",
            DestroyCause::Unlock => "is used up",
            DestroyCause::Transform | DestroyCause::Reaction => "vanishes",
        };
        format!("{} {fate}.", gone.name)
    })));
    let tells = record.reactions.iter().filter_map(|firing| firing.hidden_rule.and(firing.tell.as_ref()));
    told.extend(some_of(tells.map(|tell| format!("There is {}.", pulse(tell)))));
    if told.is_empty() { vec!["A turn passes.".into()] } else { told }
}

/// What a tell showed.
pub fn pulse(tell: &Tell) -> String {
    let affected: BTreeSet<String> = tell.affected.iter().map(|sight| sight.name.to_string()).collect();
    let affected = Vec::from_iter(affected).join(", ");
    match tell.cause.as_ref().map(|cause| cause.name.to_string()) {
        Some(cause) if !affected.is_empty() && cause != affected => format!("a pulse from {cause} to {affected}"),
        Some(cause) => format!("a pulse at {cause}"),
        None if affected.is_empty() => "a pulse all round".into(),
        None => format!("a pulse at {affected}"),
    }
}
