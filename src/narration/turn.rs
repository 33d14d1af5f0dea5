//! What a turn did.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use miau_engine::inference::News;
use miau_engine::record::{BlockReason, CreateCause, DestroyCause, Destruction, Firing, MoveCause, Tell, TurnKind};
use miau_engine::{Game, Name, Outcome, Pos, Property, TurnRecord};

use super::board::whereabouts;
use super::ending::{ending, standing};
use super::phrases::{bonus, cell, clock, count, counters, some_of};

const NO_YOU: &str = "Nothing is YOU. You can undo, restart or wait.";
const WAYS_ON: &str = "You can undo or restart.";

/// What the command that `game` has just carried out did.
pub fn turn(game: &Game, record: &TurnRecord, news: &[News]) -> String {
    let mut told = match (record.kind, record.accepted) {
        (TurnKind::Step, true) => events(game, record),
        (TurnKind::Step, false) => vec![refusal(game, record)],
        (TurnKind::Undo, true) => vec![format!("Undone. {}", whereabouts(game)).trim().into()],
        (TurnKind::Undo, false) => vec!["There is nothing to undo.".into()],
        (TurnKind::Reset, _) => vec![format!("The level begins again. {}", whereabouts(game)).trim().into()],
    };
    // When a level ends, all its rules may go with it.
    let ended = ending(game).filter(|_| record.accepted && !record.won);
    told.extend(some_of(
        record
            .rules_removed
            .iter()
            .filter(|_| ended.is_none())
            .map(|change| format!("Rule broken: {}.", change.rule.text)),
    ));
    told.extend(some_of(record.rules_added.iter().map(|change| format!("New rule: {}.", change.rule.text))));
    // An undo's record does not say which counters it put back.
    let is_new = |name: &str| record.kind != TurnKind::Step || record.counters.iter().any(|it| *it.name == *name);
    told.extend(counters(game, is_new).filter(|_| record.accepted && !record.won));
    let observed = news.iter().filter(|news| matches!(news, News::Observed(_))).count();
    told.extend((observed > 0).then(|| format!("Noted: {}.", count(observed, "new observation"))));
    told.extend(news.iter().filter_map(|news| match news {
        News::Observed(_) => None,
        News::Discovered(text) => Some(format!("Discovery: {text}")),
    }));
    let lost_control = || (record.control_lost && record.accepted).then(|| NO_YOU.into());
    told.extend(ended.map(|ending| format!("{ending} {WAYS_ON}")).or_else(lost_control));
    told.extend(record.accepted.then(|| if record.won { Some(standing(game)) } else { clock(game) }).flatten());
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
        _ if let Some(cause) = game.why_too_complex() => format!("That move is too complex: {cause}."),
        (Outcome::AlreadyWon, _) => "The level is won already.".into(),
        (Outcome::Ended, _) => format!("The level is over. {WAYS_ON}"),
        (_, None) => NO_YOU.into(),
        (_, Some(block)) if block.reason == BlockReason::Cancelled => "A rule forbids that move.".into(),
        (_, Some(block)) => match block.blocker_id.map(|id| names(game, record).remove(&id)) {
            Some(name) => format!("Blocked by {}.", name.map_or("something".into(), |name| name.to_string())),
            None => "Blocked by the edge.".into(),
        },
    }
}

fn events(game: &Game, record: &TurnRecord) -> Vec<String> {
    let (names, respawn) = (names(game, record), record.respawn_seq.unwrap_or(u32::MAX));
    let mut told = events_within(game, record, &names, 0..respawn);
    if record.died {
        told.push("You died, and begin again.".into());
        told.extend(events_within(game, record, &names, respawn..u32::MAX));
        told.push(whereabouts(game));
    }
    told.extend(some_of(record.notes.iter().map(|note| format!("The note {} sounds.", note.name().to_uppercase()))));
    let collects = record.destructions.iter().any(|gone| gone.cause == DestroyCause::Bonus);
    told.extend(bonus(game).filter(|_| collects && !record.won).map(|bonus| format!("You have {bonus}.")));
    if told.is_empty() && game.state().ending().is_none() { vec!["A turn passes.".into()] } else { told }
}

/// Those whose `seq` is in `life`.
fn events_within(game: &Game, record: &TurnRecord, names: &BTreeMap<u32, Name>, life: Range<u32>) -> Vec<String> {
    let mut told = changes(record, names, &life, cell);
    let firings = || record.reactions.iter().filter(|firing| life.contains(&firing.seq));
    told.extend(some_of(
        firings()
            .filter(|it| !record.died || record.respawn_seq <= Some(it.seq))
            .flat_map(|firing| changed_looks(game, firing)),
    ));
    told.extend(losses(record, &life, |gone| !gone.was_hidden));
    let (tells, mut said) =
        (firings().filter_map(|firing| firing.hidden_rule.and(firing.tell.as_ref())), BTreeSet::new());
    told.extend(some_of(tells.map(|tell| format!("There is {}.", pulse(tell))).filter(|it| said.insert(it.clone()))));
    told
}

