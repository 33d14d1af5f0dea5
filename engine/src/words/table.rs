//! The built-in words. Parser, level compiler, solver, palette and glossary all read this one table.

use std::sync::LazyLock;

use miau_language::tr;
use rustc_hash::FxHashMap;

use crate::format::Format;

/// A word's part in a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    Noun,
    Property,
    Verb(Takes),
    /// A condition that stands before the subject.
    Prefix,
    /// A condition that stands after the subject, and has arguments.
    Infix(Takes),
    And,
    Not,
    /// A tile that spells words with its neighbours.
    Letter,
}

/// What may follow a verb or a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Nouns,
    NounsOrProperties,
    /// Format 1 takes only the nouns.
    NounsOrDirections,
    Properties,
    Notes,
}

/// What a word looks at besides the kind and the cell of each thing. A search leaves out of its states whatever no
/// word of the level reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reads {
    Facing,
    /// Whether the last input was a wait.
    Input,
    /// The seeded dice. Format 1 has none.
    Chance,
    /// What a thing was before it was transformed.
    FirstKind,
    /// Where everything was on every earlier turn.
    Past,
}

struct Row {
    name: &'static str,
    class: Class,
    since: Format,
    reads: &'static [Reads],
}

macro_rules! table {
    ($($word:ident, $name:literal, $class:expr, $since:ident, [$($reads:ident),*];)*) => {
        /// A word that the engine itself knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum BuiltIn {
            $($word,)*
        }

        impl BuiltIn {
            pub(crate) const TABLE: &[BuiltIn] = &[$(BuiltIn::$word,)*];
        }

        const ROWS: &[Row] = {
            use {Class::*, Takes::*};
            &[$(Row { name: $name, class: $class, since: Format::$since, reads: &[$(Reads::$reads),*] },)*]
        };
    };
}

