//! The notes that letter tiles spell for PLAY.

use std::sync::LazyLock;

use super::table::BuiltIn;

const OCTAVES: u8 = 11;
/// The octave of a note that names none, and how that is stored.
const USUAL_OCTAVE: u8 = 5;
const NO_OCTAVE: u8 = 10;

/// A letter from A to G, then SHARP or FLAT and a digit if wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Note(u8);

impl Note {
    /// The longest note that these tiles begin with, and how many of them it takes.
    pub(crate) fn spelled_by(tiles: impl IntoIterator<Item = BuiltIn>) -> Option<(Note, usize)> {
        let mut tiles = tiles.into_iter().peekable();
        let place_from = |first: BuiltIn, count: u8, tile: &BuiltIn| {
            (*tile as u8).checked_sub(first as u8).filter(|&place| place < count)
        };
        let letter = place_from(BuiltIn::A, 7, &tiles.next()?)?;
        let accidental = tiles.next_if(|tile| matches!(tile, BuiltIn::Sharp | BuiltIn::Flat));
        let octave = tiles.peek().and_then(|tile| place_from(BuiltIn::Digit0, 10, tile));
        let shift = accidental.map_or(0, |tile| if tile == BuiltIn::Sharp { 1 } else { 2 });
        let width = 1 + usize::from(accidental.is_some()) + usize::from(octave.is_some());
        Some((Note((letter * 3 + shift) * OCTAVES + octave.unwrap_or(NO_OCTAVE)), width))
    }

    /// The places of its letter and its accidental, and its octave if it names one.
    fn parts(self) -> (usize, usize, Option<u8>) {
        let pitch = usize::from(self.0 / OCTAVES);
        (pitch / 3, pitch % 3, Some(self.0 % OCTAVES).filter(|&octave| octave != NO_OCTAVE))
    }

    /// Its MIDI number: 69 is the A of 440 Hz.
    pub fn pitch(self) -> i32 {
        let (letter, accidental, octave) = self.parts();
        12 * (i32::from(octave.unwrap_or(USUAL_OCTAVE)) + 1) + [9, 11, 0, 2, 4, 5, 7][letter] + [0, 1, -1][accidental]
    }

    /// Such as `c♯4`.
    pub fn name(self) -> &'static str {
        static NAMES: LazyLock<Vec<String>> = LazyLock::new(|| {
            let spell = |(letter, accidental, octave): (usize, usize, Option<u8>)| {
                let octave = octave.map_or(String::new(), |octave| octave.to_string());
                format!("{}{}{octave}", &"abcdefg"[letter..=letter], ["", "♯", "♭"][accidental])
            };
            (0..21 * OCTAVES).map(|number| spell(Note(number).parts())).collect()
        });
        &NAMES[usize::from(self.0)]
    }
}
