//! Which of its noun's pictures a figure shows.

use miau_engine::Level;
use miau_engine::catalog::{Advance, Sequence};

use super::Style;
use super::layout::Figure;

/// The frames of a figure whose noun has several pictures. A word has none.
pub(super) fn sequence_of<'a>(level: &'a Level, figure: &Figure) -> Option<Sequence<'a>> {
    let look = &level.lexicon.noun(figure.kind.noun()).look;
    figure.is_animated.then(|| look.sequence(figure.faces, figure.sides))?
}

/// How long each frame of a figure lasts, if time brings the next.
pub(super) fn frame_seconds(level: &Level, figure: &Figure) -> Option<f64> {
    let animation = &level.lexicon.noun(figure.kind.noun()).look.animation;
    (sequence_of(level, figure)?.count() > 1 && animation.advance() == Advance::Time).then(|| animation.frame_seconds())
}

/// All that frames depend on, besides the figure. None of it is remembered, so an undo brings a frame back.
#[derive(Clone, Copy)]
pub(super) struct Clock {
    seconds: f64,
    moves: usize,
    /// It counts up as the colours of a thing take turns.
    pub beat: usize,
}

impl Clock {
    /// For how many seconds each of a thing's colours shows.
    pub const BEAT: f64 = 1.0;

    /// With reduced motion, nothing changes but with a move.
    pub fn new(now: f64, moves: u32, style: Style) -> Clock {
        let moves = moves as usize;
        match style.reduced_motion {
            true => Clock { seconds: 0.0, moves, beat: moves },
            false => Clock { seconds: now, moves, beat: ticks(now, Clock::BEAT) as usize },
        }
    }

    /// From 0.
    pub fn frame(self, level: &Level, figure: &Figure) -> usize {
        let animation = &level.lexicon.noun(figure.kind.noun()).look.animation;
        let (dx, dy) = figure.faces.offset();
        let counted = match animation.advance() {
            Advance::Time => ticks(self.seconds, animation.frame_seconds()) as i64,
            Advance::Turn => self.moves as i64,
            Advance::Step => ((dx + dy) * (i32::from(figure.pos.x) + i32::from(figure.pos.y))).into(),
        };
        counted.rem_euclid(sequence_of(level, figure).map_or(1, Sequence::count) as i64) as usize
    }
}

/// Whole periods so far. A time that [`next_tick`] gave counts, however it was rounded.
///
/// A browser's time is that since 1970, and so this can be more than its `usize` holds.
fn ticks(now: f64, period: f64) -> u64 {
    (now / period + 1e-4) as u64
}

pub(super) fn next_tick(now: f64, period: f64) -> f64 {
    (ticks(now, period) + 1) as f64 * period
}