// Each row is the word, its name, its class, the first format that has it, and what it reads.
// Its help is in `locales/en/words.ftl`.
// A format-1 rule spells its conditions in the order of these rows, and replays depend on that spelling.
table! {
    Is, "is", Verb(NounsOrProperties), One, [];
    Has, "has", Verb(Nouns), One, [];
    Make, "make", Verb(Nouns), One, [];
    And, "and", And, One, [];
    Not, "not", Not, One, [];
    Lonely, "lonely", Prefix, One, [];
    On, "on", Infix(Nouns), One, [];
    Near, "near", Infix(Nouns), One, [];
    Facing, "facing", Infix(NounsOrDirections), One, [Facing];

    You, "you", Property, One, [];
    Push, "push", Property, One, [];
    Stop, "stop", Property, One, [];
    Win, "win", Property, One, [];
    Sink, "sink", Property, One, [];
    Defeat, "defeat", Property, One, [];
    Hot, "hot", Property, One, [];
    Melt, "melt", Property, One, [];
    Open, "open", Property, One, [];
    Shut, "shut", Property, One, [];
    Weak, "weak", Property, One, [];
    Float, "float", Property, One, [];
    Move, "move", Property, One, [Facing];
    Shift, "shift", Property, One, [Facing];
    Pull, "pull", Property, One, [];
    Swap, "swap", Property, One, [];
    Tele, "tele", Property, One, [Chance];
    Up, "up", Property, One, [];
    Right, "right", Property, One, [];
    Down, "down", Property, One, [];
    Left, "left", Property, One, [];

    Text, "text", Noun, One, [];
    All, "all", Noun, One, [];

    Write, "write", Verb(NounsOrProperties), Two, [];
    Eat, "eat", Verb(Nouns), Two, [];
    Fear, "fear", Verb(Nouns), Two, [Facing];
    Follow, "follow", Verb(Nouns), Two, [];
    Mimic, "mimic", Verb(Nouns), Two, [];
    Play, "play", Verb(Notes), Two, [];
    Idle, "idle", Prefix, Two, [Input];
    Often, "often", Prefix, Two, [Chance];
    Seldom, "seldom", Prefix, Two, [Chance];
    Powered, "powered", Prefix, Two, [];
    Powered2, "powered2", Prefix, Two, [];
    Powered3, "powered3", Prefix, Two, [];
    NextTo, "nextto", Infix(Nouns), Two, [];
    Seeing, "seeing", Infix(Nouns), Two, [Facing];
    Above, "above", Infix(Nouns), Two, [];
    Below, "below", Infix(Nouns), Two, [];
    BesideLeft, "besideleft", Infix(Nouns), Two, [];
    BesideRight, "besideright", Infix(Nouns), Two, [];
    Without, "without", Infix(Nouns), Two, [];
    Feeling, "feeling", Infix(Properties), Two, [];

    You2, "you2", Property, Two, [];
    Steered, "3d", Property, Two, [Facing];
    End, "end", Property, Two, [];
    Bonus, "bonus", Property, Two, [];
    Done, "done", Property, Two, [];
    Safe, "safe", Property, Two, [];
    Boom, "boom", Property, Two, [];
    More, "more", Property, Two, [];
    Auto, "auto", Property, Two, [Facing];
    Chill, "chill", Property, Two, [Chance];
    Reverse, "reverse", Property, Two, [];
    Sleep, "sleep", Property, Two, [];
    Still, "still", Property, Two, [];
    Phantom, "phantom", Property, Two, [];
    Hold, "hold", Property, Two, [];
    Back, "back", Property, Two, [Past];
    Select, "select", Property, Two, [];
    Revert, "revert", Property, Two, [FirstKind];
    Word, "word", Property, Two, [];
    Broken, "broken", Property, Two, [];
    Hide, "hide", Property, Two, [];
    Crash, "crash", Property, Two, [];
    Turn, "turn", Property, Two, [];
    Deturn, "deturn", Property, Two, [];
    Fall, "fall", Property, Two, [];
    FallUp, "fallup", Property, Two, [];
    FallRight, "fallright", Property, Two, [];
    FallLeft, "fallleft", Property, Two, [];
    NudgeUp, "nudgeup", Property, Two, [];
    NudgeRight, "nudgeright", Property, Two, [];
    NudgeDown, "nudgedown", Property, Two, [];
    NudgeLeft, "nudgeleft", Property, Two, [];
    LockedUp, "lockedup", Property, Two, [];
    LockedRight, "lockedright", Property, Two, [];
    LockedDown, "lockeddown", Property, Two, [];
    LockedLeft, "lockedleft", Property, Two, [];
    Power, "power", Property, Two, [];
    Power2, "power2", Property, Two, [];
    Power3, "power3", Property, Two, [];
    Best, "best", Property, Two, [];
    Sad, "sad", Property, Two, [];
    Wonder, "wonder", Property, Two, [];
    Party, "party", Property, Two, [];
    Pet, "pet", Property, Two, [];
    Red, "red", Property, Two, [];
    Orange, "orange", Property, Two, [];
    Yellow, "yellow", Property, Two, [];
    Lime, "lime", Property, Two, [];
    Green, "green", Property, Two, [];
    Cyan, "cyan", Property, Two, [];
    Blue, "blue", Property, Two, [];
    Purple, "purple", Property, Two, [];
    Pink, "pink", Property, Two, [];
    Rosy, "rosy", Property, Two, [];
    Black, "black", Property, Two, [];
    Grey, "grey", Property, Two, [];
    Silver, "silver", Property, Two, [];
    White, "white", Property, Two, [];
    Brown, "brown", Property, Two, [];

    Empty, "empty", Noun, Two, [Chance];
    Level, "level", Noun, Two, [];
    Group, "group", Noun, Two, [];
    Group2, "group2", Noun, Two, [];
    Group3, "group3", Noun, Two, [];
    Cursor, "cursor", Noun, Two, [];

    A, "a", Letter, Two, [];
    B, "b", Letter, Two, [];
    C, "c", Letter, Two, [];
    D, "d", Letter, Two, [];
    E, "e", Letter, Two, [];
    F, "f", Letter, Two, [];
    G, "g", Letter, Two, [];
    H, "h", Letter, Two, [];
    I, "i", Letter, Two, [];
    J, "j", Letter, Two, [];
    K, "k", Letter, Two, [];
    L, "l", Letter, Two, [];
    M, "m", Letter, Two, [];
    N, "n", Letter, Two, [];
    O, "o", Letter, Two, [];
    P, "p", Letter, Two, [];
    Q, "q", Letter, Two, [];
    R, "r", Letter, Two, [];
    S, "s", Letter, Two, [];
    T, "t", Letter, Two, [];
    U, "u", Letter, Two, [];
    V, "v", Letter, Two, [];
    W, "w", Letter, Two, [];
    X, "x", Letter, Two, [];
    Y, "y", Letter, Two, [];
    Z, "z", Letter, Two, [];
    Ab, "ab", Letter, Two, [];
    Ba, "ba", Letter, Two, [];
    Digit0, "0", Letter, Two, [];
    Digit1, "1", Letter, Two, [];
    Digit2, "2", Letter, Two, [];
    Digit3, "3", Letter, Two, [];
    Digit4, "4", Letter, Two, [];
    Digit5, "5", Letter, Two, [];
    Digit6, "6", Letter, Two, [];
    Digit7, "7", Letter, Two, [];
    Digit8, "8", Letter, Two, [];
    Digit9, "9", Letter, Two, [];
    Sharp, "sharp", Letter, Two, [];
    Flat, "flat", Letter, Two, [];
}

