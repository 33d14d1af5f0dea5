//! The rule set of format 2.
//!
//! Unlike format 1, it counts a rule as often as it is spelled, tests a condition each time that a rule is consulted,
//! and takes things rule by rule from the oldest to the youngest.

mod back;
mod bookings;
mod buffers;
mod contacts;
mod facts;
mod fall;
mod finish;
mod growth;
mod meeting;
mod phases;
mod properties;
mod pursuit;
mod rounds;
mod runner;
mod takes;
mod tele;
mod things;
mod transform;
mod turning;
mod whole;
mod witnesses;

pub(super) use buffers::Format2;
use buffers::Turn;

use super::context::Needed::{Always, ForPasses, ForPatterns, ForReactions, ForWords};
use super::context::Sees::{Conditions, Nothing, Sentences};
use super::context::{RuleSet, Step};
use super::steps::step;
use super::workspace::Mover;
use super::world::Ending;
use super::{patterns, reactions};
use crate::board::Slot;
use crate::limits::Limit;
use crate::pattern::Moment;
use crate::record::DestroyCause;
use crate::words::BuiltIn::{self, *};
use crate::words::{Invented, Operator};
use crate::{Kind, Noun};

impl RuleSet for Format2 {
    const STEPS: &[Step<Format2>] = &[
        step(Nothing, patterns::begin_turn, ForPatterns),
        step(Nothing, properties::begin_turn, Always),
        step(Nothing, turning::note_followed, ForWords(&[Follow])),
        step(Conditions, reactions::note_start, ForReactions),
        // Eight takes of movement, all under the rules from before the turn.
        step(Nothing, takes::note_held, ForWords(&[Hold])),
        step(Nothing, takes::move_you, Always),
        step(Nothing, takes::move_movers, ForWords(&[Move, Auto, Chill])),
        step(Nothing, takes::nudge_each_way, ForWords(&BuiltIn::NUDGES)),
        step(Nothing, takes::flee, ForWords(&[Fear])),
        step(Nothing, takes::shift, ForWords(&[Shift])),
        step(Nothing, takes::bring_held, ForWords(&[Hold])),
        step(Nothing, patterns::act, ForPasses(Moment::Act)),
        step(Sentences, transform::transform, Always),
        step(Sentences, turning::follow, ForWords(&[Follow])),
        step(Nothing, back::go_back, ForWords(&[Back])),
        step(Nothing, tele::teleport, ForWords(&[Tele])),
        step(Nothing, turning::face_as_belts, ForWords(&[Shift])),
        step(Nothing, takes::select, ForWords(&[Select])),
        step(Sentences, fall::fall, ForWords(&BuiltIn::FALLS)),
        step(Sentences, transform::note_level, ForWords(&[Level])),
        step(Sentences, fall::fall_again, ForWords(&BuiltIn::FALLS)),
        step(Sentences, |turn| Ok(properties::latch(turn)?), Always),
        step(Nothing, turning::obey_words, ForWords(&turning::WORDS)),
        step(Nothing, patterns::late, ForPasses(Moment::Late)),
        step(Conditions, reactions::react, ForReactions),
        // Nothing is read from here until the win, so a rule whose word has just sunk still holds.
        step(Nothing, whole::empty_cells, ForWords(&[Empty, All])),
        step(Nothing, whole::level_itself, ForWords(&[Level])),
        step(Nothing, growth::done, ForWords(&[Done, Crash])),
        step(Nothing, growth::more, ForWords(&[More])),
        step(Nothing, growth::play, ForWords(&[Play])),
        step(Nothing, |turn| Ok(contacts::settle(turn)?), Always),
        step(Nothing, growth::make, ForWords(&[Make])),
        step(Nothing, finish::collect_and_win, Always),
        step(Sentences, finish::react_to_contacts, ForReactions),
        step(Sentences, patterns::end_turn, ForPatterns),
        step(Nothing, back::remember, ForWords(&[Back])),
        step(Nothing, finish::thin_stacks, Always),
        step(Sentences, finish::end_turn, Always),
    ];

    fn read_sentences(turn: &mut Turn) -> Result<(), Limit> {
        properties::read_until_settled(turn)
    }

    /// Steps test conditions as they need them. Only reactions and patterns read the stored properties in the
    /// middle of a turn.
    fn update_conditions(turn: &mut Turn) -> Result<(), Limit> {
        if turn.level.is_scripted() { properties::update_conditions(turn) } else { Ok(()) }
    }

    fn update_properties(turn: &mut Turn, slot: Slot) -> Result<(), Limit> {
        properties::update_new(turn, slot)
    }

    fn update_all_properties(turn: &mut Turn) -> Result<(), Limit> {
        properties::update_all(turn);
        Ok(())
    }

    fn apply_marks(turn: &mut Turn, slot: Slot) {
        properties::apply_marks(turn, slot);
    }

    fn transform(turn: &mut Turn, slot: Slot, kind: Kind) -> Result<(), Limit> {
        transform::by_reaction(turn, slot, kind)
    }

    fn destroy(turn: &mut Turn, slot: Slot, cause: DestroyCause) -> Result<(), Limit> {
        things::destroy(turn, slot.into(), cause)
    }

    fn nudge(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
        takes::nudge(turn, movers)
    }

    fn send(turn: &mut Turn, movers: &mut [Mover]) -> Result<(), Limit> {
        phases::try_movers(turn, movers, &mut [], patterns::Try::First)
    }

    fn values(turn: &Turn, slot: Slot, verb: Invented, into: &mut Vec<Noun>) {
        into.extend(buffers::facts(turn).nouns_under(slot.into(), Operator::Invented(verb)));
    }

    fn contacts(turn: &mut Turn) -> Result<(), Limit> {
        contacts::settle(turn)
    }

    #[inline(always)]
    fn must_read(turn: &Turn) -> bool {
        properties::must_read(turn)
    }

    #[inline(always)]
    fn has_player(turn: &Turn) -> bool {
        finish::has_player(turn)
    }

    fn begin_life(turn: &mut Turn) -> Result<(), Limit> {
        turn.own.followed.clear();
        properties::settle(turn)?;
        turning::face_followed(turn)?;
        properties::read_until_settled(turn)?;
        properties::settle(turn)
    }

    fn restore(turn: &mut Turn) -> Result<(), Limit> {
        properties::read_once(turn)?;
        properties::settle(turn)
    }

    fn ending_at(limit: Limit) -> Option<Ending> {
        match limit {
            Limit::Loop => Some(Ending::InfiniteLoop),
            Limit::Readings | Limit::Rules | Limit::Copies | Limit::Entities | Limit::Effort => {
                Some(Ending::TooComplex)
            }
            // Reactions or patterns that feed each other are an author's mistake in either format.
            Limit::Rounds | Limit::Repeats | Limit::Phases | Limit::Bodies => None,
        }
    }
}