/// What moved, changed and appeared within `seqs`. What moves several times is told once, with where it stopped.
pub(super) fn changes(
    record: &TurnRecord,
    names: &BTreeMap<u32, Name>,
    seqs: &Range<u32>,
    cell: fn(Pos) -> String,
) -> Vec<String> {
    let mut moved = BTreeSet::new();
    let mut last_moves: Vec<_> = record
        .movements
        .iter()
        .rev()
        .filter(|it| seqs.contains(&it.seq) && moved.insert((it.id, it.cause.is_jump())))
        .collect();
    last_moves.reverse();
    let mut told = some_of(last_moves.into_iter().filter_map(|movement| {
        let verb = match movement.cause {
            MoveCause::Push => "is pushed",
            MoveCause::Pull => "is pulled",
            MoveCause::Shift => "is carried",
            MoveCause::Swap => "is swapped",
            MoveCause::Tele | MoveCause::Teleport | MoveCause::Jump => "jumps",
            MoveCause::Fear => "flees",
            MoveCause::Fall => "falls",
            MoveCause::Hold | MoveCause::Join => "is taken along",
            MoveCause::Back => "goes back",
            MoveCause::You | MoveCause::Move | MoveCause::Nudge | MoveCause::Select => "moves",
        };
        Some(format!("{} {verb} to {}.", names.get(&movement.id)?, cell(movement.to)))
    }));
    let is_told = |seq: u32, id: u32| seqs.contains(&seq) && names.contains_key(&id);
    let transformations = record.transformations.iter().filter(|changed| is_told(changed.seq, changed.id));
    told.extend(some_of(transformations.map(|it| format!("{} becomes {} at {}.", it.from, it.to, cell(it.at)))));
    let creations = record.creations.iter().filter(|made| is_told(made.seq, made.entity.id));
    told.extend(some_of(creations.map(|made| {
        let verb = if made.cause == CreateCause::More { "spreads to" } else { "appears at" };
        format!("{} {verb} {}.", made.entity.name, cell(made.entity.pos))
    })));
    told
}

/// What was destroyed within `seqs`.
pub(super) fn losses(record: &TurnRecord, seqs: &Range<u32>, is_seen: impl Fn(&Destruction) -> bool) -> Vec<String> {
    let seen_to_go = record.destructions.iter().filter(|it| is_seen(it) && it.cause != DestroyCause::Level);
    some_of(seen_to_go.filter(|it| seqs.contains(&it.seq)).map(|gone| {
        let fate = match gone.cause {
            DestroyCause::Sink => "sinks",
            DestroyCause::Weak => "breaks",
            DestroyCause::Melt => "melts",
            DestroyCause::Defeat => "is defeated",
            DestroyCause::Unlock => "is used up",
            DestroyCause::Eat => "is eaten",
            DestroyCause::Boom => "is blown up",
            DestroyCause::Done => "is done",
            DestroyCause::Bonus => "is collected",
            DestroyCause::Edge => "leaves the board",
            DestroyCause::Crowded => "is crowded out",
            DestroyCause::Transform | DestroyCause::Reaction | DestroyCause::Pattern | DestroyCause::Level => {
                "vanishes"
            }
        };
        format!("{} {fate}.", gone.name)
    }))
}

/// What the picture shows of a mark. A `while` rule's firing may set the mark or lift it, so the board is asked.
fn changed_looks<'a>(game: &'a Game, firing: &'a Firing) -> impl Iterator<Item = String> + 'a {
    let (mark, [set, lifted]) = match firing.property {
        Some(Property::HIDDEN) => (firing.property, ["vanishes", "appears"]),
        Some(Property::LOCKED) => (firing.property, ["gets a padlock", "loses its padlock"]),
        Some(Property::FLOAT) => (firing.property, ["floats", "comes down"]),
        _ => (None, ["", ""]),
    };
    firing.tell.iter().flat_map(|tell| &tell.affected).filter_map(move |sight| {
        let mut alike = game.state().entities_at(sight.at).filter(|(it, _)| firing.target_ids.contains(&it.id));
        let is_marked = alike.next()?.1.has(mark?);
        Some(format!("{} {} at {}.", sight.name, if is_marked { set } else { lifted }, cell(sight.at)))
    })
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
