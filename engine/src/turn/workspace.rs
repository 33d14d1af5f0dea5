//! The memory that patterns work in during a turn, and the movers that they share with the rule sets.

use std::cell::RefCell;

use crate::board::{Slot, SlotMap};
use crate::record::MoveCause;
use crate::rewrite::{Arrows, Matches, Probe};
use crate::trace::{Trace, TracedMatch};
use crate::{Dir, Kind};

#[derive(Clone, Copy, Debug)]
pub(super) struct Mover {
    pub slot: Slot,
    pub dir: Dir,
    pub cause: MoveCause,
    /// If not, what is PUSH blocks it. It is the same for all the movers of a phase.
    pub pushes: bool,
    /// If it is stuck, it has a second try the other way.
    pub turns_round: bool,
    /// A pattern has it go on until it is blocked, or keep this facing.
    pub slides: bool,
    pub facing: Option<Dir>,
    /// Set once it has tried: it moved or was destroyed.
    pub acted: bool,
    /// Its place among the movers that the phase began with, unless a pattern has added it.
    pub place: u32,
    /// For a rule set to sort the movers by.
    pub order: u64,
}

impl Mover {
    #[inline]
    pub fn new(slot: Slot, dir: Dir, cause: MoveCause) -> Mover {
        let (pushes, turns_round, slides, acted) = (true, false, false, false);
        Mover { slot, dir, cause, pushes, turns_round, slides, facing: None, acted, place: u32::MAX, order: 0 }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Workspace {
    /// The way that the player moves in this turn.
    pub input: Option<Dir>,
    /// What the arrows on the left of the present pass can find.
    pub arrows: Arrows,
    /// What has stepped in the present phase. It is only noted while the movers try.
    pub stepped: Arrows,
    pub notes_steps: bool,
    /// The movers of the next phase, and the facings that movers are to keep.
    pub sent: Arrows,
    pub kept_facings: SlotMap<Dir>,
    /// What the present pass has claimed, and what any pass of the present moment has.
    pub claimed: SlotMap<()>,
    pub ever_claimed: SlotMap<()>,
    pub matches: Matches,
    pub order: Vec<usize>,
    pub changed: Vec<(Slot, Kind)>,
    pub trying: Vec<Mover>,
    pub sliding: Vec<Mover>,
    pub sending: Vec<Mover>,
    /// Rule sets plan a step without being able to change anything else.
    pub planning: RefCell<Planning>,
    pub trace: Option<Box<Trace>>,
}

/// What the rules of `step` work in, and what they have said since the movers began to try.
#[derive(Clone, Debug, Default)]
pub(super) struct Planning {
    pub arrows: Arrows,
    pub matches: Matches,
    pub verdicts: Vec<Verdict>,
    /// The place of the pass that was at work when the turn's effort ran out.
    pub runaway: Option<usize>,
    /// Kept only in a traced turn, each with the place of its pass.
    pub traced: Option<Vec<(usize, TracedMatch)>>,
    pub probe: Option<Probe>,
}

/// What one pass said of one thing when `stepper` was to go `dir`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Verdict {
    pub pass: usize,
    pub stepper: Slot,
    pub dir: Dir,
    pub target: Slot,
    pub halts: bool,
    pub facing: Option<Dir>,
}