impl BuiltIn {
    pub(crate) const COUNT: usize = BuiltIn::TABLE.len();

    /// UP, RIGHT, DOWN and LEFT, in the order of [`crate::Dir::ALL`].
    pub(crate) const DIRECTIONS: [BuiltIn; 4] = [BuiltIn::Up, BuiltIn::Right, BuiltIn::Down, BuiltIn::Left];

    /// The same order for the words that come in four directions.
    pub(crate) const FALLS: [BuiltIn; 4] = [BuiltIn::FallUp, BuiltIn::FallRight, BuiltIn::Fall, BuiltIn::FallLeft];
    pub(crate) const NUDGES: [BuiltIn; 4] =
        [BuiltIn::NudgeUp, BuiltIn::NudgeRight, BuiltIn::NudgeDown, BuiltIn::NudgeLeft];
    pub(crate) const LOCKS: [BuiltIn; 4] =
        [BuiltIn::LockedUp, BuiltIn::LockedRight, BuiltIn::LockedDown, BuiltIn::LockedLeft];

    /// The words of a format, in the table's order.
    pub fn all(format: Format) -> impl Iterator<Item = BuiltIn> {
        BuiltIn::TABLE.iter().copied().filter(move |word| word.since() <= format)
    }

    /// The word of this format that has this folded name.
    pub fn named(name: &str, format: Format) -> Option<BuiltIn> {
        static BY_NAME: LazyLock<FxHashMap<&str, BuiltIn>> =
            LazyLock::new(|| BuiltIn::TABLE.iter().map(|&word| (word.name(), word)).collect());
        BY_NAME.get(name).copied().filter(|word| word.since() <= format)
    }

    #[inline]
    const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    #[inline]
    pub const fn class(self) -> Class {
        self.row().class
    }

    /// The first format that has it.
    pub const fn since(self) -> Format {
        self.row().since
    }

    pub fn reads(self, what: Reads) -> bool {
        self.row().reads.contains(&what)
    }

    /// The picture of its objects, for the nouns that have any.
    pub const fn emoji(self) -> Option<&'static str> {
        match self {
            BuiltIn::Level => Some("🗺️"),
            BuiltIn::Cursor => Some("👆"),
            _ => None,
        }
    }

    /// One line on what it does in this format.
    pub fn help_in(self, format: Format) -> String {
        match (self, format) {
            (_, Format::One) => self.help(),
            (BuiltIn::Tele, _) => tr!("help-tele-format-2"),
            (BuiltIn::All, _) => tr!("help-all-format-2"),
            (BuiltIn::Facing, _) => tr!("help-facing-format-2"),
            _ => self.help(),
        }
    }

    /// One line on what it does in the first format that has it.
    pub fn help(self) -> String {
        miau_language::word_help(self.name())
    }
}
