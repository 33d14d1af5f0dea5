//! How the player's figure behaves: it reacts to a turn, and then blinks, looks about and at last dozes off.

use miau_engine::TurnRecord;
use miau_engine::catalog::Expression;
use miau_engine::record::TurnKind;

use super::Style;

const REACTION_SECONDS: f64 = 1.0;
const BLINK_SECONDS: f64 = 0.16;
/// A still screen is drawn once a second anyway. All else here begins on such a frame, so only a blink's end costs one more.
const ROUND_SECONDS: f64 = 6.0 + BLINK_SECONDS;
/// From so many seconds into a round, the head has this tilt.
const TILTS: [(f64, f32); 2] = [(3.0, 0.11), (5.0, 0.0)];
const ROUNDS_AWAKE: f64 = 5.0;
const DOZING_TILT: f32 = 0.22;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Bearing {
    pub expression: Option<Expression>,
    /// Clockwise, in radians.
    pub tilt: f32,
}

#[derive(Clone, Copy)]
pub(super) struct Demeanour {
    reaction: Option<Expression>,
    /// The time of the last turn, or of the board's appearing.
    since: f64,
}

impl Demeanour {
    pub fn calm(now: f64) -> Demeanour {
        Demeanour { reaction: None, since: now }
    }

    pub fn after(record: &TurnRecord, now: f64) -> Demeanour {
        let has_told = record.reactions.iter().any(|firing| firing.hidden_rule.is_some() && firing.tell.is_some());
        let has_lost = !record.rules_removed.is_empty() || record.destructions.iter().any(|gone| !gone.was_hidden);
        let reactions = [
            (!record.accepted && !record.blocks.is_empty(), Expression::Blocked),
            (record.won, Expression::Won),
            (!record.rules_added.is_empty() && !record.died, Expression::Pleased),
            (has_told || has_lost, Expression::Startled),
        ];
        let reaction = reactions.into_iter().find(|(happened, _)| *happened && record.kind == TurnKind::Step);
        Demeanour { reaction: reaction.map(|(_, expression)| expression), since: now }
    }

    /// With reduced motion, a reaction stays until the next turn, and nothing else happens.
    fn is_frozen(&self, style: Style) -> bool {
        style.reduced_motion || self.reaction == Some(Expression::Won)
    }

    /// The whole rounds that have passed, and the seconds into this one.
    fn rounds(&self, now: f64) -> (f64, f64) {
        let passed = (now - self.since).max(0.0) + 1e-3;
        ((passed / ROUND_SECONDS).floor(), passed % ROUND_SECONDS)
    }

    pub fn bearing(&self, now: f64, style: Style) -> Bearing {
        let (rounds, seconds) = self.rounds(now);
        if self.is_frozen(style) || (rounds == 0.0 && seconds < REACTION_SECONDS) {
            return Bearing { expression: self.reaction, tilt: 0.0 };
        } else if rounds >= ROUNDS_AWAKE {
            return Bearing { expression: Some(Expression::Doze), tilt: DOZING_TILT };
        }
        let tilt = TILTS.iter().rfind(|(start, _)| seconds >= *start).map_or(0.0, |(_, tilt)| *tilt);
        Bearing {
            expression: (seconds >= ROUND_SECONDS - BLINK_SECONDS).then_some(Expression::Blink),
            tilt: if rounds % 2.0 == 0.0 { tilt } else { -tilt },
        }
    }

    pub fn next_change(&self, now: f64, style: Style) -> Option<f64> {
        let (rounds, seconds) = self.rounds(now);
        let reaction_end = self.reaction.filter(|_| rounds == 0.0).map(|_| REACTION_SECONDS);
        let changes = reaction_end.into_iter().chain(TILTS.map(|(start, _)| start));
        let next = changes.chain([ROUND_SECONDS - BLINK_SECONDS, ROUND_SECONDS]).find(|&change| change > seconds)?;
        (rounds < ROUNDS_AWAKE && !self.is_frozen(style)).then_some(self.since + rounds * ROUND_SECONDS + next)
    }
}
