//! TELE.

use rustc_hash::FxHashSet;

use super::buffers::{Turn, facts, look_up, with_holders};
use super::contacts::is_doomed;
use super::facts::{Facts, Holder};
use crate::board::Slot;
use crate::record::MoveCause;
use crate::turn::context::Refusal;
use crate::turn::edit;
use crate::words::BuiltIn;

/// Each pad sends what it touches to another pad of its own noun. Where there are several, chance picks one.
pub(super) fn teleport(turn: &mut Turn) -> Result<(), Refusal> {
    if facts(turn).entities_with(BuiltIn::Tele).all(|pad| turn.board.is_alone(pad)) {
        return Ok(());
    }
    let gather = |facts: Facts, into: &mut Vec<Holder>| facts.gather(BuiltIn::Tele, |_| true, into);
    with_holders(turn, gather, |turn, pads| {
        let noun_of = |turn: &Turn, slot: Slot| turn.board[slot].kind.noun();
        let pads = || pads.iter().filter_map(|pad| pad.thing.slot());
        let mut by_noun: Vec<_> = pads().map(|pad| (noun_of(turn, pad), turn.board[pad].age, pad)).collect();
        by_noun.sort_unstable();
        let (mut sent, mut has_drawn) = (FxHashSet::default(), false);
        for pad in pads() {
            let (known, noun) = (facts(turn), noun_of(turn, pad));
            let alike =
                &by_noun[by_noun.partition_point(|each| each.0 < noun)..by_noun.partition_point(|each| each.0 <= noun)];
            if alike.len() < 2 || turn.board.is_alone(pad) || is_doomed(&known, pad) {
                continue;
            }
            let own_place = alike.partition_point(|each| each.1 < turn.board[pad].age);
            let is_sent = |&slot: &Slot| {
                noun_of(turn, slot) != noun
                    && !known.is(slot, BuiltIn::Still)
                    && look_up(&turn.own.going_back, slot).is_none()
            };
            for slot in
                Vec::from_iter(turn.board.touching_others(pad).filter(is_sent).filter(|&slot| sent.insert(slot)))
            {
                let drawn = facts(turn).draw(slot.into(), u32::MAX - 2) as usize % (alike.len() - 1);
                let exit = alike[drawn + usize::from(drawn >= own_place)].2;
                has_drawn |= alike.len() > 2;
                edit::relocate(turn, slot, turn.board[exit].pos, turn.board[slot].facing, MoveCause::Tele, None);
            }
            turn.board.check_effort()?;
        }
        let dice = &mut turn.counters.life.whole.dice;
        *dice = dice.wrapping_add((has_drawn && !turn.table.clauses.rolls_dice).into());
        Ok(())
    })
}
