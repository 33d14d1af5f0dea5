//! Adds up all that sounds at once. It knows no device.

use std::collections::BTreeMap;
use std::sync::Arc;

use miau_engine::catalog::Asset;

use super::decode::{CHANNELS, Stream};
use super::{Cue, Effect, Order, SAMPLE_RATE};

/// Effects that sound at once. Beyond that, the oldest is cut off.
const MOST_VOICES: usize = 32;
/// How far the music's loudness may change from one sample to the next: from full to nothing in a third of a second.
const FADE: f32 = 3.0 / (SAMPLE_RATE as usize * CHANNELS) as f32;

enum Source {
    /// One channel, and how much of it has been played.
    Made(Arc<[f32]>, usize),
    File(Stream),
}

impl Source {
    fn read(&mut self, samples: &mut [f32]) -> usize {
        match self {
            Source::File(stream) => stream.read(samples),
            Source::Made(made, played) => {
                let frames =
                    samples.chunks_mut(CHANNELS).zip(&made[*played..]).map(|(frame, one)| frame.fill(*one)).count();
                *played += frames;
                frames * CHANNELS
            }
        }
    }
}

struct Track {
    fingerprint: u64,
    stream: Stream,
    loudness: f32,
    /// What `loudness` fades towards. At 0 the track waits where it is.
    wanted: f32,
}

impl Track {
    fn is_heard(&self) -> bool {
        self.loudness > 0.0 || self.wanted > 0.0
    }
}

#[derive(Default)]
pub struct Mixer {
    voices: Vec<(Source, f32)>,
    /// The latest music, last, and the one before it, which may still be fading.
    tracks: Vec<Track>,
    made: BTreeMap<Cue, Arc<[f32]>>,
    scratch: Vec<f32>,
}

impl Mixer {
    pub fn obey(&mut self, order: &Order) {
        match order {
            Order::Play(effect, loudness) => self.play(effect, *loudness),
            Order::Music(music, loudness) => self.set_music(music.as_ref(), *loudness),
        }
    }

    fn play(&mut self, effect: &Effect, loudness: f32) {
        let source = match effect {
            Effect::Cue(cue) => {
                Some(Source::Made(self.made.entry(*cue).or_insert_with(|| cue.samples().into()).clone(), 0))
            }
            Effect::File(file) => Stream::open(&file.bytes).map(Source::File),
        };
        self.voices.extend(source.map(|source| (source, loudness)));
        self.voices.drain(..self.voices.len().saturating_sub(MOST_VOICES));
    }

    /// Fades over to this music, or to none. If it was the last to be played, it goes on from where it was.
    fn set_music(&mut self, music: Option<&Asset>, loudness: f32) {
        self.tracks.iter_mut().for_each(|track| track.wanted = 0.0);
        let Some(music) = music else { return };
        let last = self.tracks.pop_if(|last| last.fingerprint == music.fingerprint);
        let fresh = || {
            Some(Track {
                fingerprint: music.fingerprint,
                stream: Stream::open(&music.bytes)?,
                loudness: 0.0,
                wanted: 0.0,
            })
        };
        self.tracks.extend(last.or_else(fresh).map(|track| Track { wanted: loudness, ..track }));
        self.tracks.drain(..self.tracks.len().saturating_sub(2));
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty() && !self.tracks.iter().any(Track::is_heard)
    }

    /// Writes the next samples, left and right in turn, each between -1 and 1.
    pub fn fill(&mut self, output: &mut [f32]) {
        output.fill(0.0);
        let scratch = &mut self.scratch;
        scratch.resize(output.len(), 0.0);
        self.voices.retain_mut(|(source, loudness)| {
            let count = source.read(scratch);
            output.iter_mut().zip(&scratch[..count]).for_each(|(mixed, sample)| *mixed += sample * *loudness);
            count == output.len()
        });
        for track in self.tracks.iter_mut().filter(|track| track.is_heard()) {
            let count = track.stream.read_looping(scratch);
            scratch[count..].fill(0.0);
            for (mixed, sample) in output.iter_mut().zip(&*scratch) {
                track.loudness = track.wanted.clamp(track.loudness - FADE, track.loudness + FADE);
                *mixed += sample * track.loudness;
            }
        }
        // A file of floats can hold anything.
        output.iter_mut().for_each(|sample| *sample = if sample.is_nan() { 0.0 } else { sample.clamp(-1.0, 1.0) });
    }
}
