//! The rule set of format 1. It is released, so what it does to a level without patterns never changes.

mod buffers;
mod contacts;
mod movement;
mod nouns;
mod properties;
mod push;
mod tele;

pub(super) use buffers::Format1;
use buffers::Turn;

use super::context::Needed::{Always, ForPasses, ForPatterns, ForReactions, ForWords};
use super::context::Sees::{Conditions, Nothing, Sentences};
use super::context::{RuleSet, Step};
use super::steps::step;
use super::workspace::Mover;
use super::{patterns, reactions};
use crate::board::Slot;
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::record::DestroyCause;
use crate::words::{BuiltIn, Invented};
use crate::{Kind, Noun};

impl RuleSet for Format1 {
    const STEPS: &[Step<Format1>] = &[
        step(Nothing, patterns::begin_turn, ForPatterns),
        step(Conditions, reactions::note_start, ForReactions),
        step(Conditions, movement::move_you, Always),
        step(Conditions, movement::move_movers, ForWords(&[BuiltIn::Move])),
        step(Conditions, movement::shift, ForWords(&[BuiltIn::Shift])),
        step(Conditions, patterns::act, ForPasses(Moment::Act)),
        step(Sentences, nouns::transform, Always),
        step(Sentences, tele::teleport, ForWords(&[BuiltIn::Tele])),
        step(Sentences, movement::face_directions, ForWords(&BuiltIn::DIRECTIONS)),
        step(Conditions, patterns::late, ForPasses(Moment::Late)),
        step(Conditions, reactions::react, ForReactions),
        step(Sentences, |turn| Ok(contacts::settle(turn)?), Always),
        step(Nothing, nouns::make, ForWords(&[BuiltIn::Make])),
        step(Sentences, reactions::react_to_contacts, ForReactions),
        step(Sentences, patterns::end_turn, ForPatterns),
        step(Sentences, contacts::win_or_lose, Always),
    ];

    fn read_sentences(turn: &mut Turn) -> Result<(), Limit> {
        let Some(table) = turn.buffers.reader.read(turn.board, turn.level.language(), 0, turn.table)? else {
            return Ok(());
        };
        turn.replace_table(table);
        properties::update_all(turn)
    }

    #[inline]
    fn update_conditions(turn: &mut Turn) -> Result<(), Limit> {
        properties::update_conditions(turn)
    }

    #[inline]
    fn update_properties(turn: &mut Turn, slot: Slot) -> Result<(), Limit> {
        properties::update(turn, slot)
    }

    fn update_all_properties(turn: &mut Turn) -> Result<(), Limit> {
        properties::update_all(turn)
    }

    #[inline]
    fn apply_marks(turn: &mut Turn, slot: Slot) {
        properties::derive(turn, slot);
    }

    fn transform(turn: &mut Turn, slot: Slot, kind: Kind) -> Result<(), Limit> {
        super::edit::change_kind(turn, slot, kind)
    }

    fn destroy(turn: &mut Turn, slot: Slot, cause: DestroyCause) -> Result<(), Limit> {
        nouns::destroy(turn, slot, cause)
    }

    fn nudge(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
        movement::phase(turn, movers)
    }

    fn send(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
        movement::first_try(turn, movers)
    }

    fn values(turn: &Turn, slot: Slot, verb: Invented, into: &mut Vec<Noun>) {
        nouns::Sentences::of(turn).add_values(slot, verb, into);
    }

    fn contacts(turn: &mut Turn) -> Result<(), Limit> {
        contacts::settle(turn)
    }
}
