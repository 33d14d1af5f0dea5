//! What a turn did.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use miau_engine::inference::News;
use miau_engine::record::{BlockReason, CreateCause, DestroyCause, Destruction, Firing, MoveCause, Tell, TurnKind};
use miau_engine::{Game, Name, Outcome, Pos, Property, TurnRecord};
use miau_language::{sentence, tr};

use super::board::{and_whereabouts, whereabouts};
use super::ending::{ending, standing};
use super::phrases::{bonus, cell, clock, counters, some_of};

/// What the command that `game` has just carried out did.
pub fn turn(game: &Game, record: &TurnRecord, news: &[News]) -> String {
    let mut told = match (record.kind, record.accepted) {
        (TurnKind::Step, true) => events(game, record),
        (TurnKind::Step, false) => vec![refusal(game, record)],
        (TurnKind::Undo, true) => vec![and_whereabouts(tr!("turn-undone"), game)],
        (TurnKind::Undo, false) => vec![tr!("turn-nothing-to-undo")],
        (TurnKind::Reset, _) => vec![and_whereabouts(tr!("turn-restarted"), game)],
    };
    // When a level ends, all its rules may go with it.
    let ended = ending(game).filter(|_| record.accepted && !record.won);
    told.extend(some_of(
        record
            .rules_removed
            .iter()
            .filter(|_| ended.is_none())
            .map(|change| tr!("turn-rule-broken", rule = sentence(&change.rule.text))),
    ));
    told.extend(some_of(
        record.rules_added.iter().map(|change| tr!("turn-rule-made", rule = sentence(&change.rule.text))),
    ));
    // An undo's record does not say which counters it put back.
    let is_new = |name: &str| record.kind != TurnKind::Step || record.counters.iter().any(|it| *it.name == *name);
    told.extend(counters(game, is_new).filter(|_| record.accepted && !record.won));
    let observed = news.iter().filter(|news| matches!(news, News::Observed(_))).count();
    told.extend((observed > 0).then(|| tr!("turn-noted", count = observed)));
    told.extend(news.iter().filter_map(|news| match news {
        News::Observed(_) => None,
        News::Discovered(text) => Some(tr!("turn-discovery", text)),
    }));
    let lost_control = || (record.control_lost && record.accepted).then(|| tr!("turn-nothing-is-you"));
    told.extend(ended.map(|ending| tr!("turn-ended", ending)).or_else(lost_control));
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
        _ if let Some(cause) = game.why_too_complex() => tr!("turn-too-complex", cause),
        (Outcome::AlreadyWon, _) => tr!("turn-already-won"),
        (Outcome::Ended, _) => tr!("turn-level-is-over"),
        (_, None) => tr!("turn-nothing-is-you"),
        (_, Some(block)) if block.reason == BlockReason::Cancelled => tr!("turn-forbidden"),
        (_, Some(block)) => match block.blocker_id.map(|id| names(game, record).remove(&id)) {
            Some(Some(name)) => tr!("turn-blocked-by", thing = name.shown()),
            Some(None) => tr!("turn-blocked-by-something"),
            None => tr!("turn-blocked-by-edge"),
        },
    }
}

fn events(game: &Game, record: &TurnRecord) -> Vec<String> {
    let (names, respawn) = (names(game, record), record.respawn_seq.unwrap_or(u32::MAX));
    let mut told = events_within(game, record, &names, 0..respawn);
    if record.died {
        told.push(tr!("turn-died"));
        told.extend(events_within(game, record, &names, respawn..u32::MAX));
        told.push(whereabouts(game));
    }
    told.extend(some_of(record.notes.iter().map(|note| tr!("turn-note", note = note.name().to_uppercase()))));
    let collects = record.destructions.iter().any(|gone| gone.cause == DestroyCause::Bonus);
    told.extend(bonus(game).filter(|_| collects && !record.won).map(|bonus| tr!("turn-bonus", bonuses = bonus)));
    if told.is_empty() && game.state().ending().is_none() { vec![tr!("turn-passes")] } else { told }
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
    told.extend(some_of(tells.map(|tell| tr!("turn-pulse", pulse = pulse(tell))).filter(|it| said.insert(it.clone()))));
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
        let (thing, cell) = (names.get(&movement.id)?.shown(), cell(movement.to));
        Some(match movement.cause {
            MoveCause::Push => tr!("turn-pushed", thing, cell),
            MoveCause::Pull => tr!("turn-pulled", thing, cell),
            MoveCause::Shift => tr!("turn-carried", thing, cell),
            MoveCause::Swap => tr!("turn-swapped", thing, cell),
            MoveCause::Tele | MoveCause::Teleport | MoveCause::Jump => tr!("turn-jumps", thing, cell),
            MoveCause::Fear => tr!("turn-flees", thing, cell),
            MoveCause::Fall => tr!("turn-falls", thing, cell),
            MoveCause::Hold | MoveCause::Join => tr!("turn-taken-along", thing, cell),
            MoveCause::Back => tr!("turn-goes-back", thing, cell),
            MoveCause::You | MoveCause::Move | MoveCause::Nudge | MoveCause::Select => tr!("turn-moves", thing, cell),
        })
    }));
    let is_told = |seq: u32, id: u32| seqs.contains(&seq) && names.contains_key(&id);
    let transformations = record.transformations.iter().filter(|changed| is_told(changed.seq, changed.id));
    told.extend(some_of(
        transformations
            .map(|it| tr!("turn-becomes", thing = it.from.shown(), other = it.to.shown(), cell = cell(it.at))),
    ));
    let creations = record.creations.iter().filter(|made| is_told(made.seq, made.entity.id));
    told.extend(some_of(creations.map(|made| {
        let (thing, cell) = (made.entity.name.shown(), cell(made.entity.pos));
        if made.cause == CreateCause::More {
            tr!("turn-spreads", thing, cell)
        } else {
            tr!("turn-appears", thing, cell)
        }
    })));
    told
}

