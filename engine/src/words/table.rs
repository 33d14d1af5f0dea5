//! The built-in words. Parser, level compiler, solver, palette and glossary all read this one table.

use std::sync::LazyLock;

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
    help: &'static str,
}

macro_rules! table {
    ($($word:ident, $name:literal, $class:expr, $since:ident, [$($reads:ident),*], $help:literal;)*) => {
        /// A word that the engine itself knows.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum BuiltIn {
            $(#[doc = $help] $word,)*
        }

        impl BuiltIn {
            pub(crate) const TABLE: &[BuiltIn] = &[$(BuiltIn::$word,)*];
        }

        const ROWS: &[Row] = {
            use {Class::*, Takes::*};
            &[$(Row { name: $name, class: $class, since: Format::$since, reads: &[$(Reads::$reads),*], help: $help },)*]
        };
    };
}

// Each row is the word, its name, its class, the first format that has it, what it reads, and its help.
// A format-1 rule spells its conditions in the order of these rows, and replays depend on that spelling.
table! {
    Is, "is", Verb(NounsOrProperties), One, [], "Gives a noun a property, or turns it into another noun.";
    Has, "has", Verb(Nouns), One, [], "Says what a thing leaves behind when it is destroyed.";
    Make, "make", Verb(Nouns), One, [], "A thing leaves one of these wherever it stands.";
    And, "and", And, One, [], "Joins two subjects, conditions or values in one sentence.";
    Not, "not", Not, One, [], "Means the opposite of the next word, and overrules it elsewhere.";
    Lonely, "lonely", Prefix, One, [], "Before a noun: only while nothing else is in its cell.";
    On, "on", Infix(Nouns), One, [], "Only while it shares a cell with one of these.";
    Near, "near", Infix(Nouns), One, [], "Only while one of these is at most a cell away.";
    Facing, "facing", Infix(NounsOrDirections), One, [Facing], "Only while one of these is in the cell ahead.";

    You, "you", Property, One, [], "Moves when you do.";
    Push, "push", Property, One, [], "Gives way when something walks into it.";
    Stop, "stop", Property, One, [], "Lets nothing walk in.";
    Win, "win", Property, One, [], "Touch it with YOU to win.";
    Sink, "sink", Property, One, [], "Goes under, along with whatever touches it.";
    Defeat, "defeat", Property, One, [], "Destroys any YOU that touches it.";
    Hot, "hot", Property, One, [], "Destroys whatever is MELT.";
    Melt, "melt", Property, One, [], "Is destroyed by whatever is HOT.";
    Open, "open", Property, One, [], "Opens something that is SHUT; both are used up.";
    Shut, "shut", Property, One, [], "Is opened by something that is OPEN; both are used up.";
    Weak, "weak", Property, One, [], "Breaks when it is touched, or when it bumps into something.";
    Float, "float", Property, One, [], "Touches only other things that FLOAT.";
    Move, "move", Property, One, [Facing], "Takes a step every turn, and turns round when blocked.";
    Shift, "shift", Property, One, [Facing], "Carries whatever stands on it the way it faces.";
    Pull, "pull", Property, One, [], "Follows whatever walks away from it, and blocks the way.";
    Swap, "swap", Property, One, [], "Trades places with whatever it meets.";
    Tele, "tele", Property, One, [Chance], "Sends whatever touches it to the next one of its kind.";
    Up, "up", Property, One, [], "Faces up.";
    Right, "right", Property, One, [], "Faces right.";
    Down, "down", Property, One, [], "Faces down.";
    Left, "left", Property, One, [], "Faces left.";

    Text, "text", Noun, One, [], "Stands for every word.";
    All, "all", Noun, One, [], "Stands for every noun that the level began with.";

    Write, "write", Verb(NounsOrProperties), Two, [], "Turns a thing into the word that follows.";
    Eat, "eat", Verb(Nouns), Two, [], "Destroys the ones of these that it touches, even those that are STOP.";
    Fear, "fear", Verb(Nouns), Two, [Facing], "Runs from these when they are next to it.";
    Follow, "follow", Verb(Nouns), Two, [], "Turns to face the nearest of these.";
    Mimic, "mimic", Verb(Nouns), Two, [], "Gets a copy of every rule about these.";
    Play, "play", Verb(Notes), Two, [], "Sounds a note on every turn. Letter tiles spell the note.";
    Idle, "idle", Prefix, Two, [Input], "Before a noun: only when you wait.";
    Often, "often", Prefix, Two, [Chance], "Before a noun: on three turns out of four, by chance.";
    Seldom, "seldom", Prefix, Two, [Chance], "Before a noun: on one turn out of six, by chance.";
    Powered, "powered", Prefix, Two, [], "Before a noun: only while something is POWER.";
    Powered2, "powered2", Prefix, Two, [], "Before a noun: only while something is POWER2.";
    Powered3, "powered3", Prefix, Two, [], "Before a noun: only while something is POWER3.";
    NextTo, "nextto", Infix(Nouns), Two, [], "Only while one of these is in one of the four cells beside it.";
    Seeing, "seeing", Infix(Nouns), Two, [Facing], "Only while one of these is straight ahead, with nothing solid between.";
    Above, "above", Infix(Nouns), Two, [], "Only while one of these is lower in its column.";
    Below, "below", Infix(Nouns), Two, [], "Only while one of these is higher in its column.";
    BesideLeft, "besideleft", Infix(Nouns), Two, [], "Only while one of these is further right in its row.";
    BesideRight, "besideright", Infix(Nouns), Two, [], "Only while one of these is further left in its row.";
    Without, "without", Infix(Nouns), Two, [], "Only while the board has none of these.";
    Feeling, "feeling", Infix(Properties), Two, [], "Only while a rule gives it this property.";

    You2, "you2", Property, Two, [], "A second YOU, which follows the second set of keys.";
    Steered, "3d", Property, Two, [Facing], "Is steered: up steps ahead, left and right turn, and down picks the next one.";
    End, "end", Property, Two, [], "Touch it with YOU to win, and to end the whole game.";
    Bonus, "bonus", Property, Two, [], "Touch it with YOU to collect it. The level goes on.";
    Done, "done", Property, Two, [], "Leaves the board for good, even if it is SAFE.";
    Safe, "safe", Property, Two, [], "Cannot be destroyed.";
    Boom, "boom", Property, Two, [], "Blows up with all in its cell. Each further BOOM reaches a cell further.";
    More, "more", Property, Two, [], "Spreads to the free cells beside it on every turn.";
    Auto, "auto", Property, Two, [Facing], "Takes a step every turn, and stays when blocked.";
    Chill, "chill", Property, Two, [Chance], "Takes a step every turn, in any direction.";
    Reverse, "reverse", Property, Two, [], "Goes backwards whenever it moves by itself, falls or is shifted.";
    Sleep, "sleep", Property, Two, [], "Does not move or turn by itself.";
    Still, "still", Property, Two, [], "Nothing can move it.";
    Phantom, "phantom", Property, Two, [], "Passes through everything, and is lost past the edge.";
    Hold, "hold", Property, Two, [], "Keeps hold of whatever it touches, and takes it along.";
    Back, "back", Property, Two, [Past], "Retraces its own steps, one turn at a time.";
    Select, "select", Property, Two, [], "Walks along the paths and levels of a map when you move.";
    Revert, "revert", Property, Two, [FirstKind], "Turns back into what it was at first.";
    Word, "word", Property, Two, [], "The object counts as its own word in sentences.";
    Broken, "broken", Property, Two, [], "No other rule applies to it.";
    Hide, "hide", Property, Two, [], "Cannot be seen, but is still there.";
    Crash, "crash", Property, Two, [], "Ends the level in an infinite loop.";
    Turn, "turn", Property, Two, [], "Turns a quarter clockwise on every turn.";
    Deturn, "deturn", Property, Two, [], "Turns a quarter anticlockwise on every turn.";
    Fall, "fall", Property, Two, [], "Drops until something is in its way.";
    FallUp, "fallup", Property, Two, [], "Falls upwards until something is in its way.";
    FallRight, "fallright", Property, Two, [], "Falls to the right until something is in its way.";
    FallLeft, "fallleft", Property, Two, [], "Falls to the left until something is in its way.";
    NudgeUp, "nudgeup", Property, Two, [], "Takes a step up every turn, whichever way it faces.";
    NudgeRight, "nudgeright", Property, Two, [], "Takes a step right every turn, whichever way it faces.";
    NudgeDown, "nudgedown", Property, Two, [], "Takes a step down every turn, whichever way it faces.";
    NudgeLeft, "nudgeleft", Property, Two, [], "Takes a step left every turn, whichever way it faces.";
    LockedUp, "lockedup", Property, Two, [], "Nothing can move it up.";
    LockedRight, "lockedright", Property, Two, [], "Nothing can move it right.";
    LockedDown, "lockeddown", Property, Two, [], "Nothing can move it down.";
    LockedLeft, "lockedleft", Property, Two, [], "Nothing can move it left.";
    Power, "power", Property, Two, [], "While anything has this, POWERED holds.";
    Power2, "power2", Property, Two, [], "While anything has this, POWERED2 holds.";
    Power3, "power3", Property, Two, [], "While anything has this, POWERED3 holds.";
    Best, "best", Property, Two, [], "Sparkles. It changes nothing else, but FEELING can tell.";
    Sad, "sad", Property, Two, [], "Weeps. It changes nothing else, but FEELING can tell.";
    Wonder, "wonder", Property, Two, [], "Marvels. It changes nothing else, but FEELING can tell.";
    Party, "party", Property, Two, [], "Celebrates. It changes nothing else, but FEELING can tell.";
    Pet, "pet", Property, Two, [], "Is petted. It changes nothing else, but FEELING can tell.";
    Red, "red", Property, Two, [], "Is coloured red.";
    Orange, "orange", Property, Two, [], "Is coloured orange.";
    Yellow, "yellow", Property, Two, [], "Is coloured yellow.";
    Lime, "lime", Property, Two, [], "Is coloured lime.";
    Green, "green", Property, Two, [], "Is coloured green.";
    Cyan, "cyan", Property, Two, [], "Is coloured cyan.";
    Blue, "blue", Property, Two, [], "Is coloured blue.";
    Purple, "purple", Property, Two, [], "Is coloured purple.";
    Pink, "pink", Property, Two, [], "Is coloured pink.";
    Rosy, "rosy", Property, Two, [], "Is coloured rosy.";
    Black, "black", Property, Two, [], "Is coloured black.";
    Grey, "grey", Property, Two, [], "Is coloured grey.";
    Silver, "silver", Property, Two, [], "Is coloured silver.";
    White, "white", Property, Two, [], "Is coloured white.";
    Brown, "brown", Property, Two, [], "Is coloured brown.";

    Empty, "empty", Noun, Two, [Chance], "Stands for every cell that holds nothing.";
    Level, "level", Noun, Two, [], "Stands for the level as a whole, and for the levels on a map.";
    Group, "group", Noun, Two, [], "Stands for whatever IS GROUP.";
    Group2, "group2", Noun, Two, [], "Stands for whatever IS GROUP2.";
    Group3, "group3", Noun, Two, [], "Stands for whatever IS GROUP3.";
    Cursor, "cursor", Noun, Two, [], "The marker that walks on a map. It is SELECT from the start.";

    A, "a", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    B, "b", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    C, "c", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    D, "d", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    E, "e", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    F, "f", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    G, "g", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    H, "h", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    I, "i", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    J, "j", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    K, "k", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    L, "l", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    M, "m", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    N, "n", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    O, "o", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    P, "p", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    Q, "q", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    R, "r", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    S, "s", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    T, "t", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    U, "u", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    V, "v", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    W, "w", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    X, "x", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    Y, "y", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    Z, "z", Letter, Two, [], "A letter. Two or more in a line spell a word.";
    Ab, "ab", Letter, Two, [], "Two letters on one tile.";
    Ba, "ba", Letter, Two, [], "Two letters on one tile.";
    Digit0, "0", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit1, "1", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit2, "2", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit3, "3", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit4, "4", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit5, "5", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit6, "6", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit7, "7", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit8, "8", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Digit9, "9", Letter, Two, [], "A digit. It spells words as a letter does, or gives a note its octave.";
    Sharp, "sharp", Letter, Two, [], "Raises the note before it by a semitone.";
    Flat, "flat", Letter, Two, [], "Lowers the note before it by a semitone.";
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
    pub const fn help_in(self, format: Format) -> &'static str {
        match (self, format) {
            (_, Format::One) => self.help(),
            (BuiltIn::Tele, _) => "Sends whatever touches it to another one of its kind.",
            (BuiltIn::All, _) => "Stands for every noun that the level has had so far.",
            (BuiltIn::Facing, _) => "Only while one of these is in the cell ahead, or while it faces this way.",
            _ => self.help(),
        }
    }

    /// One line on what it does in the first format that has it.
    pub const fn help(self) -> &'static str {
        self.row().help
    }
}
