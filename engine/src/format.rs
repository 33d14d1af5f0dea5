//! The versions of the level format.

/// A level's `format`. It fixes the words that the level has, how its sentences are read, and the rule set that plays
/// its turns. A released format never changes, so a level and its replays give the same result in every later release.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, strum::FromRepr)]
#[repr(u8)]
pub enum Format {
    /// Also the format of a file that names none.
    #[default]
    One = 1,
    /// The whole vocabulary of the genre, with its order of a turn.
    Two = 2,
}

impl Format {
    pub const NEWEST: Format = Format::Two;

    /// The value of the `format` key.
    pub fn number(self) -> i64 {
        self as i64
    }

    pub fn from_number(number: i64) -> Option<Format> {
        Format::from_repr(number.try_into().ok()?)
    }
}
