//! Which sounds there are, and which of them a turn makes.

use miau_engine::TurnRecord;
use miau_engine::record::{DestroyCause, MoveCause, TurnKind};

/// The notes of one chord. More would clip.
const MOST_NOTES: usize = 5;
const MIDDLE_C: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumIter)]
pub enum Cue {
    Move,
    Push,
    Block,
    Undo,
    RuleMade,
    RuleBroken,
    Teleport,
    Transform,
    Sink,
    Shatter,
    Tell,
    Discovery,
    Death,
    Win,
    Blast,
    Bonus,
    /// What PLAY sounds, in semitones above middle C.
    Note(i8),
}

impl Cue {
    /// The sounds of one turn. `was_in_control` is whether anything was YOU before it.
    pub fn of_turn(record: &TurnRecord, was_in_control: bool) -> Vec<Cue> {
        if record.kind != TurnKind::Step {
            return record.accepted.then_some(Cue::Undo).into_iter().collect();
        } else if !record.accepted {
            return record.blocks.first().map(|_| Cue::Block).into_iter().collect();
        }
        let moved = |test: fn(MoveCause) -> bool| record.movements.iter().any(|movement| test(movement.cause));
        let cue_of = |cause| match cause {
            DestroyCause::Sink => Cue::Sink,
            DestroyCause::Boom => Cue::Blast,
            DestroyCause::Bonus => Cue::Bonus,
            _ => Cue::Shatter,
        };
        let destroyed = |cue| record.destructions.iter().any(|gone| !gone.was_hidden && cue_of(gone.cause) == cue);
        let pushed = moved(|cause| matches!(cause, MoveCause::Push | MoveCause::Pull | MoveCause::Swap));
        let died = record.died || (record.control_lost && was_in_control);
        let happenings = [
            (Cue::Move, !pushed && record.notes.is_empty()),
            (Cue::Push, pushed),
            (Cue::Teleport, moved(MoveCause::is_jump)),
            (Cue::RuleMade, !record.rules_added.is_empty() && !died),
            (Cue::RuleBroken, !record.rules_removed.is_empty() && record.rules_added.is_empty() && !died),
            (Cue::Transform, !record.transformations.is_empty()),
            (Cue::Sink, destroyed(Cue::Sink)),
            (Cue::Blast, destroyed(Cue::Blast)),
            (Cue::Bonus, destroyed(Cue::Bonus)),
            (Cue::Shatter, destroyed(Cue::Shatter) && !died),
            (Cue::Tell, record.reactions.iter().any(|firing| firing.hidden_rule.is_some() && firing.tell.is_some())),
            (Cue::Death, died),
            (Cue::Win, record.won),
        ];
        let notes = record.notes.iter().take(MOST_NOTES).map(|note| Cue::Note((note.pitch() - MIDDLE_C) as i8));
        happenings.into_iter().filter_map(|(cue, happened)| happened.then_some(cue)).chain(notes).collect()
    }
}
