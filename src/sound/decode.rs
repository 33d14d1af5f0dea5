//! Sound files as samples.

use std::sync::Arc;

use maudio::audio::sample_rate::SampleRate;
use maudio::data_source::sources::decoder::{Decoder, DecoderBuilder, DecoderOps, Owned};
use miau_language::tr;

/// Samples come in pairs, left and then right.
pub const CHANNELS: usize = 2;

/// A file that is decoded as it is played, at [`super::SAMPLE_RATE`].
pub(super) struct Stream(Decoder<f32, Owned>);

impl Stream {
    /// `None` if the bytes are in no known format.
    pub fn open(bytes: &Arc<[u8]>) -> Option<Stream> {
        let mut builder = DecoderBuilder::new_f32();
        builder.channels(CHANNELS as u32).sample_rate(SampleRate::Sr44100).copy_memory(bytes.clone()).ok().map(Stream)
    }

    /// Returns how many samples it wrote, which is less than all only at its end.
    pub fn read(&mut self, samples: &mut [f32]) -> usize {
        self.0.read_pcm_frames_into(samples).map_or(0, |frames| frames * CHANNELS)
    }

    /// The same, but its start follows its end.
    pub fn read_looping(&mut self, samples: &mut [f32]) -> usize {
        let mut filled = self.read(samples);
        while filled < samples.len() && self.0.seek_to_pcm_frame(0).is_ok() {
            match self.read(&mut samples[filled..]) {
                0 => break,
                more => filled += more,
            }
        }
        filled
    }
}

/// Says why a sound file cannot be played, worded to follow its name. Only its beginning is tried, which is quick.
pub fn check_sound(bytes: &Arc<[u8]>) -> Result<(), String> {
    match Stream::open(bytes) {
        Some(mut stream) => (stream.read(&mut [0.0; 64]) > 0).then_some(()).ok_or_else(|| tr!("sound-file-empty")),
        None if bytes.get(28..36) == Some(b"OpusHead") => Err(tr!("sound-file-opus")),
        None => Err(tr!("sound-file-unreadable")),
    }
}
