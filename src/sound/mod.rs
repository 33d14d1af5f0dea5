//! Short sounds, made from sine waves and noise when they are first needed.

mod cue;
#[cfg(sound_device)]
mod device;
#[cfg(desktop)]
mod speaker;
mod synth;

pub use cue::Cue;
#[cfg(desktop)]
pub use speaker::Speaker;
pub use synth::SAMPLE_RATE;
