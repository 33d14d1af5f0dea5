//! Counts and records the firing of a reaction or a pass, and what the player is shown of it.

use std::sync::Arc;

use super::context::Turn;
use super::tracing;
use crate::board::Slot;
use crate::program::{Change, Compiled, Match, When};
use crate::record::{Firing, Sight, Tell};
use crate::rewrite::Pass;
use crate::{Kind, Level, Property};

/// A firing that has begun.
pub(super) struct OpenFiring {
    /// Its place in the program. The pass of a word has none.
    rule: Option<usize>,
    /// Its place in the record, ahead of whatever it causes.
    entry: usize,
    cause: Option<Sight>,
}

/// What a firing did.
pub(super) struct Aftereffect<'a> {
    pub targets: &'a [Slot],
    /// The targets that it changed, each with the kind that it had before.
    pub changed: &'a [(Slot, Kind)],
    /// It changed something, if only gravity.
    pub is_told: bool,
}

pub(super) fn begin<R>(turn: &mut Turn<R>, rule: usize, found: Match) -> OpenFiring {
    tracing::note_word_rules(turn);
    open(turn, Some(rule), &turn.level.program.rules[rule].id, found)
}

pub(super) fn begin_pass<R>(turn: &mut Turn<R>, pass: &Pass, found: Match) -> OpenFiring {
    open(turn, pass.hidden, &pass.id, found)
}

#[inline]
fn open<R>(turn: &mut Turn<R>, rule: Option<usize>, name: &Arc<str>, found: Match) -> OpenFiring {
    if let Some(rule) = rule {
        turn.counters.life.fired.add(rule);
        turn.events.fired.add(rule);
        let first_firings = &mut turn.events.life.first_firings;
        if first_firings.iter().all(|first| first.0 != rule) {
            first_firings.push((rule, found));
        }
    }
    let seen = found.subject.filter(|&slot| turn.record.is_some() && is_in_view(turn, slot));
    let cause = seen.map(|slot| sight(turn, slot, turn.board[slot].kind));
    let Some(record) = &mut turn.record else { return OpenFiring { rule, entry: 0, cause } };
    let (program, seq) = (&turn.level.program, record.next_seq());
    let (reaction, id) = (reaction_at(turn.level, rule), |slot: Option<Slot>| slot.map(|slot| turn.board[slot].id));
    record.reactions.push(Firing {
        seq,
        rule: name.clone(),
        effect: reaction.map(|reaction| reaction.act.effect),
        self_id: id(found.subject),
        other_id: id(found.other),
        target_ids: Vec::new(),
        tell: None,
        hidden_rule: rule.filter(|&rule| rule < program.hidden),
        follows: reaction
            .and_then(|it| if let When::Fired(cause) = it.when { Some(program.rules[cause].id.clone()) } else { None }),
        property: reaction
            .and_then(|it| if let Change::Mark { property, .. } = it.act.change { Some(property) } else { None }),
    });
    OpenFiring { rule, entry: record.reactions.len() - 1, cause }
}

/// `None` for a pass.
fn reaction_at(level: &Level, rule: Option<usize>) -> Option<&Compiled> {
    Some(&level.program.rules[rule?]).filter(|rule| !matches!(rule.when, When::Matched))
}

pub(super) fn finish<R>(turn: &mut Turn<R>, OpenFiring { rule, entry, cause }: OpenFiring, did: Aftereffect) {
    if let Some(rule) = rule.filter(|_| did.is_told) {
        turn.events.told.add(rule);
    }
    if turn.record.is_none() {
        return;
    }
    let reaction = reaction_at(turn.level, rule);
    if let (Some(rule), Some(_)) = (rule, reaction) {
        tracing::note_reaction(turn, rule, did.targets, did.changed);
    }
    // Pointing at what has just been hidden gives nothing away, if it was in view a moment ago.
    let hides =
        reaction.is_some_and(|it| matches!(it.act.change, Change::Mark { property: Property::HIDDEN, on: true }));
    let shows = |slot: Slot| is_in_view(turn, slot) || (hides && turn.events.start.was_in_view(slot));
    let affected = did.changed.iter().filter(|(slot, _)| shows(*slot)).map(|&(slot, kind)| sight(turn, slot, kind));
    let tell = did.is_told.then(|| Tell { cause, affected: affected.collect() });
    let target_ids = did.targets.iter().map(|&slot| turn.board[slot].id).collect();
    if let Some(firing) = turn.record.as_mut().map(|record| &mut record.reactions[entry]) {
        (firing.target_ids, firing.tell) = (target_ids, tell);
    }
}

fn is_in_view<R>(turn: &Turn<R>, slot: Slot) -> bool {
    match turn.board[slot].alive {
        true => !turn.board.is(slot, Property::HIDDEN),
        false => !turn.events.life.destroyed_unseen.contains(&slot),
    }
}

fn sight<R>(turn: &Turn<R>, slot: Slot, kind: Kind) -> Sight {
    Sight { name: turn.level.lexicon.name(kind), at: turn.board[slot].pos }
}
