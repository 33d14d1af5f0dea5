//! The game's own short sounds, which are made from sine waves and noise, and the sounds and the music of mods.
//!
//! Screens put what is to be heard into a [`Queue`]. A desktop decodes and mixes it here; a browser does both itself.

mod cue;
#[cfg(sound_device)]
mod decode;
#[cfg(sound_device)]
mod device;
mod heard;
#[cfg(desktop)]
mod keys;
#[cfg(sound_device)]
mod mixer;
mod queue;
#[cfg(desktop)]
mod speaker;
mod synth;
mod tune;

pub use cue::Cue;
#[cfg(sound_device)]
pub use decode::check_sound;
pub use heard::{Effect, music_of_level, music_of_menus};
#[cfg(desktop)]
pub use keys::key_warnings;
#[cfg(sound_device)]
pub use mixer::Mixer;
pub use queue::{Order, Queue};
#[cfg(desktop)]
pub use speaker::Speaker;
pub use synth::SAMPLE_RATE;
pub use tune::{Studio, TUNE_RATE, perform};
