//! The built-in words by topic, for a glossary or a palette.

use strum::{Display, VariantArray};

use super::table::{BuiltIn, Class};

/// It displays as a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Topic {
    Verbs,
    Winning,
    Blocking,
    Destroying,
    Moving,
    Turning,
    Conditions,
    #[strum(to_string = "Special nouns")]
    Nouns,
    #[strum(to_string = "Other properties")]
    Other,
    Looks,
    Colours,
    Letters,
}

impl BuiltIn {
    pub fn topic(self) -> Topic {
        use BuiltIn::*;
        match (self.class(), self) {
            (Class::Verb(_) | Class::And | Class::Not, _) => Topic::Verbs,
            (Class::Prefix | Class::Infix(_), _) => Topic::Conditions,
            (Class::Noun, _) => Topic::Nouns,
            (Class::Letter, _) => Topic::Letters,
            (_, You | You2 | Steered | Select | Win | End | Bonus) => Topic::Winning,
            (_, Push | Stop | Pull | Swap | Still | Phantom | Hold) => Topic::Blocking,
            (_, LockedUp | LockedRight | LockedDown | LockedLeft) => Topic::Blocking,
            (_, Sink | Defeat | Hot | Melt | Open | Shut | Weak | Boom | Done | Safe | Float | Crash) => {
                Topic::Destroying
            }
            (_, Move | Auto | Chill | Shift | Tele | Back | Reverse | Sleep) => Topic::Moving,
            (_, Fall | FallUp | FallRight | FallLeft | NudgeUp | NudgeRight | NudgeDown | NudgeLeft) => Topic::Moving,
            (_, Up | Right | Down | Left | Turn | Deturn) => Topic::Turning,
            (_, Best | Sad | Wonder | Party | Pet | Hide) => Topic::Looks,
            (_, Red | Orange | Yellow | Lime | Green | Cyan | Blue | Purple | Pink | Rosy) => Topic::Colours,
            (_, Black | Grey | Silver | White | Brown) => Topic::Colours,
            _ => Topic::Other,
        }
    }
}
