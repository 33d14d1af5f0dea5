//! Plays a tune on the game's own instruments.

use std::collections::BTreeMap;
use std::f32::consts::TAU;
use std::io::Cursor;
use std::sync::Arc;

use miau_engine::catalog::{Asset, Instrument, Tune, TuneNote};

/// The instruments are soft, and have nothing near half of this.
pub const TUNE_RATE: u32 = 22_050;
/// The peak of a note at full loudness, which leaves room for a chord and for the game's cues.
const GAIN: f32 = 0.2;
/// Seconds after which each comes back, and how loud. They stand in for a room.
const ECHOES: [(f32, f32); 3] = [(0.113, 0.2), (0.271, 0.15), (0.457, 0.1)];

struct Timbre {
    /// Each as its multiple of the pitch, its share, and the seconds in which it falls to a third.
    partials: &'static [(f32, f32, f32)],
    attack: f32,
    /// For how many seconds it fades once its note is over.
    release: f32,
}

fn timbre_of(instrument: Instrument) -> Timbre {
    let (partials, attack, release): (&[_], _, _) = match instrument {
        Instrument::Bell => (&[(1.0, 0.75, 1.1), (2.0, 0.15, 0.6), (4.2, 0.08, 0.18)], 0.004, 1.6),
        Instrument::Harp => (&[(1.0, 0.65, 0.8), (2.0, 0.25, 0.4), (3.0, 0.1, 0.2)], 0.006, 0.9),
        Instrument::Marimba => (&[(1.0, 0.85, 0.28), (4.0, 0.15, 0.06)], 0.003, 0.5),
        Instrument::Flute => (&[(1.0, 0.6, 5.0), (2.0, 0.09, 3.0), (3.0, 0.04, 2.0)], 0.07, 0.22),
        Instrument::Pad => (&[(0.998, 0.3, 9.0), (1.002, 0.2, 9.0), (2.001, 0.08, 5.0)], 0.7, 1.1),
        Instrument::Bass => (&[(1.0, 0.7, 1.3), (2.0, 0.25, 0.7), (3.0, 0.06, 0.3)], 0.012, 0.25),
    };
    Timbre { partials, attack, release }
}

fn samples_in(seconds: f32) -> usize {
    (seconds * TUNE_RATE as f32).round() as usize
}

fn sound(note: &TuneNote) -> Vec<f32> {
    let (Timbre { partials, attack, release }, rate) = (timbre_of(note.instrument), TUNE_RATE as f32);
    let hertz = 440.0 * ((f32::from(note.pitch) - 69.0) / 12.0).exp2();
    let mut samples = vec![0.0; samples_in(note.length + release)];
    for &(multiple, share, fall) in partials.iter().filter(|partial| hertz * partial.0 < rate / 2.0) {
        // A point that circles inwards is a fading sine, and costs far less than one.
        let ((sin, cos), shrink) = ((TAU * hertz * multiple / rate).sin_cos(), (-1.0 / (fall * rate)).exp());
        let (mut x, mut y) = (share, 0.0f32);
        // Numbers that have shrunk far enough are slow to multiply.
        for sample in samples.iter_mut().take(samples_in(12.0 * fall)) {
            *sample += y;
            (x, y) = (shrink * (x * cos - y * sin), shrink * (x * sin + y * cos));
        }
    }
    let (count, attack, release) = (samples.len() as f32, attack * rate, release * rate);
    for (index, sample) in samples.iter_mut().enumerate() {
        *sample *= (index as f32 / attack).min(1.0) * ((count - index as f32) / release).min(1.0).powi(2);
    }
    samples
}

/// Adds `sound` to a loop from `start` on. What passes the end comes in at the beginning.
fn mix_in(round: &mut [f32], mut start: usize, mut sound: &[f32], gain: f32) {
    while !sound.is_empty() {
        let room = &mut round[start..];
        let (now, later) = sound.split_at(room.len().min(sound.len()));
        room.iter_mut().zip(now).for_each(|(mixed, sample)| *mixed += gain * sample);
        (start, sound) = (0, later);
    }
}

/// One round at [`TUNE_RATE`], whose end runs into its beginning.
pub fn perform(tune: &Tune) -> Vec<f32> {
    let (mut dry, mut sounds) = (vec![0.0; samples_in(tune.seconds).max(1)], BTreeMap::new());
    let length = dry.len();
    for note in &tune.notes {
        let sound = sounds.entry((note.instrument, note.pitch, samples_in(note.length))).or_insert_with(|| sound(note));
        mix_in(&mut dry, samples_in(note.start) % length, sound, GAIN * note.loudness);
    }
    let mut round = dry.clone();
    ECHOES.into_iter().for_each(|(delay, gain)| mix_in(&mut round, samples_in(delay) % length, &dry, gain));
    round
}

/// Turns tunes into sound files, and keeps the last, since a change of volume asks for it again.
#[derive(Default)]
pub struct Studio(Option<Asset>);

impl Studio {
    /// A tune as a WAV under its own name and fingerprint. Other music stays as it is.
    pub fn recording_of(&mut self, music: &Asset) -> Option<Asset> {
        if !Tune::is_name_of_one(&music.path) {
            return Some(music.clone());
        } else if self.0.as_ref() != Some(music) {
            self.0 = Some(Asset { bytes: wav(&perform(&Tune::read(music).ok()?))?, ..music.clone() });
        }
        self.0.clone()
    }
}

fn wav(samples: &[f32]) -> Option<Arc<[u8]>> {
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: TUNE_RATE,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut file = hound::WavWriter::new(&mut bytes, format).ok()?;
    let mut writer = file.get_i16_writer(samples.len() as u32);
    samples.iter().for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16));
    writer.flush().and_then(|()| file.finalize()).ok()?;
    Some(bytes.into_inner().into())
}
