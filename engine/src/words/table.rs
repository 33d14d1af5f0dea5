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
}

/// What may follow a verb or a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    Nouns,
    NounsOrProperties,
}

/// What a word looks at besides the kind and the cell of each thing. A search leaves out of its states whatever no
/// word of the level reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reads {
    Facing,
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
    Facing, "facing", Infix(Nouns), One, [Facing], "Only while one of these is in the cell ahead.";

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
    Tele, "tele", Property, One, [], "Sends whatever touches it to the next one of its kind.";
    Up, "up", Property, One, [], "Faces up.";
    Right, "right", Property, One, [], "Faces right.";
    Down, "down", Property, One, [], "Faces down.";
    Left, "left", Property, One, [], "Faces left.";

    Text, "text", Noun, One, [], "Stands for every word.";
    All, "all", Noun, One, [], "Stands for every noun that the level began with.";
}

impl BuiltIn {
    pub(crate) const COUNT: usize = BuiltIn::TABLE.len();

    /// UP, RIGHT, DOWN and LEFT, in the order of [`crate::Dir::ALL`].
    pub(crate) const DIRECTIONS: [BuiltIn; 4] = [BuiltIn::Up, BuiltIn::Right, BuiltIn::Down, BuiltIn::Left];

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

    /// One line on what it does.
    pub const fn help(self) -> &'static str {
        self.row().help
    }
}
