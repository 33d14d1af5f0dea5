//! The built-in words by topic, for a glossary or a palette.

use miau_language::text;
use strum::VariantArray;

use super::table::{BuiltIn, Class};

/// It displays as a heading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Topic {
    Verbs,
    Winning,
    Blocking,
    Destroying,
    Moving,
    Turning,
    Conditions,
    Nouns,
    Other,
    Looks,
    Colours,
    Letters,
}

impl std::fmt::Display for Topic {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let name = match self {
            Topic::Verbs => text!("topic-verbs"),
            Topic::Winning => text!("topic-winning"),
            Topic::Blocking => text!("topic-blocking"),
            Topic::Destroying => text!("topic-destroying"),
            Topic::Moving => text!("topic-moving"),
            Topic::Turning => text!("topic-turning"),
            Topic::Conditions => text!("topic-conditions"),
            Topic::Nouns => text!("topic-nouns"),
            Topic::Other => text!("topic-other"),
            Topic::Looks => text!("topic-looks"),
            Topic::Colours => text!("topic-colours"),
            Topic::Letters => text!("topic-letters"),
        };
        std::fmt::Display::fmt(&name, f)
    }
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
