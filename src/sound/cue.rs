//! Which sounds there are, and which of them a turn makes.

use miau_engine::TurnRecord;
use miau_engine::record::{DestroyCause, MoveCause, TurnKind};
use rustc_hash::FxHashSet;

/// The notes of one chord. More would clip.
const MOST_NOTES: usize = 5;
const MIDDLE_C: i32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumIter, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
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

/// The ids of the things for which a mod has a sound of its own in one turn, so that they need no cue.
#[derive(Default)]
pub(super) struct Voiced {
    pub moved: FxHashSet<u32>,
    pub transformed: FxHashSet<u32>,
    pub destroyed: FxHashSet<u32>,
}

impl Cue {
    /// What a mod replaces it by. A note has to keep its pitch, and so has none.
    pub fn name(self) -> Option<&'static str> {
        (!matches!(self, Cue::Note(_))).then(|| self.into())
    }

    /// The sounds of one turn. `was_in_control` is whether anything was YOU before it.
    pub(super) fn of_turn(record: &TurnRecord, was_in_control: bool, voiced: &Voiced) -> Vec<Cue> {
        if record.kind != TurnKind::Step {
            return record.accepted.then_some(Cue::Undo).into_iter().collect();
        } else if !record.accepted {
            return record.blocks.first().map(|_| Cue::Block).into_iter().collect();
        }
        let moved = |test: fn(MoveCause) -> bool, is_voiced: bool| {
            record.movements.iter().any(|it| test(it.cause) && voiced.moved.contains(&it.id) == is_voiced)
        };
        let cue_of = |cause| match cause {
            DestroyCause::Sink => Cue::Sink,
            DestroyCause::Boom => Cue::Blast,
            DestroyCause::Bonus => Cue::Bonus,
            _ => Cue::Shatter,
        };
        let destroyed = |cue| {
            let mut unvoiced = record.destructions.iter().filter(|gone| !voiced.destroyed.contains(&gone.id));
            unvoiced.any(|gone| !gone.was_hidden && cue_of(gone.cause) == cue)
        };
        let is_push = |cause| matches!(cause, MoveCause::Push | MoveCause::Pull | MoveCause::Swap);
        let pushed = moved(is_push, false);
        let has_own_step =
            moved(is_push, true) || moved(|cause| matches!(cause, MoveCause::You | MoveCause::Jump), true);
        let died = record.died || (record.control_lost && was_in_control);
        let happenings = [
            (Cue::Move, !pushed && !has_own_step && record.notes.is_empty()),
            (Cue::Push, pushed),
            (Cue::Teleport, moved(MoveCause::is_jump, false)),
            (Cue::RuleMade, !record.rules_added.is_empty() && !died),
            (Cue::RuleBroken, !record.rules_removed.is_empty() && record.rules_added.is_empty() && !died),
            (Cue::Transform, record.transformations.iter().any(|changed| !voiced.transformed.contains(&changed.id))),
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
