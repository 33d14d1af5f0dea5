//! Music that is written as notes, which takes a thousandth of the bytes of a recording.

use miau_language::tr;
use strum::{Display, VariantArray};

use super::Asset;
use crate::data::{Field, Layout, Problem, Report, Severity, decode_text, locate, parse_toml, quoted};
use crate::limits;

const ENDING: &str = ".tune";
/// From C1 to B7, as MIDI numbers them.
const PITCHES: std::ops::RangeInclusive<i32> = 24..=107;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Instrument {
    Bell,
    Harp,
    Marimba,
    Flute,
    Pad,
    Bass,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TuneNote {
    pub instrument: Instrument,
    /// As MIDI has it: 60 is middle C.
    pub pitch: u8,
    /// In seconds.
    pub start: f32,
    pub length: f32,
    /// From 0 to 1.
    pub loudness: f32,
}

/// One round of a loop.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tune {
    pub seconds: f32,
    pub notes: Vec<TuneNote>,
}

impl Tune {
    pub fn is_name_of_one(path: &str) -> bool {
        path.to_lowercase().ends_with(ENDING)
    }

    /// The first fault, with its place in the file.
    pub fn read(file: &Asset) -> Result<Tune, Problem> {
        if file.bytes.len() > limits::TUNE_BYTES {
            return Err(Problem::error(tr!("tune-too-large", kilobytes = limits::TUNE_BYTES >> 10)));
        }
        let text = decode_text(&file.bytes)?;
        let (data, report) = (parse_toml(&text)?, Report::default());
        let tune = read_tune(&report.root(&data));
        let mut problems = report.into_problems();
        problems.truncate(1);
        locate(&text, Layout::Spaced, &mut problems);
        problems.pop().map_or(Ok(tune.unwrap_or_default()), Err)
    }
}

fn read_tune(root: &Field) -> Option<Tune> {
    let mut table = root.table()?;
    let (tempo, list) = (table.require("tempo").and_then(|tempo| tempo.integer(20..=300)), table.require("voices"));
    table.finish(Severity::Error);
    let (tempo, list): (u16, _) = (tempo?, list?);
    let voices = list.each(|voice| read_voice(voice, 60.0 / f32::from(tempo)));
    let seconds = voices.iter().map(|voice| voice.seconds).fold(0.0, f32::max);
    if !(1.0..=limits::TUNE_SECONDS).contains(&seconds) {
        return list.check(Err(tr!("tune-length", most = limits::TUNE_SECONDS, seconds = format!("{seconds:.0}"))));
    }
    // A shorter voice starts again until the longest has ended.
    let rounds = voices.iter().filter(|voice| !voice.notes.is_empty()).flat_map(|voice| {
        let shifted = move |round: u32| {
            voice.notes.iter().map(move |note| TuneNote { start: note.start + round as f32 * voice.seconds, ..*note })
        };
        (0..).flat_map(shifted).take_while(|note| note.start < seconds - 0.001)
    });
    let notes = Vec::from_iter(rounds.take(limits::TUNE_NOTES + 1));
    let held: f32 = notes.iter().map(|note| note.length).sum();
    if notes.len() > limits::TUNE_NOTES || held > limits::TUNE_VOICES as f32 * seconds {
        let (notes, at_once) = (limits::TUNE_NOTES, limits::TUNE_VOICES);
        return list.check(Err(tr!("tune-too-many-notes", notes, at_once)));
    }
    Some(Tune { seconds, notes })
}

fn read_voice(field: &Field, beat_seconds: f32) -> Option<Tune> {
    let mut table = field.table()?;
    let instrument = table.require("instrument").and_then(|instrument| instrument.choice());
    let (loudness, steps): (u8, u8) =
        (table.integer("loudness", 1..=100).unwrap_or(50), table.integer("steps", 1..=8).unwrap_or(1));
    let written = table.require("notes");
    table.finish(Severity::Error);
    let (instrument, written, step) = (instrument?, written?, beat_seconds / f32::from(steps));
    let (text, mut voice, mut sounding) = (written.text()?, Tune::default(), 0);
    for (index, token) in text.split_whitespace().filter(|token| *token != "|").enumerate() {
        voice.seconds = (index + 1) as f32 * step;
        if token == "-" {
            voice.notes[sounding..].iter_mut().for_each(|note| note.length += step);
            continue;
        }
        sounding = voice.notes.len();
        for name in token.split('+').filter(|_| token != ".") {
            let fault = || tr!("tune-bad-step", number = index + 1, found = quoted(token));
            let (pitch, start) = (written.check(pitch_of(name).ok_or_else(fault))?, index as f32 * step);
            voice.notes.push(TuneNote {
                instrument,
                pitch,
                start,
                length: step,
                loudness: f32::from(loudness) / 100.0,
            });
        }
    }
    Some(voice)
}

/// Such as `C4`, `F#3` or `Bb5`.
fn pitch_of(name: &str) -> Option<u8> {
    let (letter, semitones, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let natural = "C D EF G A B".find(char::from(letter.to_ascii_uppercase()))? as i32;
    let pitch = 12 * (char::from(octave).to_digit(10)? as i32 + 1) + natural + semitones;
    PITCHES.contains(&pitch).then_some(pitch as u8)
}