/// What was destroyed within `seqs`.
pub(super) fn losses(record: &TurnRecord, seqs: &Range<u32>, is_seen: impl Fn(&Destruction) -> bool) -> Vec<String> {
    let seen_to_go = record.destructions.iter().filter(|it| is_seen(it) && it.cause != DestroyCause::Level);
    some_of(seen_to_go.filter(|it| seqs.contains(&it.seq)).map(|gone| {
        let thing = gone.name.shown();
        match gone.cause {
            DestroyCause::Sink => tr!("turn-sinks", thing),
            DestroyCause::Weak => tr!("turn-breaks", thing),
            DestroyCause::Melt => tr!("turn-melts", thing),
            DestroyCause::Defeat => tr!("turn-defeated", thing),
            DestroyCause::Unlock => tr!("turn-used-up", thing),
            DestroyCause::Eat => tr!("turn-eaten", thing),
            DestroyCause::Boom => tr!("turn-blown-up", thing),
            DestroyCause::Done => tr!("turn-done", thing),
            DestroyCause::Bonus => tr!("turn-collected", thing),
            DestroyCause::Edge => tr!("turn-leaves-the-board", thing),
            DestroyCause::Crowded => tr!("turn-crowded-out", thing),
            DestroyCause::Transform | DestroyCause::Reaction | DestroyCause::Pattern | DestroyCause::Level => {
                tr!("turn-vanishes", thing)
            }
        }
    }))
}

/// What the picture shows of a mark. A `while` rule's firing may set the mark or lift it, so the board is asked.
fn changed_looks<'a>(game: &'a Game, firing: &'a Firing) -> impl Iterator<Item = String> + 'a {
    firing.tell.iter().flat_map(|tell| &tell.affected).filter_map(move |sight| {
        let mut alike = game.state().entities_at(sight.at).filter(|(it, _)| firing.target_ids.contains(&it.id));
        let mark =
            firing.property.filter(|mark| [Property::HIDDEN, Property::LOCKED, Property::FLOAT].contains(mark))?;
        let (thing, cell) = (sight.name.shown(), cell(sight.at));
        Some(match (mark, alike.next()?.1.has(mark)) {
            (Property::HIDDEN, true) => tr!("turn-hides", thing, cell),
            (Property::HIDDEN, false) => tr!("turn-appears", thing, cell),
            (Property::LOCKED, true) => tr!("turn-locked", thing, cell),
            (Property::LOCKED, false) => tr!("turn-unlocked", thing, cell),
            (_, true) => tr!("turn-floats", thing, cell),
            (_, false) => tr!("turn-lands", thing, cell),
        })
    })
}

/// What a tell showed.
pub fn pulse(tell: &Tell) -> String {
    let affected: BTreeSet<String> = tell.affected.iter().map(|sight| sight.name.shown()).collect();
    let affected = miau_language::list(affected);
    match tell.cause.as_ref().map(|cause| cause.name.shown()) {
        Some(cause) if !affected.is_empty() && cause != affected => {
            tr!("pulse-from-to", thing = cause, things = affected)
        }
        Some(cause) => tr!("pulse-at", things = cause),
        None if affected.is_empty() => tr!("pulse-all-round"),
        None => tr!("pulse-at", things = affected),
    }
}
