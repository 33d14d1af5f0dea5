//! Notes down the steps of a turn that is being traced. In any other turn each of these returns at once.

use std::sync::Arc;

use miau_language::tr;

use super::context::Turn;
use crate::board::{Board, Slot};
use crate::pattern::Moment;
use crate::pattern::syntax::{Arrow, Effect};
use crate::rewrite::{Match, Pass};
use crate::trace::{TraceStep, TracedMatch};
use crate::{Kind, Level, Property};

const MOST_STEPS: usize = 500;
const MOST_ENTITIES: usize = 1_000_000;
pub(super) const MOST_MATCHES: usize = 200;

#[inline(always)]
pub(super) fn is_on<R>(turn: &Turn<R>) -> bool {
    turn.buffers.patterns.trace.is_some()
}

/// Makes a step of what has been recorded since the last one.
#[inline(always)]
pub(super) fn note_word_rules<R>(turn: &mut Turn<R>) {
    if let (Some(trace), Some(record)) = (&turn.buffers.patterns.trace, &turn.record)
        && trace.entries < record.entries
    {
        note(turn, None, false, Vec::new(), 0);
    }
}

/// `count` is how many matches there were in all.
pub(super) fn note_pass<R>(turn: &mut Turn<R>, pass: &Pass, matches: Vec<TracedMatch>, count: usize) {
    note(turn, Some(pass.id.clone()), pass.hidden.is_some(), matches, count);
}

pub(super) fn note_reaction<R>(turn: &mut Turn<R>, rule: usize, targets: &[Slot], changed: &[(Slot, Kind)]) {
    if is_on(turn) {
        let (level, board, reaction) = (turn.level, &*turn.board, &turn.level.program.rules[rule]);
        let change =
            |&(slot, kind): &(Slot, Kind)| format!("{}: {}", reaction.act.effect, thing(level, board, slot, kind));
        let cells = targets.iter().take(MOST_MATCHES).map(|&slot| board[slot].pos).collect();
        let changes = changed.iter().take(MOST_MATCHES).map(change).collect();
        let only = TracedMatch { rule: None, cells, direction: None, changes, skipped: None };
        note(turn, Some(reaction.id.clone()), rule < level.program.hidden, vec![only], 1);
    }
}

#[cold]
fn note<R>(turn: &mut Turn<R>, rule: Option<Arc<str>>, is_hidden: bool, matches: Vec<TracedMatch>, count: usize) {
    let (Some(trace), board) = (&mut turn.buffers.patterns.trace, &*turn.board) else { return };
    let seqs = trace.entries..turn.record.as_ref().map_or(trace.entries, |record| record.entries);
    trace.entries = seqs.end;
    if trace.steps.len() == MOST_STEPS || trace.entities > MOST_ENTITIES {
        trace.left_out += 1;
        return;
    }
    let (edited, made) =
        (Vec::from_iter(board.edited().map(|slot| board[slot])), Vec::from_iter(board.made().copied()));
    trace.entities += edited.len() + made.len();
    let (matches_left_out, numbers) = (count - matches.len(), turn.counters.life.numbers);
    trace.steps.push(TraceStep { rule, is_hidden, matches, matches_left_out, seqs, edited, made, numbers });
}

pub(super) fn thing(level: &Level, board: &Board, slot: Slot, kind: Kind) -> String {
    tr!("trace-thing", name = level.lexicon.name(kind).shown(), cell = board[slot].pos)
}

fn change(thing: &str, deeds: &[String]) -> String {
    let deeds = deeds.iter().cloned().reduce(|first, second| tr!("trace-and", first, second));
    tr!("trace-change", thing, deeds = deeds.unwrap_or_default())
}

/// What a match is about to do. What it does to counters is left to the caller.
#[cold]
pub(super) fn describe(level: &Level, board: &Board, moment: Moment, found: Match) -> TracedMatch {
    let (rule, lexicon, effort) = (found.rule, &level.lexicon, board.effort());
    let going = |(arrow, is_sliding): (Arrow, bool)| {
        let direction = found.way(arrow).shown();
        match moment {
            Moment::Intent => tr!("deed-intends", direction, is_sliding),
            Moment::Step => tr!("deed-goes-along", direction, is_sliding),
            _ => tr!("deed-sent", direction, is_sliding),
        }
    };
    let facing = |arrow: Arrow| tr!("deed-faces", direction = found.way(arrow).shown());
    let mark = |&(property, is_so): &(Property, bool)| {
        tr!("deed-marked", property = miau_language::tile(&lexicon.property(property).name), is_so)
    };
    let mut changes = Vec::new();
    for write in &rule.writes {
        let (slot, kind) = found.things[write.term];
        let deeds = [
            write.destroys.then(|| tr!("deed-destroyed")),
            write.jump.map(|spot| tr!("deed-jumps", cell = found.cell(spot))),
            write
                .becomes
                .and_then(|product| found.kind_of(product, Some(kind)))
                .map(|kind| tr!("deed-becomes", name = lexicon.name(kind).shown())),
            write.halts.then(|| tr!("deed-halted")),
            write.arrow.map(going),
            write.facing.map(facing),
        ];
        let deeds = Vec::from_iter(deeds.into_iter().flatten().chain(write.marks.iter().map(mark)));
        changes.push(change(&thing(level, board, slot, kind), &deeds));
    }
    for making in &rule.makings {
        let deeds =
            making.facing.map(facing).into_iter().chain(making.arrow.map(going)).chain(making.marks.iter().map(mark));
        let deeds = Vec::from_iter(deeds);
        let Some(kind) = found.kind_of(making.product, None) else { continue };
        let name = lexicon.name(kind).shown();
        changes.extend(found.cells_for(making).map(|cell| match board.has_one(cell, kind, found.facing_of(making)) {
            true => tr!("trace-already", name, cell),
            false => change(&name, &[&[tr!("deed-made", cell)], &deeds[..]].concat()),
        }));
    }
    changes.extend(rule.actions.iter().filter_map(|action| match action {
        Effect::Win => Some(tr!("trace-win")),
        Effect::Cancel => Some(tr!("trace-cancel")),
        Effect::Count { .. } => None,
    }));
    // Being watched must not change what a turn does.
    board.reset_effort();
    board.spend(effort);
    let (cells, direction) = (found.cells(board.size), rule.is_directed.then(|| found.dir()));
    TracedMatch { rule: Some(found.place), cells, direction, changes, skipped: None }
}
