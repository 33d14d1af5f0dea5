//! What each cue sounds like.

use std::f32::consts::TAU;

use super::Cue;

pub const SAMPLE_RATE: u32 = 44_100;

/// A plucked note that glides from one pitch to another.
#[derive(Clone, Copy)]
struct Note {
    start: f32,
    seconds: f32,
    hertz: (f32, f32),
    gain: f32,
    /// The share of noise in it.
    grit: f32,
}

fn glide(seconds: f32, from: f32, to: f32, gain: f32, grit: f32) -> Vec<Note> {
    vec![Note { start: 0.0, seconds, hertz: (from, to), gain, grit }]
}

/// Notes one after another, in semitones above middle C.
fn run(semitones: &[i8], gap: f32, seconds: f32, gain: f32) -> Vec<Note> {
    let note = |(index, &semitone): (usize, &i8)| {
        let hertz = 261.63 * (f32::from(semitone) / 12.0).exp2();
        Note { start: 0.04 + gap * index as f32, seconds, hertz: (hertz, hertz), gain, grit: 0.0 }
    };
    semitones.iter().enumerate().map(note).collect()
}

impl Cue {
    fn notes(self) -> Vec<Note> {
        match self {
            Cue::Move => glide(0.05, 330.0, 260.0, 0.16, 0.1),
            Cue::Push => glide(0.09, 190.0, 140.0, 0.3, 0.35),
            Cue::Block => glide(0.08, 120.0, 80.0, 0.35, 0.15),
            Cue::Undo => glide(0.06, 260.0, 390.0, 0.14, 0.0),
            Cue::RuleMade => run(&[12, 19], 0.07, 0.22, 0.22),
            Cue::RuleBroken => run(&[10, 3], 0.07, 0.2, 0.2),
            Cue::Teleport => glide(0.24, 300.0, 1400.0, 0.18, 0.05),
            Cue::Transform => run(&[16, 21, 26, 31], 0.035, 0.12, 0.12),
            Cue::Sink => glide(0.26, 520.0, 130.0, 0.26, 0.12),
            Cue::Shatter => glide(0.16, 900.0, 400.0, 0.2, 0.8),
            Cue::Tell => run(&[18, 18], 0.12, 0.4, 0.15),
            Cue::Discovery => run(&[7, 14, 19, 23], 0.09, 0.5, 0.18),
            Cue::Death => glide(0.45, 311.0, 70.0, 0.3, 0.2),
            Cue::Win => run(&[12, 16, 19, 24, 28], 0.085, 0.55, 0.2),
            Cue::Blast => glide(0.4, 150.0, 45.0, 0.45, 0.75),
            Cue::Bonus => run(&[23, 28, 35], 0.06, 0.3, 0.17),
            Cue::Note(semitones) => run(&[semitones], 0.0, 0.6, 0.18),
        }
    }

    /// One channel at [`SAMPLE_RATE`], between -1 and 1.
    pub fn samples(self) -> Vec<f32> {
        let (notes, rate) = (self.notes(), SAMPLE_RATE as f32);
        let length = notes.iter().map(|note| note.start + note.seconds).fold(0.0, f32::max);
        let mut samples = vec![0.0; (length * rate) as usize];
        let (mut seed, mut hiss) = (1u32, 0.0);
        for note in notes {
            let (count, mut phase) = (note.seconds * rate, 0.0f32);
            for (index, sample) in
                samples.iter_mut().skip((note.start * rate) as usize).take(count as usize).enumerate()
            {
                let share = index as f32 / count;
                phase = (phase + TAU * note.hertz.0 * (note.hertz.1 / note.hertz.0).powf(share) / rate) % TAU;
                seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                hiss += 0.3 * (seed as i32 as f32 / i32::MAX as f32 - hiss);
                let tone = 0.85 * phase.sin() + 0.15 * (2.0 * phase).sin();
                // A few milliseconds of attack, and a fall to nothing, so that neither end clicks.
                let envelope = (index as f32 / (0.004 * rate)).min(1.0) * (1.0 - share).powi(3);
                *sample += note.gain * envelope * (tone + note.grit * (2.0 * hiss - tone));
            }
        }
        samples
    }
}
