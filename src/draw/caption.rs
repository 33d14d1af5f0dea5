//! What a word's tile says. A long built-in word is broken where it reads best, or has an arrow for its direction.

use miau_engine::{BuiltIn, Dir};

use super::theme::WordClass;

pub(super) struct Caption {
    /// A hyphen marks where a text that is too long for one line breaks.
    pub text: String,
    pub arrow: Option<Dir>,
}

impl Caption {
    /// `text` is the word in capitals, as files have it.
    pub fn of(text: &str, class: WordClass) -> Caption {
        let untranslated = Caption::untranslated(text, class);
        let translated = miau_language::current().caption(text).filter(|_| class != WordClass::Letter);
        Caption { text: translated.unwrap_or(untranslated.text), ..untranslated }
    }

    fn untranslated(text: &str, class: WordClass) -> Caption {
        use BuiltIn::*;
        let plain = |text: &str| Caption { text: text.into(), arrow: None };
        let pointing = |text, dir| Caption { arrow: Some(dir), ..plain(text) };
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
