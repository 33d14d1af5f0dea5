//! The turn. Play, replay, solver and generator all come through [`Rules::play`].
//!
//! Each format has a rule set, whose turn is a short list of steps. What rule sets agree on is written once, beside them.

mod context;
mod edit;
mod events;
mod firing;
mod format1;
mod format2;
mod holds;
mod life;
pub(crate) mod memory;
mod patterns;
mod reactions;
mod referee;
mod steps;
mod tracing;
mod workspace;
mod world;

pub(crate) use events::Events;
use format1::Format1;
use format2::Format2;
pub use referee::Outcome;
use referee::Referee;
pub use world::Ending;
pub(crate) use world::{Counters, Life, Whole, World, with_holds};

use crate::board::Entity;
use crate::limits::Limit;
use crate::record::TurnRecord;
use crate::rewrite::Probe;
use crate::trace::Trace;
use crate::{Format, Input, Level};

/// The rule set of one level, with the memory that it works in.
#[derive(Clone)]
pub(crate) struct Rules(ByFormat);

#[derive(Clone)]
enum ByFormat {
    One(Referee<Format1>),
    Two(Referee<Format2>),
}

macro_rules! with_referee {
    ($rules:expr, |$referee:ident| $work:expr) => {
        match $rules {
            ByFormat::One($referee) => $work,
            ByFormat::Two($referee) => $work,
        }
    };
}

impl Rules {
    pub fn new(level: &Level) -> Rules {
        Rules(match level.format() {
            Format::One => ByFormat::One(Referee::new(level)),
            Format::Two => ByFormat::Two(Referee::new(level)),
        })
    }

    /// Begins the first life in a [`World::new`].
    pub fn load(&mut self, level: &Level, world: &mut World) -> Result<(), Limit> {
        with_referee!(&mut self.0, |referee| referee.load(level, world))
    }

    /// Plays one turn. Unless it is accepted, nothing changes.
    #[inline]
    pub fn play(&mut self, level: &Level, world: &mut World, input: Input, record: Option<&mut TurnRecord>) -> Outcome {
        with_referee!(&mut self.0, |referee| referee.play(level, world, input, record))
    }

    /// Takes back the accepted turn that was played last.
    #[inline]
    pub fn roll_back(&mut self, level: &Level, world: &mut World) {
        with_referee!(&mut self.0, |referee| referee.roll_back(level, world))
    }

    /// Makes the board the level's start with `edited` originals, by id, and `made` entities. The counters stay.
    #[inline]
    pub fn rearrange(
        &mut self,
        level: &Level,
        world: &mut World,
        edited: &[Entity],
        made: &[Entity],
    ) -> Result<(), Limit> {
        with_referee!(&mut self.0, |referee| referee.rearrange(level, world, edited, made))
    }

    /// Has the next turn traced, and one rule watched at one cell.
    pub fn begin_trace(&mut self, probe: Option<Probe>) {
        with_referee!(&mut self.0, |referee| referee.begin_trace(probe))
    }

    pub fn end_trace(&mut self) -> (Trace, Option<Probe>) {
        with_referee!(&mut self.0, |referee| referee.end_trace())
    }

    /// What happened in the last turn, even if it was refused.
    #[inline]
    pub fn events(&self) -> &Events {
        with_referee!(&self.0, |referee| &referee.events)
    }
}
