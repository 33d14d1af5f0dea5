//! Inputs, and the move strings that spell them.

use miau_language::tr;

use crate::Dir;

/// What a turn takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    Move(Dir),
    Wait,
    /// The second set of keys, which moves what is YOU2. While nothing is, it is the same as the first.
    Second(Dir),
}

impl Input {
    /// Those that every level tells apart.
    pub const ALL: [Input; 5] =
        [Input::Move(Dir::Up), Input::Move(Dir::Right), Input::Move(Dir::Down), Input::Move(Dir::Left), Input::Wait];

    pub const WITH_SECOND: [Input; 9] = {
        let [up, right, down, left, wait] = Input::ALL;
        [
            up,
            right,
            down,
            left,
            wait,
            Input::Second(Dir::Up),
            Input::Second(Dir::Right),
            Input::Second(Dir::Down),
            Input::Second(Dir::Left),
        ]
    };

    /// `None` for a wait.
    #[inline]
    pub fn dir(self) -> Option<Dir> {
        match self {
            Input::Move(dir) | Input::Second(dir) => Some(dir),
            Input::Wait => None,
        }
    }

    /// Its place in [`Input::WITH_SECOND`].
    pub fn index(self) -> usize {
        match self {
            Input::Move(dir) => dir as usize,
            Input::Wait => 4,
            Input::Second(dir) => 5 + dir as usize,
        }
    }
}

impl std::fmt::Display for Input {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Input::Move(dir) => dir.fmt(f),
            Input::Wait => f.write_str("wait"),
            Input::Second(dir) => write!(f, "second {dir}"),
        }
    }
}

/// One letter of a move string. The second set of keys is spelled as on a number pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Command {
    Step(Input),
    Undo,
    Reset,
}

impl From<Input> for Command {
    fn from(input: Input) -> Self {
        Command::Step(input)
    }
}

impl Command {
    pub fn letter(self) -> char {
        match self {
            Command::Step(input) => ['u', 'r', 'd', 'l', 'w', '8', '6', '2', '4'][input.index()],
            Command::Undo => 'z',
            Command::Reset => 'x',
        }
    }

    pub fn from_letter(letter: char) -> Option<Command> {
        let commands = Input::WITH_SECOND.map(Command::Step).into_iter().chain([Command::Undo, Command::Reset]);
        commands.into_iter().find(|command| command.letter() == letter.to_ascii_lowercase())
    }
}

/// Reads a move string, in any case and with white space skipped.
pub fn parse_moves(text: &str) -> Result<Vec<Command>, String> {
    let letters = text.chars().enumerate().filter(|(_, letter)| !letter.is_whitespace());
    letters
        .map(|(index, letter)| {
            Command::from_letter(letter)
                .ok_or_else(|| tr!("moves-bad-letter", letter = format!("{letter:?}"), place = index + 1))
        })
        .collect()
}

/// Writes inputs or commands as a move string.
pub fn spell_moves<T: Copy + Into<Command>>(moves: &[T]) -> String {
    moves.iter().map(|&step| step.into().letter()).collect()
}
