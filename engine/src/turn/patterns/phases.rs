//! A phase of movement with the passes round it: `intent`, the movers' try, `blocked`, `moved`, and then the phases of
//! whatever those have sent.

use super::{passes, steering};
use crate::limits::{self, Limit};
use crate::pattern::Moment;
use crate::record::MoveCause;
use crate::rewrite::Heads;
use crate::turn::context::{RuleSet, Turn};
use crate::turn::workspace::Mover;
use crate::turn::{edit, tracing};

/// What a phase counts towards a turn's effort for each of its movers.
const MOVER_EFFORT: u64 = 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::turn) enum Try {
    First,
    /// Of the movers that have turned round. It belongs to the same phase.
    Second,
}

/// `attempt` is how the rule set lets movers try one step each. Afterwards each mover says whether it acted, and has the
/// way that it last meant to go.
pub(in crate::turn) fn phase<R: RuleSet>(
    turn: &mut Turn<R>,
    movers: &mut [Mover],
    mut attempt: impl FnMut(&mut Turn<R>, &mut [Mover], Try) -> Result<(), Limit>,
) -> Result<(), Limit> {
    let is_own = movers.first().is_some_and(|mover| matches!(mover.cause, MoveCause::You | MoveCause::Move));
    one_phase(turn, movers, is_own && turn.level.patterns.has(Moment::Intent), &mut attempt)?;
    send(turn)
}

/// Runs phases until nothing more is sent.
#[inline]
pub(super) fn send<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    let sent = if turn.buffers.patterns.sent.most() == 0 {
        Ok(())
    } else {
        turn.with_buffer(|turn| &mut turn.buffers.patterns.sending, send_all)
    };
    turn.buffers.patterns.kept_facings.clear();
    sent.inspect_err(|_| passes::blame(turn, turn.events.patterns.last_sender))
}

fn send_all<R: RuleSet>(turn: &mut Turn<R>, movers: &mut Vec<Mover>) -> Result<(), Limit> {
    for _ in 0..=limits::PHASES {
        let work = &mut turn.buffers.patterns;
        movers.clear();
        movers.extend(work.sent.iter().filter(|&(slot, _)| turn.board[slot].alive).map(|(slot, heads)| Mover {
            slides: heads.slides,
            facing: work.kept_facings.get(slot),
            ..Mover::new(slot, heads.dir, heads.cause)
        }));
        work.sent.clear();
        work.kept_facings.clear();
        if movers.is_empty() {
            return Ok(());
        }
        one_phase(turn, movers, false, &mut |turn, movers, _| R::send(turn, movers))?;
    }
    Err(Limit::Phases)
}

type Attempt<'a, R> = &'a mut dyn FnMut(&mut Turn<R>, &mut [Mover], Try) -> Result<(), Limit>;

fn one_phase<R: RuleSet>(
    turn: &mut Turn<R>,
    movers: &mut [Mover],
    has_intent: bool,
    attempt: Attempt<R>,
) -> Result<(), Limit> {
    turn.buffers.patterns.stepped.clear();
    turn.buffers.patterns.sliding.clear();
    turn.with_buffer(
        |turn| &mut turn.buffers.patterns.trying,
        |turn, trying| {
            trying.extend((0..).zip(&*movers).map(|(place, &mover)| Mover { place, acted: false, ..mover }));
            movers.iter_mut().for_each(|mover| mover.acted = false);
            for which in [Try::First, Try::Second] {
                if has_intent {
                    intent(turn, trying)?;
                }
                if which == Try::First && turn.table.has_conditions {
                    R::update_conditions(turn)?;
                }
                let first_block = turn.record.as_ref().map_or(0, |record| record.blocks.len());
                try_movers(turn, trying, |turn, trying| attempt(turn, trying, which))?;
                for tried in trying.iter().filter(|mover| mover.acted) {
                    movers.get_mut(tried.place as usize).into_iter().for_each(|mover| mover.acted = true);
                }
                blocked(turn, trying, first_block)?;
                trying.retain(|stuck| stuck.turns_round && which == Try::First);
                for stuck in trying.iter_mut() {
                    let mover = &mut movers[stuck.place as usize];
                    mover.dir = mover.dir.opposite();
                    *stuck = Mover { place: stuck.place, ..*mover };
                }
                if trying.is_empty() {
                    break;
                }
            }
            Ok(())
        },
    )?;
    moved(turn)
}

fn show_arrows<R>(turn: &mut Turn<R>, movers: &[Mover]) {
    let arrows = &mut turn.buffers.patterns.arrows;
    arrows.clear();
    movers.iter().for_each(|mover| arrows.insert(mover.slot, Heads::new(mover.dir, mover.cause)));
}

