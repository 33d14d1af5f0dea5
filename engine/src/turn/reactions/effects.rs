//! What a firing does to its targets.

use std::mem::take;

use crate::board::{Board, Slot};
use crate::limits::{self, Limit};
use crate::program::{Act, Change, Finder, Landing, Match, Select};
use crate::reaction::Heading;
use crate::record::{CreateCause, DestroyCause, MoveCause};
use crate::turn::context::{RuleSet, Turn};
use crate::turn::edit;
use crate::turn::firing::{self, Aftereffect};
use crate::turn::workspace::Mover;
use crate::{Kind, Pos, Property};

pub(super) fn fire<R: RuleSet>(turn: &mut Turn<R>, rule: usize, found: Match) -> Result<(), Limit> {
    let open = firing::begin(turn, rule, found);
    apply(turn, &turn.level.program.rules[rule].act, found, |turn, did| firing::finish(turn, open, did))
}

/// Makes the change to each target, and hands `report` what came of it.
pub(super) fn apply<R: RuleSet>(
    turn: &mut Turn<R>,
    act: &Act,
    found: Match,
    report: impl FnOnce(&mut Turn<R>, Aftereffect),
) -> Result<(), Limit> {
    let (mut targets, mut changed) = (take(&mut turn.buffers.targets), take(&mut turn.buffers.changed));
    targets.clear();
    changed.clear();
    match (&act.target, &act.change) {
        // A destroyed `self` still has its last cell, and something can be made there.
        (Some(Select::Subject), Change::Spawn(_)) => targets.extend(found.subject),
        (Some(Select::Other), Change::Spawn(_)) => targets.extend(found.other),
        (Some(target), _) => Finder { board: turn.board, found }.gather(target, &mut targets),
        (None, _) => {}
    }
    if let Change::Nudge { heading, repeat, pushes } = act.change {
        nudge(turn, &targets, heading, repeat, pushes, &mut changed)?;
    }
    for &target in &targets {
        let before = (target, turn.board[target].kind);
        changed.extend(affect(turn, &act.change, target, found)?.then_some(before));
        turn.board.check_effort()?;
    }
    let flips = matches!(act.change, Change::ReverseGravity);
    turn.counters.life.gravity_reversed ^= flips;
    turn.board.check_effort()?;
    report(turn, Aftereffect { targets: &targets, changed: &changed, is_told: flips || !changed.is_empty() });
    (turn.buffers.targets, turn.buffers.changed) = (targets, changed);
    Ok(())
}

/// The changes that concern one target at a time. True if it changed.
fn affect<R: RuleSet>(turn: &mut Turn<R>, change: &Change, target: Slot, found: Match) -> Result<bool, Limit> {
    let entity = turn.board[target];
    match *change {
        Change::Mark { property, on } => {
            let mut marks = entity.marks;
            marks.set(property, on);
            if marks != entity.marks {
                turn.board.edit(target, |entity| entity.marks = marks);
                R::apply_marks(turn, target);
            }
            Ok(marks != entity.marks)
        }
        Change::Disappear => R::destroy(turn, target, DestroyCause::Reaction).map(|()| !turn.board[target].alive),
        Change::Become(noun) if entity.kind.noun() == noun => Ok(false),
        Change::Become(noun) => R::transform(turn, target, entity.kind.product(noun)).map(|()| true),
        Change::Spawn(noun) => edit::create_if_lacking(turn, entity.kind.product(noun), target, CreateCause::Reaction),
        Change::Teleport(ref landing) => {
            let board = &*turn.board;
            let is_free =
                |cell: &Pos| *cell != entity.pos && !board.at(*cell).any(|slot| board.is(slot, Property::STOP));
            let cell = landing_cell(board, landing, target, found).filter(is_free);
            let cell = cell.filter(|_| turn.events.life.teleported.insert(target));
            Ok(cell
                .inspect(|&cell| edit::relocate(turn, target, cell, entity.facing, MoveCause::Teleport, None))
                .is_some())
        }
        Change::Nudge { .. } | Change::ReverseGravity | Change::Rewrite => Ok(false),
    }
}

fn landing_cell(board: &Board, landing: &Landing, target: Slot, found: Match) -> Option<Pos> {
    let size = board.size;
    let clamped =
        |x: i32, y: i32| size.cell(x.clamp(0, i32::from(size.width) - 1), y.clamp(0, i32::from(size.height) - 1));
    match landing {
        Landing::Cell(pos) => clamped(pos.x.into(), pos.y.into()),
        Landing::Offset(dx, dy) => clamped(i32::from(board[target].pos.x) + dx, i32::from(board[target].pos.y) + dy),
        Landing::Next(select) => {
            let origin = board[found.subject.unwrap_or(target)].pos;
            let mut nearest = None;
            Finder { board, found }.for_each(select, |slot| {
                let rank = (board[slot].pos <= origin, board[slot].pos);
                nearest = Some(nearest.map_or(rank, |best: (bool, Pos)| best.min(rank)));
            });
            nearest.map(|(_, cell)| cell)
        }
    }
}

fn nudge<R: RuleSet>(
    turn: &mut Turn<R>,
    targets: &[Slot],
    heading: Option<Heading>,
    repeat: bool,
    pushes: bool,
    changed: &mut Vec<(Slot, Kind)>,
) -> Result<(), Limit> {
    turn.with_buffer(
        |turn| &mut turn.buffers.movers,
        |turn, movers| {
            let mover = |&slot: &Slot| {
                let facing = turn.board[slot].facing;
                let dir =
                    heading.and_then(|heading| heading.resolve(Some(facing), turn.counters.life.gravity_reversed));
                Mover { pushes, ..Mover::new(slot, dir.unwrap_or(facing), MoveCause::Nudge) }
            };
            movers.extend(targets.iter().map(mover));
            // Swaps can set a mover back, so the longest way across a board bounds the repeats.
            for step in 0..if repeat { limits::BOARD_SIDE } else { 1 } {
                R::nudge(turn, movers)?;
                movers.retain(|mover| mover.acted);
                if step == 0 {
                    changed.extend(movers.iter().map(|mover| (mover.slot, turn.board[mover.slot].kind)));
                }
                movers.retain(|mover| turn.board[mover.slot].alive);
                turn.board.spend(10 * movers.len() as u64);
                turn.board.check_effort()?;
                if movers.is_empty() {
                    break;
                }
            }
            Ok(())
        },
    )
}
