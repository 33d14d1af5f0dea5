//! What a word's tile says. A long built-in word is broken where it reads best, or has an arrow for its direction.

use miau_engine::{BuiltIn, Dir};

use super::theme::WordClass;

pub(super) struct Caption<'a> {
    /// A hyphen marks where a text that is too long for one line breaks.
    pub text: &'a str,
    pub arrow: Option<Dir>,
}

impl Caption<'_> {
    /// `text` is the word in capitals.
    pub fn of(text: &str, class: WordClass) -> Caption<'_> {
        use BuiltIn::*;
        let (plain, pointing) = (|text| Caption { text, arrow: None }, |text, dir| Caption { text, arrow: Some(dir) });
        match class.built_in(&text.to_lowercase()) {
            Some(FallUp) => pointing("FALL", Dir::Up),
            Some(FallRight) => pointing("FALL", Dir::Right),
            Some(FallLeft) => pointing("FALL", Dir::Left),
            Some(NudgeUp) => pointing("NUDGE", Dir::Up),
            Some(NudgeRight) => pointing("NUDGE", Dir::Right),
            Some(NudgeDown) => pointing("NUDGE", Dir::Down),
            Some(NudgeLeft) => pointing("NUDGE", Dir::Left),
            Some(LockedUp) => pointing("LOCKED", Dir::Up),
            Some(LockedRight) => pointing("LOCKED", Dir::Right),
            Some(LockedDown) => pointing("LOCKED", Dir::Down),
            Some(LockedLeft) => pointing("LOCKED", Dir::Left),
            Some(BesideLeft) => pointing("BESIDE", Dir::Left),
            Some(BesideRight) => pointing("BESIDE", Dir::Right),
            Some(Powered) => plain("POWER-ED"),
            Some(Powered2) => plain("POWER-ED 2"),
            Some(Powered3) => plain("POWER-ED 3"),
            Some(Power2) => plain("POWER-2"),
            Some(Power3) => plain("POWER-3"),
            Some(Group2) => plain("GROUP-2"),
            Some(Group3) => plain("GROUP-3"),
            Some(NextTo) => plain("NEXT-TO"),
            Some(Reverse) => plain("RE-VERSE"),
            Some(Sharp) => plain("♯"),
            Some(Flat) => plain("♭"),
            _ => plain(text),
        }
    }
}