/// Lets the passes of `intent` turn, drop and add movers.
fn intent<R: RuleSet>(turn: &mut Turn<R>, trying: &mut Vec<Mover>) -> Result<(), Limit> {
    show_arrows(turn, trying);
    passes::run_all(turn, Moment::Intent)?;
    let work = &mut turn.buffers.patterns;
    trying.retain_mut(|mover| {
        work.arrows.remove(mover.slot).map(|heads| (mover.dir, mover.slides) = (heads.dir, heads.slides)).is_some()
    });
    trying.extend(
        work.arrows
            .iter()
            .map(|(slot, heads)| Mover { slides: heads.slides, ..Mover::new(slot, heads.dir, heads.cause) }),
    );
    trying.retain(|mover| turn.board[mover.slot].alive);
    trying.iter_mut().for_each(|mover| mover.facing = work.kept_facings.remove(mover.slot));
    Ok(())
}

fn try_movers<R: RuleSet>(
    turn: &mut Turn<R>,
    trying: &mut [Mover],
    attempt: impl FnOnce(&mut Turn<R>, &mut [Mover]) -> Result<(), Limit>,
) -> Result<(), Limit> {
    tracing::note_word_rules(turn);
    turn.board.spend(MOVER_EFFORT * trying.len() as u64);
    let work = &mut turn.buffers.patterns;
    let planning = work.planning.get_mut();
    (planning.runaway, work.notes_steps) = (None, true);
    planning.verdicts.clear();
    let tried = attempt(turn, trying).and_then(|()| turn.board.check_effort());
    let work = &mut turn.buffers.patterns;
    work.notes_steps = false;
    if tried.is_err() {
        turn.events.patterns.runaway = work.planning.get_mut().runaway;
        return tried;
    }
    work.sliding.extend(trying.iter().filter(|mover| mover.slides && work.stepped.has(mover.slot)));
    turn.events.patterns.changes += u64::from(work.stepped.most() > 0 || trying.iter().any(|mover| mover.acted));
    for (mover, facing) in trying.iter().filter_map(|mover| Some((mover.slot, mover.facing?))) {
        if turn.board[mover].alive {
            edit::face(turn, mover, facing);
        }
    }
    steering::carry_out(turn, trying);
    Ok(())
}

/// Runs the passes of `blocked`, and leaves those of the movers that are stuck and that no match has claimed.
fn blocked<R: RuleSet>(turn: &mut Turn<R>, trying: &mut Vec<Mover>, first_block: usize) -> Result<(), Limit> {
    trying
        .retain(|mover| !mover.acted && turn.board[mover.slot].alive && !turn.buffers.patterns.stepped.has(mover.slot));
    if trying.is_empty() || !turn.level.patterns.has(Moment::Blocked) {
        return Ok(());
    }
    show_arrows(turn, trying);
    turn.buffers.patterns.ever_claimed.clear();
    let first_movement = turn.record.as_ref().map_or(0, |record| record.movements.len());
    passes::run_all(turn, Moment::Blocked)?;
    let work = &turn.buffers.patterns;
    if let (Some(record), None) = (&mut turn.record, &work.trace) {
        // What gets on after all has not bumped into anything, though a trace tells of it.
        let sent = work.sent.iter().map(|(slot, _)| turn.board[slot].id);
        let freed =
            rustc_hash::FxHashSet::from_iter(record.movements[first_movement..].iter().map(|jump| jump.id).chain(sent));
        record.blocks.extract_if(first_block.., |block| block.id.is_some_and(|id| freed.contains(&id))).for_each(drop);
    }
    trying.retain(|mover| !work.ever_claimed.has(mover.slot));
    Ok(())
}

/// Runs the passes of `moved`, and sends on what slides: the way that a pass has sent it, or else as before.
fn moved<R: RuleSet>(turn: &mut Turn<R>) -> Result<(), Limit> {
    let work = &mut turn.buffers.patterns;
    if work.stepped.most() == 0 {
        return Ok(());
    }
    std::mem::swap(&mut work.arrows, &mut work.stepped);
    passes::run_all(turn, Moment::Moved)?;
    let work = &mut turn.buffers.patterns;
    for &Mover { slot, dir, facing, .. } in &work.sliding {
        if let Some(heads) = work.sent.get(slot) {
            work.sent.insert(slot, Heads { slides: true, ..heads });
        } else if work.arrows.has(slot) {
            work.sent.insert(slot, Heads { dir, cause: MoveCause::Nudge, slides: true });
            facing.into_iter().for_each(|facing| work.kept_facings.insert(slot, facing));
        }
    }
    Ok(())
}
